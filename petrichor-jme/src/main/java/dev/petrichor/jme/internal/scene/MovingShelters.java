package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Spatial;
import dev.petrichor.render.internal.scene.MovingShelterList;
import dev.petrichor.world.WeatherWorld;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/** The moving shelters, and the spatials that carry some of them. */
public final class MovingShelters extends MovingShelterList {

    /** The spatials that the game has made moving shelters of. */
    public final Set<Spatial> carriers = Collections.newSetFromMap(new WeakHashMap<>());

    public MovingShelters(WeatherWorld world) {
        super(world);
    }

    /** Returns whether a spatial is a carrier, or is attached to one. */
    public boolean isCarried(Spatial spatial) {
        for (Spatial at = spatial; at != null && !carriers.isEmpty(); at = at.getParent()) {
            if (carriers.contains(at)) {
                return true;
            }
        }
        return false;
    }
}
