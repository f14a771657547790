package dev.petrichor.workshop.level.assimp;

import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Matrix4f;
import com.jme3.texture.Texture.MagFilter;
import com.jme3.texture.Texture.WrapMode;
import dev.petrichor.workshop.level.model.ModelNode;
import dev.petrichor.workshop.level.model.Part;
import dev.petrichor.workshop.level.model.Picture;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import dev.petrichor.workshop.level.model.Shape;
import dev.petrichor.workshop.level.model.Surface;
import dev.petrichor.workshop.level.model.Surface.Alpha;
import dev.petrichor.workshop.level.model.Surface.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.lwjgl.assimp.Assimp;

/** Interprets an OBJ or FBX scene, whose materials predate physically based ones and say nothing of sidedness. */
final class AssimpConverter {
    private final AssimpScene scene;
    private final ReferencedFiles references;
    private final Consumer<String> warnings;
    private final Map<String, Optional<Picture>> pictures = new HashMap<>();
    private final List<Part> parts = new ArrayList<>();

    /** {@code defined} says which material names the file really describes; Assimp invents the others. */
    AssimpConverter(
            AssimpScene scene, Predicate<String> defined, ReferencedFiles references, Consumer<String> warnings) {
        this.scene = scene;
        this.references = references;
        this.warnings = warnings;
        Map<List<Object>, Surface> surfaces = new HashMap<>();
        for (AssimpScene.Mesh mesh : scene.meshes()) {
            AssimpScene.Material material = scene.materials().get(mesh.material());
            boolean painted = mesh.shape().colours() != null;
            Surface surface = surfaces.computeIfAbsent(List.of(mesh.material(), painted), key -> {
                Surface made = new Surface(material.name());
                made.doubleSided = true;
                if (defined.test(material.name())) {
                    describe(material, made);
                } else if (painted) {
                    made.colour = ColorRGBA.White;
                }
                return made;
            });
            parts.add(new Part(mesh.name(), withLinearColours(mesh.shape()), surface));
        }
    }

    /** The root's own transform is ignored: versions of Assimp differ on whether it holds the units and axes. */
    ModelNode toBranch(Matrix4f toWorld) {
        return branch(scene.root(), "", toWorld);
    }

    private ModelNode branch(AssimpScene.Node node, String name, Matrix4f toWorld) {
        List<ModelNode> children = new ArrayList<>();
        for (AssimpScene.Node child : node.children()) {
            children.add(branch(child, child.name(), toWorld.mult(child.transform())));
        }
        return new ModelNode(
                name, toWorld, node.meshes().stream().map(parts::get).toList(), children);
    }

    private static Shape withLinearColours(Shape shape) {
        float[] stored = shape.colours();
        if (stored == null) {
            return shape;
        }
        float[] linear = new float[stored.length];
        ColorRGBA colour = new ColorRGBA();
        for (int at = 0; at < linear.length; at += 4) {
            colour.setAsSrgb(stored[at], stored[at + 1], stored[at + 2], 1);
            System.arraycopy(colour.getColorArray(), 0, linear, at, 4);
        }
        return shape.withColours(linear);
    }

    private void describe(AssimpScene.Material material, Surface surface) {
        add(material, surface, Slot.COLOUR, Assimp.aiTextureType_DIFFUSE, Assimp.aiTextureType_BASE_COLOR);
        add(material, surface, Slot.OPACITY, Assimp.aiTextureType_OPACITY);
        add(material, surface, Slot.NORMAL, Assimp.aiTextureType_NORMALS, Assimp.aiTextureType_NORMAL_CAMERA);
        add(material, surface, Slot.BUMP, Assimp.aiTextureType_HEIGHT);
        add(material, surface, Slot.METAL, Assimp.aiTextureType_METALNESS);
        add(material, surface, Slot.ROUGHNESS, Assimp.aiTextureType_DIFFUSE_ROUGHNESS);
        add(material, surface, Slot.GLOW, Assimp.aiTextureType_EMISSIVE, Assimp.aiTextureType_EMISSION_COLOR);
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
    private static float roughnessOfHighlight(AssimpScene.Material material, float otherwise) {
        float[] exponent = material.numbers().get(Assimp.AI_MATKEY_SHININESS);
        ColorRGBA highlight = colour(material, Assimp.AI_MATKEY_COLOR_SPECULAR, ColorRGBA.Black);
        if (exponent == null || !(exponent[0] > 0) || highlight.r + highlight.g + highlight.b == 0) {
            return otherwise;
        }
        return FastMath.pow(2 / (exponent[0] + 2), 0.25f);
    }

    private static float share(AssimpScene.Material material, String key, float otherwise) {
        float[] value = material.numbers().get(key);
        return value == null || Float.isNaN(value[0]) ? otherwise : FastMath.saturate(value[0]);
    }

    private static ColorRGBA colour(AssimpScene.Material material, String key, ColorRGBA otherwise) {
        float[] rgb = material.numbers().get(key);
        return rgb == null || rgb.length < 3 || !Float.isFinite(rgb[0] + rgb[1] + rgb[2])
                ? otherwise
                : new ColorRGBA(rgb[0], rgb[1], rgb[2], 1);
    }

    private void add(AssimpScene.Material material, Surface surface, Slot slot, int... types) {
        for (int type : types) {
            Optional.ofNullable(material.textures().get(type))
                    .flatMap(path -> pictures.computeIfAbsent(path, this::picture))
                    .ifPresent(picture -> surface.pictures.putIfAbsent(
                            slot, new Surface.Sampled(picture, WrapMode.Repeat, WrapMode.Repeat, MagFilter.Bilinear)));
        }
    }

    private Optional<Picture> picture(String path) {
        byte[] embedded = scene.embedded().get(path);
        if (embedded != null) {
            return Optional.of(new Picture(path, () -> embedded));
        }
        Optional<Picture> picture = references.findMoved(path.replace("\"", "")).map(Picture::in);
        if (picture.isEmpty()) {
            warnings.accept("texture \"" + path + "\" is missing; drawing without it");
        }
        return picture;
    }
}
