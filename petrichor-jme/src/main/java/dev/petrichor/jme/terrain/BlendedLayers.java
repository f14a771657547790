package dev.petrichor.jme.terrain;

import com.jme3.material.Material;
import com.jme3.math.Vector4f;
import com.jme3.shader.VarType;
import dev.petrichor.render.internal.terrain.TerrainUniforms;
import dev.petrichor.terrain.TerrainLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** Keeps a terrain's one material in step with its layers and theirs. */
final class BlendedLayers {
    private static final Logger LOG = Logger.getLogger(BlendedLayers.class.getName());

    private final LayerMaterials shared;
    private final Material material;
    private final List<LayerSource> sources = new ArrayList<>();
    private final LayerArrays arrays = new LayerArrays();
    private final TerrainUniforms uniforms = new TerrainUniforms();
    // The material holds these same objects, so a change needs no call and boxes nothing.
    private final Vector4f[] vectors =
            Stream.generate(Vector4f::new).limit(uniforms.floats().length / 4).toArray(Vector4f[]::new);
    private List<LayerDiagnostic> diagnostics = List.of();

    /** Loads nothing until the first update, so a server or a cached original never pays for textures. */
    BlendedLayers(LayerMaterials shared, Material material) {
        this.shared = shared;
        this.material = material;
        material.setParam("Layers", VarType.Vector4Array, vectors);
    }

    /** Returns a copy of a terrain's material with the game's settings alone. */
    static Material settingsOf(Material material) {
        Material copy = material.clone();
        List.of("Colors", "Surfaces", "Layers").forEach(copy::clearParam);
        return copy;
    }

    List<LayerDiagnostic> diagnostics() {
        return diagnostics;
    }

    void update(List<TerrainLayer> layers) {
        int changed = 0;
        while (sources.size() > layers.size()) {
            sources.remove(sources.size() - 1);
            changed = -1;
        }
        for (int i = 0; i < layers.size(); i++) {
            if (i == sources.size()) {
                sources.add(new LayerSource());
            }
            TerrainLayer layer = layers.get(i);
            changed |= sources.get(i).follow(shared.entry(layer.material()), shared.assets) ? 1 << i : 0;
            sources.get(i).readFactors(uniforms.tint[i], uniforms.finish[i]);
            uniforms.ground[i].set(1 / layer.repeat(), layer.porosity(), 0, 0);
        }
        float[] floats = uniforms.floats();
        for (int i = 0; i < vectors.length; i++) {
            vectors[i].set(floats[4 * i], floats[4 * i + 1], floats[4 * i + 2], floats[4 * i + 3]);
        }
        if (changed != 0) {
            arrays.pack(sources, changed, material);
            diagnose(layers);
        }
    }

    private void diagnose(List<TerrainLayer> layers) {
        List<LayerDiagnostic> found = new ArrayList<>();
        for (int i = 0; i < layers.size(); i++) {
            String problem = sources.get(i).problem();
            if (!problem.isEmpty()) {
                found.add(new LayerDiagnostic(i, layers.get(i).material(), problem));
            }
        }
        found.stream()
                .filter(one -> !diagnostics.contains(one))
                .forEach(one -> LOG.warning("Terrain " + one.message()));
        diagnostics = List.copyOf(found);
    }
}
