package dev.petrichor.workshop.samples.kit;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import dev.petrichor.jme.internal.scene.Images;
import dev.petrichor.render.internal.terrain.PbrMaps;

/** What things are made of. Each becomes one stock PBR material, which vertex colours tint. */
public enum Surface {
    COBBLES(4),
    FLAGSTONES(3),
    BRICK(2.3f),
    STONE(3),
    ROCK(1.5f),
    PLASTER(4),
    TIMBER(1.2f),
    PLANKS(2),
    TILES(2.8f),
    GRASS(5),
    ASPHALT(4),
    /** Untextured and matt: cloth, leaves, pottery. */
    PLAIN(1),
    IRON(1),
    CAR_PAINT(1),
    LEAVES(1),
    /** A window that is not seen through, with a lit room painted on it. */
    LIT_PANE(1),
    DARK_PANE(1),
    FLAME(1),
    WHITE_LAMP(1),
    RED_LAMP(1),
    GLASS(1);

    /** The length of the texture's repeat, in metres. */
    final float repeat;

    Surface(float repeat) {
        this.repeat = repeat;
    }

    /** Whether dirt and damp vary its colour from place to place, which also hides the repeat. */
    boolean weathers() {
        return compareTo(PLAIN) < 0;
    }

    Material material(AssetManager assets) {
        Material material = Paints.matt(assets, name(), 1);
        material.setBoolean("UseVertexColor", true);
        switch (this) {
            case COBBLES -> cover(material, Patterns::cobbles, 1024);
            case FLAGSTONES -> cover(material, Patterns::flagstones, 512);
            case BRICK -> cover(material, Patterns::brick, 512);
            case STONE -> cover(material, Patterns::stone, 512);
            case ROCK -> cover(material, Patterns::rock, 256);
            case PLASTER -> cover(material, Patterns::plaster, 512);
            case TIMBER -> cover(material, Patterns::timber, 256);
            case PLANKS -> cover(material, Patterns::planks, 512);
            case TILES -> cover(material, Patterns::tiles, 512);
            case GRASS -> cover(material, Patterns::grass, 256);
            case ASPHALT -> cover(material, Patterns::asphalt, 512);
            case PLAIN -> material.setFloat("Roughness", 0.8f);
            case LEAVES -> material.setFloat("Roughness", 0.95f);
            case CAR_PAINT -> material.setFloat("Roughness", 0.25f);
            case WHITE_LAMP -> glow(material, new ColorRGBA(1, 0.9f, 0.72f, 1), 6);
            case RED_LAMP -> glow(material, new ColorRGBA(1, 0.02f, 0.01f, 1), 2.5f);
            case IRON -> material.setFloat("Roughness", 0.45f);
            case DARK_PANE -> material.setFloat("Roughness", 0.08f);
            case LIT_PANE -> {
                glow(material, ColorRGBA.White, 1.7f);
                PbrMaps room = Texel.paint(Patterns::litRoom, 128, 1);
                material.setTexture("EmissiveMap", Images.texture(room.albedo, room.size, ColorSpace.sRGB));
            }
            case FLAME -> glow(material, new ColorRGBA(1, 0.52f, 0.18f, 1), 9);
            case GLASS -> {
                material.setFloat("Roughness", 0.06f);
                material.setColor("BaseColor", new ColorRGBA(0.7f, 0.85f, 0.82f, 0.2f));
                material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Alpha);
                material.getAdditionalRenderState().setDepthWrite(false);
            }
        }
        return material;
    }

    private void cover(Material material, Texel.Pattern pattern, int size) {
        PbrMaps maps = Texel.paint(pattern, size, repeat);
        Texture2D albedo = Images.texture(maps.albedo, size, ColorSpace.sRGB);
        Texture2D normal = Images.texture(maps.normals(), size, ColorSpace.Linear);
        if (this == COBBLES || this == FLAGSTONES) {
            // The ground is seen at a grazing angle, where plain mipmaps blur it to mud.
            albedo.setAnisotropicFilter(8);
            normal.setAnisotropicFilter(8);
        }
        material.setTexture("BaseColorMap", albedo);
        material.setTexture("NormalMap", normal);
        material.setFloat("NormalType", 1);
        material.setTexture("MetallicRoughnessMap", Images.texture(maps.finish, size, ColorSpace.Linear));
        material.setBoolean("AoPackedInMRMap", true);
        // The engine's default widens highlights on a normal map so much that a wet street loses its glints.
        material.setFloat("SpecularAASigma", 0.25f);
        material.setFloat("SpecularAAKappa", 0.02f);
    }

    private static void glow(Material material, ColorRGBA colour, float intensity) {
        material.setFloat("Roughness", 0.15f);
        material.setColor("BaseColor", new ColorRGBA(0.02f, 0.02f, 0.02f, 1));
        material.setColor("Emissive", colour.clone());
        material.setFloat("EmissiveIntensity", intensity);
    }
}
