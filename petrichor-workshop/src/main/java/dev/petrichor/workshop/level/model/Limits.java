package dev.petrichor.workshop.level.model;

import dev.petrichor.workshop.io.Failure;

/** The sizes beyond which a file is refused, before the memory is spent. docs/limits.md states them. */
public final class Limits {
    /** The largest Java array, rounded down. */
    public static final long FILE_BYTES = 2_000_000_000L;

    static final int PICTURE_SIDE = 16_384;
    private static final long TRIANGLES = 100_000_000;
    private static final int NODES = 2_000_000;
    private static final int DEPTH = 500;

    private Limits() {}

    public static void checkTriangles(long count) {
        if (count > TRIANGLES) {
            throw new Failure("it has more than " + TRIANGLES + " triangles, which is the limit; export less of it");
        }
    }

    public static void checkNodes(long count) {
        if (count > NODES) {
            throw new Failure("it has more than " + NODES + " nodes and instances, which is the limit; merge some");
        }
    }

    public static void checkDepth(int depth) {
        if (depth > DEPTH) {
            throw new Failure("its nodes are nested more than " + DEPTH + " deep, which is the limit; flatten them");
        }
    }

    /** Stops a load whose thread has been interrupted, as the workshop does to cancel it. */
    public static void checkNotCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new Failure("opening it was cancelled");
        }
    }
}
