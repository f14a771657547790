package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.ApplicationLogger;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationLogger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;

/** Gives each test a game. It must leave no OpenGL error, and log none that it does not expect. Its last frame is kept. */
abstract class GameTestBase {
    final List<String> errors = new ArrayList<>();
    Game game;

    private ApplicationLogger logger;

    void openContext() {
        Backend.desktop();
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
