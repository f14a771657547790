package dev.petrichor.render.internal.survey;

import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.geometry.VoxelGrid;

/**
 * What the shape of the level around a viewer means for water: where it dips, which floors
 * remember their wetness, and where roofs drip. It belongs to one thread at a time, and is in the map's units.
 */
public final class GroundSurvey {
    /** The texels along each side of {@link #hollows}. */
    public static final int HOLLOWS_SIDE = Hollows.SIDE;

    /** The columns along each side of {@link #floors}. */
    public static final int FLOORS_SIDE = Floors.SIDE;

    /** The most drips that are found. The nearest are kept. */
    public static final int MOST_DRIPS = Eaves.MOST;

    public final Hollows hollows = new Hollows();
    public final Floors floors = new Floors();
    public final Eaves eaves = new Eaves();

    private final float unitsPerMetre;

    /** Makes an empty survey, for maps with this many units to the metre. */
    public GroundSurvey(float unitsPerMetre) {
        this.unitsPerMetre = unitsPerMetre;
    }

    /** Surveys the ground around a viewer. */
    public void measure(ShelterMap map, double x, double y, double z) {
        VoxelGrid voxels = map.voxels();
        ColumnSurfaces columns = new ColumnSurfaces(
                voxels, map.occluder(), voxels.index(y), unitsPerMetre / (double) voxels.voxelSize());
        int centreX = voxels.index(x);
        int centreZ = voxels.index(z);
        hollows.find(columns, centreX, centreZ);
        floors.find(columns, centreX, voxels.toGrid(y), centreZ);
        eaves.find(columns, centreX, centreZ);
    }
}
