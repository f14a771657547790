package dev.petrichor.jme.internal.scene;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.texture.Texture;
import dev.petrichor.render.internal.surface.GroundGuess;
import dev.petrichor.render.internal.surface.SplatUniforms;
import dev.petrichor.surface.SurfaceSetting;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The layers of the engine's terrain materials, and the settings of each. */
public final class SplatLayers {
    // The parameters that hold the layers' colours: in the Phong terrain, in the PBR ones, and in the unlit one.
    private static final List<String> PHONG = names(layer -> layer == 0 ? "DiffuseMap" : "DiffuseMap_" + layer);
    private static final List<String> PBR = names(layer -> "AlbedoMap_" + layer);
    private static final List<String> UNLIT = names(layer -> "Tex" + (layer + 1));

    /** The values are by layer, and a material's map is replaced and never changed. */
    private final MaterialChoices<Map<SurfaceSetting, Map<Integer, Float>>> chosen = new MaterialChoices<>();

    private final Map<Material, Guess[]> guesses = new WeakHashMap<>();

    /** The source is a texture, or an index into the material's array of them. */
    private record Guess(Object source, float porosity) {}

    private static List<String> names(IntFunction<String> name) {
        return IntStream.range(0, SplatUniforms.LAYERS).mapToObj(name).toList();
    }

    private static List<String> namesIn(Material material) {
        if (defines(material, PHONG.get(1))) {
            return PHONG;
        }
        return defines(material, PBR.get(1)) ? PBR : defines(material, UNLIT.get(1)) ? UNLIT : List.of();
    }

    private static boolean defines(Material material, String parameter) {
        return material.getMaterialDef().getMaterialParam(parameter) != null;
    }

    public static boolean hasLayers(Material material) {
        return !namesIn(material).isEmpty();
    }

    /** Null gives the setting back to the material's. */
    public void set(Material material, int layer, SurfaceSetting setting, @Nullable Float value) {
        Map<SurfaceSetting, Map<Integer, Float>> all =
                new HashMap<>(Objects.requireNonNullElse(chosen.get(material), Map.of()));
        Map<Integer, Float> ofSetting = new HashMap<>(all.getOrDefault(setting, Map.of()));
        ofSetting.compute(layer, (same, old) -> value);
        all.put(setting, ofSetting);
        chosen.put(material, all);
    }

    /** Returns whether any layer of a material has been given a setting of its own. */
    public boolean hasChoices(Material material) {
        return chosen.get(material) != null;
    }

    /** Writes each layer's own settings, and for the rest the geometry's. It allocates nothing while they stay the same. */
    public void write(Geometry geometry, SurfaceChoices choices, SplatUniforms out) {
        Material material = geometry.getMaterial();
        List<String> names = namesIn(material);
        float wet = choices.get(geometry, SurfaceSetting.WET_RESPONSE);
        float porosity = choices.get(geometry, SurfaceSetting.POROSITY);
        float snow = choices.get(geometry, SurfaceSetting.SNOW_RESPONSE);
        float foliage = choices.get(geometry, SurfaceSetting.FOLIAGE);
        for (int layer = 0; layer < SplatUniforms.LAYERS; layer++) {
            Object source = names.isEmpty() ? null : material.getParamValue(names.get(layer));
            float otherwise = porosity >= 0 || source == null ? porosity : guess(material, layer, source);
            out.layer[layer].set(
                    source == null && layer > 0 ? -1 : get(material, layer, SurfaceSetting.WET_RESPONSE, wet),
                    get(material, layer, SurfaceSetting.POROSITY, otherwise),
                    get(material, layer, SurfaceSetting.SNOW_RESPONSE, snow),
                    get(material, layer, SurfaceSetting.FOLIAGE, foliage));
        }
    }

    private float get(Material material, int layer, SurfaceSetting setting, float otherwise) {
        Map<SurfaceSetting, Map<Integer, Float>> all = chosen.get(material);
        Map<Integer, Float> ofSetting = all == null ? null : all.get(setting);
        Float value = ofSetting == null ? null : ofSetting.get(layer);
        return value != null ? value : otherwise;
    }

    @SuppressWarnings("ReferenceEquality") // Textures are equal by all their texels.
    private float guess(Material material, int layer, Object source) {
        Guess[] known = guesses.computeIfAbsent(material, same -> new Guess[SplatUniforms.LAYERS]);
        if (known[layer] == null || known[layer].source != source) {
            Texture texture = source instanceof Texture own ? own : material.getParamValue("AlbedoTextureArray");
            int slice = source instanceof Integer index ? index : 0;
            ColorRGBA mean = texture == null ? null : Images.meanColor(texture.getImage(), slice);
            // What cannot be read errs toward matte.
            mean = mean != null ? mean : ColorRGBA.Brown;
            String name = source instanceof Texture own ? own.getName() : null;
            known[layer] = new Guess(source, GroundGuess.ofLayer(name, mean.r, mean.g, mean.b));
        }
        return known[layer].porosity;
    }
}
