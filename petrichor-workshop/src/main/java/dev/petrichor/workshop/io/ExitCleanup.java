package dev.petrichor.workshop.io;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Deletes unfinished files when the tool is stopped, as by Ctrl-C. {@code File.deleteOnExit} would remember every name until
 * then, and the window writes a recovery file each second.
 */
public final class ExitCleanup {
    // The newest is first, so a folder's files go before it does.
    private static final Deque<Path> FILES = new ArrayDeque<>();

    private static boolean exiting;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(ExitCleanup::deleteAll, "petrichor-cleanup"));
    }

    private ExitCleanup() {}

    /** Takes a file or a folder, which need not exist yet. */
    public static synchronized void add(Path file) {
        if (exiting) {
            // Other threads run on until the process ends, and nothing would delete what they begin now.
            throw new Failure("stopped");
        }
        FILES.push(file);
    }

    public static synchronized void remove(Path file) {
        FILES.remove(file);
    }

    private static synchronized void deleteAll() {
        exiting = true;
        FILES.forEach(file -> file.toFile().delete());
    }
}
