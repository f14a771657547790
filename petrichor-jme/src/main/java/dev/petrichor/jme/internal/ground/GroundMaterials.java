package dev.petrichor.jme.internal.ground;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import dev.petrichor.terrain.TerrainLayer;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes the built-in layers' materials, as stock PBR. */
public final class GroundMaterials {
    private static final Map<TerrainLayer, Consumer<Canvas>> PATTERNS = Map.of(
            TerrainLayer.GRASS, GroundPatterns::grass,
            TerrainLayer.DIRT, GroundPatterns::dirt,
            TerrainLayer.ROCK, GroundPatterns::rock,
            TerrainLayer.SAND, GroundPatterns::sand);

    private GroundMaterials() {}

    /** Paints the material of that name, if there is one. */
    public static Optional<Material> named(String name, AssetManager assets) {
        TerrainLayer layer = TerrainLayer.of(name);
        return Optional.ofNullable(PATTERNS.get(layer)).map(pattern -> {
            Canvas canvas = new Canvas(layer.repeat());
            pattern.accept(canvas);
            Material material = new Material(assets, "Common/MatDefs/Light/PBRLighting.j3md");
            material.setName(name);
            material.setTexture("BaseColorMap", canvas.albedo());
            material.setTexture("NormalMap", canvas.normals());
            material.setTexture("MetallicRoughnessMap", canvas.finish());
            material.setFloat("NormalType", 1);
            material.setFloat("Metallic", 0);
            material.setBoolean("AoPackedInMRMap", true);
            return material;
        });
    }
}
