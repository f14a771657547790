package dev.petrichor.jme;

import com.jme3.material.Material;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.jme.internal.scene.CarriedShelter;
import dev.petrichor.jme.internal.scene.MovingShelters;
import dev.petrichor.jme.internal.scene.ShelteringGeometry;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.shelter.BlockSource;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.internal.ShelterAccess;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Changes what keeps the rain off while a game runs: blocks, spatials that come and go, and shelters that move. Each
 * change shows in the next frame, in the picture and in the queries. Use it on the render thread.
 */
public final class Shelters {
    private static final Logger LOG = Logger.getLogger(Shelters.class.getName());

    private final WeatherWorld world;
    private final WeatherSettings settings;
    private final SurfaceChoices choices;
    private final SceneOrigin origin;
    private final List<CarriedShelter> carried = new ArrayList<>();
    private final Set<Spatial> carriers = Collections.newSetFromMap(new IdentityHashMap<>());
    // Those of them that the world has been given, since they are in the scene.
    private final List<MovingShelter> present = new ArrayList<>();
    private final List<Spatial> announced = new ArrayList<>();
    private @Nullable SceneShelter scene;
    private @Nullable ShelterMap baked;
    // The last bake with the game's blocks, or the blocks alone before it.
    private @Nullable ShelterMap edited;
    private @Nullable ShelterMap inUse;

    Shelters(WeatherWorld world, WeatherSettings settings, SurfaceChoices choices, SceneOrigin origin) {
        this.world = world;
        this.settings = settings;
        this.choices = choices;
        this.origin = origin;
        baked = settings.shelter;
        edited = settings.blocks && !settings.hasFinishedShelter()
                ? ShelterMap.empty(settings.shelterSettings(settings.voxelSize))
                : baked;
    }

    /**
     * Sets or clears one block. Indices count blocks from the world's origin, however the scene has been shifted.
     *
     * @throws IllegalStateException unless the settings were made {@link WeatherSettings#withBlocks withBlocks}
     * @throws IllegalArgumentException beyond the limits of {@link ShelterMap#withBlocks}
     */
    public void setBlock(int x, int y, int z, boolean shelters) {
        edited = blocks().withBlock(x, y, z, shelters);
    }

    /**
     * Reads a box of blocks, such as a chunk that has loaded, from its lowest block on. The source is not kept. When a
     * chunk unloads, set its box to {@link BlockSource#AIR}, which frees its memory.
     *
     * @throws IllegalStateException unless the settings were made {@link WeatherSettings#withBlocks withBlocks}
     * @throws IllegalArgumentException beyond the limits of {@link ShelterMap#withBlocks}
     */
    public void setBlocks(int x, int y, int z, int width, int height, int depth, BlockSource source) {
        edited = blocks().withBlocks(x, y, z, width, height, depth, Objects.requireNonNull(source, "source"));
    }

    private ShelterMap blocks() {
        if (edited == null || !edited.settings().hasBlocks()) {
            throw new IllegalStateException(
                    edited == null && settings.shelterAsset != null
                            ? "the shelter asset has not loaded yet; call awaitShelter first"
                            : "this is not a block world; make the weather with WeatherSettings.withBlocks");
        }
        return edited;
    }

    /** Says whether geometry with this material keeps rain off, where no spatial says so with {@link WeatherState#SHELTERS}. */
    public void set(Material material, boolean shelters) {
        choices.setShelters(Objects.requireNonNull(material, "material"), shelters);
    }

    /**
     * Says that a spatial was attached, detached, reshaped or put in a new place to stay. The next frame waits for the
     * tiles that it touches. Without this, a change is noticed and baked in the background, some frames later.
     */
    public void changed(Spatial spatial) {
        Objects.requireNonNull(spatial, "spatial");
        if (scene != null) {
            announced.add(spatial);
        }
    }

