package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.workshop.level.assimp.TempFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class StoppedToolTest {
    /** Ends as Ctrl-C would make it, in the middle of an import and of a write. */
    static final class Stopped {
        private Stopped() {}

        public static void main(String[] arguments) throws IOException {
            Files.writeString(new TempFolder().file("level.obj"), "v 0 0 0");
            OutputFile.write(Path.of("out.png"), out -> System.exit(130));
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "an open file cannot be deleted there")
    void itLeavesNoDraftAndNoTemporaryFolder(@TempDir Path folder) throws Exception {
        Process tool = ToolProcess.of("-Djava.io.tmpdir=.", Stopped.class.getName())
                .directory(folder.toFile())
                .start();

        assertThat(tool.waitFor()).isEqualTo(130);
        assertThat(folder).isEmptyDirectory();
    }
}
