package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainFile;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.terrain.internal.Heightmap;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The workshop from end to end, as a designer uses it. */
@EnabledOnOs(OS.LINUX)
@SuppressWarnings("NullAway.Init")
class WorkshopCommandTest {
    private static final String HUT = """
            o ground
            v -6 0 -6
            v -6 0 6
            v 6 0 6
            v 6 0 -6
            f 1 2 3 4
            o roof
            v -5 2.5 -5
            v -5 2.5 -3
            v -3 2.5 -3
            v -3 2.5 -5
            f 5 6 7 8
            """;

    private WindowDriver driver;
    private Path hut;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        driver = new WindowDriver(folder);
        hut = Files.writeString(driver.files.resolve("hut.obj"), HUT);
    }

    @AfterEach
    void stop() {
        driver.close();
    }

    @Test
    void draggingTheClockPastAnOnsetMakesThatRowRainAsForecastSaysAndChangesNoFile() throws IOException {
        driver.launch("hut.obj", "--seed=7");
        driver.press("F2");
        assertThat(driver.read("biome/plains/state")).isEqualTo("clear");
        double onset = Double.parseDouble(driver.read("biome/plains/onset"));
        assertThat(pressure()).isGreaterThan(onset);

        // Seed 7 has a shallow low from minute 67 to minute 73.
        driver.drag("clock", 0.4, 0.5, 0.5, 0.5, 0.58, 0.5);
        driver.await("biome/plains/state", "rain");
        driver.release();
        assertThat(pressure()).isLessThan(onset);
        assertThat(driver.read("biome/desert/state")).isEqualTo("clear");
        assertThat(driver.read("biome/taiga/state")).isEqualTo("snow");
        for (Biome biome : Climate.STANDARD.biomes()) {
            assertRowIsForecast(biome.name());
        }

        driver.click("map", 0.7, 0.3);
        driver.await("X", "[1-9].*");
        driver.click("timeline", 0.3, 0.5);
        driver.await("clock", "1\\d{3}\\.0");
        assertRowIsForecast("jungle");

        driver.press("ctrl+q");
        driver.awaitExit();
        assertThat(filesIn(driver.files)).containsExactly(hut);
        assertThat(filesIn(driver.state)).containsExactly(driver.state.resolve("petrichor/workshop.json"));
    }

    @Test
    void switchingTheSeasonsOnShowsAYearWithSnowInItsWinter() throws IOException {
        driver.launch("hut.obj", "--seed=7");
        driver.press("F2");
        driver.await("season", "none");
        driver.click("Seasons");
        driver.await("season", "spring");
        driver.click("timeline", 0.42, 0.5);
        driver.await("season", "summer");
        assertThat(driver.read("snow depth")).isEqualTo("0");
        driver.click("timeline", 0.97, 0.5);
        driver.await("season", "winter");
        assertThat(Integer.parseInt(driver.read("snow depth"))).isGreaterThan(5);
    }

    @Test
    void aNewBiomeOutlivesABadFileAndACrashAndForecastUsesIt() throws IOException {
        Files.writeString(driver.files.resolve("bad.properties"), "snow_line = 70\nbiome.bog.susceptibility = lots\n");
        Files.writeString(driver.files.resolve("bad.terrain"), "not a terrain at all");
        driver.launch("hut.obj", "--seed=7");
        driver.press("F2");
        driver.click("Add biome\u2026");
        driver.answer("Name", "monsoon");
        driver.await("biome/monsoon", "true");
        driver.click("Susceptibility", 0.9, 0.5);
        String susceptibility = driver.await("biome/monsoon/susceptibility", "0\\.9\\d");

        open("bad.properties");
        driver.await("failure", ".*bad.properties, line 2: .*lots.*");
        open("bad.terrain");
        driver.await("failure", ".*bad.terrain: .*");
        driver.await("picture", "complete");
        driver.press("ctrl+q");
        driver.await("question", ".*Untitled climate.*");
        driver.click("Cancel");
        driver.awaitGone("question");
        assertThat(driver.read("biome/monsoon/susceptibility")).isEqualTo(susceptibility);

        driver.await("recoverable", "true");
        driver.kill();
        driver.launch("hut.obj", "--seed=7");
        driver.click("Recover");
        driver.await("biome/monsoon/susceptibility", susceptibility);
        driver.click("clock", 0.58, 0.5);
        driver.await("biome/monsoon/state", "rain");
        driver.press("ctrl+s");
        driver.answer("File name", "wet");
        driver.await("File", "wet.properties");
        assertRowIsForecast("monsoon", "--climate=" + driver.files.resolve("wet.properties"));

        driver.press("ctrl+q");
        driver.awaitExit();
        assertThat(filesIn(driver.state)).containsExactly(driver.state.resolve("petrichor/workshop.json"));
    }

    @Test
    void paintingCancellingUndoingAndRedoingSaveATerrainThatRenderDrawsAsTheEditorDid() throws IOException {
        Path file = driver.files.resolve("field.terrain");
        char[] ridges = new char[33 * 33];
        for (int i = 0; i < ridges.length; i++) {
            ridges[i] = (char) (30_000 * (1 + Math.sin(0.8 * (i % 33))));
        }
        Terrain field = new Heightmap(33, 33, ridges)
                .toTerrain(1, 1, List.of(TerrainLayer.GRASS, TerrainLayer.SAND, TerrainLayer.of("Gone.j3m")), null);
        TerrainFile.write(field, file);
        byte[] blank = Files.readAllBytes(file);
        driver.launch("field.terrain", "--seed=7");
        driver.await("diagnostic", ".*Gone.j3m.*");
        driver.click("Dismiss##0");
        BufferedImage before = driver.view();

        driver.drag("view", 0.35, 0.5, 0.5, 0.55, 0.65, 0.5);
        driver.release();
        byte[] painted = save(file);
        assertThat(painted).isNotEqualTo(blank);

        driver.drag("view", 0.5, 0.45, 0.5, 0.7);
        driver.await("File", ".* \\*");
        driver.press("Escape");
        driver.pointAt("view", 0.4, 0.6);
        driver.release();
        assertThat(save(file)).isEqualTo(painted);
        driver.press("ctrl+z");
        assertThat(save(file)).isEqualTo(blank);
        driver.press("ctrl+y");
        assertThat(save(file)).isEqualTo(painted);

        // Flattening, away from the middle, leaves alone the heights from which the first viewpoint is found.
        driver.press("6");
        driver.drag("view", 0.3, 0.8, 0.7, 0.8);
        driver.release();
        BufferedImage edited = driver.view();
        driver.await("recoverable", "true");
        driver.kill();
        assertThat(file).hasBinaryContent(painted);
        driver.launch("field.terrain", "--seed=7");
        driver.click("Recover");
        driver.await("File", "field.terrain \\*");
        save(file);
        assertThat(TerrainFile.read(file).copyHeights()).isNotEqualTo(field.copyHeights());
        open("field.terrain");
        driver.await("status", "Opened .*field.terrain");
        driver.click("Dismiss##0");
        BufferedImage reopened = driver.view();

        BufferedImage rendered = render(file, reopened, "--weather=natural", "--seed=7");
        assertThat(shareUnlike(edited, before)).isGreaterThan(0.02);
        assertThat(shareUnlike(edited, reopened)).isLessThan(0.001);
        assertThat(shareUnlike(edited, rendered)).isLessThan(0.001);

        driver.press("F3");
        driver.await("Film", ".*");
        driver.click("Rain");
        driver.press("F5");
        driver.await("Radius", ".*");
        driver.await("Pause", "false");
        byte[] dry = Files.readAllBytes(file);
        driver.drag("view", 0.5, 0.45, 0.5, 0.7);
        driver.release();
        driver.press("ctrl+q");
        driver.click("Save");
        driver.awaitExit();
        assertThat(Files.readAllBytes(file)).isNotEqualTo(dry);
    }

    @Test
    void aSurfaceTunedAndAShelterBakedInTheWindowAreWhatRenderAndBakeUse() throws IOException {
        driver.launch("hut.obj");
        driver.press("F3");
        driver.click("Rain");
        driver.click("Pause");
        BufferedImage view = driver.view();
        driver.click("view", 0.5, 0.8);
        driver.await("Object", "ground");
        driver.await("why", "WET");
        driver.click("This object");
        driver.click("Wet response", 0.01, 0.5);
        driver.await("why", "WATERPROOF");
        driver.press("ctrl+s");
        driver.answer("File name", "dry.properties");
        driver.await("File", "dry.properties");
        int x = view.getWidth() / 2;
        int y = view.getHeight() * 4 / 5;
        assertThat(render(hut, view, "--show=wetness").getRGB(x, y) & 0xff).isGreaterThan(200);
        assertThat(render(hut, view, "--show=wetness", "--surfaces=" + driver.files.resolve("dry.properties"))
                                .getRGB(x, y)
                        & 0xff)
                .isZero();

        driver.press("F4");

        driver.click("roof##part");
        driver.await("roof##part", "false");
        driver.await("Bake", "true");
        driver.click("Bake");
        driver.await("overlay", "SHADOW");
        driver.click("Cover");
        driver.await("sliced", "COVER");
        driver.click("Shelter\u2026");
        driver.answer("File name", "open.shelter");
        driver.await("status", "Exported .*open.shelter");
        driver.click("Atlas\u2026");
        driver.answer("File name", "open.png");
        driver.await("status", "Exported .*open.png");
        Path baked = driver.files.resolve("baked.shelter");
        Path atlas = driver.files.resolve("baked.png");
        assertThat(Run.petrichor("bake", hut, "--exclude=roof", "-o", baked, "--atlas", atlas)
                        .exit())
                .isZero();
        assertThat(driver.files.resolve("open.shelter")).hasSameBinaryContentAs(baked);
        assertThat(driver.files.resolve("open.png")).hasSameBinaryContentAs(atlas);
    }

    @Test
    void clicksAreAnsweredDuringALongExportAndCancelStopsIt() throws IOException {
        // One sheet again and again is billions of columns for an atlas. Far off and of glass, it costs the view
        // little.
        Files.writeString(driver.files.resolve("glass.mtl"), "newmtl glass\nd 0.5\n");
        String sheet = "o ballast\nusemtl glass\nv 300 0 0\nv 310 0 0\nv 310 0 10\nv 300 0 10\n";
        Files.writeString(hut, "mtllib glass.mtl\n" + HUT + sheet + "f 9 10 11 12\n".repeat(4000));
        driver.launch("hut.obj");
        driver.press("F4");
        driver.await("Bake", "true");
        driver.click("Voxel size", 0.005, 0.5);
        driver.await("Voxel size", "0\\.00999.*");
        driver.await("Bake", "true");
        driver.click("Bake");
        driver.await("Baked", "8,004 triangles");
        driver.await("overlay", "SHADOW");
        driver.click("Atlas\u2026");
        driver.answer("File name", "slow.png");
        driver.await("status", "Writing slow.png.*");

        driver.click("ballast##part");
        driver.await("ballast##part", "false");
        driver.click("Cancel##bake");
        driver.await("status", "Writing slow.png cancelled");
        driver.await("busy", "false");
        assertThat(driver.files.resolve("slow.png")).doesNotExist();

        driver.await("Bake", "true");
        driver.click("Bake");
        driver.await("Baked", "4 triangles");
    }

    @Test
    void oneSlowFrameLosesNeitherTypingNorTheWorkOfAHeldBrush() throws IOException {
        String name = "a-long-name-of-a-level.terrain";
        Path file = driver.files.resolve(name);
        TerrainFile.write(Terrain.flat(17, 17, 1, TerrainLayer.BUILT_IN), file);

        driver.launch("hut.obj");
        driver.await("picture", "complete");
        open("empty.obj", "not a level");
        driver.await("failure", ".*empty.obj.*");

        driver.stalled(() -> {
            driver.press("ctrl+o");
            driver.type(name);
            driver.press("Return");
            driver.press("Escape");
        });
        driver.await("status", "Opening .* cancelled");
        driver.await("busy", "false");
        assertThat(driver.read("File")).isEqualTo("Untitled weather");

        driver.settle();
        int frames = Integer.parseInt(driver.read("frames with input"));
        driver.stalled(() -> {
            driver.press("ctrl+o");
            driver.type(name);
            driver.press("Return");
        });
        driver.await("File", name);
        assertThat(Integer.parseInt(driver.read("frames with input")) - frames).isBetween(1, 2);
        driver.awaitGone("failure");

        driver.view();
        driver.press("4");
        driver.drag("view", 0.5, 0.8);
        driver.await("File", ".* \\*");
        driver.stalled(() -> LockSupport.parkNanos(1_100_000_000));
        driver.release();
        save(file);
        float[] heights = TerrainFile.read(file).copyHeights();
        // 30 dabs in a second, each of a twentieth of the radius times the strength.
        assertThat(IntStream.range(0, heights.length)
                        .mapToDouble(i -> heights[i])
                        .max()
                        .orElseThrow())
                .isGreaterThan(30 * 0.05 * 2.5 * 0.6);
    }

    private void open(String name, String content) throws IOException {
        Files.writeString(driver.files.resolve(name), content);
        open(name);
    }

    private double pressure() throws IOException {
        return Double.parseDouble(driver.read("Pressure").replace(" hPa", ""));
    }

    private void assertRowIsForecast(String biome, String... options) throws IOException {
        String clock = driver.read("clock");
        Run run = Run.petrichor(Stream.concat(
                        Stream.of(
                                "forecast",
                                "--seed=7",
                                "--biome=" + biome,
                                "--from=" + clock,
                                "--to=" + clock,
                                "--at=" + driver.read("X") + "," + driver.read("Z")),
                        Stream.of(options))
                .toArray());
        assertThat(run.err()).isEmpty();
        List<List<String>> rows =
                run.out().lines().map(line -> List.of(line.split(",", -1))).toList();
        Function<String, String> column = name -> rows.get(1).get(rows.get(0).indexOf(name));
        assertThat(driver.read("biome/" + biome + "/state")).isEqualTo(column.apply("type"));
        assertThat(pressure()).isCloseTo(Double.parseDouble(column.apply("pressure_hpa")), within(0.06));
        for (String name : List.of("intensity", "light")) {
            assertThat(Double.parseDouble(driver.read("biome/" + biome + "/" + name)))
                    .isCloseTo(Double.parseDouble(column.apply(name)), within(0.0006));
        }
    }

    private void open(String name) throws IOException {
        driver.press("ctrl+o");
        driver.answer("File name", name);
    }

    private byte[] save(Path file) throws IOException {
        driver.press("ctrl+s");
        driver.settle();
        driver.await("status", "Saved .*");
        return Files.readAllBytes(file);
    }

    /** Renders a level from the window's camera, at the size of a picture. */
    private BufferedImage render(Path level, BufferedImage like, String... options) throws IOException {
        Path picture = driver.files.resolve("render.png");
        List<Object> words = new ArrayList<>(List.of(
                "render", level, "-o", picture, "--quality=low", "--size=" + like.getWidth() + "x" + like.getHeight()));
        words.addAll(List.of(driver.read("camera").split(" ", -1)));
        words.addAll(List.of(options));
        Run run = Run.petrichor(words.toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        return ImageIO.read(picture.toFile());
    }

    /** Returns the share of pixels in which a channel differs by more than rounding could. */
    static double shareUnlike(BufferedImage one, BufferedImage other) {
        int unlike = 0;
        // The panel's frame covers the outermost pixels.
        for (int y = 1; y < one.getHeight() - 1; y++) {
            for (int x = 1; x < one.getWidth() - 1; x++) {
                int most = 0;
                for (int shift = 0; shift < 24; shift += 8) {
                    most = Math.max(
                            most,
                            Math.abs(((one.getRGB(x, y) >> shift) & 0xff) - ((other.getRGB(x, y) >> shift) & 0xff)));
                }
                unlike += most > 12 ? 1 : 0;
            }
        }
        return unlike / (double) (one.getWidth() * one.getHeight());
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }
}
