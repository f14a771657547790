package dev.petrichor.render.internal.survey;

import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.geometry.VoxelGrid;
import java.nio.ByteBuffer;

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

    private final float unitsPerMetre;
    private final Hollows hollows = new Hollows();
    private final Floors floors = new Floors();
    private final Eaves eaves = new Eaves();
    private double hollowsX;
    private double hollowsZ;
    private double hollowsStep;
    private double floorsX;
    private double floorsZ;
    private float floorsStep;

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
        hollowsX = columns.toWorld(hollows.firstX + 0.5);
        hollowsZ = columns.toWorld(hollows.firstZ + 0.5);
        hollowsStep = hollows.stride * (double) voxels.voxelSize();
        floorsStep = voxels.voxelSize();
        floorsX = columns.toWorld(centreX - 0.5 * FLOORS_SIDE + 0.5);
        floorsZ = columns.toWorld(centreZ - 0.5 * FLOORS_SIDE + 0.5);
    }

    /** Returns a byte for each texel, row by row: 128 where the top surface is flat, more in a dip and less on a hump. */
    public ByteBuffer hollows() {
        return hollows.bytes;
    }

    /** Returns the X of the first texel of the hollows. */
    public double hollowsX() {
        return hollowsX;
    }

    /** Returns the Z of the first texel of the hollows. */
    public double hollowsZ() {
        return hollowsZ;
    }

    /** Returns the distance between texels of the hollows. */
    public double hollowsStep() {
        return hollowsStep;
    }

    /** Returns four floats for each column, row by row: its floor's height, the slope along X and Z, and 1; or zeros. */
    public ByteBuffer floors() {
        return floors.bytes;
    }

    /** Returns the X of the first column of the floors. */
    public double floorsX() {
        return floorsX;
    }

    /** Returns the Z of the first column of the floors. */
    public double floorsZ() {
        return floorsZ;
    }

    /** Returns the distance between columns of the floors. */
    public float floorsStep() {
        return floorsStep;
    }

    /** Returns four floats for each of {@link #MOST_DRIPS} drips: its X, Y and Z, and how far it falls; or zeros. */
    public ByteBuffer drips() {
        return eaves.bytes;
    }

    /** Returns the X from which the drips are measured, which is a multiple of 256 m. */
    public double dripsX() {
        return eaves.baseX;
    }

    /** Returns the Z from which the drips are measured. */
    public double dripsZ() {
        return eaves.baseZ;
    }
}
