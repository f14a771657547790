package dev.petrichor.workshop.editor.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LastRunTest {
    private static final String TOWN = "/game/assets/Scenes/town.j3o";

    @TempDir
    Path folder;

    private final Notices notices = new Notices();

    private static String frozen() throws IOException {
        try (InputStream in = LastRunTest.class.getResourceAsStream("workshop-v1.json")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void version1IsFrozen() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "\uFEFF" + frozen(), StandardCharsets.UTF_16LE);

        LastRun read = LastRun.read(file, notices);

        assertThat(read)
                .isEqualTo(new LastRun(
                        1,
                        new Model(TOWN, 0.5f, true),
                        "/game/assets/Scenes/ground.terrain",
                        List.of("/game/assets/climate.properties"),
                        List.of(1f, 2f, 3f, 4f, 5f, 6.5f),
                        "Terrain",
                        List.of("Terrain"),
                        "[Window][Tools]\nPos=0,23\n",
                        1.2f,
                        List.of(TOWN)));
        read.write(file, notices);
        assertThat(LastRun.read(file, notices)).isEqualTo(read);
        assertThat(notices.problems()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"': 1,', ': 2,', version is 2", "1.2, big, line 14", "1.2, 0, zoom", "\"recent\", \"old\", afresh"})
    void aWrongFileIsAWarningAndAFreshStart(String right, String wrong, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), frozen().replace(right, wrong));

        assertThat(LastRun.read(file, notices)).isEqualTo(LastRun.NONE);
        assertThat(notices.problems()).singleElement().asString().contains("a.json", cause);
    }
}
