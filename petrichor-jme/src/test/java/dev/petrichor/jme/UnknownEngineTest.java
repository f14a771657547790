package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.Material;
import com.jme3.scene.Geometry;
import dev.petrichor.jme.MaterialSupport.Extent;
import dev.petrichor.lwjgl.driver.TestDriver;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the weather cannot do with another engine's shaders or classes is in the report and in the log. */
class UnknownEngineTest extends PictureTestBase {
    private static final String PHONG = "Common/MatDefs/Light/Lighting";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        // The engine lists the other light mode first, and draws with this one.
        "Common/MatDefs/Light/Lighting.frag, Future.frag, Future.frag is not a shader that Petrichor knows",
        "'GLSL310 GLSL300 GLSL150 ', '', older than GLSL 150"
    })
    void aPhongShaderThatStaysDry(String before, String after, String reason) throws IOException {
        assumeFalse(
                TestDriver.CHOSEN == TestDriver.ES && after.isEmpty(), "the engine's Phong needs more than GLSL ES 1");
        Files.writeString(
                folder.resolve("Future.j3md"), resource(PHONG + ".j3md").replace(before, after));
        Files.writeString(
                folder.resolve("Future.frag"),
                resource(PHONG + ".frag")
                        .replace("void main", "#define lightUp computeLighting\nvoid main")
                        .replaceAll("computeLighting\\s*\\(", "lightUp("));
        game.getAssetManager().registerLocator(folder.toString(), FileLocator.class);
        try {
            Geometry ground = add(ground());
            ground.setMaterial(new Material(game.getAssetManager(), "Future.j3md"));
            game.look(0, 2, 5, 0, 0, 0);
            start(STILL_DOWNPOUR, WeatherView.BEAUTY);
            game.update();

            assertThat(warnings).singleElement().asString().contains("Future.j3md", reason);
            assertThat(weather.surfaces().supportOf(ground).extent()).isEqualTo(Extent.SKIPPED);
            assertThat(weather.surfaces().supportOf(ground).reason()).contains(reason);
        } finally {
            game.getAssetManager().unregisterLocator(folder.toString(), FileLocator.class);
            game.getAssetManager().clearCache();
        }
    }

    @Test
    void aShaderThatTakesNoLightsIsOnlyInTheReport() {
        Geometry ground = add(ground());
        ground.setMaterial(new Material(game.getAssetManager(), "Common/MatDefs/Misc/ShowNormals.j3md"));
        start(STILL_DOWNPOUR, WeatherView.BEAUTY);

        assertThat(weather.surfaces().supportOf(ground).extent()).isEqualTo(Extent.SKIPPED);
        assertThat(warnings).isEmpty();
    }

    /** Draws rain on the ground, and prints the report. */
    static final class RainAndReport extends PictureTestBase {
        public static void main(String[] arguments) {
            RainAndReport run = new RainAndReport();
            run.startFresh();
            run.add(run.ground());
            run.start(STILL_DOWNPOUR, WeatherView.BEAUTY);
            run.game.update();
            run.warnings.forEach(warning -> System.out.println("logged: " + warning));
            run.weather
                    .surfaces()
                    .report()
                    .forEach(support -> System.out.println(support.extent() + ": " + support.reason()));
            System.exit(0);
        }
    }

    @Test
    void aPrivateFieldThatHasAnotherName() throws Exception {
        String name = "com/jme3/renderer/queue/RenderQueue.class";
        Files.createDirectories(folder.resolve(name).getParent());
        // A name of the same length leaves the class file whole.
        Files.writeString(
                folder.resolve(name), resource(name).replace("opaqueList", "solidsList"), StandardCharsets.ISO_8859_1);
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.awt.headless=true",
                        "-cp",
                        folder + File.pathSeparator + System.getProperty("java.class.path"),
                        RainAndReport.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(other.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(other.waitFor()).as(output).isZero();
        assertThat(output)
                .containsOnlyOnce("logged: Petrichor cannot read RenderQueue.opaqueList")
                .contains("PARTIAL: Petrichor cannot read RenderQueue.opaqueList", "there is no depth pass");
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Material.class.getResourceAsStream("/" + name)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        }
    }
}
