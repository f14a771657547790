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

    // Among blocks: the half width of the soft rim, and the layers above a floor in which a neighbour is a mere step.
    private static final double BLOCK_RIM = 0.2;
    private static final int BLOCK_STEP = 2;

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
     * coordinates off the borders between voxels, where Java and a GPU would round differently. A block's face lies on a
     * border, and the next voxel is all that may be air.
     */
    static double clearance(ShelterSettings settings, double normalX, double normalY, double normalZ) {
        if (settings.hasBlocks()) {
            return 0.97 / Math.max(Math.abs(normalY), Math.max(Math.abs(normalX), Math.abs(normalZ)));
        }
        return 1.43 * Math.abs(normalY) + 2.03 * (Math.abs(normalX) + Math.abs(normalZ));
    }

    /** Takes a point in grid coordinates, and a unit normal. */
    static float at(RainShadow shadow, double x, double y, double z, double normalX, double normalY, double normalZ) {
        double step = clearance(shadow.map().settings(), normalX, normalY, normalZ);
        double frontX = x + normalX * step;
        double frontY = y + normalY * step;
        double frontZ = z + normalZ * step;
        boolean ground = normalY >= 0.8;
        int voxelX = VoxelSpace.index(frontX);
        int voxelY = VoxelSpace.index(frontY);
        int voxelZ = VoxelSpace.index(frontZ);
        if (shadow.map().settings().hasBlocks()) {
            // Along its normal a wall stands in the middle of the voxel, so that the wall opposite has no say.
            double offsetX = (frontX - voxelX - 0.5) * (1 - Math.abs(normalX));
            double offsetZ = (frontZ - voxelZ - 0.5) * (1 - Math.abs(normalZ));
            return shadow.reaches(voxelX, voxelY, voxelZ) || isLeeOfStep(shadow, voxelX, voxelY, voxelZ)
                    ? onBlock(
                            shadow, shadow.rayU(voxelX, voxelY), shadow.rayV(voxelZ, voxelY), voxelY, offsetX, offsetZ)
                    : 0;
        }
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

    /** A block's face is wet or dry as a whole, but for a rim beside the shadow of something tall. */
    private static float onBlock(RainShadow shadow, int u, int v, int layer, double offsetU, double offsetV) {
        double beyondU = Curves.ramp(0.5 - BLOCK_RIM, 0.5 + BLOCK_RIM, Math.abs(offsetU));
        double beyondV = Curves.ramp(0.5 - BLOCK_RIM, 0.5 + BLOCK_RIM, Math.abs(offsetV));
        int nextU = u + (offsetU < 0 ? -1 : 1);
        int nextV = v + (offsetV < 0 ? -1 : 1);
        double share = Curves.bilinear(
                shadow.stop(u, v) < layer + BLOCK_STEP ? 1 : 0,
                shadow.stop(nextU, v) < layer + BLOCK_STEP ? 1 : 0,
                shadow.stop(u, nextV) < layer + BLOCK_STEP ? 1 : 0,
                shadow.stop(nextU, nextV) < layer + BLOCK_STEP ? 1 : 0,
                beyondU,
                beyondV);
        return (float) Curves.smooth(Curves.ramp(0.5, 1, share));
    }

    /**
     * Whether this is a block of air with rain just above it. Rays cross from column to column all in the same layer, so
     * without this a light wind would leave one whole terrace of a hill dry.
     */
    static boolean isLeeOfStep(RainShadow shadow, int x, int y, int z) {
        return shadow.reaches(x, y + 1, z) && !shadow.map().solid(x, y, z);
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
