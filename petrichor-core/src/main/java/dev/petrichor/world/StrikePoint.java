package dev.petrichor.world;

import dev.petrichor.shelter.RainDirection;
import dev.petrichor.weather.Strike;

/** Finds the highest point near a strike. */
final class StrikePoint {
    private static final double REACH = 60;
    private static final double COARSE = 0.5;
    private static final double FINE = 0.05;
    private static final int MOST_CLIMBS = 4;

    private StrikePoint() {}

    /** Leaves negative infinity as the height where the world has no surface in reach. */
    static void find(Shelter shelter, Strike strike, double[] out) {
        out[0] = strike.x();
        out[1] = shelter.surfaceHeight(strike.x(), strike.z());
        out[2] = strike.z();
        climb(shelter, REACH, COARSE, out);
        // A slender spire rises far between two coarse samples.
        double reached = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < MOST_CLIMBS && out[1] > reached; i++) {
            reached = out[1];
            climb(shelter, COARSE, FINE, out);
        }
    }

    private static void climb(Shelter shelter, double reach, double step, double[] best) {
        double units = shelter.unitsPerMetre;
        double centreX = best[0];
        double centreZ = best[2];
        int steps = (int) Math.round(reach / step);
        for (int row = -steps; row <= steps; row++) {
            int across = (int) Math.sqrt(steps * steps - row * row);
            for (int column = -across; column <= across; column++) {
                double x = centreX + column * step;
                double z = centreZ + row * step;
                // On level ground it stays where it was aimed. A ray from that height passes over nearly all of a level
                // at once.
                double toBeat = best[1] + 0.01;
                boolean under = Double.isInfinite(toBeat)
                        || shelter.map.exposureAt(RainDirection.DOWN, x * units, toBeat * units, z * units, 0, 0, 0)
                                == 0;
                double height = under ? shelter.surfaceHeight(x, z) : toBeat;
                if (height > toBeat) {
                    best[0] = x;
                    best[1] = height;
                    best[2] = z;
                }
            }
        }
    }
}
