package dev.petrichor.jme;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.renderer.Camera;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.CarriedShelter;
import dev.petrichor.jme.internal.scene.SceneMeshes;
import dev.petrichor.jme.internal.scene.SceneWalk;
import dev.petrichor.jme.internal.scene.ShelteringGeometry;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.scene.ShelterBaker;
import dev.petrichor.render.internal.scene.WeakQueue;
import dev.petrichor.render.internal.scene.WorldShelter;
import dev.petrichor.shelter.BlockSource;
import dev.petrichor.shelter.ShelterFile;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.world.WeatherWorld;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Changes what keeps the rain off while a game runs: blocks, spatials that come and go, and shelters that move. Queries
 * have each change from the next frame, and so does the picture near the camera, but for many blocks at once. Use it on the render thread.
 */
public final class Shelters {

    final WorldShelter maps;

    final SceneMeshes meshes;

    private final WeatherSettings settings;
    private final SurfaceChoices choices;
    private final Runnable awaitShelter;
    private final List<CarriedShelter> carried = new ArrayList<>();

    private final WeakQueue<Spatial> announced = new WeakQueue<>();
    private List<Spatial> scenes = List.of();
    private @Nullable ShelterBaker baker;

    // What the map is baked from, or null if it comes finished.
    private @Nullable ShelteringGeometry geometry;

    Shelters(
            WeatherWorld world,
            WeatherSettings settings,
            SurfaceChoices choices,
            SceneOrigin origin,
            Runnable awaitShelter) {
        this.awaitShelter = awaitShelter;

        this.settings = settings;
        this.choices = choices;
        meshes = new SceneMeshes(settings.unitsPerMetre);
        maps = new WorldShelter(world, origin, settings.shelter == null ? null : settings.inUnits(settings.shelter));
        if (settings.blocks && settings.shelter == null && settings.shelterAsset == null) {
            maps.edited = ShelterMap.empty(settings.shelterSettings());
        }
    }

    /**
     * Sets or clears one block. Indices count blocks from the world's origin, however the scene has been shifted.
     *
     * @throws IllegalStateException unless the settings were made {@link WeatherSettings#withBlocks withBlocks}
     * @throws IllegalArgumentException beyond the limits of {@link ShelterMap#withBlocks}
     */
    public void setBlock(int x, int y, int z, boolean shelters) {
        maps.edited = blocks().withBlock(x, y, z, shelters);
    }

    /**
     * Reads a box of blocks, such as a chunk that has loaded, from its lowest block on. The source is not kept. When a
     * chunk unloads, set its box to {@link BlockSource#AIR}, which frees its memory.
     *
     * @throws IllegalStateException unless the settings were made {@link WeatherSettings#withBlocks withBlocks}
     * @throws IllegalArgumentException beyond the limits of {@link ShelterMap#withBlocks}
     */
    public void setBlocks(int x, int y, int z, int width, int height, int depth, BlockSource source) {
        maps.edited = blocks().withBlocks(x, y, z, width, height, depth, Objects.requireNonNull(source, "source"));
    }

    private ShelterMap blocks() {
        if (maps.edited == null && settings.shelterAsset != null) {
            awaitShelter.run();
        }
        if (maps.edited == null || !maps.edited.settings().hasBlocks()) {
            throw new IllegalStateException(
                    maps.edited == null && settings.shelterAsset != null
                            ? "the shelter asset has not loaded yet; attach the weather first"
                            : "this is not a block world; make the weather with WeatherSettings.withBlocks");
        }
        return maps.edited;
    }

    /** Says whether geometry with this material keeps rain off, where no spatial says so with {@link WeatherState#SHELTERS}. */
    public void set(Material material, boolean shelters) {
        choices.shelters.put(Objects.requireNonNull(material, "material"), shelters);
    }

    /**
     * Says that a spatial was attached, detached, reshaped or put in a new place to stay. The next frame waits for it.
     * Without this, a change in view shows within half a second.
     */
    public void changed(Spatial spatial) {
        Objects.requireNonNull(spatial, "spatial");
        if (baker != null) {
            announced.add(spatial);
        }
    }

