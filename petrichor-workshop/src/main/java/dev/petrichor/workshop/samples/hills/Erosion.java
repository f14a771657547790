package dev.petrichor.workshop.samples.hills;

import dev.petrichor.internal.Curves;
import java.util.Random;

/** Runs raindrops down a square of heights. Each digs where it speeds up and drops its load where it slows. */
final class Erosion {
    private static final int STEPS = 70;
    private static final double INERTIA = 0.15;
    private static final double CAPACITY = 0.9;
    private static final double DIGGING = 0.06;
    private static final double SETTLING = 0.1;

    private final float[] heights;
    private final int side;

    private Erosion(float[] heights, int side) {
        this.heights = heights;
        this.side = side;
    }

    static void wear(float[] heights, int side, int drops) {
        Erosion erosion = new Erosion(heights, side);
        Random random = new Random(7);
        for (int drop = 0; drop < drops; drop++) {
            erosion.run(random.nextDouble() * side, random.nextDouble() * side);
        }
    }

    private void run(double startX, double startZ) {
        double x = startX;
        double z = startZ;
        double towardX = 0;
        double towardZ = 0;
        double load = 0;
        for (int step = 0; step < STEPS && Math.min(x, z) >= 2 && Math.max(x, z) < side - 3; step++) {
            int at = (int) Math.round(z) * side + (int) Math.round(x);
            double slopeX = (heights[at + 1] - heights[at - 1]) / 2;
            double slopeZ = (heights[at + side] - heights[at - side]) / 2;
            towardX = Curves.lerp(-slopeX, towardX, INERTIA);
            towardZ = Curves.lerp(-slopeZ, towardZ, INERTIA);
            double speed = Math.sqrt(towardX * towardX + towardZ * towardZ) + 1e-9;
            double fall = -(slopeX * towardX + slopeZ * towardZ) / speed;
            double spare = CAPACITY * Math.max(0, Math.min(0.7, fall)) * (1 - step / (double) STEPS) - load;
            double taken = spare * (spare > 0 ? DIGGING : SETTLING);
            dig(at, taken);
            load += taken;
            x += towardX / speed;
            z += towardZ / speed;
        }
    }

    /** Spreads over nine samples, or single drops would leave pits. */
    private void dig(int at, double depth) {
        for (int z = -1; z <= 1; z++) {
            for (int x = -1; x <= 1; x++) {
                heights[at + z * side + x] -= (float) (depth * (2 - x * x) * (2 - z * z) / 16);
            }
        }
    }
}
