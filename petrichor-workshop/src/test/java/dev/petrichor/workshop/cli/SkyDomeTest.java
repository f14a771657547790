package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.ShelterFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SkyDomeTest {
    private static final String GROUND = pyramid("ground", 0, 500, 0);
    private static final String HUT = pyramid("hut", 20, 3, 4);

    @TempDir
    Path folder;

    /** Four faces of an OBJ file that stand on the ground. */
    private static String pyramid(String name, int x, int half, int height) {
        return "o " + name + "\nv " + x + " " + height + " 0\n"
                + ("v " + (x - half) + " 0 " + -half + "\nv " + (x + half) + " 0 " + -half + "\n")
                + ("v " + (x + half) + " 0 " + half + "\nv " + (x - half) + " 0 " + half + "\n")
                + "f -5 -3 -4\nf -5 -2 -3\nf -5 -1 -2\nf -5 -4 -1\n";
    }

    private Run bake(String... objects) throws IOException {
        Path level = Files.writeString(folder.resolve("level.obj"), String.join("", objects));
        Run run = Run.petrichor("bake", level, "-o", folder.resolve("level.shelter"));
        assertThat(run.exit()).as(run.err()).isZero();
        return run;
    }

    private float exposureAt(double x) throws IOException {
        try (InputStream in = Files.newInputStream(folder.resolve("level.shelter"))) {
            return ShelterFile.read(in).shadow(RainDirection.DOWN).exposureAt(x, 1, 0.5);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"sky", "SKY", "Skydome", "SKYBOX", "SM_SkySphere", "NightSky.001", "sky_box"})
    void aSkyAroundALevelKeepsNothingDry(String name) throws IOException {
        assertThat(bake(GROUND, HUT, pyramid(name, 0, 200, 200)).err()).contains(name, "is a sky");
        assertThat(exposureAt(0)).isEqualTo(1);
        assertThat(exposureAt(20)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hall", "skylight", "SKYSCRAPER", "whisky", "Sky_Island"})
    void aHallOfTheSameShapeIsARoof(String name) throws IOException {
        assertThat(bake(GROUND, HUT, pyramid(name, 0, 200, 200)).err()).doesNotContain("is a sky");
        assertThat(exposureAt(0)).isZero();
    }

    @Test
    void aBuildingThatIsNamedAfterTheSkyIsARoof() throws IOException {
        String tower = pyramid("tower_to_the_sky", 0, 5, 90);
        bake(GROUND, HUT, tower);
        assertThat(exposureAt(0)).isZero();

        bake(GROUND, HUT, tower, pyramid("sky", 0, 200, 200));
        assertThat(exposureAt(0)).isZero();
        assertThat(exposureAt(10)).isEqualTo(1);
    }
}
