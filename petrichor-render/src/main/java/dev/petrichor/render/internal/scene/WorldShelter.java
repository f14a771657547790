package dev.petrichor.render.internal.scene;

import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the world told of the baked map, joined with the game's blocks, and of the shelters that move. */
public final class WorldShelter {
    /** The last bake with the game's blocks, or the blocks alone before it. The game's edits replace it. */
    public @Nullable ShelterMap edited;

    /** Live. */
    public final List<MovingShelter> moving = new ArrayList<>();

    public final SceneOrigin origin;

    private final WeatherWorld world;
    private @Nullable ShelterMap baked;
    private @Nullable ShelterMap inUse;
    private boolean inWorld;

    /** Takes the finished map that the game has given, if it has. */
    public WorldShelter(WeatherWorld world, SceneOrigin origin, @Nullable ShelterMap given) {
        this.world = world;
        this.origin = origin;
        baked = given;
        edited = given;
    }

    /** Returns the map that the world has, or null before the first. */
    public @Nullable ShelterMap inUse() {
        return inUse;
    }

    /** Takes the newest map, which was baked from the scene or came finished. */
    public void update(ShelterMap newest, boolean fromScene) {
        if (!newest.equals(baked)) {
            baked = newest;
            if (edited == null || (fromScene && !edited.settings().hasBlocks())) {
                edited = newest;
            } else if (fromScene) {
                edited = newest.withBlocksOf(edited);
            }
        }
        if (!Objects.equals(edited, inUse)) {
            inUse = edited;
            if (inWorld) {
                world.setShelter(inUse, origin.unitsPerMetre());
            }
        }
    }

    /** Says whether the world has this shelter. It has room for one. */
    public void setInWorld(boolean value) {
        inWorld = value;
        if (value) {
            moving.forEach(world::addMovingShelter);
        }
        for (int i = moving.size() - 1; i >= 0 && !value; i--) {
            world.removeMovingShelter(moving.get(i));
        }
        // Until the first bake ends, a map that the game gave the world itself is better than none.
        if (inUse != null) {
            world.setShelter(value ? inUse : null, origin.unitsPerMetre());
        }
        if (!value || inUse == null) {
            world.expectShelter();
        }
    }

    /** Keeps only the game's blocks, which it will not give again. */
    public void detach() {
        inUse = null;
        baked = null;
        edited = edited != null && edited.settings().hasBlocks() ? edited : null;
    }

    void add(MovingShelter shelter) {
        moving.add(shelter);
        if (inWorld) {
            world.addMovingShelter(shelter);
        }
    }

    void remove(MovingShelter shelter) {
        moving.remove(moving.lastIndexOf(shelter));
        world.removeMovingShelter(shelter);
    }
}
