package dev.petrichor.jme;

import com.jme3.math.Vector3f;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.weather.Season;
import dev.petrichor.world.Surroundings;

/**
 * The queries of {@link Surroundings} at points of the scene, with lengths in world units. Get it from {@link
 * WeatherState#surroundings}. Until the shelter is ready, the sky counts as open.
 */
public final class WeatherSurroundings {
    private final Surroundings metric;
    private final SceneOrigin origin;

    WeatherSurroundings(Surroundings metric, SceneOrigin origin) {
        this.metric = metric;
        this.origin = origin;
    }

    /** Returns the season now, which is {@link Season#NONE} in a climate with no seasons. */
    public Season season() {
        return metric.season();
    }

    /** Returns the temperature of the air, in degrees Celsius. */
    public float temperatureAt(Vector3f point) {
        check(point);
        return metric.temperatureAt(origin.metresX(point.x), height(point), origin.metresZ(point.z));
    }

    /** Returns how warm it feels in the wind and the rain that reach a point, in degrees Celsius. */
    public float feltTemperatureAt(Vector3f point) {
        check(point);
        return metric.feltTemperatureAt(origin.metresX(point.x), height(point), origin.metresZ(point.z));
    }

    /** Returns the same for someone whose wetness, from 0 to 1, the game keeps. */
    public float feltTemperatureAt(Vector3f point, float wetness) {
        check(point);
        return metric.feltTemperatureAt(origin.metresX(point.x), height(point), origin.metresZ(point.z), wetness);
    }

    /** Returns the fog, from 0 (none) to 1 (the thickest). Indoors there is none. */
    public float fogAt(Vector3f point) {
        check(point);
        return metric.fogAt(origin.metresX(point.x), height(point), origin.metresZ(point.z));
    }

    /** Returns how many world units one sees through the air at a point, by day. */
    public float visibilityAt(Vector3f point) {
        check(point);
        return metric.visibilityAt(origin.metresX(point.x), height(point), origin.metresZ(point.z))
                * origin.unitsPerMetre();
    }

    /** Returns the depth of snow on level ground at a point, in world units. */
    public float snowDepthAt(Vector3f point) {
        check(point);
        return metric.snowDepthAt(origin.metresX(point.x), height(point), origin.metresZ(point.z))
                * origin.unitsPerMetre();
    }

    /** Returns what to multiply the friction of level ground by, from 0.12 on ice to 1 where it is dry. */
    public float gripAt(Vector3f point) {
        check(point);
        return metric.gripAt(origin.metresX(point.x), height(point), origin.metresZ(point.z));
    }

    private void check(Vector3f point) {
        origin.requireInWorld(point.x, point.y, point.z);
    }

    private double height(Vector3f point) {
        return point.y / (double) origin.unitsPerMetre();
    }
}
