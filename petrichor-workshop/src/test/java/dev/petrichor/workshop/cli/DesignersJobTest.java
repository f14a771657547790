package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.AssetManager;
import com.jme3.asset.plugins.FileLocator;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.jme.WeatherFiles;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.terrain.TerrainFile;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.PresetFile;
import dev.petrichor.weather.Timeline;
import dev.petrichor.workshop.view.DesignersGame;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The designer's whole job in the real window, from their own level to the game. */
@EnabledOnOs(OS.LINUX)
class DesignersJobTest {
    @Test
    void aWeatherAndAPathThatAreMadeInTheWindowComeBackAndLookTheSameInAGame(@TempDir Path folder) throws IOException {
        try (WindowDriver driver = new WindowDriver(folder, 1000, 800)) {
            Path assets = driver.files.resolve("assets");
            Hamlet.saveIn(assets);
            Files.createDirectory(assets.resolve("Weather"));
            byte[] scene = Files.readAllBytes(assets.resolve(Hamlet.SCENE));

            driver.launch("assets/" + Hamlet.SCENE);
            driver.await("status", "Opened .*hamlet.j3o");
            makeAWeatherAndATimeline(driver, assets);
            paintAPath(driver, assets);

            String camera = driver.read("camera");
            Rectangle view = driver.boxOf("view");
            driver.press("ctrl+q");
            driver.awaitExit();

            driver.launch();
            driver.await("File", "ground.terrain");
            driver.await("Yours", "true");
            BufferedImage reopened = driver.view();
            assertThat(driver.read("camera")).isEqualTo(camera);
            assertThat(driver.boxOf("view")).isEqualTo(view);
            driver.click("menu File");
            driver.awaitWidget("File/.*squall.weather");
            driver.kill();

            float[] eye =
                    Converters.numbers(camera.replaceAll("--camera=", "").replace(" --look-at=", ","), "X,Y,Z,X,Y,Z");
            BufferedImage game =
                    inAGame(assets, app -> WeatherFiles.blendTo(app, "Weather/squall.weather", 0), eye, reopened);
            BufferedImage plain = inAGame(
                    assets,
                    app -> app.getStateManager()
                            .getState(WeatherState.class)
                            .director()
                            .blendTo(
                                    WeatherFiles.readPreset(app.getAssetManager(), "Weather/squall.weather")
                                            .withArt(ArtDirection.STANDARD),
                                    0),
                    eye,
                    reopened);
            ImageIO.write(
                    reopened,
                    "png",
                    Files.createDirectories(Path.of("target", "pictures"))
                            .resolve("job-workshop.png")
                            .toFile());
            ImageIO.write(
                    game, "png", Path.of("target", "pictures", "job-game.png").toFile());
            assertThat(WorkshopCommandTest.shareUnlike(reopened, game)).isLessThan(0.002);
            assertThat(WorkshopCommandTest.shareUnlike(reopened, plain))
                    .as("without its art direction")
                    .isGreaterThan(0.02);
            assertThat(assets.resolve(Hamlet.SCENE)).hasBinaryContent(scene);
        }
    }

    private static BufferedImage inAGame(Path assets, DesignersGame.Weather weather, float[] eye, BufferedImage like)
            throws IOException {
        return DesignersGame.picture(
                assets, Hamlet.SCENE, "Scenes/ground.terrain", weather, eye, like.getWidth(), like.getHeight());
    }

    private static void makeAWeatherAndATimeline(WindowDriver driver, Path assets) throws IOException {
        driver.click("Rain");
        driver.click("Pause");
        driver.click("Add step");
        driver.await("steps", "rain");
        driver.click("Intensity", 0.8, 0.5);
        driver.await("File", "Untitled weather \\*");
        driver.click("##Hour", 0.68, 0.5);
        driver.click("##Temperature", 0.7, 0.5);
        driver.click("Drop size", 0.6, 0.5);
        driver.click("Fog density", 0.5, 0.5);
        driver.press("ctrl+s");
        driver.answer("File name", "../Weather/squall");
        driver.await("File", "squall.weather");
        Preset squall = PresetFile.read(assets.resolve("Weather/squall.weather"));
        assertThat(squall.intensity()).isBetween(0.75, 0.85);
        assertThat(squall.hour()).isBetween(15.5, 17.0);
        assertThat(squall.temperature()).isBetween(20.0, 26.0);

        driver.click("Add step");
        driver.await("steps", "rain,squall.weather");
        driver.press("ctrl+s");
        driver.answer("File name", "../Scenes/day");
        driver.await("timeline file", "day.timeline");
        AssetManager ofAGame = Levels.assets();
        ofAGame.registerLocator(assets.toString(), FileLocator.class);
        assertThat(WeatherFiles.readTimeline(ofAGame, "Scenes/day.timeline"))
                .isEqualTo(Timeline.of(Preset.RAIN, 120, 20).then(squall, 120, 20));
        driver.click("Yours");
        driver.click("Pause");
    }

    private static void paintAPath(WindowDriver driver, Path assets) throws IOException {
        driver.press("F5");
        driver.await("viewpoint", "above");
        driver.click("Paint this terrain");
        driver.click("slot 2");
        driver.click("Material");
        driver.click("Material/From a file\u2026");
        driver.answer("File name", "../Textures/gravel.png");
        driver.await("slot 2", "Textures/gravel.png");
        int width = driver.boxOf("view").width;
        // The edge between the panels and the view.
        driver.drag("view", -0.002, 0.5, 0.05, 0.5);
        driver.release();
        driver.scroll("view");
        assertThat(driver.view().getWidth()).isLessThan(width);
        driver.drag("view", 0.15, 0.6, 0.4, 0.8, 0.7, 0.85);
        driver.release();
        driver.press("ctrl+s");
        driver.answer("File name", "ground");
        driver.await("File", "ground.terrain");
        byte[] weights =
                TerrainFile.read(assets.resolve("Scenes/ground.terrain")).copyWeights();
        assertThat(IntStream.range(0, weights.length / 4)
                        .filter(i -> (weights[4 * i + 2] & 0xff) > 200)
                        .count())
                .isBetween(10L, 300L);
    }
}
