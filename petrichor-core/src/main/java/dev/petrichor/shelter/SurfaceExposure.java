package dev.petrichor.shelter;

import dev.petrichor.internal.Curves;

/**
 * The rule by which a surface takes the exposure of the air in front of it. {@code Shelter.glsl} is its twin.
 *
 * <p>It has two parts. The voxel in front must be one that rain reaches, which is all or nothing and lets no water
 * through a wall. Then the share of open rays around that point softens the edge, and reaches zero before the voxel
 * turns dry, so that no voxel's outline shows.
 */
final class SurfaceExposure {
    // At the midpoint between a dry ray and a wet one the share is 1/2, and voxels round by a further 0.6 of a ray.
    private static final double DRY_UP_TO = 0.7;
    private static final double WET_FROM = 0.99;

    private SurfaceExposure() {}

    /** Returns the length of a normal, without the overflow and underflow of squaring it as it is. */
    static double length(double x, double y, double z) {
        double most = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        return most > 0 ? most * Math.sqrt(square(x / most) + square(y / most) + square(z / most)) : 0;
    }

    private static double square(double value) {
        return value * value;
    }

    /**
     * Returns the voxels along a unit normal that lead clear of those which the surface itself makes solid: about 1.5
     * above a floor, and 2 from a wall along the grid, whose ray may lie half a voxel nearer. The odd digits keep round
     * coordinates off the borders between voxels, where Java and a GPU would round differently.
     */
    static double clearance(double normalX, double normalY, double normalZ) {
        return 1.43 * Math.abs(normalY) + 2.03 * (Math.abs(normalX) + Math.abs(normalZ));
    }

    /** Takes a point in grid coordinates, and a unit normal. */
    static float at(RainShadow shadow, double x, double y, double z, double normalX, double normalY, double normalZ) {
        double step = clearance(normalX, normalY, normalZ);
        double frontX = x + normalX * step;
        double frontY = y + normalY * step;
        double frontZ = z + normalZ * step;
        boolean ground = normalY >= 0.8;
        int voxelX = VoxelSpace.index(frontX);
        int voxelY = VoxelSpace.index(frontY);
        int voxelZ = VoxelSpace.index(frontZ);
        if (!shadow.reaches(voxelX, voxelY, voxelZ) && !(ground && isWetStep(shadow, voxelX, voxelY, voxelZ))) {
            return 0;
        }
        double depth = Math.abs(normalX) + Math.abs(normalY) + Math.abs(normalZ);
        double share = openShare(
                shadow,
                frontX - 0.5 + shadow.direction().slopeX() * frontY,
                frontZ - 0.5 + shadow.direction().slopeZ() * frontY,
                ground ? frontY : frontY - 0.5,
                normalX / depth,
                normalZ / depth);
        return (float) Curves.smooth(Curves.ramp(DRY_UP_TO, WET_FROM, share));
    }

    /** Whether this is the rained-on top of rising ground, which must not dry the tread below it. A roof is not. */
    static boolean isWetStep(RainShadow shadow, int x, int y, int z) {
        return shadow.map().solid(x, y, z) && shadow.map().solid(x, y - 1, z) && shadow.reaches(x, y + 1, z);
    }

    /** Averages a square three rays wide. Rays that may lie in the surface's own voxels have no say. */
    private static double openShare(RainShadow shadow, double u, double v, double height, double outU, double outV) {
        int firstU = VoxelSpace.index(u) - 1;
        int firstV = VoxelSpace.index(v) - 1;
        double blocked = 0;
        double all = 1e-9;
        for (int rayV = firstV; rayV < firstV + 4; rayV++) {
            for (int rayU = firstU; rayU < firstU + 4; rayU++) {
                double outward = (rayU - u) * outU + (rayV - v) * outV;
                double weight = Curves.clamp(2 - Math.abs(rayU - u))
                        * Curves.clamp(2 - Math.abs(rayV - v))
                        * Curves.clamp(1.6 + 2 * outward);
                blocked += shadow.stop(rayU, rayV) < height ? 0 : weight;
                all += weight;
            }
        }
        return 1 - blocked / all;
    }
}
