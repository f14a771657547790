package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderCommandTest {
    /** Seen from under the roof's edge, the bottom of the picture is dry floor, and above it is open floor. */
    private static final String CANOPY = """
            v -12 0 12
            v 12 0 12
            v 12 0 -12
            v -12 0 -12
            v -6 3 8
            v 6 3 8
            v 6 3 0
            v -6 3 0
            f 1 2 3 4
            f 5 6 7 8
            """;

    @TempDir
    Path folder;

    private Path level;

    @BeforeEach
    void writeLevel() throws IOException {
        level = Files.writeString(folder.resolve("canopy.obj"), CANOPY);
    }

    private Run render(String output, String options) {
        List<Object> words = new ArrayList<>(List.of("render", level, "-o", folder.resolve(output)));
        words.addAll(List.of("--size=65x49", "--camera=0,2,5", "--look-at=0,0,-4", "--wind=0,0", "--voxel-size=0.25"));
        words.addAll(List.of(options.split(" ")));
        return Run.petrichor(words.toArray());
    }

    private BufferedImage picture(String options) throws IOException {
        Run run = render("out.png", options);
        assertThat(run.exit()).as(run.err()).isZero();
        return ImageIO.read(folder.resolve("out.png").toFile());
    }

    private static int openFloor(BufferedImage picture) {
        return picture.getRGB(32, 24) & 255;
    }

    private static int[] pixels(BufferedImage picture) {
        return picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
    }

    @Test
    void anArtFileChangesThePictureAndAWrongOneIsRefusedByItsLine() throws IOException {
        Path art = Files.writeString(folder.resolve("art.properties"), "puddle_cover = 0\n");
        String puddles = "--weather=downpour --show=puddles";
        assertThat(pixels(picture(puddles + " --art=" + art))).containsOnly(0xff000000);
        assertThat(IntStream.of(pixels(picture(puddles))).distinct()).hasSizeGreaterThan(1);

        Files.writeString(art, "\ngloss = 7\n");
        for (Run run : List.of(render("no.png", "--art=" + art), Run.petrichor("demo", "--art", art))) {
            assertThat(run.exit()).isOne();
            assertThat(run.err()).contains("line 2: 'gloss' is '7'; it must be from 0 to 2");
        }
    }

    @Test
    void nightIsDarkAndAStrikeLightsItAndIsHeard() throws Exception {
        String storm = "--weather=storm --quality=low --time=23:30";
        int night = openFloor(picture(storm));
        assertThat(night).isLessThan(openFloor(picture("--weather=storm --quality=low")) - 30);
        Path audio = folder.resolve("out.wav");
        assertThat(openFloor(picture(storm + " --strike --audio-seconds=5 --audio=" + audio)))
                .isGreaterThan(night + 15);
        try (AudioInputStream heard = AudioSystem.getAudioInputStream(audio.toFile())) {
            assertThat(heard.getFormat().matches(new AudioFormat(44_100, 16, 2, true, false)))
                    .isTrue();
            ShortBuffer samples = ByteBuffer.wrap(heard.readAllBytes())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer();
            assertThat(samples.limit()).isEqualTo(5 * 2 * 44_100);
            int rain = IntStream.range(0, 2 * 44_100).map(samples::get).max().orElseThrow();
            assertThat(IntStream.range(0, samples.limit())
                            .map(samples::get)
                            .max()
                            .orElseThrow())
                    .isGreaterThan(rain * 3 / 2);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--time=24:30,2,--time",
        "--time=noon,2,0:00 to 24:00",
        "--audio=out.mp3,2,.wav",
        "--strike,1,--weather storm"
    })
    void aWrongSkyOrSoundIsExplained(String option, int exit, String hint) {
        Run run = render("out.png", option);
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.err()).contains(hint);
        assertThat(folder.resolve("out.png")).doesNotExist();
    }

    @Test
    void theSameArgumentsGiveTheSameBytes() throws IOException {
        assertThat(render("a.png", "--weather=downpour").out())
                .isEqualToIgnoringNewLines(folder.resolve("a.png").toString());
        render("b.png", "--weather=downpour");
        assertThat(folder.resolve("a.png")).hasSameBinaryContentAs(folder.resolve("b.png"));
        BufferedImage picture = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(65, 49);
        assertThat(openFloor(picture)).isBetween(40, 220);
    }

    @Test
    void aQuantityIsLinearGreyOnBlack() throws IOException {
        // A downpour adds 0.11 of a film each second.
        BufferedImage picture = picture("--weather=downpour --after=4 --show=wetness");
        assertThat(openFloor(picture)).isBetween(110, 114);
        assertThat(picture.getRGB(32, 48) & 0xffffff).as("under the roof").isZero();
        assertThat(picture.getRGB(32, 8) & 0xffffff).as("the sky").isZero();
    }

    @Test
    void aQuantityShowsOnlyTheNearestSurface() throws IOException {
        // A second mesh, which is drawn after the floor and lies dry beneath it.
        Files.writeString(level, CANOPY + "o cellar\nusemtl cellar\nv -9 -1 0\nv 9 -1 0\nv 0 -1 -30\nf 9 10 11\n");
        assertThat(openFloor(picture("--show=shelter"))).isEqualTo(255);
    }

    @Test
    void aFollowingSpellDriesTheGround() throws IOException {
        assertThat(openFloor(picture("--after=600 --then=clear:10 --show=wetness")))
                .isBetween(100, 240);
        assertThat(openFloor(picture("--after=600 --then=clear:120 --show=wetness")))
                .isZero();
    }

    @Test
    void framesAreNumberedAndTheRainMovesBetweenThem() throws IOException {
        Run run = render("fall.png", "--weather=downpour --show=precipitation --frames=2");
        List<Path> files = run.out().lines().map(Path::of).toList();
        assertThat(files).containsExactly(folder.resolve("fall-0001.png"), folder.resolve("fall-0002.png"));
        assertThat(pixels(ImageIO.read(files.get(0).toFile())))
                .isNotEqualTo(pixels(ImageIO.read(files.get(1).toFile())));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | --weather=hail                | natural
            2 | --after=-1                    | --after
            2 | --after=NaN                   | --after
            2 | --then=clear                  | clear:120
            2 | --then=clear:Infinity         | --then
            2 | --clock=1e30                  | --clock
            2 | --wind=3                      | --wind
            2 | --wind=900,0                  | --wind
            2 | --weather=natural --wind=1,1  | --wind
            2 | --size=0x10                   | 7680x4320
            2 | --size=7680x7680              | 7680x4320
            2 | --size=big                    | 1280x720
            2 | --camera=1,2                  | X,Y,Z
            2 | --frames=0                    | --frames
            1 | --viewpoint=attic             | attic
            1 | --camera=1,2,3 --look-at=1,2,3 | --look-at
            2 | --voxel-size=0                | voxel
            """)
    void aBadOptionIsNamedAndTheOldPictureStays(int exit, String options, String named) throws IOException {
        Path old = Files.writeString(folder.resolve("old.png"), "old");
        Run run = Run.petrichor(Stream.concat(Stream.of("render", level, "-o", old), Stream.of(options.split(" ")))
                .toArray());
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.err()
                        .lines()
                        .filter(line -> !line.startsWith("Rendering"))
                        .findFirst()
                        .orElseThrow())
                .contains(named);
        assertThat(old).hasContent("old");
    }

    @Test
    void demoDrawsEveryViewpointIntoAFolderThatItMakes() {
        Run run = Run.petrichor("demo", "-o", folder.resolve("new/pictures"), "--size=16x9", "--quality=low");
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.out().lines().map(Path::of))
                .hasSize(7)
                .allSatisfy(file -> assertThat(file).isNotEmptyFile());
    }

    @ParameterizedTest
    @CsvSource({"render, 0, no display", "view, 0, no display", "view, 1, real screen"})
    @EnabledOnOs(OS.LINUX)
    void withNoScreenADrawingCommandFailsInOneLine(String command, String virtual, String cause) throws Exception {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Petrichor.class.getName(),
                command,
                level.toString()));
        if (command.equals("render")) {
            words.add("--output=" + folder.resolve("out.png"));
        }
        Path log = folder.resolve("log");
        ProcessBuilder builder =
                new ProcessBuilder(words).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        builder.environment().put("PETRICHOR_VIRTUAL_DISPLAY", virtual);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        assertThat(process.exitValue()).isEqualTo(1);
        // On a slow machine a progress bar may come first.
        assertThat(Files.readAllLines(log).stream().filter(line -> !line.contains("[")))
                .singleElement()
                .asString()
                .startsWith("petrichor: ")
                .contains(cause);
    }

    @Test
    void aWeathersFileDrawsAsItsOptionsDoAndATimelineIsAtTheStepOfItsTime() throws IOException {
        Path weather = Files.writeString(
                folder.resolve("dusk.weather"), "intensity = 1\ncloud_cover = 1\nhour = 18:30\ndrop_size = 3\n");
        Path art = Files.writeString(folder.resolve("art.properties"), "drop_size = 3\n");
        Path timeline = Files.writeString(
                folder.resolve("a.timeline"),
                "step.1.weather = clear\nstep.1.seconds = 100\nstep.2.weather = dusk.weather\nstep.2.seconds = 50\n");

        assertThat(pixels(picture("--quality=low --weather=" + weather)))
                .isEqualTo(pixels(picture("--quality=low --weather=downpour --time=18:30 --art=" + art)));
        for (int seconds : new int[] {90, 200}) {
            Path out = folder.resolve("out.png");
            Run.petrichor(
                    "render",
                    level,
                    "-o",
                    out,
                    "--size=65x49",
                    "--camera=0,2,5",
                    "--look-at=0,0,-4",
                    "--show=wetness",
                    "--weather",
                    timeline,
                    "--after",
                    seconds);
            assertThat(openFloor(ImageIO.read(out.toFile())) > 200).isEqualTo(seconds == 200);
        }
        Levels.assertRefused(
                render("out.png", "--weather=" + Files.writeString(weather, "fog = 3")), weather, "line 1");
    }
}
