package dev.petrichor.wind.internal;

import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.ShelterMap;

/** How much of the wind gets past a level's shelter. Points are in the map's own units. */
public final class Lee {
    /** The share under a porch or a canopy. Tuned by eye. */
    public static final float UNDER_COVER = 0.6f;

    // A roof with no walls may be wider than an overhang reaches. This many voxels are 19 m at the default size.
    private static final int LONGEST_DRAUGHT = 128;
    private static final int[] STEP_X = {1, 0, 1, 1};
    private static final int[] STEP_Z = {0, 1, 1, -1};

    private Lee() {}

    /** Returns the share at a point: 1 in the open, {@link #UNDER_COVER} where air passes under a roof, 0 indoors. */
    public static float shareAt(ShelterMap map, double x, double y, double z) {
        return share(map, map.coverAt(x, y, z), x, y, z);
    }

    /** Likewise where the cover is known, and may be that of a moving shelter which the map does not hold. */
    public static float share(ShelterMap map, Cover cover, double x, double y, double z) {
        return switch (cover) {
            case OPEN -> 1;
            case OVERHANG -> UNDER_COVER;
            case INTERIOR -> map.coverAt(x, y, z) == Cover.INTERIOR && blowsThrough(map, x, y, z) ? UNDER_COVER : 0;
        };
    }

    /** Returns the share that reaches a plant with its root at a point. The plant may itself be part of the map. */
    public static float shareOfPlant(ShelterMap map, double x, double y, double z, double height) {
        double voxel = map.settings().voxelSize();
        double roof = map.surfaceHeightAt(x, z);
        if (roof <= y + height + 0.5 * voxel) {
            return 1;
        }
        // Its middle may be inside its own crown, and its top up among the rafters.
        float atMiddle = shareAt(map, x, y + 0.5 * height, z);
        return atMiddle > 0 ? atMiddle : shareAt(map, x, Math.min(y + height + 1.5 * voxel, roof - 1.5 * voxel), z);
    }

    private static boolean blowsThrough(ShelterMap map, double x, double y, double z) {
        double voxel = map.settings().voxelSize();
        for (int line = 0; line < STEP_X.length; line++) {
            double stepX = STEP_X[line] * voxel;
            double stepZ = STEP_Z[line] * voxel;
            if (reachesOpenAir(map, x, y, z, stepX, stepZ) && reachesOpenAir(map, x, y, z, -stepX, -stepZ)) {
                return true;
            }
        }
        return false;
    }

    private static boolean reachesOpenAir(ShelterMap map, double x, double y, double z, double stepX, double stepZ) {
        for (int step = 1; step <= LONGEST_DRAUGHT; step++) {
            double atX = x + step * stepX;
            double atZ = z + step * stepZ;
            if (map.isSolidAt(atX, y, atZ)) {
                return false;
            }
            if (map.surfaceHeightAt(atX, atZ) < y) {
                return true;
            }
        }
        return false;
    }
}
