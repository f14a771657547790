package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** If these change, every saved world gets other weather, and old clients disagree with new servers. */
class PinnedHashTest {
    private static final String WITH_WATER = "f35e71ca5e7d76f2";
    private static final String WITHOUT_WATER = "ce40ffef9f40d64f";
    private static final String WITH_SEASONS = "6dde1c4847b6169f";
    private static final Path HOME = Path.of(System.getProperty("java.home"));

    @Test
    void theLongRunIsTheSameInAnyOrderOfQueries() throws IOException {
        assertThat(LongRun.hash(null, false, true)).isEqualTo(WITH_WATER);
        assertThat(LongRun.hash(new Random(1), false, true)).isEqualTo(WITH_WATER);
    }

    @Test
    void theLongRunIsTheSameAcrossSaveAndLoad() throws IOException {
        assertThat(LongRun.hash(null, false, false)).isEqualTo(WITHOUT_WATER);
        assertThat(LongRun.hash(null, true, false)).isEqualTo(WITHOUT_WATER);
    }

    @Test
    void aYearsTemperatureAndSnowAreTheSameAcrossSaveAndLoad() throws IOException {
        assertThat(LongRun.hashOfAYear(false)).isEqualTo(WITH_SEASONS);
        assertThat(LongRun.hashOfAYear(true)).isEqualTo(WITH_SEASONS);
    }

    @Test
    void theLongRunIsTheSameInTheInterpreter() throws Exception {
        assertThat(fork(HOME, "-Xint")).isEqualTo(WITH_WATER + " " + WITH_SEASONS);
    }

    @ParameterizedTest
    @MethodSource("installedJdks")
    void theLongRunIsTheSameOnEveryJdkBesideThisOne(Path home) throws Exception {
        assertThat(fork(home, "-Xmixed")).isEqualTo(WITH_WATER + " " + WITH_SEASONS);
    }

    static TreeSet<Path> installedJdks() throws IOException {
        TreeSet<Path> homes = new TreeSet<>(List.of(HOME.toRealPath()));
        try (Stream<Path> siblings = Files.list(HOME.getParent())) {
            for (Path home : siblings.toList()) {
                Path release = home.resolve("release");
                if (Files.isReadable(release)
                        && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(1[7-9]|[2-9]\\d).*")) {
                    homes.add(home.toRealPath());
                }
            }
        }
        return homes;
    }

    private static String fork(Path home, String mode) throws IOException, InterruptedException {
        String java = home.resolve("bin").resolve("java").toString();
        Process process = new ProcessBuilder(
                        java, mode, "-cp", System.getProperty("java.class.path"), LongRun.class.getName())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as("the exit code of %s", java).isZero();
        return printed;
    }
}
