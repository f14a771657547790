package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Spatial;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** The shelters that move through the scene, which the world is kept told of. */
public final class MovingShelters {
    /** Live. */
    public final List<MovingShelter> present = new ArrayList<>();

    /** The spatials that the game has made moving shelters of. */
    public final Set<Spatial> carriers = Collections.newSetFromMap(new WeakHashMap<>());

    private final WeatherWorld world;
    private boolean inWorld;

    public MovingShelters(WeatherWorld world) {
        this.world = world;
    }

    /** Gives them all to the world, or takes them out of it. */
    public void setInWorld(boolean value) {
        inWorld = value;
        if (value) {
            present.forEach(world::addMovingShelter);
        }
        for (int i = present.size() - 1; i >= 0 && !value; i--) {
            world.removeMovingShelter(present.get(i));
        }
    }

    public void add(MovingShelter shelter) {
        present.add(shelter);
        if (inWorld) {
            world.addMovingShelter(shelter);
        }
    }

    public void remove(MovingShelter shelter) {
        present.remove(present.lastIndexOf(shelter));
        world.removeMovingShelter(shelter);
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

    /** Returns the share of the rain that gets past them all to a point in the air, in the map's coordinates. */
    public float exposure(RainDirection rain, double x, double y, double z) {
        float exposure = 1;
        for (int i = 0; i < present.size() && exposure > 0; i++) {
            exposure *= present.get(i).exposureAt(rain, x, y, z, 0, 0, 0);
        }
        return exposure;
    }
}
