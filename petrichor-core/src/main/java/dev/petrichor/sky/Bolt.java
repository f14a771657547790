package dev.petrichor.sky;

import dev.petrichor.internal.Sizes;
import dev.petrichor.sky.internal.BoltTracer;

/**
 * The branching path of a strike, from a cloud at height 1 down to the origin. Scale it to the height of the clouds.
 */
public final class Bolt {
    /** No bolt has more segments than this, so a mesh of this size holds any. */
    public static final int MOST_SEGMENTS = Sizes.notInlined(1200);

    /** What receives the segments. */
    @FunctionalInterface
    public interface Segments {
        /** Takes two points, each x, y and z, and a brightness from 0 to 1. The arrays are not to be changed. */
        void add(double[] from, double[] to, double brightness);
    }

    private Bolt() {}

    /**
     * Hands over the segments of a bolt before it returns. It is safe on any thread.
     *
     * @param seed any number, such as {@code Strike.seed()}; it gives the same bolt on every JVM
     */
    public static void trace(int seed, Segments out) {
        new BoltTracer((from, to, brightness) -> out.add(from.clone(), to.clone(), brightness)).trace(seed);
    }
}
