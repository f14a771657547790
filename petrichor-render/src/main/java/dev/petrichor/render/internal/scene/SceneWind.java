package dev.petrichor.render.internal.scene;

import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.wind.WindReading;
import dev.petrichor.wind.internal.Lee;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The world's wind, for points in the scene's own units. */
public final class SceneWind {
    private static final int CACHED = 1 << 14;

    public final float unitsPerMetre;

    public final WeatherWorld world;
    public final SceneOrigin origin;

    private final List<MovingShelter> moving;
    // Boxes and not their shelters, which the game may drop. Those beyond the count are spare.
    private final List<double[]> nearBoxes = new ArrayList<>();
    private final SceneBox point = new SceneBox();
    private final WindReading wind = new WindReading();
    // Indoors a share takes microseconds, and instances ask again whenever culling shuffles them.
    private final long[] places = new long[CACHED];
    private final float[] shares = new float[CACHED];
    private @Nullable ShelterMap map;
    private int nearCount;
    private int revision;

    /** The list of moving shelters is live. */
    public SceneWind(WeatherWorld world, SceneOrigin origin, List<MovingShelter> moving) {
        this.moving = moving;
        this.world = world;
        this.origin = origin;
        unitsPerMetre = origin.unitsPerMetre();
    }

    public void setShelter(@Nullable ShelterMap newest) {
        if (newest == null ? map != null : !newest.equals(map)) {
            map = newest;
            revision++;
            Arrays.fill(places, 0);
        }
    }

    /** Returns the wind in m/s, with the shelter's calm, in a reading that the next call overwrites. */
    public WindReading at(float x, float y, float z) {
        world.windAt(origin.metresX(x), metres(y), origin.metresZ(z), wind);
        return wind;
    }

    /** Returns how far a drop would fall from a point, or 0 if something above keeps the point dry. */
    public float fallFrom(float x, float y, float z) {
        double floor =
                map == null || !origin.isInWorld(x, y, z) ? y : map.surfaceHeightAt(origin.x() + x, origin.z() + z);
        return floor < y && coverAt(x, y, z) == Cover.OPEN ? (float) (y - floor) : 0;
    }

    private Cover coverAt(float x, float y, float z) {
        return world.coverAt(origin.metresX(x), metres(y), origin.metresZ(z));
    }

    public double metres(float length) {
        return length / (double) unitsPerMetre;
    }

    /** Returns the share of the wind that reaches a plant. Until there is a map nobody knows, and plants wait. */
    public float shareOfPlant(float sceneX, float y, float sceneZ, float height) {
        if (map == null || !origin.isInWorld(sceneX, y, sceneZ) || !Float.isFinite(height)) {
            return 0;
        }
        double x = origin.x() + sceneX;
        double z = origin.z() + sceneZ;
        float voxel = map.settings().voxelSize();
        long place = mix(mix(mix(mix(0, x / voxel), (double) y / voxel), z / voxel), 4 * height / voxel) | 1;
        int slot = (int) (place >>> 40) & (CACHED - 1);
        if (places[slot] != place) {
            places[slot] = place;
            shares[slot] = Lee.shareOfPlant(map, x, y, z, height);
        }
        return shares[slot];
    }

    /** Finds the moving shelters that are over or around a bound, for {@link #sharePastMoving}. Returns whether any is. */
    public boolean findMovingOver(SceneBox bound) {
        nearCount = 0;
        for (int i = 0; i < moving.size(); i++) {
            if (nearCount == nearBoxes.size()) {
                nearBoxes.add(new double[6]);
            }
            moving.get(i).box(nearBoxes.get(nearCount));
            nearCount += isOver(nearBoxes.get(nearCount), bound) ? 1 : 0;
        }
        return nearCount > 0;
    }

    private boolean isOver(double[] box, SceneBox bound) {
        double x = origin.x() + bound.x;
        double z = origin.z() + bound.z;
        return bound.y - bound.halfY <= box[4]
                && x + bound.halfX >= box[0]
                && x - bound.halfX <= box[3]
                && z + bound.halfZ >= box[2]
                && z - bound.halfZ <= box[5];
    }

    /** Returns the share that gets past those moving shelters alone to a point. */
    public float sharePastMoving(float sceneX, float y, float sceneZ) {
        boolean under = false;
        for (int i = 0; i < nearCount && !under; i++) {
            under = isOver(nearBoxes.get(i), point.set(sceneX, y, sceneZ, 0, 0, 0));
        }
        if (!under || !origin.isInWorld(sceneX, y, sceneZ)) {
            return 1;
        }
        Cover cover = coverAt(sceneX, y, sceneZ);
        double x = origin.x() + sceneX;
        double z = origin.z() + sceneZ;
        return map == null || cover == map.coverAt(x, y, z) ? 1 : Lee.share(map, cover, x, y, z);
    }

    /** Returns a number that changes when shares may have. */
    public int revision() {
        return revision;
    }

    private static long mix(long hash, double voxels) {
        return (Long.rotateLeft(hash, 29) + Math.round(voxels)) * 0x9E3779B97F4A7C15L;
    }
}
