package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.light.LightList;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL11;
import org.lwjgl.opengl.GL20;

/** In dry weather the wet shaders and the particles draw once, so that the driver finishes them. Nobody must see that. */
class RehearsalTest extends EngineTestBase {
    @BeforeEach
    void lookAtTheGround() {
        add(ground());
        game.look(0, 2, 6, 0, 0.5f, 0);
    }

    private void assertThatTheNextFramesAre(Picture stock) {
        // A wet shader with no water may round otherwise.
        for (int frame = 0; frame < 4; frame++) {
            assertThat(game.frame().differenceFrom(stock)).as("frame " + frame).isLessThanOrEqualTo(1);
        }
    }

    @Test
    void everyKindOfMaterialLooksAsInTheStockEngineFromTheFirstFrameAndAfterARestart() {
        add(box(-4, 0, 0, -3, 1, 1))
                .setMaterial(new Material(game.getAssetManager(), "Common/MatDefs/Light/Lighting.j3md"));
        painted(box(-2.5f, 0, 0, -1.5f, 1, 1), 0.4f).getMesh().clearBuffer(VertexBuffer.Type.Normal);
        add(glass(box(-1, 0, 0, 0, 1, 1)));
        Material polished = add(box(0.5f, 0, 0, 1.5f, 1, 1)).getMaterial();
        polished.setFloat("Roughness", 0.05f);
        polished.setFloat("Metallic", 0.5f);
        game.getRootNode().addLight(new PointLight(new Vector3f(1, 2, -1), ColorRGBA.Orange, 10));
        Picture stock = game.frame();
        start(STILL_CLEAR, WeatherView.BEAUTY);
        assertThatTheNextFramesAre(stock);

        game.getRenderer().cleanup();
        assertThatTheNextFramesAre(stock);
        List<String> drawn = new ArrayList<>();
        game.getRenderManager().setRenderFilter(geometry -> drawn.add(geometry.getName()));
        game.update();
        assertThat(drawn).containsOnly("box");
    }

    @Test
    void aWeatherThatIsDisabledInAnotherViewGivesThePictureBackAtOnce() {
        Picture stock = game.frame();
        start(STILL_DOWNPOUR, WeatherView.WETNESS);
        game.update();
        weather.setEnabled(false);

        assertThatTheNextFramesAre(stock);
    }

    @Test
    void aMaterialIsRehearsedOnceInEachContextAndNotAfterItHasBeenWet() {
        List<Boolean> wet = new ArrayList<>();
        add(box(0, 0, 0, 1, 1, 1)).setMaterial(new Material(stone().getMaterialDef()) {
            @Override
            public void render(Geometry geometry, LightList lights, RenderManager manager) {
                super.render(geometry, lights, manager);
                int program = GL11.glGetInteger(GL20.GL_CURRENT_PROGRAM);
                wet.add(GL20.glGetUniformLocation(program, "g_PetrichorAtlas") >= 0);
            }
        });
        start(STILL_CLEAR, WeatherView.BEAUTY);
        game.longExposure(3);
        assertThat(wet).containsOnlyOnce(true);

        wet.clear();
        game.getRenderer().cleanup();
        game.longExposure(3);
        assertThat(wet).containsOnlyOnce(true);

        weather.director().settle(STILL_DOWNPOUR);
        game.getRenderer().cleanup();
        after(100);
        assertThat(wet).last().isEqualTo(true);
        wet.clear();
        weather.director().settle(STILL_CLEAR);
        after(1000);
        assertThat(wet).containsOnly(false);
    }
}
