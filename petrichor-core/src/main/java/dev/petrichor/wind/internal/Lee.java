package dev.petrichor.wind.internal;

import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.ShelterMap;

/** How much of the wind gets past a level's shelter. Points are in the map's own units. */
public final class Lee {
    /** The share under a porch or a canopy. Tuned by eye. */
    public static final float UNDER_COVER = 0.6f;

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
            case INTERIOR -> map.coverAt(x, y, z) == Cover.INTERIOR && map.hasDraughtAt(x, y, z) ? UNDER_COVER : 0;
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
}
