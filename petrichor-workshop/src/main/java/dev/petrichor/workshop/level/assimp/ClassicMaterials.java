package dev.petrichor.workshop.level.assimp;

import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.texture.Texture.MagFilter;
import com.jme3.texture.Texture.WrapMode;
import dev.petrichor.workshop.level.assimp.AssimpScene.Material;
import dev.petrichor.workshop.level.model.Picture;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import dev.petrichor.workshop.level.model.Surface;
import dev.petrichor.workshop.level.model.Surface.Alpha;
import dev.petrichor.workshop.level.model.Surface.Slot;
import dev.petrichor.workshop.level.model.Tone;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.Assimp;

/** Interprets the materials of OBJ and FBX, which predate physically based ones and say nothing of sidedness. */
final class ClassicMaterials {
    private final Map<String, byte[]> embedded;
    private final ReferencedFiles references;
    private final Consumer<String> warnings;
    private final Map<String, Optional<Picture>> pictures = new HashMap<>();
    private final Map<List<Object>, Surface> surfaces = new HashMap<>();

    ClassicMaterials(Map<String, byte[]> embedded, ReferencedFiles references, Consumer<String> warnings) {
        this.embedded = embedded;
        this.references = references;
        this.warnings = warnings;
    }

    /** Returns the surface for a mesh, which is painted if its vertices have colours. */
    Surface surface(Material material, boolean painted) {
        return surface(material, Map.of(), painted);
    }

    /** Returns the same for a material whose textures have options. The mesh must be given their {@link #mappingOf mapping}. */
    Surface surface(Material material, Map<Slot, TextureOptions> options, boolean painted) {
        return surfaces.computeIfAbsent(List.of(material, painted), key -> {
            Surface made = new Surface(material.name());
            made.doubleSided = true;
            if (!material.equals(Material.undescribed(material.name()))) {
                addPictures(material, options, made);
                describe(material, made);
            } else if (painted) {
                made.colour = ColorRGBA.White;
            }
            return made;
        });
    }

    /** Turns sRGB vertex colours, of some numbers each, into a shape's. */
    static float @Nullable [] toLinear(float @Nullable [] stored, int width) {
        if (stored == null) {
            return null;
        }
        FloatBuffer linear = FloatBuffer.allocate(stored.length / width * 4);
        ColorRGBA colour = new ColorRGBA();
        for (int at = 0; at < stored.length; at += width) {
            linear.put(colour.setAsSrgb(stored[at], stored[at + 1], stored[at + 2], 1)
                    .getColorArray());
        }
        return linear.array();
    }

    /** A mesh has one set of texture coordinates, so its material's first texture decides where all lie. */
    static TextureOptions.Mapping mappingOf(Map<Slot, TextureOptions> options) {
        return options.values().stream().findFirst().orElse(TextureOptions.NONE).mapping();
    }

    private void addPictures(Material material, Map<Slot, TextureOptions> options, Surface surface) {
        material.textures().forEach((slot, paths) -> {
            TextureOptions given = options.getOrDefault(slot, TextureOptions.NONE);
            String subject = "texture \"" + given.path() + "\" of material \"" + material.name() + "\"";
            if (!given.mapping().equals(mappingOf(options))) {
                warnings.accept(subject + " has another -s or -o than its first texture; drawing without it");
                return;
            }
            given.ignored().forEach(option -> warnings.accept(subject + " is drawn without its option " + option));
            WrapMode wrap = given.clamped() ? WrapMode.EdgeClamp : WrapMode.Repeat;
            boolean normals = slot == Slot.NORMAL || slot == Slot.BUMP;
            surface.normalScale = normals ? given.bumpScale() : surface.normalScale;
            // On a bump map these describe heights, and would spoil normals.
            Tone tone = normals ? Tone.UNCHANGED : given.tone();
            for (String path : paths) {
                pictures.computeIfAbsent(path, this::picture)
                        .map(found -> new Surface.Sampled(found, wrap, wrap, MagFilter.Bilinear, tone))
                        .ifPresent(sampled -> surface.pictures.putIfAbsent(slot, sampled));
            }
        });
    }

    private static void describe(Material material, Surface surface) {
        Map<Slot, Surface.Sampled> has = surface.pictures;

        // Tools replace a value with its texture, and leave anything in the value: Maya leaves black.
        surface.colour = has.containsKey(Slot.COLOUR)
                ? ColorRGBA.White.clone()
                : colour(material, Assimp.AI_MATKEY_COLOR_DIFFUSE, surface.colour);
        surface.glow = has.containsKey(Slot.GLOW)
                ? ColorRGBA.White
                : colour(material, Assimp.AI_MATKEY_COLOR_EMISSIVE, surface.glow);
        surface.metal = has.containsKey(Slot.METAL) ? 1 : share(material, Assimp.AI_MATKEY_METALLIC_FACTOR, 0);
        surface.roughness = has.containsKey(Slot.ROUGHNESS)
                ? 1
                : share(material, Assimp.AI_MATKEY_ROUGHNESS_FACTOR, roughnessOfHighlight(material, surface.roughness));

        // Exporters that confuse opacity with transparency write 0 for a solid wall, and nobody means invisible.
        float opacity = share(material, Assimp.AI_MATKEY_OPACITY, 1);
        if (opacity > 0 && opacity < 1) {
            surface.alpha = Alpha.BLEND;
            surface.colour.a = opacity;
        } else if (has.containsKey(Slot.OPACITY)) {
            surface.alpha = Alpha.MASK;
        }
    }

    /** Matches a Blinn-Phong exponent to a microfacet width (Walter and others, 2007), whose root is roughness. */
    private static float roughnessOfHighlight(Material material, float otherwise) {
        float[] exponent = material.numbers().get(Assimp.AI_MATKEY_SHININESS);
        ColorRGBA highlight = colour(material, Assimp.AI_MATKEY_COLOR_SPECULAR, ColorRGBA.Black);
        if (exponent == null || !(exponent[0] > 0) || highlight.r + highlight.g + highlight.b == 0) {
            return otherwise;
        }
        return FastMath.pow(2 / (exponent[0] + 2), 0.25f);
    }

    private static float share(Material material, String key, float otherwise) {
        float[] value = material.numbers().get(key);
        return value == null || Float.isNaN(value[0]) ? otherwise : FastMath.saturate(value[0]);
    }

    private static ColorRGBA colour(Material material, String key, ColorRGBA otherwise) {
        float[] rgb = material.numbers().get(key);
        return rgb == null || rgb.length < 3 || !Float.isFinite(rgb[0] + rgb[1] + rgb[2])
                ? otherwise
                : new ColorRGBA(rgb[0], rgb[1], rgb[2], 1);
    }

    private Optional<Picture> picture(String path) {
        byte[] bytes = embedded.get(path);
        if (bytes != null) {
            return Optional.of(new Picture(path, () -> bytes));
        }
        Optional<Picture> picture = references.findMoved(path.replace("\"", "")).map(Picture::in);
        if (picture.isEmpty()) {
            warnings.accept("texture \"" + path + "\" is missing; drawing without it");
        }
        return picture;
    }
}
