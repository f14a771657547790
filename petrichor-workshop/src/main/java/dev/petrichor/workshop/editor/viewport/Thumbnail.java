package dev.petrichor.workshop.editor.viewport;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.image.ImageRaster;
import dev.petrichor.workshop.editor.ui.Theme;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A small picture of a terrain layer's colour. */
public final class Thumbnail {
    public static final int SIDE = 64;

    private static final int SAMPLES = 2;

    /** Rows of colours as {@link Theme} packs them. */
    public final int[] pixels = new int[SIDE * SIDE];

    /** Draws a material, or the chequer that stands in for a missing one. */
    Thumbnail(@Nullable Material material) {
        ColorRGBA tint = firstOf(material, "BaseColor", "Diffuse", "Color") instanceof ColorRGBA colour
                ? colour
                : ColorRGBA.White;
        ImageRaster texture = firstOf(material, "BaseColorMap", "DiffuseMap", "ColorMap") instanceof Texture map
                ? readable(map.getImage())
                : null;
        for (int i = 0; i < pixels.length; i++) {
            int x = i % SIDE;
            int y = i / SIDE;
            if (material == null) {
                pixels[i] = Theme.rgb((x / 16 + y / 16) % 2 == 0 ? 0xff00ff : 0x200020);
            } else {
                ColorRGBA colour = (texture == null ? tint : mean(texture, x, y).mult(tint)).getAsSrgb();
                colour.clamp();
                pixels[i] = Theme.rgb(colour.asIntRGBA() >>> 8);
            }
        }
    }

    private static @Nullable Object firstOf(@Nullable Material material, String... parameters) {
        return material == null
                ? null
                : Arrays.stream(parameters)
                        .map(material::<Object>getParamValue)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }

    private static @Nullable ImageRaster readable(@Nullable Image image) {
        try {
            return image == null ? null : ImageRaster.create(image, 0, 0, true);
        } catch (UnsupportedOperationException compressed) {
            return null;
        }
    }

    private static ColorRGBA mean(ImageRaster texture, int x, int y) {
        ColorRGBA sum = new ColorRGBA(0, 0, 0, 0);
        for (int i = 0; i < SAMPLES * SAMPLES; i++) {
            sum.addLocal(texture.getPixel(
                    (x * SAMPLES + i % SAMPLES) * texture.getWidth() / (SIDE * SAMPLES),
                    (y * SAMPLES + i / SAMPLES) * texture.getHeight() / (SIDE * SAMPLES)));
        }
        return sum.multLocal(1f / (SAMPLES * SAMPLES));
    }
}
