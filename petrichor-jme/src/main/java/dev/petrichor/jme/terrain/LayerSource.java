package dev.petrichor.jme.terrain;

import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.material.MatParam;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector4f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.util.PlaceholderAssets;
import dev.petrichor.jme.internal.scene.Images;
import dev.petrichor.render.internal.glsl.Uniform;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one layer takes from its PBR, Phong or unshaded material. The engine announces no change, so this looks again in every frame. */
final class LayerSource {
    /** The textures that a layer draws, with the names of their parameters. */
    enum Slot {
        COLOR("BaseColorMap"),
        NORMAL("NormalMap"),
        PACKED("MetallicRoughnessMap"),
        ROUGHNESS("RoughnessMap"),
        METALLIC("MetallicMap"),
        OCCLUSION("LightMap");

        static final List<Slot> ALL = List.of(values());

        final String parameter;

        Slot(String parameter) {
            this.parameter = parameter;
        }
    }

    private static final List<String> COLOUR_MAPS = List.of("BaseColorMap", "DiffuseMap", "ColorMap");

    private final Map<Slot, @Nullable Image> images = new EnumMap<>(Slot.class);
    private LayerMaterials.@Nullable Entry entry;
    private boolean packedOcclusion;
    private boolean specularGloss;
    /** Null while the fallback is drawn. */
    private @Nullable Material material;

    private String problem = "";

    /** Returns whether the layer's textures must be packed again. */
    @SuppressWarnings("ReferenceEquality") // Image.equals would compare every texel.
    boolean follow(LayerMaterials.Entry now, AssetManager assets) {
        Material current = now.material();
        boolean changed = now != entry
                || packedOcclusion != isSet(current, "AoPackedInMRMap")
                || specularGloss != isSet(current, "UseSpecGloss");
        entry = now;
        packedOcclusion = isSet(current, "AoPackedInMRMap");
        specularGloss = isSet(current, "UseSpecGloss");
        for (int i = 0; i < Slot.ALL.size(); i++) {
            Texture texture = texture(current, Slot.ALL.get(i));
            Image image = texture == null ? null : texture.getImage();
            changed |= images.put(Slot.ALL.get(i), image) != image;
        }
        if (changed) {
            problem = current == null ? now.problem() : findProblem(current, assets);
            material = problem.isEmpty() ? current : null;
        }
        return changed;
    }

    private String findProblem(Material candidate, AssetManager assets) {
        if (colourMapOf(candidate).isEmpty() || specularGloss) {
            return "it is not a metallic-roughness PBR, Phong or unshaded material; base it on Common/MatDefs/Light/PBRLighting.j3md";
        }
        for (Slot slot : Slot.ALL) {
            Texture texture = texture(candidate, slot);
            Image image = images.get(slot);
            if (texture == null || image == null) {
                continue;
            }
            AssetKey<?> key = texture.getKey();
            if (key != null && isPlaceholder(image, assets) && assets.locateAsset(key) == null) {
                return "its texture " + key.getName() + " is missing";
            }
            if (!Images.canRead(image)) {
                return "its " + parameterOf(candidate, slot) + " is stored as " + image.getFormat()
                        + ", which cannot be resampled; use a PNG or JPEG";
            }
        }
        return "";
    }

    /** The engine's loader puts a small picture of its own in place of a missing texture. */
    private static boolean isPlaceholder(Image image, AssetManager assets) {
        return image.getWidth() == PlaceholderAssets.getPlaceholderImage(assets).getWidth();
    }

    /** Returns why the fallback is drawn, or an empty string. */
    String problem() {
        return problem;
    }

    @Nullable
    Image image(Slot slot) {
        return material == null ? null : images.get(slot);
    }

    boolean hasPackedOcclusion() {
        return packedOcclusion && image(Slot.PACKED) != null;
    }

    int anisotropy() {
        Texture texture = texture(material, Slot.COLOR);
        return texture == null ? 0 : texture.getAnisotropicFilter();
    }

    /** Writes the factors as {@code TerrainUniforms} has them. */
    void readFactors(Uniform tint, Uniform finish) {
        boolean pbr = material == null || colourMapOf(material).equals(Slot.COLOR.parameter);
        Object color = value(material, pbr ? "BaseColor" : isSet(material, "UseMaterialColors") ? "Diffuse" : "Color");
        float occlusion = number("AoStrength", 1);
        if (color instanceof ColorRGBA rgb) {
            tint.set(rgb.r, rgb.g, rgb.b, occlusion);
        } else {
            Vector4f rgb = color instanceof Vector4f vector ? vector : Vector4f.UNIT_XYZW;
            tint.set(rgb.x, rgb.y, rgb.z, occlusion);
        }
        float relief = image(Slot.NORMAL) == null ? 0 : number("NormalScale", 1);
        finish.set(
                relief,
                relief * number("NormalType", 1),
                pbr ? number("Roughness", 1) : phongRoughness(),
                number("Metallic", 0));
    }

    /** Matches the exponent to a microfacet width (Walter and others, 2007). A faint highlight counts as a rough one. */
    private float phongRoughness() {
        float highlight = isSet(material, "UseMaterialColors") && value(material, "Specular") instanceof ColorRGBA rgb
                ? Math.max(rgb.r, Math.max(rgb.g, rgb.b))
                : 0;
        return Math.max(1 - highlight, FastMath.pow(2 / (Math.max(0, number("Shininess", 1)) + 2), 0.25f));
    }

    /** Returns the name of the parameter that holds a material's colours, or an empty string. */
    private static String colourMapOf(Material from) {
        for (int i = 0; i < COLOUR_MAPS.size(); i++) {
            if (from.getMaterialDef().getMaterialParam(COLOUR_MAPS.get(i)) != null) {
                return COLOUR_MAPS.get(i);
            }
        }
        return "";
    }

    private static String parameterOf(@Nullable Material from, Slot slot) {
        return from != null && slot == Slot.COLOR ? colourMapOf(from) : slot.parameter;
    }

    private float number(String name, float otherwise) {
        return value(material, name) instanceof Float number ? number : otherwise;
    }

    private static @Nullable Texture texture(@Nullable Material from, Slot slot) {
        boolean used = slot != Slot.OCCLUSION || isSet(from, "LightMapAsAOMap");
        return used && value(from, parameterOf(from, slot)) instanceof Texture texture ? texture : null;
    }

    private static boolean isSet(@Nullable Material from, String name) {
        return value(from, name) instanceof Boolean flag && flag;
    }

    private static @Nullable Object value(@Nullable Material from, String name) {
        MatParam parameter = from == null ? null : from.getParam(name);
        return parameter == null ? null : parameter.getValue();
    }
}
