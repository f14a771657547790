package dev.petrichor.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LauncherTest {
    @Test
    void everyExampleStartsInTheWayThatNeedsNoAudioDevice() throws IOException {
        int programs = 0;
        try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/petrichor/examples"))) {
            for (Path file : files.toList()) {
                String source = Files.isRegularFile(file) ? Files.readString(file) : "";
                if (source.contains("void main(") && source.contains("com.jme3")) {
                    assertThat(file).content().contains("Launcher.start(");
                    programs++;
                }
            }
        }
        assertThat(programs).isPositive();
    }
}
