package dev.petrichor.workshop.level.model;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.texture.Texture;
import com.jme3.texture.image.ColorSpace;
import dev.petrichor.workshop.level.model.Surface.Alpha;
import dev.petrichor.workshop.level.model.Surface.Slot;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes every surface a stock PBR material, because that is the kind that gets wet. */
public final class Materials {
    private static final String PBR = "Common/MatDefs/Light/PBRLighting.j3md";

    /** A surface needs one material for each set of vertex attributes that it is drawn with. */
    private record Use(Surface surface, boolean uv, boolean occlusionUv, boolean colours) {}

    private final AssetManager assets;
    private final Purpose purpose;
    private final Textures textures;
    private final Map<Use, Material> made = new HashMap<>();

    Materials(AssetManager assets, Purpose purpose, Consumer<String> warnings) {
        this.assets = assets;
        this.purpose = purpose;
        this.textures = new Textures(warnings);
    }

    /** Returns a new material for geometry that has none. */
    public static Material neutral(AssetManager assets) {
        return plain(assets, new Surface("neutral"));
    }

    Material of(Part part) {
        Shape shape = part.shape();
        Use use = new Use(part.surface(), shape.uv() != null, shape.occlusionUv() != null, shape.colours() != null);
        return made.computeIfAbsent(use, this::make);
    }

    private Material make(Use use) {
        Material material = plain(assets, use.surface());
        if (purpose == Purpose.MEASURE) {
            // Where a cutout is opaque decides where it shelters.
            if (use.uv() && use.surface().alpha == Alpha.MASK) {
                addColour(material, use.surface());
            }
            return material;
        }
        if (use.colours()) {
            material.setBoolean("UseVertexColor", true);
        }
        if (use.uv()) {
            addTextures(material, use.surface());
        }
        if ((use.uv() || use.occlusionUv()) && set(material, "LightMap", use.surface(), Slot.OCCLUSION)) {
            material.setBoolean("LightMapAsAOMap", true);
            material.setBoolean("SeparateTexCoord", use.occlusionUv());
            material.setFloat("AoStrength", use.surface().occlusionStrength);
        }
        return material;
    }

    private static Material plain(AssetManager assets, Surface surface) {
        Material material = new Material(assets, PBR);
        material.setName(surface.name);
        ColorRGBA colour = surface.colour.clone();
        material.setColor("BaseColor", surface.alpha == Alpha.OPAQUE ? colour.setAlpha(1) : colour);
        material.setFloat("Metallic", surface.metal);
        material.setFloat("Roughness", surface.roughness);
        if (surface.glow.r + surface.glow.g + surface.glow.b > 0) {
            material.setColor("Emissive", surface.glow.clone());
            material.setFloat("EmissiveIntensity", 1);
        }
        RenderState state = material.getAdditionalRenderState();
        if (surface.doubleSided) {
            state.setFaceCullMode(RenderState.FaceCullMode.Off);
        }
        if (surface.alpha == Alpha.MASK) {
            material.setFloat("AlphaDiscardThreshold", surface.alphaCutoff);
        } else if (surface.alpha == Alpha.BLEND) {
            state.setBlendMode(RenderState.BlendMode.Alpha);
            state.setDepthWrite(false);
            material.setTransparent(true);
        }
        return material;
    }

    private void addColour(Material material, Surface surface) {
        if (!set(material, "BaseColorMap", surface, Slot.COLOUR)) {
            set(material, "BaseColorMap", surface, Slot.OPACITY);
        }
    }

    private void addTextures(Material material, Surface surface) {
        addColour(material, surface);
        set(material, "MetallicMap", surface, Slot.METAL);
        set(material, "RoughnessMap", surface, Slot.ROUGHNESS);
        set(material, "MetallicRoughnessMap", surface, Slot.METAL_ROUGHNESS);
        if (set(material, "NormalMap", surface, Slot.NORMAL) || set(material, "NormalMap", surface, Slot.BUMP)) {
            material.setFloat("NormalType", 1); // Green points up the picture, as in glTF and OpenGL.
            material.setFloat("NormalScale", surface.normalScale);
        }
        if (material.getParam("Emissive") != null
                && surface.pictures.containsKey(Slot.GLOW)
                && !set(material, "EmissiveMap", surface, Slot.GLOW)) {
            material.clearParam("Emissive"); // Without its map, the whole surface would glow.
        }
    }

    private boolean set(Material material, String parameter, Surface surface, Slot slot) {
        Optional<Texture> texture = textures.of(surface, slot);
        texture.ifPresent(found -> {
            // The definition gives its occlusion map no colour space, and the engine warns of a linear image there.
            ColorSpace space = found.getImage().getColorSpace();
            found.getImage().setColorSpace(slot == Slot.OCCLUSION ? ColorSpace.sRGB : space);
            material.setTexture(parameter, found);
            found.getImage().setColorSpace(space);
        });
        return texture.isPresent();
    }
}
