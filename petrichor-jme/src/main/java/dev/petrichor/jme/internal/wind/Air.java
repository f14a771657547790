package dev.petrichor.jme.internal.wind;

import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Vector3f;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.jme.internal.scene.Places;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.internal.ShelterAccess;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.wind.WindReading;
import dev.petrichor.wind.internal.Lee;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The world's wind, for points in the scene's own units. */
public final class Air {
    private static final int REMEMBERED = 1 << 14;

    public final float unitsPerMetre;

    private final WeatherWorld world;
    private final SceneOrigin origin;
    private final List<MovingShelter> moving;
    private final List<double[]> nearBoxes = new ArrayList<>();
    private final Vector3f half = new Vector3f();
    private final WindReading wind = new WindReading();
    // Indoors a share takes microseconds, and instances ask again whenever culling shuffles them.
    private final long[] places = new long[REMEMBERED];
    private final float[] shares = new float[REMEMBERED];
    private @Nullable ShelterMap map;
    private int edition;

    /** The list of moving shelters is live. */
    public Air(WeatherWorld world, SceneOrigin origin, float unitsPerMetre, List<MovingShelter> moving) {
        this.moving = moving;
        this.world = world;
        this.origin = origin;
        this.unitsPerMetre = unitsPerMetre;
    }

    public void setShelter(@Nullable ShelterMap newest) {
        if (newest == null ? map != null : !newest.equals(map)) {
            map = newest;
            edition++;
            Arrays.fill(places, 0);
        }
    }

    public boolean holds(Vector3f point) {
        return Places.isInWorld(point, origin, unitsPerMetre);
    }

    public void require(Vector3f point) {
        Places.require(point, origin, unitsPerMetre);
    }

    /** Stores and returns the wind in m/s, with the shelter's calm. */
    public Vector3f at(Vector3f point, Vector3f store) {
        world.windAt(x(point), y(point), z(point), wind);
        return store.set(wind.x(), wind.y(), wind.z());
    }

    /** Returns how far a drop would fall from a point, or 0 if something above keeps the point dry. */
    public float fallFrom(Vector3f point) {
        double floor = map == null || !holds(point)
                ? point.y
                : map.surfaceHeightAt(origin.x() + point.x, origin.z() + point.z);
        return floor < point.y && world.coverAt(x(point), y(point), z(point)) == Cover.OPEN
                ? (float) (point.y - floor)
                : 0;
    }

    WeatherField field() {
        return world.field();
    }

    /** Returns the share of the wind that reaches a plant. Until there is a map nobody knows, and plants wait. */
    float shareOfPlant(Vector3f root, float height) {
        if (map == null || !holds(root) || !Float.isFinite(height)) {
            return 0;
        }
        double x = origin.x() + root.x;
        double y = root.y;
        double z = origin.z() + root.z;
        float voxel = map.settings().voxelSize();
        long place = mix(mix(mix(mix(0, x / voxel), y / voxel), z / voxel), 4 * height / voxel) | 1;
        int slot = (int) (place >>> 40) & (REMEMBERED - 1);
        if (places[slot] != place) {
            places[slot] = place;
            shares[slot] = Lee.shareOfPlant(map, x, y, z, height);
        }
        return shares[slot];
    }

    /** Finds the moving shelters that are over or around a bound, for {@link #shareAboard}. Returns whether any is. */
    boolean findMovingOver(BoundingVolume bound) {
        nearBoxes.clear();
        Extents.of(bound, half);
        for (int i = 0; i < moving.size(); i++) {
            double[] box = ShelterAccess.get().boxOf(moving.get(i));
            if (isOver(box, bound.getCenter(), half)) {
                nearBoxes.add(box);
            }
        }
        return !nearBoxes.isEmpty();
    }

    private boolean isOver(double[] box, Vector3f centre, Vector3f reach) {
        double x = origin.x() + centre.x;
        double z = origin.z() + centre.z;
        return centre.y - reach.y <= box[4]
                && x + reach.x >= box[0]
                && x - reach.x <= box[3]
                && z + reach.z >= box[2]
                && z - reach.z <= box[5];
    }

    /** Returns the share that gets past those moving shelters alone to a point. */
    float shareAboard(Vector3f point) {
        boolean under = false;
        for (int i = 0; i < nearBoxes.size() && !under; i++) {
            under = isOver(nearBoxes.get(i), point, Vector3f.ZERO);
        }
        if (!under || !holds(point)) {
            return 1;
        }
        Cover cover = world.coverAt(x(point), y(point), z(point));
        double x = origin.x() + point.x;
        double z = origin.z() + point.z;
        return map == null || cover == map.coverAt(x, point.y, z) ? 1 : Lee.share(map, cover, x, point.y, z);
    }

    /** Returns a number that changes when shares may have. */
    int edition() {
        return edition;
    }

    double time() {
        return world.clock().time();
    }

    double x(Vector3f point) {
        return origin.metresX(point.x);
    }

    double y(Vector3f point) {
        return point.y / (double) unitsPerMetre;
    }

    double z(Vector3f point) {
        return origin.metresZ(point.z);
    }

    private static long mix(long hash, double voxels) {
        return (Long.rotateLeft(hash, 29) + Math.round(voxels)) * 0x9E3779B97F4A7C15L;
    }
}
