package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Spatial;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainShadow;
import java.util.List;
import java.util.function.Predicate;

/**
 * A live view of the shelters that move.
 *
 * @param present those that are in the scene
 * @param parts tells a spatial that is one of them, or is attached to one
 */
public record MovingShelters(List<MovingShelter> present, Predicate<Spatial> parts) {
    /** Returns 1 if rain gets past them all to a point in the air, in the map's coordinates, and 0 if not. */
    public float exposure(RainShadow rain, double x, double y, double z) {
        float exposure = 1;
        for (int i = 0; i < present.size() && exposure > 0; i++) {
            exposure = present.get(i).exposureAt(rain.direction(), x, y, z, 0, 0, 0);
        }
        return exposure;
    }
}
