package dev.petrichor.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.lwjgl.LwjglDevice;
import dev.petrichor.render.WeatherRenderer;
import dev.petrichor.world.WeatherWorld;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each example runs in a JVM whose class path has only itself, the core and, if it draws, the renderer and LWJGL. */
class WithoutTheEngineTest {
    @TempDir
    private Path folder;

    @Test
    void inPlainLwjglTheRainStopsAtTheRoofAndTheGroundUnderItIsDry() throws Exception {
        List<String> lwjgl = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> new File(entry).getName().startsWith("lwjgl-"))
                .collect(Collectors.toCollection(ArrayList::new));
        lwjgl.add(Programs.home(WeatherRenderer.class));
        lwjgl.add(Programs.home(LwjglDevice.class));
        File file = Pictures.file("PlainLwjgl");
        run(PlainLwjgl.class, lwjgl, file.getPath());
        BufferedImage picture = ImageIO.read(file);

        Rectangle wallUnderTheRoof = new Rectangle(20, 200, 200, 120);
        Rectangle floorUnderTheRoof = new Rectangle(150, 440, 200, 60);
        Rectangle yard = new Rectangle(560, 480, 160, 55);
        assertThat(Pictures.streaks(picture, wallUnderTheRoof)).isZero();
        assertThat(Pictures.streaks(picture, floorUnderTheRoof)).isZero();
        assertThat(Pictures.streaks(picture, yard)).isGreaterThan(0.01);
        assertThat(Pictures.medianRed(picture, yard)).isLessThan(0.8 * Pictures.medianRed(picture, floorUnderTheRoof));

        Rectangle sky = new Rectangle(760, 10, 190, 60);
        assertThat(Pictures.red(picture, sky)).isGreaterThan(0.4);
        Rectangle mirroredHouse = new Rectangle(660, 322, 120, 12);
        Rectangle mirroredSky = new Rectangle(830, 322, 120, 12);
        assertThat(Pictures.red(picture, mirroredHouse)).isLessThan(Pictures.red(picture, mirroredSky) - 0.01);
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
