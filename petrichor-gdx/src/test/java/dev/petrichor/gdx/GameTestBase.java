package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationLogger;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationLogger;
import dev.petrichor.lwjgl.driver.DebugOutput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.extension.ExtendWith;

/** Gives each test a game. It must leave no OpenGL error, and log none that it does not expect. Its last frame is kept. */
@Tag("picture")
@ExtendWith(DebugOutput.class)
abstract class GameTestBase {
    final List<String> errors = new ArrayList<>();
    Game game;

    private ApplicationLogger logger;

    void openContext() {
        Backend.usual();
    }

    @BeforeEach
    void start() {
        openContext();
        logger = Gdx.app.getApplicationLogger();
        Gdx.app.setApplicationLogger(new Lwjgl3ApplicationLogger() {
            @Override
            public void error(String tag, String message) {
                errors.add(message);
            }
        });
        game = new Game();
    }

    @AfterEach
    void stop(TestInfo test) {
        String name = getClass().getSimpleName() + "."
                + test.getTestMethod().orElseThrow().getName();
        Picture.read(Backend.WIDTH, Backend.HEIGHT).save(Path.of("target", "pictures", name + ".png"));
        game.close();
        Gdx.app.setApplicationLogger(logger);
        assertThat(Gdx.gl.glGetError()).as("the OpenGL error").isZero();
        assertThat(errors).isEmpty();
    }
}
