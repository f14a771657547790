package dev.petrichor.workshop.level.model;

import com.jme3.math.ColorRGBA;
import com.jme3.texture.Texture.MagFilter;
import com.jme3.texture.Texture.WrapMode;
import java.util.EnumMap;
import java.util.Map;

/** A material as an importer fills it in. It starts neutral: a rough, mid-grey non-metal. Colours are linear. */
public final class Surface {
    /** What alpha means. */
    public enum Alpha {
        OPAQUE,
        MASK,
        BLEND
    }

    /** What a picture is for. */
    public enum Slot {
        COLOUR,
        /** Replaces the colour picture's alpha. */
        OPACITY,
        /** Roughness in green and metalness in blue. */
        METAL_ROUGHNESS,
        METAL,
        ROUGHNESS,
        NORMAL,
        /** A normal map or a height map: OBJ and FBX files use one word for both. */
        BUMP,
        OCCLUSION,
        GLOW
    }

    /** A picture, and how it is sampled. */
    public record Sampled(Picture picture, WrapMode wrapU, WrapMode wrapV, MagFilter filter, Tone tone) {
        public Sampled(Picture picture, WrapMode wrapU, WrapMode wrapV, MagFilter filter) {
            this(picture, wrapU, wrapV, filter, Tone.UNCHANGED);
        }
    }

    public final String name;
    public final Map<Slot, Sampled> pictures = new EnumMap<>(Slot.class);
    public ColorRGBA colour = new ColorRGBA(0.22f, 0.22f, 0.22f, 1);
    public ColorRGBA glow = new ColorRGBA(0, 0, 0, 1);
    public float metal;
    public float roughness = 0.85f;
    public float normalScale = 1;
    public float occlusionStrength = 1;
    public Alpha alpha = Alpha.OPAQUE;
    public float alphaCutoff = 0.5f;
    public boolean doubleSided;

    public Surface(String name) {
        this.name = name;
    }
}
