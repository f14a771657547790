package dev.petrichor.shelter;

import dev.petrichor.shelter.internal.GroundSurvey;
import java.nio.ByteBuffer;

/** Makes a {@link GroundSurvey} from a map's columns. */
final class GroundSurveyor implements GroundSurvey {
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

    GroundSurveyor(float unitsPerMetre) {
        this.unitsPerMetre = unitsPerMetre;
    }

    @Override
    public void measure(ShelterMap map, double x, double y, double z) {
        Columns columns = new Columns(
                map,
                map.voxels.index(y),
                unitsPerMetre / (double) map.settings().voxelSize());
        int centreX = map.voxels.index(x);
        int centreZ = map.voxels.index(z);
        hollows.find(columns, centreX, centreZ);
        floors.find(columns, centreX, map.settings().toGrid(y), centreZ);
        eaves.find(columns, centreX, centreZ);
        hollowsX = columns.toWorld(hollows.firstX + 0.5);
        hollowsZ = columns.toWorld(hollows.firstZ + 0.5);
        hollowsStep = hollows.stride * (double) map.settings().voxelSize();
        floorsStep = map.settings().voxelSize();
        floorsX = columns.toWorld(centreX - 0.5 * FLOORS_SIDE + 0.5);
        floorsZ = columns.toWorld(centreZ - 0.5 * FLOORS_SIDE + 0.5);
    }

    @Override
    public ByteBuffer hollows() {
        return hollows.bytes;
    }

    @Override
    public double hollowsX() {
        return hollowsX;
    }

    @Override
    public double hollowsZ() {
        return hollowsZ;
    }

    @Override
    public double hollowsStep() {
        return hollowsStep;
    }

    @Override
    public ByteBuffer floors() {
        return floors.bytes;
    }

    @Override
    public double floorsX() {
        return floorsX;
    }

    @Override
    public double floorsZ() {
        return floorsZ;
    }

    @Override
    public float floorsStep() {
        return floorsStep;
    }

    @Override
    public ByteBuffer drips() {
        return eaves.bytes;
    }

    @Override
    public double dripsX() {
        return eaves.baseX;
    }

    @Override
    public double dripsZ() {
        return eaves.baseZ;
    }
}
