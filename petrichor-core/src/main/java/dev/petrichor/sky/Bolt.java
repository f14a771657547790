package dev.petrichor.sky;

import java.util.Random;

/**
 * The branching path of a strike, from a cloud at height 1 down to the origin. Scale it to the height of the clouds. A seed,
 * such as {@code Strike.seed()}, gives the same bolt on every JVM.
 */
public final class Bolt {
    /** No bolt has more segments than this, so a mesh of this size holds any. */
    public static final int MOST_SEGMENTS = 1200;

    /** What receives the segments. */
    @FunctionalInterface
    public interface Segments {
        /** Takes two points, each x, y and z, and a brightness from 0 to 1. The arrays are not to be changed. */
        void add(double[] from, double[] to, double brightness);
    }

    private static final int TRUNK_HALVINGS = 8;
    private static final double CROOKEDNESS = 0.17;

    private final Random random = new Random(0);
    private final Segments out;
    private final double[] cloud = new double[3];
    private final double[] ground = new double[3];
    // A stack. Each call halves a channel or begins a branch, and a branch is too dim to fork after three.
    private final double[][] points = new double[5 * TRUNK_HALVINGS][3];
    private int used;
    private int spare;

    /** Makes a tracer for one thread. It allocates nothing, so the arrays that it hands over hold only during each call. */
    public Bolt(Segments out) {
        this.out = out;
    }

    /** Hands over the segments of a bolt, in arrays that may be kept, before it returns. It is safe on any thread. */
    public static void trace(int seed, Segments out) {
        new Bolt((from, to, brightness) -> out.add(from.clone(), to.clone(), brightness)).trace(seed);
    }

    /** Hands over the segments of a bolt before it returns. */
    public void trace(int seed) {
        random.setSeed(seed);
        used = 0;
        spare = MOST_SEGMENTS - (1 << TRUNK_HALVINGS);
        cloud[0] = 0.25 * signed();
        cloud[1] = 1;
        cloud[2] = 0.25 * signed();
        channel(cloud, ground, TRUNK_HALVINGS, 1, 1);
    }

    /** Midpoint displacement. Brightness runs from one end's to the other's. */
    private void channel(double[] from, double[] to, int halvings, double atFrom, double atTo) {
        double brightness = (atFrom + atTo) / 2;
        if (halvings == 0) {
            out.add(from, to, brightness);
            return;
        }
        double length = Math.sqrt(square(to[0] - from[0]) + square(to[1] - from[1]) + square(to[2] - from[2]));
        double[] middle = points[used++];
        for (int axis = 0; axis < 3; axis++) {
            middle[axis] = (from[axis] + to[axis]) / 2 + CROOKEDNESS * length * signed() * (axis == 1 ? 0.5 : 1.3);
        }
        if (halvings >= 4 && random.nextDouble() < 0.5) {
            branch(middle, length, halvings, brightness);
        }
        channel(from, middle, halvings - 1, atFrom, brightness);
        channel(middle, to, halvings - 1, brightness, atTo);
        used--;
    }

    /** A leader that went down and outward, and never found the ground. */
    private void branch(double[] root, double parentLength, int parentHalvings, double brightness) {
        int halvings = Math.min(6, parentHalvings);
        double length = Math.min(0.75 * root[1], Math.min(0.4, parentLength * (0.7 + 1.2 * random.nextDouble())));
        if (spare >= 1 << halvings && brightness > 0.08) {
            spare -= 1 << halvings;
            double[] tip = points[used++];
            tip[0] = root[0] + 0.9 * length * signed();
            tip[1] = root[1] - 0.75 * length;
            tip[2] = root[2] + 0.9 * length * signed();
            channel(root, tip, halvings, 0.42 * brightness, 0.02);
            used--;
        }
    }

    private double signed() {
        return 2 * random.nextDouble() - 1;
    }

    private static double square(double value) {
        return value * value;
    }
}
