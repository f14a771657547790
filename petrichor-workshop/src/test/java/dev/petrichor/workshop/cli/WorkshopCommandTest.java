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
import java.util.function.Function;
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

    private Designer designer;
    private Path hut;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        designer = new Designer(folder);
        hut = Files.writeString(designer.files.resolve("hut.obj"), HUT);
    }

    @AfterEach
    void stop() {
        designer.close();
    }

    @Test
    void draggingTheClockPastAnOnsetMakesThatRowRainAsForecastSaysAndChangesNoFile() throws IOException {
        designer.launch("hut.obj", "--seed=7");
        assertThat(designer.read("biome/plains/state")).isEqualTo("clear");
        double onset = Double.parseDouble(designer.read("biome/plains/onset"));
        assertThat(pressure()).isGreaterThan(onset);

        // Seed 7 has a shallow low from minute 67 to minute 73.
        designer.drag("clock", 0.4, 0.5, 0.5, 0.5, 0.58, 0.5);
        designer.await("biome/plains/state", "rain");
        designer.release();
        assertThat(pressure()).isLessThan(onset);
        assertThat(designer.read("biome/desert/state")).isEqualTo("clear");
        assertThat(designer.read("biome/taiga/state")).isEqualTo("snow");
        for (Biome biome : Climate.STANDARD.biomes()) {
            assertRowIsForecast(biome.name());
        }

        designer.click("map", 0.7, 0.3);
        designer.await("X", "[1-9].*");
        designer.click("timeline", 0.3, 0.5);
        designer.await("clock", "1\\d{3}\\.0");
        assertRowIsForecast("jungle");

        designer.press("ctrl+q");
        designer.awaitExit();
        assertThat(filesIn(designer.files)).containsExactly(hut);
        assertThat(designer.state).isEmptyDirectory();
    }

    @Test
    void aNewBiomeOutlivesABadFileAndACrashAndForecastUsesIt() throws IOException {
        Files.writeString(
                designer.files.resolve("bad.properties"), "snow_line = 70\nbiome.bog.susceptibility = lots\n");
        Files.writeString(designer.files.resolve("bad.terrain"), "not a terrain at all");
        designer.launch("hut.obj", "--seed=7");
        designer.click("Add biome\u2026");
        designer.answer("Name", "monsoon");
        designer.await("biome/monsoon", "true");
        designer.click("Susceptibility", 0.9, 0.5);
        String susceptibility = designer.await("biome/monsoon/susceptibility", "0\\.9\\d");

        open("bad.properties");
        designer.await("failure", ".*bad.properties, line 2: .*lots.*");
        open("bad.terrain");
        designer.await("failure", ".*bad.terrain: .*");
        designer.await("picture", "complete");
        designer.press("ctrl+q");
        designer.await("question", ".*Untitled climate.*");
        designer.click("Cancel");
        designer.awaitGone("question");
        assertThat(designer.read("biome/monsoon/susceptibility")).isEqualTo(susceptibility);

        designer.await("recoverable", "true");
        designer.kill();
        designer.launch("hut.obj", "--seed=7");
        designer.click("Recover");
        designer.await("biome/monsoon/susceptibility", susceptibility);
        designer.click("clock", 0.58, 0.5);
        designer.await("biome/monsoon/state", "rain");
        designer.press("ctrl+s");
        designer.answer("File name", "wet");
        designer.await("File", "wet.properties");
        assertRowIsForecast("monsoon", "--climate=" + designer.files.resolve("wet.properties"));

        designer.press("ctrl+q");
        designer.awaitExit();
        assertThat(filesIn(designer.state)).isEmpty();
    }

    @Test
    void paintingCancellingUndoingAndRedoingSaveATerrainThatRenderDrawsAsTheEditorDid() throws IOException {
        Path file = designer.files.resolve("field.terrain");
        char[] ridges = new char[33 * 33];
        for (int i = 0; i < ridges.length; i++) {
            ridges[i] = (char) (30_000 * (1 + Math.sin(0.8 * (i % 33))));
        }
        Terrain field = new Heightmap(33, 33, ridges)
                .toTerrain(1, 1, List.of(TerrainLayer.GRASS, TerrainLayer.SAND, TerrainLayer.of("Gone.j3m")), null);
        TerrainFile.write(field, file);
        byte[] blank = Files.readAllBytes(file);
        designer.launch("field.terrain", "--seed=7");
        designer.await("diagnostic", ".*Gone.j3m.*");
        designer.click("Dismiss##0");
        BufferedImage before = designer.view();

        designer.drag("view", 0.35, 0.5, 0.5, 0.55, 0.65, 0.5);
        designer.release();
        byte[] painted = save(file);
        assertThat(painted).isNotEqualTo(blank);

        designer.drag("view", 0.5, 0.45, 0.5, 0.7);
        designer.await("File", ".* \\*");
        designer.press("Escape");
        designer.pointAt("view", 0.4, 0.6);
        designer.release();
        assertThat(save(file)).isEqualTo(painted);
        designer.press("ctrl+z");
        assertThat(save(file)).isEqualTo(blank);
        designer.press("ctrl+y");
        assertThat(save(file)).isEqualTo(painted);

        // Flattening, away from the middle, leaves alone the heights from which the first viewpoint is found.
        designer.press("6");
        designer.drag("view", 0.3, 0.8, 0.7, 0.8);
        designer.release();
        BufferedImage edited = designer.view();
        designer.await("recoverable", "true");
        designer.kill();
        assertThat(file).hasBinaryContent(painted);
        designer.launch("field.terrain", "--seed=7");
        designer.click("Recover");
        designer.await("File", "field.terrain \\*");
        save(file);
        assertThat(TerrainFile.read(file).copyHeights()).isNotEqualTo(field.copyHeights());
        open("field.terrain");
        designer.await("status", "Opened .*field.terrain");
        designer.click("Dismiss##0");
        BufferedImage reopened = designer.view();

        BufferedImage rendered = render(file, reopened, "--weather=natural", "--seed=7");
        assertThat(shareUnlike(edited, before)).isGreaterThan(0.02);
        assertThat(shareUnlike(edited, reopened)).isLessThan(0.001);
        assertThat(shareUnlike(edited, rendered)).isLessThan(0.001);

        designer.press("F2");
        designer.await("Film", ".*");
        designer.click("Rain");
        designer.press("F4");
        designer.await("Radius", ".*");
        designer.await("Pause", "false");
        byte[] dry = Files.readAllBytes(file);
        designer.drag("view", 0.5, 0.45, 0.5, 0.7);
        designer.release();
        designer.press("ctrl+q");
        designer.click("Save");
        designer.awaitExit();
        assertThat(Files.readAllBytes(file)).isNotEqualTo(dry);
    }

    @Test
    void aSurfaceTunedAndAShelterBakedInTheWindowAreWhatRenderAndBakeUse() throws IOException {
        designer.launch("hut.obj");
        designer.press("F2");
        designer.click("Rain");
        designer.click("Pause");
        BufferedImage view = designer.view();
        designer.click("view", 0.5, 0.8);
        designer.await("Object", "ground");
        designer.await("why", "WET");
        designer.click("This object");
        designer.click("Wet response", 0.01, 0.5);
        designer.await("why", "WATERPROOF");
        designer.press("ctrl+s");
        designer.answer("File name", "dry.properties");
        designer.await("File", "dry.properties");
        int x = view.getWidth() / 2;
        int y = view.getHeight() * 4 / 5;
        assertThat(render(hut, view, "--show=wetness").getRGB(x, y) & 0xff).isGreaterThan(200);
        assertThat(render(hut, view, "--show=wetness", "--surfaces=" + designer.files.resolve("dry.properties"))
                                .getRGB(x, y)
                        & 0xff)
                .isZero();

        designer.press("F3");

        designer.click("roof##part");
        designer.await("roof##part", "false");
        designer.await("Bake", "true");
        designer.click("Bake");
        designer.await("overlay", "SHADOW");
        designer.click("Cover");
        designer.await("sliced", "COVER");
        designer.click("Shelter\u2026");
        designer.answer("File name", "open.shelter");
        designer.await("status", "Exported .*open.shelter");
        designer.click("Atlas\u2026");
        designer.answer("File name", "open.png");
        designer.await("status", "Exported .*open.png");
        Path baked = designer.files.resolve("baked.shelter");
        Path atlas = designer.files.resolve("baked.png");
        assertThat(Run.petrichor("bake", hut, "--exclude=roof", "-o", baked, "--atlas", atlas)
                        .exit())
                .isZero();
        assertThat(designer.files.resolve("open.shelter")).hasSameBinaryContentAs(baked);
        assertThat(designer.files.resolve("open.png")).hasSameBinaryContentAs(atlas);
    }

    @Test
    void clicksAreAnsweredDuringALongExportAndCancelStopsIt() throws IOException {
        // One sheet again and again is billions of columns for an atlas. Far off and of glass, it costs the view
        // little.
        Files.writeString(designer.files.resolve("glass.mtl"), "newmtl glass\nd 0.5\n");
        String sheet = "o ballast\nusemtl glass\nv 300 0 0\nv 310 0 0\nv 310 0 10\nv 300 0 10\n";
        Files.writeString(hut, "mtllib glass.mtl\n" + HUT + sheet + "f 9 10 11 12\n".repeat(4000));
        designer.launch("hut.obj");
        designer.press("F3");
        designer.await("Bake", "true");
        designer.click("Voxel size", 0.005, 0.5);
        designer.await("Voxel size", "0\\.00999.*");
        designer.await("Bake", "true");
        designer.click("Bake");
        designer.await("Baked", "8,004 triangles");
        designer.await("overlay", "SHADOW");
        designer.click("Atlas\u2026");
        designer.answer("File name", "slow.png");
        designer.await("status", "Writing slow.png.*");

        designer.click("ballast##part");
        designer.await("ballast##part", "false");
        designer.click("Cancel##bake");
        designer.await("status", "Writing slow.png cancelled");
        designer.await("busy", "false");
        assertThat(designer.files.resolve("slow.png")).doesNotExist();

        designer.await("Bake", "true");
        designer.click("Bake");
        designer.await("Baked", "4 triangles");
    }

    private double pressure() throws IOException {
        return Double.parseDouble(designer.read("Pressure").replace(" hPa", ""));
    }

    private void assertRowIsForecast(String biome, String... options) throws IOException {
        String clock = designer.read("clock");
        Run run = Run.petrichor(Stream.concat(
                        Stream.of(
                                "forecast",
                                "--seed=7",
                                "--biome=" + biome,
                                "--from=" + clock,
                                "--to=" + clock,
                                "--at=" + designer.read("X") + "," + designer.read("Z")),
                        Stream.of(options))
                .toArray());
        assertThat(run.err()).isEmpty();
        List<List<String>> rows =
                run.out().lines().map(line -> List.of(line.split(",", -1))).toList();
        Function<String, String> column = name -> rows.get(1).get(rows.get(0).indexOf(name));
        assertThat(designer.read("biome/" + biome + "/state")).isEqualTo(column.apply("type"));
        assertThat(pressure()).isCloseTo(Double.parseDouble(column.apply("pressure_hpa")), within(0.06));
        for (String name : List.of("intensity", "light")) {
            assertThat(Double.parseDouble(designer.read("biome/" + biome + "/" + name)))
                    .isCloseTo(Double.parseDouble(column.apply(name)), within(0.0006));
        }
    }

    private void open(String name) throws IOException {
        designer.press("ctrl+o");
        designer.answer("File name", name);
    }

    private byte[] save(Path file) throws IOException {
        designer.press("ctrl+s");
        designer.settle();
        designer.await("status", "Saved .*");
        return Files.readAllBytes(file);
    }

    /** Renders a level from the window's camera, at the size of a picture. */
    private BufferedImage render(Path level, BufferedImage like, String... options) throws IOException {
        Path picture = designer.files.resolve("render.png");
        List<Object> words = new ArrayList<>(List.of(
                "render", level, "-o", picture, "--quality=low", "--size=" + like.getWidth() + "x" + like.getHeight()));
        words.addAll(List.of(designer.read("camera").split(" ", -1)));
        words.addAll(List.of(options));
        Run run = Run.petrichor(words.toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        return ImageIO.read(picture.toFile());
    }

    /** Returns the share of pixels in which a channel differs by more than rounding could. */
    private static double shareUnlike(BufferedImage one, BufferedImage other) {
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
