package dev.petrichor.workshop.editor.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.SettingsFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class RecoveryTest {
    private final Notices notices = new Notices();
    private final Semaphore woken = new Semaphore(0);
    private final BackgroundTasks tasks = new BackgroundTasks(notices, woken::release);
    private final AtomicLong clock = new AtomicLong();
    private final AtomicBoolean diskFull = new AtomicBoolean();
    private final TextDocument<String> climate = new TextDocument<>(
            Document.Kind.CLIMATE,
            "",
            new SettingsFormat<>((in, file) -> "", (text, file) -> format(text), name -> name),
            tasks);

    private Path root;
    private Recovery recovery;

    @BeforeEach
    void changeTheClimate(@TempDir Path folder) {
        root = folder.resolve("recovery");
        recovery = new Recovery(root, notices, clock::get);
        climate.set("snow_line = 9");
    }

    private String format(String text) {
        if (diskFull.get()) {
            throw new Failure("the disk is full");
        }
        return text;
    }

    private void aMinuteLater() {
        clock.addAndGet(TimeUnit.MINUTES.toNanos(1));
        recovery.follow(List.of(climate));
        while (recovery.isCopying()) {
            woken.acquireUninterruptibly();
            tasks.deliver();
        }
    }

    private void assertACrashWouldLoseNothing() {
        recovery.close();
        try (Recovery next = new Recovery(root, notices)) {
            assertThat(next.findLeftovers())
                    .singleElement()
                    .satisfies(copy -> assertThat(copy.file()).hasContent("snow_line = 9"));
        }
    }

    @Test
    void aCopyThatFailedIsMadeAgainWithNoFurtherChange() {
        diskFull.set(true);
        aMinuteLater();
        assertThat(recovery.holds(List.of(climate))).isFalse();

        diskFull.set(false);
        aMinuteLater();
        assertACrashWouldLoseNothing();
    }

    @Test
    void aFolderThatWasRefusedOnceIsTriedAgainAndTheWarningGoes() throws IOException {
        Files.createFile(root);
        aMinuteLater();
        assertThat(notices.problems()).hasSize(1);

        Files.delete(root);
        aMinuteLater();
        assertThat(notices.problems()).isEmpty();
        assertACrashWouldLoseNothing();
    }

    @Test
    void theDraftOfACopyThatWasCutShortGoesWithItsFolder() throws IOException {
        aMinuteLater();
        Files.createFile(root.toFile().listFiles()[0].toPath().resolve(".petrichor-1-2.tmp"));

        recovery.forget();
        recovery.close();
        assertThat(root).isEmptyDirectory();
    }
}
