package dev.petrichor.jme.internal.scene;

import com.jme3.material.MatParam;
import com.jme3.material.MatParamTexture;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import dev.petrichor.mesh.Cutout;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads where a material's alpha cuts its surface out. */
final class CutoutMaterial {
    // Words in the names of the textures that a material takes its colour, and with it its alpha, from.
    private static final List<String> COLOR_WORDS = List.of("Color", "Diffuse", "Albedo");
    private static final List<String> TINTS = List.of("BaseColor", "Diffuse", "Color");
    private static final Set<Image.Format> WITHOUT_ALPHA = Set.of(
            Image.Format.RGB8, Image.Format.BGR8, Image.Format.RGB565, Image.Format.Luminance8, Image.Format.DXT1);

    private CutoutMaterial() {}

    /**
     * Returns the texture that cuts a material out, or null. Glass and walls often have a threshold too, but only a texture
     * with alpha can cut anything out.
     */
    static @Nullable MatParamTexture textureOf(@Nullable Material material) {
        MatParamTexture found = null;
        for (int i = 0;
                material != null
                        && threshold(material) > 0
                        && i < material.getParamsMap().size();
                i++) {
            if (material.getParamsMap().getValue(i) instanceof MatParamTexture texture && givesAlpha(texture)) {
                found = found == null || isMask(texture) ? texture : found;
            }
        }
        return found;
    }

    private static float threshold(Material material) {
        MatParam threshold = material.getParam("AlphaDiscardThreshold");
        return threshold != null && threshold.getValue() instanceof Float value ? value : 0;
    }

    /** Returns the texture's least alpha that is drawn. The shaders multiply it by that of the material's colour. */
    static float leastDrawn(Material material) {
        float tint = 1;
        for (int i = 0; i < TINTS.size(); i++) {
            MatParam colour = material.getParam(TINTS.get(i));
            tint = colour != null && colour.getValue() instanceof ColorRGBA given && given.a > 0 ? given.a : tint;
        }
        return threshold(material) / tint;
    }

    /** Returns whether a texture is a mask of its own, which the engine's shaders read from red. */
    static boolean isMask(MatParamTexture texture) {
        return texture.getName().contains("Alpha");
    }

    private static boolean givesAlpha(MatParamTexture texture) {
        Image image = texture.getTextureValue() == null
                ? null
                : texture.getTextureValue().getImage();
        boolean hasAlpha = image != null && !WITHOUT_ALPHA.contains(image.getFormat());
        for (int i = 0; hasAlpha && i < COLOR_WORDS.size(); i++) {
            if (texture.getName().contains(COLOR_WORDS.get(i))) {
                return true;
            }
        }
        return image != null && isMask(texture);
    }

    static Cutout.Wrap wrapOf(Texture texture, Texture.WrapAxis axis) {
        return switch (texture.getWrap(axis)) {
            case Repeat -> Cutout.Wrap.REPEAT;
            case MirroredRepeat -> Cutout.Wrap.MIRROR;
            default -> Cutout.Wrap.CLAMP;
        };
    }
}
