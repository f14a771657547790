package dev.petrichor.workshop.level.gltf;

import static dev.petrichor.workshop.level.gltf.GltfDocument.extension;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.texture.Texture.MagFilter;
import com.jme3.texture.Texture.WrapMode;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.model.Picture;
import dev.petrichor.workshop.level.model.Shape;
import dev.petrichor.workshop.level.model.Surface;
import dev.petrichor.workshop.level.model.Surface.Alpha;
import dev.petrichor.workshop.level.model.Surface.Slot;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads glTF materials, which map almost one to one onto jME's. */
final class GltfMaterials {
    private static final int NEAREST = 9728;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;

    /** Tuned by eye: glass that lets all light through must still show its reflections. */
    private static final float CLEAR_GLASS_ALPHA = 0.25f;

    /** A surface, and its coordinates: jME has one set for the occlusion map and one for all the others. */
    static final class Look {
        final Surface surface;

        @Nullable
        UvMapping main;

        @Nullable
        UvMapping occlusion;

        Look(String name) {
            surface = new Surface(name);
        }

        Shape withMappedUv(Shape shape) {
            return shape.withUv(
                    main == null ? null : main.apply(shape.uv()),
                    occlusion == null ? null : occlusion.apply(shape.occlusionUv()));
        }
    }

    private final GltfDocument document;
    private final Buffers buffers;
    private final Consumer<String> warnings;
    private final IdentityHashMap<JsonNode, Look> looks = new IdentityHashMap<>();
    private final Map<Boolean, Look> neutral = new HashMap<>();
    private final IdentityHashMap<JsonNode, Optional<Picture>> pictures = new IdentityHashMap<>();

    GltfMaterials(GltfDocument document, Buffers buffers, Consumer<String> warnings) {
        this.document = document;
        this.buffers = buffers;
        this.warnings = warnings;
    }

    Look of(JsonNode primitive) {
        if (primitive.has("material")) {
            return looks.computeIfAbsent(document.item("materials", primitive.path("material")), this::read);
        }
        return neutral.computeIfAbsent(primitive.path("attributes").has("COLOR_0"), painted -> {
            Look look = new Look("neutral");
            if (painted) {
                look.surface.colour = ColorRGBA.White;
            }
            return look;
        });
    }

    private Look read(JsonNode material) {
        Look look = new Look(material.path("name").asText(""));
        Surface surface = look.surface;
        JsonNode glossy = extension(material, "KHR_materials_pbrSpecularGlossiness");
        JsonNode pbr = material.path("pbrMetallicRoughness");
        if (glossy.isObject() && !pbr.has("baseColorTexture")) {
            surface.colour = colour(GltfDocument.numbers(glossy, "diffuseFactor", 1, 1, 1, 1));
            add(look, Slot.COLOUR, glossy.path("diffuseTexture"));
            if (!glossy.has("specularGlossinessTexture")) {
                surface.roughness = 1 - share(glossy, "glossinessFactor", 1);
            }
        } else {
            surface.colour = colour(GltfDocument.numbers(pbr, "baseColorFactor", 1, 1, 1, 1));
            add(look, Slot.COLOUR, pbr.path("baseColorTexture"));
            // An unlit material says nothing true about its shine, so it keeps the neutral one.
            if (!extension(material, "KHR_materials_unlit").isObject()) {
                surface.metal = share(pbr, "metallicFactor", 1);
                surface.roughness = share(pbr, "roughnessFactor", 1);
                add(look, Slot.METAL_ROUGHNESS, pbr.path("metallicRoughnessTexture"));
            }
        }
        add(look, Slot.NORMAL, material.path("normalTexture"));
        surface.normalScale = GltfDocument.number(material.path("normalTexture"), "scale", 1);
        add(look, Slot.GLOW, material.path("emissiveTexture"));
        add(look, Slot.OCCLUSION, material.path("occlusionTexture"));
        surface.occlusionStrength = share(material.path("occlusionTexture"), "strength", 1);
        if (!material.has("emissiveTexture") || surface.pictures.containsKey(Slot.GLOW)) {
            float[] glow = GltfDocument.numbers(material, "emissiveFactor", 0, 0, 0);
            JsonNode strength = extension(material, "KHR_materials_emissive_strength");
            surface.glow = new ColorRGBA(glow[0], glow[1], glow[2], 1)
                    .multLocal(GltfDocument.number(strength, "emissiveStrength", 1))
                    .setAlpha(1);
            float sum = surface.glow.r + surface.glow.g + surface.glow.b;
            surface.glow = Float.isFinite(sum) ? surface.glow : new ColorRGBA(glow[0], glow[1], glow[2], 1);
        }
        surface.doubleSided = material.path("doubleSided").asBoolean();
        readAlpha(material, surface);
        return look;
    }

