package dev.petrichor.jme.internal.scene;

import com.jme3.material.MatParam;
import com.jme3.material.MatParamTexture;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.image.ColorSpace;
import com.jme3.texture.image.ImageRaster;
import dev.petrichor.mesh.Cutout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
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

    /**
     * Returns which texels are drawn, for any one thread to read later. An image that only the GPU has, or whose format the
     * engine cannot read, counts as opaque: a dry patch under a tree is a smaller fault than rain indoors.
     */
    static Cutout.Texels texelsOf(Image image, boolean mask, float leastDrawn) {
        if (image.getData().isEmpty() || image.getData(0) == null) {
            return (column, row) -> true;
        }
        // The raster moves the position of its buffer, which must not be the game's.
        ByteBuffer data = image.getData(0).duplicate().clear().order(ByteOrder.LITTLE_ENDIAN);
        Image.Format format = image.getFormat();
        int blocksAcross = (image.getWidth() + 3) / 4;
        if (!mask && (format == Image.Format.DXT1A || format == Image.Format.DXT3 || format == Image.Format.DXT5)) {
            return (column, row) ->
                    blockAlpha(format, data, row / 4 * blocksAcross + column / 4, row % 4 * 4 + column % 4)
                            >= leastDrawn;
        }
        // The usual formats are read in place, at a tenth of the raster's cost.
        int width = image.getWidth();
        if (format == Image.Format.RGBA8 || format == Image.Format.ABGR8) {
            int channel = (format == Image.Format.RGBA8) == mask ? 0 : 3;
            return (column, row) -> (data.get(4 * (row * width + column) + channel) & 0xFF) >= 255 * leastDrawn;
        }
        try {
            data.order(image.getData(0).order());
            ImageRaster raster =
                    ImageRaster.create(new Image(format, image.getWidth(), image.getHeight(), data, ColorSpace.Linear));
            ColorRGBA colour = new ColorRGBA();
            return (column, row) ->
                    (mask ? raster.getPixel(column, row, colour).r : raster.getPixel(column, row, colour).a)
                            >= leastDrawn;
        } catch (UnsupportedOperationException e) {
            return (column, row) -> true;
        }
    }

    /** Decodes one texel of a block of 4 by 4, as EXT_texture_compression_s3tc describes. */
    private static float blockAlpha(Image.Format format, ByteBuffer data, int block, int texel) {
        if (format == Image.Format.DXT1A) {
            int code = data.getInt(8 * block + 4) >> (2 * texel) & 3;
            return code == 3 && data.getChar(8 * block) <= data.getChar(8 * block + 2) ? 0 : 1;
        }
        long bits = data.getLong(16 * block);
        if (format == Image.Format.DXT3) {
            return (bits >> (4 * texel) & 15) / 15f;
        }
        float first = (bits & 0xFF) / 255f;
        float second = (bits >> 8 & 0xFF) / 255f;
        int code = (int) (bits >> (16 + 3 * texel) & 7);
        int steps = first > second ? 7 : 5;
        if (code > steps) {
            return code - 6;
        }
        return first + (second - first) * (code < 2 ? code : (code - 1f) / steps);
    }
}
