package dev.petrichor.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * Renames and deletes files that another program may hold for a moment. Windows refuses both while a virus scanner or an
 * indexer has the file open, which is likeliest just after it was written.
 */
public final class HeldFiles {
    // The pauses double from 1 ms, so they add up to two seconds.
    private static final long LONGEST_PAUSE_MILLIS = 1024;

    private HeldFiles() {}

    @FunctionalInterface
    interface Change {
        void make() throws IOException;
    }

    /** Puts one file in the place of another, in one step. */
    public static void replace(Path from, Path to) throws IOException {
        retry(() -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    }

    /** Deletes a file or an empty folder, if it is there. */
    public static void delete(Path file) throws IOException {
        retry(() -> Files.deleteIfExists(file));
    }

    static void retry(Change change) throws IOException {
        boolean interrupted = false;
        try {
            for (long pause = 1; ; pause *= 2) {
                try {
                    change.make();
                    return;
                } catch (FileSystemException e) {
                    if (pause > LONGEST_PAUSE_MILLIS || !mayBeHeld(e)) {
                        throw e;
                    }
                }
                try {
                    Thread.sleep(pause);
                } catch (InterruptedException e) {
                    // A server that stops interrupts its threads, and their last save must still go through.
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Windows' "being used by another process" has no subclass of its own. */
    private static boolean mayBeHeld(FileSystemException e) {
        return e instanceof AccessDeniedException || e.getClass() == FileSystemException.class;
    }
}
