package dev.petrichor.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.world.WeatherWorld;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each example runs in a JVM whose class path has only itself, the core and, if it draws, LWJGL. */
class WithoutTheEngineTest {
    @TempDir
    private Path folder;

    @Test
    void inPlainLwjglTheRainStopsAtTheRoofAndTheGroundUnderItIsDry() throws Exception {
        List<String> lwjgl = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> new File(entry).getName().startsWith("lwjgl-"))
                .toList();
        File file = Pictures.file("PlainLwjgl");
        run(PlainLwjgl.class, lwjgl, file.getPath());
        BufferedImage picture = ImageIO.read(file);

        Rectangle wallUnderTheRoof = new Rectangle(20, 200, 200, 120);
        Rectangle openSky = new Rectangle(760, 10, 190, 60);
        assertThat(Pictures.streaks(picture, wallUnderTheRoof)).isZero();
        assertThat(Pictures.streaks(picture, openSky)).isGreaterThan(0.01);

        assertThat(Pictures.red(picture, new Rectangle(300, 480, 200, 50))).isCloseTo(0.585, within(0.01));
        assertThat(Pictures.red(picture, new Rectangle(750, 480, 200, 50))).isLessThan(0.47);
    }

    @Test
    void aClientThatJoinsLateAgreesWithTheServer() throws Exception {
        List<double[]> rows = run(LateJoiner.class, List.of()).stream()
                .filter(line -> line.startsWith("server") || line.startsWith("client"))
                .map(line -> Arrays.stream(line.split(" +"))
                        .skip(1)
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        assertThat(rows).hasSize(6);
        for (int i = 0; i < rows.size(); i += 2) {
            double[] server = rows.get(i);
            assertThat(rows.get(i + 1)).startsWith(server[0], server[1]).containsExactly(server, within(0.01));
            assertThat(new double[] {server[2], server[4]}).as("under the roof").containsOnly(0);
        }
        assertThat(rows.get(1)[1]).as("rain that is setting in").isBetween(0.1, 0.9);
        assertThat(rows.get(3)[1]).as("the downpour").isEqualTo(1);
        assertThat(rows.get(5)[1]).as("rain afterwards").isZero();
        assertThat(rows.get(5)[3]).as("wetness afterwards").isGreaterThan(0.1);
    }

    private List<String> run(Class<?> example, List<String> libraries, String... arguments) throws Exception {
        List<String> classPath = new ArrayList<>(libraries);
        classPath.add(Programs.home(example));
        classPath.add(Programs.home(WeatherWorld.class));
        return Programs.run(example, classPath, folder, arguments);
    }
}
