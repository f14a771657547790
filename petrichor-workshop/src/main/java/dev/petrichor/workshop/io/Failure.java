package dev.petrichor.workshop.io;

import java.nio.file.Path;

/** Something the user can mend. The message is one line: the file, the cause and what to do. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private static final int LONGEST_CAUSE = 400;

    public Failure(String message) {
        super(message);
    }

    public Failure(String message, Throwable cause) {
        super(message, cause);
    }

    /** Cuts the middle from a cause that quotes an endless value. The place is at its start, and the remedy at its end. */
    public static String shortened(String cause) {
        int kept = LONGEST_CAUSE / 2;
        return cause.length() <= LONGEST_CAUSE
                ? cause
                : cause.substring(0, kept) + "..." + cause.substring(cause.length() - kept);
    }

    /** Explains that a file did not fit in the heap while it was read. */
    public static Failure tooLarge(Object file, OutOfMemoryError cause) {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return new Failure(
                file + ": reading it needs more than the " + megabytes + " MB of memory that Java has;"
                        + " raise that, as in JAVA_OPTS=-Xmx" + (megabytes / 512 + 1) + "g",
                cause);
    }

    /** For a file that breaks its format's rules, where the remedy is always the same. */
    public static Failure damaged(String cause) {
        return new Failure(cause + "; export or copy the file again");
    }

    public static Failure unreadable(Path file, Exception cause) {
        return new Failure(file + ": cannot read it: " + cause.getMessage(), cause);
    }
}
