package dev.petrichor.jme;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import dev.petrichor.jme.internal.scene.ShelteringGeometry;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.scene.ShelterBaker;
import dev.petrichor.shelter.ShelterFile;
import dev.petrichor.shelter.ShelterMap;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where the settings say that the shelter map comes from.
 *
 * @param geometry what the map is baked from, or null if it comes finished
 */
record SceneShelter(ShelterBaker baker, @Nullable ShelteringGeometry geometry) {
    static SceneShelter of(
            WeatherSettings settings,
            AssetManager assets,
            SurfaceChoices choices,
            SceneOrigin origin,
            Shelters shelters) {
        ShelterMap finished = settings.shelter;
        String path = settings.shelterAsset;
        if (finished != null) {
            return new SceneShelter(new ShelterBaker(() -> inUnits(finished, settings)), null);
        }
        if (path != null) {
            return new SceneShelter(new ShelterBaker(() -> inUnits(load(assets, path), settings)), null);
        }
        // In a block world the scene is mostly the blocks' own meshes, which must not count a second time.
        ShelteringGeometry geometry = new ShelteringGeometry(
                choices, shelters.meshes, shelters.moving, settings.unitsPerMetre, origin, settings.blocks);
        return new SceneShelter(new ShelterBaker(geometry, settings.shelterSettings()), geometry);
    }

    static ShelterMap inUnits(ShelterMap map, WeatherSettings settings) {
        // Blocks of the size that the game gives are in its units, whatever the map says of metres.
        boolean sameBlocks =
                settings.blocks && map.settings().hasBlocks() && map.settings().voxelSize() == settings.voxelSize;
        return sameBlocks ? map : map.inUnits(settings.unitsPerMetre);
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

    void close() {
        baker.stop();
        if (geometry != null) {
            geometry.close();
        }
    }
}