    /**
     * Makes a spatial a moving shelter, such as a cabin, a bus or an umbrella. What is under it now is voxelized once,
     * as one rigid body, and shelters wherever the spatial goes while it is in the scene. Call this again when its shape
     * changes. The spatial is held until {@link #removeMoving}.
     *
     * @throws IllegalArgumentException if it has no geometry that keeps rain off, or a mesh is malformed
     */
    public void addMoving(Spatial spatial) {
        CarriedShelter made =
                new CarriedShelter(Objects.requireNonNull(spatial, "spatial"), choices, settings.unitsPerMetre);
        removeMoving(spatial);
        carried.add(made);
        carriers.add(spatial);
    }

    /** Makes a moving shelter an ordinary spatial again. It does nothing to any other. */
    public void removeMoving(Spatial spatial) {
        for (int i = carried.size() - 1; i >= 0; i--) {
            if (carried.get(i).spatial().equals(spatial)) {
                setPresent(carried.remove(i), false);
            }
        }
        carriers.remove(spatial);
        changed(spatial);
    }

    /** Returns whether a spatial is a moving shelter, or part of one. */
    boolean isCarried(Spatial spatial) {
        for (Spatial at = spatial; at != null && !carried.isEmpty(); at = at.getParent()) {
            if (carriers.contains(at)) {
                return true;
            }
        }
        return false;
    }

    MovingShelters moving() {
        return new MovingShelters(present, this::isCarried);
    }

    /** Returns the map that the world has, or null before the first. */
    @Nullable
    ShelterMap inUse() {
        return inUse;
    }

    void attach(SceneShelter source) {
        scene = source;
    }

    void detach() {
        scene = null;
        inUse = null;
        // Only the game's blocks are worth keeping: it will not give them again.
        if (edited != null && !edited.settings().hasBlocks()) {
            edited = null;
        }
        baked = null;
        announced.clear();
        carried.forEach(entry -> setPresent(entry, false));
        world.setShelter(null, settings.unitsPerMetre);
    }

    /**
     * Gives the world this frame's map and moving shelters.
     *
     * @param wait whether to wait for the bake, and throw if it fails
     */
    void update(Predicate<Spatial> inScene, boolean wait) {
        if (scene == null) {
            return;
        }
        ShelteringGeometry geometry = scene.geometry();
        boolean urgent = geometry != null && geometry.checkNow(announced, inScene);
        announced.clear();
        if (wait) {
            scene.bakery().finish();
        } else {
            scene.bakery().poll(urgent);
        }
        ShelterMap newest = scene.bakery().map();
        if (newest != null && !newest.equals(baked)) {
            baked = newest;
            edited = edited != null && edited.settings().hasBlocks() && geometry != null
                    ? ShelterAccess.get().withBlocksOf(newest, edited)
                    : settings.hasFinishedShelter() && edited != null ? edited : newest;
        }
        if (newest != null && !Objects.equals(edited, inUse)) {
            inUse = edited;
            world.setShelter(inUse, settings.unitsPerMetre);
        }
        moveShelters(inScene);
    }

    private void moveShelters(Predicate<Spatial> inScene) {
        for (int i = carried.size() - 1; i >= 0; i--) {
            CarriedShelter entry = carried.get(i);
            boolean shown = inScene.test(entry.spatial());
            if (shown && entry.wasRescaled() && entry.spatial().getWorldScale().length() > 0) {
                setPresent(entry, false);
                try {
                    entry = new CarriedShelter(entry.spatial(), choices, settings.unitsPerMetre);
                    carried.set(i, entry);
                } catch (IllegalArgumentException e) {
                    LOG.log(Level.WARNING, "A moving shelter is given up: {0}", e.getMessage());
                    carriers.remove(carried.remove(i).spatial());
                    continue;
                }
            }
            setPresent(entry, shown && !entry.wasRescaled() && entry.follow(origin));
        }
    }

    private void setPresent(CarriedShelter entry, boolean wanted) {
        if (!entry.notePresence(wanted)) {
            return;
        }
        if (wanted) {
            present.add(entry.shelter());
            world.addMovingShelter(entry.shelter());
        } else {
            present.remove(entry.shelter());
            world.removeMovingShelter(entry.shelter());
        }
    }
}
