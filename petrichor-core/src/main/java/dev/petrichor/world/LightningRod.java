package dev.petrichor.world;

import dev.petrichor.weather.Strike;

/** Finds the highest point near a strike. */
final class LightningRod {
    private static final double REACH = 60;
    private static final double COARSE = 0.5;
    private static final double FINE = 0.05;

    private LightningRod() {}

    /** Leaves negative infinity as the height where the world has no surface in reach. */
    static void find(WeatherWorld world, Strike strike, double[] out) {
        out[0] = strike.x();
        out[1] = world.surfaceHeightAt(strike.x(), strike.z());
        out[2] = strike.z();
        climb(world, REACH, COARSE, out);
        climb(world, COARSE, FINE, out);
    }

    private static void climb(WeatherWorld world, double reach, double step, double[] best) {
        double centreX = best[0];
        double centreZ = best[2];
        int steps = (int) Math.round(reach / step);
        for (int row = -steps; row <= steps; row++) {
            int across = (int) Math.sqrt(steps * steps - row * row);
            for (int column = -across; column <= across; column++) {
                double x = centreX + column * step;
                double z = centreZ + row * step;
                double height = world.surfaceHeightAt(x, z);
                // On level ground it stays where it was aimed.
                if (height > best[1] + 0.01) {
                    best[0] = x;
                    best[1] = height;
                    best[2] = z;
                }
            }
        }
    }
}