    private static void readAlpha(JsonNode material, Surface surface) {
        surface.alphaCutoff = GltfDocument.number(material, "alphaCutoff", 0.5f);
        surface.alpha = switch (material.path("alphaMode").asText()) {
            case "MASK" -> Alpha.MASK;
            case "BLEND" -> Alpha.BLEND;
            default -> Alpha.OPAQUE;
        };
        float transmission = share(extension(material, "KHR_materials_transmission"), "transmissionFactor", 0);
        if (transmission > 0 && surface.alpha == Alpha.OPAQUE) {
            surface.alpha = Alpha.BLEND;
            surface.colour.a = FastMath.interpolateLinear(transmission, 1, CLEAR_GLASS_ALPHA);
        }
    }

    private static float share(JsonNode owner, String field, float otherwise) {
        return FastMath.saturate(GltfDocument.number(owner, field, otherwise));
    }

    private static ColorRGBA colour(float[] rgba) {
        return new ColorRGBA(rgba[0], rgba[1], rgba[2], rgba[3]);
    }

    private void add(Look look, Slot slot, JsonNode info) {
        if (!info.isObject()) {
            return;
        }
        String which = "the " + slot.name().toLowerCase(Locale.ROOT).replace('_', '-') + " texture of material \""
                + look.surface.name + "\"";
        try {
            UvMapping mapping = UvMapping.of(info);
            if (look.main == null) {
                look.main = mapping;
            } else if (!look.main.equals(mapping) && slot == Slot.OCCLUSION) {
                look.occlusion = mapping;
            } else if (!look.main.equals(mapping)) {
                warnings.accept(which + " has coordinates of its own, which only occlusion may; drawing without it");
                return;
            }
            JsonNode texture = document.item("textures", info.path("index"));
            JsonNode sampler = texture.has("sampler")
                    ? document.item("samplers", texture.path("sampler"))
                    : MissingNode.getInstance();
            MagFilter filter = sampler.path("magFilter").asInt() == NEAREST ? MagFilter.Nearest : MagFilter.Bilinear;
            pictures.computeIfAbsent(document.item("images", source(texture)), this::picture)
                    .map(found -> new Surface.Sampled(found, wrap(sampler, "wrapS"), wrap(sampler, "wrapT"), filter))
                    .ifPresent(sampled -> look.surface.pictures.put(slot, sampled));
        } catch (Failure brokenReference) {
            warnings.accept(which + " is not described properly; drawing without it");
        }
    }

    /** Prefers the plain source; of the others, WebP can be decoded, and the rest get a warning when they are tried. */
    private static JsonNode source(JsonNode texture) {
        JsonNode source = texture.path("source");
        for (String name : List.of("EXT_texture_webp", "KHR_texture_basisu", "EXT_texture_avif", "MSFT_texture_dds")) {
            source = source.isMissingNode() ? extension(texture, name).path("source") : source;
        }
        return source;
    }

    private static WrapMode wrap(JsonNode sampler, String axis) {
        return switch (sampler.path(axis).asInt()) {
            case CLAMP_TO_EDGE -> WrapMode.EdgeClamp;
            case MIRRORED_REPEAT -> WrapMode.MirroredRepeat;
            default -> WrapMode.Repeat;
        };
    }

    private Optional<Picture> picture(JsonNode image) {
        String name = image.path("name").asText("embedded image " + (pictures.size() + 1));
        String uri = image.path("uri").asText();
        if (image.has("bufferView")) {
            return Optional.of(new Picture(name, () -> embedded(image)));
        }
        if (Buffers.isInline(uri)) {
            return Optional.of(new Picture(name, () -> Buffers.inline(uri)));
        }
        Optional<Picture> picture = buffers.find(uri).map(Picture::in);
        if (picture.isEmpty()) {
            warnings.accept("texture \"" + uri + "\" is missing; drawing without it");
        }
        return picture;
    }

    private byte[] embedded(JsonNode image) throws IOException {
        try {
            ByteBuffer view = buffers.view(image.path("bufferView"));
            byte[] bytes = new byte[view.remaining()];
            view.get(bytes);
            return bytes;
        } catch (Failure e) {
            throw new IOException("its data is missing or cut short", e);
        }
    }
}
