package dev.petrichor.shelter.internal.exposure;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.trace.Obstacles;
import dev.petrichor.internal.trace.Ray;
import dev.petrichor.internal.trace.RayQuery;
import dev.petrichor.shelter.internal.voxel.StoredVoxels;

/** How much rain reaches a point: one ray toward the sky, and for a soft edge a few more that lean away from it. */
public final class Exposure {
    // Games ask at round coordinates, where triangles meet. A ray through an edge would count two cutouts for one.
    private static final double NUDGE_X = 1.13e-6;
    private static final double NUDGE_Z = 0.71e-6;

    private static final double DIAGONAL = Math.sqrt(0.5);
    private static final double[] LEAN_X = {1, -1, 0, 0, DIAGONAL, -DIAGONAL, DIAGONAL, -DIAGONAL};
    private static final double[] LEAN_Z = {0, 0, 1, -1, DIAGONAL, -DIAGONAL, -DIAGONAL, DIAGONAL};
    private static final int HALVINGS = 6;

    private final Obstacles obstacles;
    private final StoredVoxels stored;
    private final double metre;
    private final double voxelClearance;

    /** Takes the stored voxels among the obstacles, which may be empty. */
    public Exposure(Obstacles obstacles, StoredVoxels stored) {
        this.obstacles = obstacles;
        this.stored = stored;
        metre = stored.settings.unitsPerMetre();
        voxelClearance = stored.clearance();
    }

    /** Returns the length of a normal, without the overflow and underflow of squaring it as it is. */
    public static double length(double x, double y, double z) {
        double most = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        return most > 0 ? most * Math.sqrt(square(x / most) + square(y / most) + square(z / most)) : 0;
    }

    private static double square(double value) {
        return value * value;
    }

    /**
     * Returns what to multiply a normal by, to get from a surface to the start of its ray. Zero stays zero. The ray starts in
     * front of the surface, so that a wall which the rain runs along is wet.
     */
    private double step(double x, double y, double z, double normalX, double normalY, double normalZ) {
        double length = length(normalX, normalY, normalZ);
        if (length == 0) {
            return 0;
        }
        double clearance = Math.max(DecalClearance.METRES * metre, voxelClearance);
        // Far from the origin a game's floats cannot name a point on a surface as closely.
        double rounding = Math.min(0x1p-22 * Math.max(Math.abs(y), Math.max(Math.abs(x), Math.abs(z))), 2 * clearance);
        if (voxelClearance > 0) {
            return Math.max(clearance, rounding) / length;
        }
        double nudgedX = x + NUDGE_X * metre;
        double nudgedZ = z + NUDGE_Z * metre;
        return DecalClearance.along(
                        obstacles,
                        metre,
                        rounding,
                        nudgedX,
                        y,
                        nudgedZ,
                        normalX / length,
                        normalY / length,
                        normalZ / length)
                / length;
    }

    /** Returns a ray, yet to be aimed, that starts at a surface or at a point in the air. */
    private Ray rayFrom(double x, double y, double z, double normalX, double normalY, double normalZ) {
        double step = step(x, y, z, normalX, normalY, normalZ);
        double fromY =
                step != 0 ? y + normalY * step : stored.standingHeight(x, y, z) + DecalClearance.TOUCHING * metre;
        return Ray.from(x + normalX * step + NUDGE_X * metre, fromY, z + normalZ * step + NUDGE_Z * metre);
    }

    public boolean isOpenOverhead(double x, double y, double z, double normalX, double normalY, double normalZ) {
        Ray ray = rayFrom(x, y, z, normalX, normalY, normalZ);
        return obstacles.cast(ray.aim(RayQuery.ANY_SOLID, 0, 1, 0), Obstacles.ENDLESS) == 0;
    }

    public float at(
            float slopeX,
            float slopeZ,
            double x,
            double y,
            double z,
            double normalX,
            double normalY,
            double normalZ,
            boolean soft) {
        Ray ray = rayFrom(x, y, z, normalX, normalY, normalZ);
        double upX = -slopeX;
        double upZ = -slopeZ;
        double direct = share(ray, upX, upZ);
        if (direct > 0 || !soft) {
            return (float) direct;
        }
        double facing = normalX * upX + normalY + normalZ * upZ;
        boolean catchesRain = facing * Scatter.STEEPEST > length(normalX, 0, normalZ);
        return catchesRain ? (float) scattered(ray, upX, upZ) : 0;
    }

    private double share(Ray ray, double upX, double upZ) {
        return RayQuery.shareThrough(obstacles.cast(ray.aim(RayQuery.RESISTANCE, upX, 1, upZ), Obstacles.ENDLESS));
    }

    /** Finds the least lean that takes a ray past the roof. Each ray starts at the point, so none passes a wall. */
    private double scattered(Ray ray, double upX, double upZ) {
        double roof = obstacles.cast(ray.aim(RayQuery.FIRST_SOLID, upX, 1, upZ), Obstacles.ENDLESS);
        double widest = Math.min(Scatter.PER_HEIGHT, Scatter.WIDEST_METRES * metre / roof);
        double least = widest;
        double through = 0;
        for (int i = 0; i < LEAN_X.length; i++) {
            double passed = share(ray, upX + least * LEAN_X[i], upZ + least * LEAN_Z[i]);
            double blocked = 0;
            for (int halving = 0; passed > 0 && halving < HALVINGS; halving++) {
                double lean = (blocked + least) / 2;
                boolean open = share(ray, upX + lean * LEAN_X[i], upZ + lean * LEAN_Z[i]) > 0;
                least = open ? lean : least;
                blocked = open ? blocked : lean;
                through = passed;
            }
        }
        return through == 0 ? 0 : through * Curves.smooth(1 - least / widest);
    }
}
