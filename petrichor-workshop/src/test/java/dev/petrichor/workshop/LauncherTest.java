package dev.petrichor.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the real launcher in a copy that counts as built, on a PATH where small scripts stand in for Java and Xvfb. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 2, unit = TimeUnit.MINUTES)
class LauncherTest {
    private static final String REAL_PROGRAMS =
            "bash dirname find head ln locale mkdir mktemp mv readlink rm cat setpriv setsid sleep sort touch uname true";

    @TempDir
    Path folder;

    private Path programs;
    private Path log;
    private ProcessBuilder frame;

    @BeforeEach
    void makeAClone() throws IOException {
        Path clone = folder.resolve("my clone");
        for (String name : List.of(
                "petrichor",
                "scripts/common.sh",
                "scripts/build.sh",
                "scripts/display.sh",
                "pom.xml",
                "petrichor-workshop/pom.xml")) {
            Files.createDirectories(clone.resolve(name).resolveSibling(""));
            Files.copy(Path.of("..", name), clone.resolve(name), StandardCopyOption.COPY_ATTRIBUTES);
        }
        Files.createDirectories(clone.resolve("petrichor-workshop/src/main"));
        Files.createFile(Files.createDirectories(clone.resolve("petrichor-workshop/target/quick"))
                .resolve("built"));

        programs = Files.createDirectory(folder.resolve("bin"));
        for (String name : REAL_PROGRAMS.split(" ", -1)) {
            Path real = Stream.of(System.getenv("PATH").split(":", -1))
                    .map(place -> Path.of(place, name))
                    .filter(Files::isExecutable)
                    .findFirst()
                    .orElseThrow();
            Files.createSymbolicLink(programs.resolve(name), real);
        }
        Files.createSymbolicLink(programs.resolve("petrichor"), Path.of("../my clone/petrichor"));
        standIn("java", "printf '%s\\n' \"$@\"; locale charmap");

        log = folder.resolve("log");
        frame = new ProcessBuilder()
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        frame.environment().clear();
        frame.environment().putAll(Map.of("PATH", programs.toString(), "TMPDIR", folder.toString()));
    }

    /** Or JUnit warns of each link that leaves its folder. */
    @AfterEach
    void removeLinks() throws IOException {
        for (String name : REAL_PROGRAMS.split(" ", -1)) {
            Files.deleteIfExists(programs.resolve(name));
        }
    }

    private void standIn(String name, String script) throws IOException {
        Path file = Files.writeString(programs.resolve(name), "#!/bin/sh\n" + script + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    /**
     * Starts the launcher as a terminal does: as the leader of a process group, with no signal ignored. Under nohup, or as a
     * background job, the tests inherit HUP or INT as ignored, and a shell cannot trap those.
     */
    private Process start(String... words) throws IOException {
        List<String> command = new ArrayList<>(List.of("env", "--default-signal", "setsid", "bin/petrichor"));
        command.addAll(List.of(words));
        return frame.command(command).start();
    }

    private String output(int exit, String... words) throws IOException, InterruptedException {
        assertThat(start(words).waitFor()).as(Files.readString(log)).isEqualTo(exit);
        return Files.readString(log);
    }

    @Test
    void itFindsItsCloneThroughALinkAndKeepsArgumentsWhole() throws Exception {
        frame.environment().put("CDPATH", folder.toString());

        assertThat(output(0, "inspect", "old town.glb", "--exclude", "*"))
                .contains(folder.toRealPath() + "/my clone/petrichor-workshop/target/quick/lib/*")
                .contains("\ninspect\nold town.glb\n--exclude\n*\n");
    }

    @Test
    void unpackedFromTheZipItNeedsNoBuild() throws Exception {
        Files.delete(folder.resolve("my clone/pom.xml"));
        Files.delete(folder.resolve("my clone/scripts/build.sh"));

        assertThat(output(0, "inspect")).contains(folder.toRealPath() + "/my clone/lib/*");
    }

    @Test
    void aJavaThatIsTooOldIsToldInOneLine() throws Exception {
        standIn("java", "echo Unrecognized option >&2; exit 1");

        assertThat(output(1, "inspect")).hasLineCount(1).contains("Java 17 or newer");
    }

    @Test
    void aFolderThatWouldSplitTheClassPathIsNamed() throws Exception {
        Files.move(folder.resolve("my clone"), folder.resolve("10:30"));
        Files.createSymbolicLink(folder.resolve("my clone"), Path.of("10:30"));

        assertThat(output(1, "inspect")).hasLineCount(1).contains("colon", "10:30");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "POSIX", "xx_XX.UTF-8"})
    void fileNamesAreUnicodeWhereTheLocaleIsBareOrNotInstalled(String locale) throws Exception {
        frame.environment().put("LANG", locale);

        assertThat(output(0, "inspect")).endsWith("\nUTF-8\n");
    }

    @Test
    void theCheckOfJavaAndTheBuildAlsoGetUnicodeFileNames() throws Exception {
        standIn("java", "[ $(locale charmap) = UTF-8 ]");
        standIn("mvn", "echo Maven has $(locale charmap)");
        Files.delete(folder.resolve("my clone/petrichor-workshop/target/quick/built"));

        assertThat(output(0, "inspect")).contains("Maven has UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"installed", "not-installed"})
    void withNoXvfbAnOrdinaryUserIsGivenTheCommandToRun(String packages) throws Exception {
        standIn("id", "echo 1000");
        standIn("dpkg-query", "echo " + packages);

        assertThat(output(1, "render")).hasLineCount(1).contains("no display", "sudo apt-get install -y xvfb libgl1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"view", "workshop", "bake", "render --help", "demo -V"})
    void whatDrawsNoPictureNeedsNoXvfb(String words) throws Exception {
        assertThat(output(0, words.split(" ", -1))).contains("cli.Petrichor");
    }

    @ParameterizedTest
    @CsvSource({"-TERM, '', 143", "-HUP, '', 129", "-INT, '', 130", "-TERM, -, 143"})
    void aSignalEndsTheToolFirstAndThenXvfb(String signal, String wholeGroup, int exit) throws Exception {
        String idle = "while :; do sleep 0.05 & wait; done";
        standIn("Xvfb", "trap 'echo Xvfb >>ended; exit' TERM; echo 77 >&3; " + idle);
        standIn(
                "java",
                "[ $2 = -version ] && exit; trap 'trap \"\" TERM; sleep 0.3; echo tool >>ended; exit' TERM; echo $DISPLAY; "
                        + idle);
        Process launcher = start("render");
        try {
            while (launcher.isAlive() && !Files.readString(log).contains(":77")) {
                Thread.sleep(20);
            }
            new ProcessBuilder("bash", "-c", "kill " + signal + " -- " + wholeGroup + launcher.pid())
                    .start()
                    .waitFor();

            assertThat(launcher.waitFor()).isEqualTo(exit);
            assertThat(folder.resolve("ended")).hasContent("tool\nXvfb\n");
        } finally {
            launcher.descendants().forEach(ProcessHandle::destroyForcibly);
            launcher.destroyForcibly();
        }
    }
}