    /**
     * Makes all that is under a spatial one moving shelter, such as a cabin, which is then indoors as a whole and is followed
     * from the next frame. It shelters wherever the spatial goes while it is in the scene, and its parts may move, come and
     * go. The spatial is not kept alive.
     *
     * @throws IllegalArgumentException if it has no geometry that keeps rain off, or a mesh is malformed
     */
    public void addMoving(Spatial spatial) {
        CarriedShelter made = new CarriedShelter(Objects.requireNonNull(spatial, "spatial"), choices, meshes, maps);
        removeMoving(spatial);
        carried.add(made);
        choices.carriers.add(spatial);
    }

    /** Makes a moving shelter an ordinary spatial again. It does nothing to any other. */
    public void removeMoving(Spatial spatial) {
        for (int i = carried.size() - 1; i >= 0; i--) {
            Spatial other = carried.get(i).spatial();
            if (other == null || other.equals(spatial)) {
                carried.remove(i).withdraw();
            }
        }
        choices.carriers.remove(spatial);
        changed(spatial);
    }

    /** Starts to make the map for live lists of scenes and cameras. Returns what it is baked from, if it is. */
    @Nullable
    ShelteringGeometry attach(AssetManager assets, List<Spatial> shown, List<Camera> cameras) {
        scenes = shown;
        ShelterMap finished = settings.shelter;
        String path = settings.shelterAsset;
        if (finished != null) {
            baker = new ShelterBaker(() -> settings.inUnits(finished));
        } else if (path != null) {
            baker = new ShelterBaker(() -> settings.inUnits(load(assets, path)));
        } else {
            // In a block world the scene is mostly the blocks' own meshes, which must not count a second time.
            geometry = new ShelteringGeometry(scenes, cameras, choices, meshes, maps, settings.blocks);
            baker = new ShelterBaker(geometry, settings.shelterSettings());
        }
        return geometry;
    }

    private static ShelterMap load(AssetManager assets, String path) throws IOException {
        AssetInfo info = assets.locateAsset(new AssetKey<>(path));
        if (info == null) {
            throw new IOException(path + ": there is no such asset");
        }
        try (InputStream in = info.openStream()) {
            return ShelterFile.read(in);
        } catch (IOException e) {
            throw new IOException(path + ": " + e.getMessage(), e);
        }
    }

    void detach() {
        if (baker != null) {
            baker.stop();
        }
        if (geometry != null) {
            geometry.close();
        }
        baker = null;
        geometry = null;
        scenes = List.of();
        maps.detach();
        announced.drain();
        carried.forEach(CarriedShelter::withdraw);
    }

    /**
     * Gives the world this frame's map and moving shelters.
     *
     * @param wait whether to wait for the bake, and throw if it fails
     * @return whether the map holds a change that the game announced
     */
    boolean update(float seconds, boolean wait) {
        if (baker == null) {
            return false;
        }
        boolean urgent = checkAnnounced();
        if (wait) {
            baker.finish();
        } else {
            baker.poll(urgent);
        }
        ShelterMap newest = baker.map();
        if (newest != null) {
            maps.update(newest, geometry != null);
        }
        for (int i = carried.size() - 1; i >= 0; i--) {
            CarriedShelter entry = carried.get(i);
            if (entry.spatial() == null) {
                carried.remove(i);
            }
            entry.follow(scenes, seconds);
        }
        meshes.tidy();
        return urgent;
    }

    private void hurryCarriersOf(Spatial changed) {
        for (CarriedShelter entry : carried) {
            Spatial carrier = entry.spatial();
            if (carrier != null && (SceneWalk.isUnder(changed, carrier) || SceneWalk.isUnder(carrier, changed))) {
                entry.hurry();
            }
        }
    }

    /** Returns whether the game has announced something that changes the map. */
    private boolean checkAnnounced() {
        long count = announced.added();
        List<Spatial> alive = announced.drain();
        for (int i = 0; i < alive.size(); i++) {
            hurryCarriersOf(alive.get(i));
        }
        if (geometry == null || count == 0) {
            return false;
        }
        // One that has been collected can no longer say what was under it.
        if (alive.size() < count) {
            geometry.forgetAbsent();
        }
        geometry.checkNow(alive);
        return geometry.hasChanged();
    }
}
