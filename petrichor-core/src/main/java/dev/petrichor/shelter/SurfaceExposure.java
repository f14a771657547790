package dev.petrichor.shelter;

/**
 * The rule by which a surface takes the exposure of the air in front of it. {@code Shelter.glsl} is its twin, and
 * reads from the atlas the two values that {@link #air} and {@link #ground} give each voxel.
 */
final class SurfaceExposure {
    static final int FULL = 255;

    /** Something that stops a ray fewer layers up than this is a step or a slope, and softens no edge. */
    static final int STEP_LAYERS = 2;

    // Blending between voxels gives at most 3/4 anywhere inside a dry one, at the outer corner of a wall.
    private static final double DRY_UP_TO = 0.76;
    private static final double WET_FROM = 0.98;

    private SurfaceExposure() {}

    /**
     * Returns the multiple of a normal, in voxels, at which a blend of eight voxels first clears all those that the
     * surface's own plane touches. That is 1.5 voxels for a wall along the grid, and never past the second voxel.
     */
    static double clearance(double normalX, double normalY, double normalZ) {
        double squared = normalX * normalX + normalY * normalY + normalZ * normalZ;
        return squared > 0 ? 1.5 * (Math.abs(normalX) + Math.abs(normalY) + Math.abs(normalZ)) / squared : 0;
    }

    /** Takes a point in grid coordinates. */
    static float at(RainShadow shadow, double x, double y, double z, double normalX, double normalY, double normalZ) {
        double step = clearance(normalX, normalY, normalZ);
        double level =
                smoothstep(0.5, 0.8, normalY / Math.sqrt(normalX * normalX + normalY * normalY + normalZ * normalZ));
        double sampleX = x + normalX * step - 0.5;
        double sampleY = y + normalY * step - 0.5;
        double sampleZ = z + normalZ * step - 0.5;
        double sum = 0;
        for (int corner = 0; corner < 8; corner++) {
            int voxelX = VoxelSpace.index(sampleX) + (corner & 1);
            int voxelY = VoxelSpace.index(sampleY) + ((corner >> 1) & 1);
            int voxelZ = VoxelSpace.index(sampleZ) + (corner >> 2);
            double weight = share(sampleX, corner & 1) * share(sampleY, corner & 2) * share(sampleZ, corner & 4);
            double asWall = level < 1 ? air(shadow, voxelX, voxelY, voxelZ) : 0;
            double asGround = level > 0 ? ground(shadow, voxelX, voxelY, voxelZ) : 0;
            sum += weight * (asWall + (asGround - asWall) * level);
        }
        return (float) smoothstep(DRY_UP_TO, WET_FROM, sum / FULL);
    }

    private static double share(double at, int upper) {
        double fraction = at - Math.floor(at);
        return upper != 0 ? fraction : 1 - fraction;
    }

    /** What walls and drops read: all or nothing, and nothing inside a solid. */
    static int air(RainShadow shadow, int x, int y, int z) {
        return shadow.reaches(x, y, z) && !shadow.map().solid(x, y, z) ? FULL : 0;
    }

    /** What ground reads: it falls off toward a shadow, which gives the wet edge its softness. */
    static int ground(RainShadow shadow, int x, int y, int z) {
        if (!shadow.reaches(x, y, z) && !isWetStep(shadow, x, y, z)) {
            return 0;
        }
        int u = shadow.rayU(x, y);
        int v = shadow.rayV(z, y);
        int open = 0;
        for (int i = 0; i < 9; i++) {
            open += shadow.stop(u + i % 3 - 1, v + i / 3 - 1) < y + STEP_LAYERS ? 1 : 0;
        }
        return groundAmong(open);
    }

    /** Whether this is the rained-on top of rising ground, which must not dry the tread below it. A roof is not. */
    static boolean isWetStep(RainShadow shadow, int x, int y, int z) {
        return shadow.map().solid(x, y, z) && shadow.map().solid(x, y - 1, z) && shadow.reaches(x, y + 1, z);
    }

    /** Returns the value of a wet voxel when this many of the nine rays around it are open. */
    static int groundAmong(int openRays) {
        return FULL - 14 * (9 - openRays);
    }

    private static double smoothstep(double from, double to, double value) {
        double t = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return t * t * (3 - 2 * t);
    }
}
