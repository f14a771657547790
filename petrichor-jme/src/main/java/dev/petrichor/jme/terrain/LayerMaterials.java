package dev.petrichor.jme.terrain;

import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.asset.MaterialKey;
import com.jme3.material.MatParam;
import com.jme3.material.Material;
import com.jme3.texture.Texture;
import com.jme3.texture.image.ColorSpace;
import dev.petrichor.jme.internal.scene.Images;
import dev.petrichor.render.internal.terrain.GroundPatterns;
import dev.petrichor.render.internal.terrain.PbrMaps;
import dev.petrichor.terrain.TerrainLayer;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The materials that terrains' layers refer to: one live copy for each path and asset manager. The asset manager's own
 * {@code loadMaterial} hands out clones, through which no change could be shared.
 */
public final class LayerMaterials {
    // Kept in the asset manager's cache, this lives exactly as long as the assets do.
    private static final AssetKey<LayerMaterials> KEY = new AssetKey<>("Petrichor/Terrain/LayerMaterials");

    private static final String PBR = "Common/MatDefs/Light/PBRLighting.j3md";

    /** Of a layer that is a plain picture: that of dry earth. */
    private static final float PICTURE_ROUGHNESS = 0.9f;

    /** A material, or why there is none. */
    record Entry(@Nullable Material material, String problem) {}

    final AssetManager assets;

    private final Map<String, Entry> entries = new ConcurrentHashMap<>();

    private LayerMaterials(AssetManager assets) {
        this.assets = assets;
    }

    /** Returns the set that all of an asset manager's terrains share. Clearing its cache starts a new one. */
    public static synchronized LayerMaterials of(AssetManager assets) {
        LayerMaterials shared = assets.getFromCache(KEY);
        if (shared == null) {
            shared = new LayerMaterials(assets);
            assets.addToCache(KEY, shared);
        }
        return shared;
    }

    /**
     * Returns the shared material, or nothing if it cannot be loaded. Set its parameters, and every terrain that uses it
     * changes in its next frame. Pixels that are rewritten inside the same image are not noticed.
     * The first call for a path loads it, and may be made on a loading thread.
     */
    public Optional<Material> get(String path) {
        return Optional.ofNullable(entry(path).material);
    }

    /** Makes a path stand for a material that was built in code. */
    public void put(String path, Material material) {
        entries.put(path, new Entry(material, ""));
    }

    /** Reads a material and its textures from their files again, as after an artist has saved or supplied them. */
    public void reload(String path) {
        Entry old = entries.remove(path);
        assets.deleteFromCache(new MaterialKey(path));
        if (old != null && old.material != null) {
            for (MatParam parameter : old.material.getParams()) {
                if (parameter.getValue() instanceof Texture texture && texture.getKey() != null) {
                    AssetKey<?> key = texture.getKey();
                    assets.deleteFromCache(key);
                }
            }
        }
    }

    Entry entry(String path) {
        Entry known = entries.get(path);
        return known != null ? known : entries.computeIfAbsent(path, this::load);
    }

    private Entry load(String path) {
        try {
            Optional<PbrMaps> builtIn = GroundPatterns.paint(TerrainLayer.of(path));
            return new Entry(builtIn.isPresent() ? stockPbr(path, builtIn.get()) : fromFile(path), "");
        } catch (AssetNotFoundException e) {
            String missing = String.valueOf(e.getMessage());
            return new Entry(null, missing.startsWith(path) ? "there is no such asset" : "it needs " + missing);
        } catch (RuntimeException e) {
            // The engine's parser throws whatever it happens to hit.
            Throwable cause = e.getCause() == null ? e : e.getCause();
            return new Entry(null, "it cannot be read as a .j3m material or a picture (" + cause.getMessage() + ")");
        }
    }

    private Material fromFile(String path) {
        if (path.toLowerCase(Locale.ROOT).endsWith(".j3m")) {
            return assets.loadMaterial(path);
        }
        Material material = new Material(assets, PBR);
        material.setName(path);
        material.setTexture("BaseColorMap", assets.loadTexture(path));
        material.setFloat("Metallic", 0);
        material.setFloat("Roughness", PICTURE_ROUGHNESS);
        return material;
    }

    private Material stockPbr(String name, PbrMaps maps) {
        Material material = new Material(assets, PBR);
        material.setName(name);
        material.setTexture("BaseColorMap", Images.texture(maps.albedo, maps.size, ColorSpace.sRGB));
        material.setTexture("NormalMap", Images.texture(maps.normals(), maps.size, ColorSpace.Linear));
        material.setTexture("MetallicRoughnessMap", Images.texture(maps.finish, maps.size, ColorSpace.Linear));
        material.setFloat("NormalType", 1);
        material.setFloat("Metallic", 0);
        material.setBoolean("AoPackedInMRMap", true);
        return material;
    }
}
