package dev.petrichor.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class AtomicWriteTest {
    @TempDir
    Path folder;

    private static void failWithEach(Queue<IOException> refusals) throws IOException {
        HeldFiles.retry(() -> {
            if (!refusals.isEmpty()) {
                throw refusals.remove();
            }
        });
    }

    @Test
    void aFileThatAScannerHoldsIsTriedAgainEvenOnAnInterruptedThread() throws IOException {
        Queue<IOException> refusals = new ArrayDeque<>(List.of(
                new AccessDeniedException("a"),
                new FileSystemException("a", "b", "it is being used by another process"),
                new AccessDeniedException("a")));

        Thread.currentThread().interrupt();
        failWithEach(refusals);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(refusals).isEmpty();
    }

    @Test
    void aMissingFileIsNotWaitedFor() {
        assertThatThrownBy(() -> failWithEach(new ArrayDeque<>(List.of(new NoSuchFileException("a")))))
                .isInstanceOf(NoSuchFileException.class);
    }

    @Test
    void whatCannotBePutInPlaceIsKeptAndNamed() throws IOException {
        // No system lets a file replace a folder that holds something.
        Path file = Files.createDirectories(folder.resolve("save/in the way")).getParent();
        AtomicWrite write = new AtomicWrite(file);

        assertThatThrownBy(() -> write.write(out -> out.write('x')))
                .hasMessageContaining(write.draft().toString());
        assertThat(write.draft()).hasContent("x");
    }

    @Test
    void aSaveDeletesTheOldDraftsOfItsOwnFileAndNoOthers() throws IOException {
        Path file = folder.toRealPath().resolve("save");
        leftDraft(file, Duration.ofHours(1));
        Path beingWritten = leftDraft(file, Duration.ZERO);
        Path ofAnother = leftDraft(file.resolveSibling("other"), Duration.ofHours(1));

        AtomicWrite.to(file, out -> out.write('x'));

        assertThat(file.getParent().toFile().listFiles())
                .containsExactlyInAnyOrder(file.toFile(), beingWritten.toFile(), ofAnother.toFile());
    }

    private static Path leftDraft(Path file, Duration age) throws IOException {
        Path draft = Files.createFile(new AtomicWrite(file).draft());
        return Files.setLastModifiedTime(draft, FileTime.from(Instant.now().minus(age)));
    }

    /** Saves, and then puts a file of its own under the draft's name, which Java deletes if it has remembered that. */
    static final class Server {
        private Server() {}

        public static void main(String[] arguments) throws IOException {
            AtomicWrite write = new AtomicWrite(Path.of("save"));
            write.write(out -> out.write('x'));
            Files.createFile(write.draft());
        }
    }

    @Test
    void aSaveLeavesNoNameForJavaToRememberUntilItExits() throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process server = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), Server.class.getName())
                .directory(folder.toFile())
                .start();

        assertThat(server.waitFor()).isZero();
        assertThat(folder.toFile().list()).hasSize(2);
    }
}
