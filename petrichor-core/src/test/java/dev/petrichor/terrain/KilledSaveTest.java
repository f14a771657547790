package dev.petrichor.terrain;

import static dev.petrichor.terrain.Grounds.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class KilledSaveTest {
    private static final int LARGE = 2049;

    /** The process that is killed. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] arguments) throws IOException {
            TerrainFile.write(Grounds.flat(LARGE), Path.of(arguments[0]));
        }
    }

    @Test
    @Timeout(120)
    void aProcessThatIsKilledWhileSavingLeavesTheOldFileWhole(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("ground.terrain");
        Terrain old = Grounds.flat(3);
        int columns;
        // A kill that comes too late finds the new file, which must load too.
        do {
            TerrainFile.write(old, file);
            killOnceItWrites(file);
            columns = TerrainFile.read(file).columns();
        } while (columns == LARGE);
        assertThat(file).hasBinaryContent(bytes(old));
    }

    private static void killOnceItWrites(Path file) throws IOException, InterruptedException {
        long before = bytesIn(file.getParent());
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process saver = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), Saver.class.getName(), file.toString())
                .start();
        try {
            while (saver.isAlive() && bytesIn(file.getParent()) <= before) {
                Thread.sleep(1);
            }
        } finally {
            saver.destroyForcibly().waitFor();
        }
        assertThat(bytesIn(file.getParent())).as("what it had written").isGreaterThan(before);
    }

    private static long bytesIn(Path folder) {
        return Arrays.stream(folder.toFile().listFiles())
                .mapToLong(File::length)
                .sum();
    }
}
