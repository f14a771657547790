package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;

class EsPictureTest extends PictureTest {
    @Override
    void openContext() {
        Backend.es();
        assertThat(Gdx.gl.glGetString(GL20.GL_VERSION)).startsWith("OpenGL ES 3");
    }
}
