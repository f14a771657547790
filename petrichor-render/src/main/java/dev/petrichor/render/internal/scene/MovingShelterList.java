package dev.petrichor.render.internal.scene;

import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.List;

/** The shelters that move through the scene, which the world is kept told of. */
public class MovingShelterList {
    /** Live. */
    public final List<MovingShelter> present = new ArrayList<>();

    private final WeatherWorld world;
    private boolean inWorld;

    public MovingShelterList(WeatherWorld world) {
        this.world = world;
    }

    /** Gives them all to the world, or takes them out of it. */
    void setInWorld(boolean value) {
        inWorld = value;
        if (value) {
            present.forEach(world::addMovingShelter);
        }
        for (int i = present.size() - 1; i >= 0 && !value; i--) {
            world.removeMovingShelter(present.get(i));
        }
    }

    void add(MovingShelter shelter) {
        present.add(shelter);
        if (inWorld) {
            world.addMovingShelter(shelter);
        }
    }

    void remove(MovingShelter shelter) {
        present.remove(present.lastIndexOf(shelter));
        world.removeMovingShelter(shelter);
    }
}
