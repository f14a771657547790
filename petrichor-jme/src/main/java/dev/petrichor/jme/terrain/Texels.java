package dev.petrichor.jme.terrain;

import com.jme3.math.ColorRGBA;
import com.jme3.texture.Image;
import com.jme3.texture.image.ImageRaster;
import dev.petrichor.internal.Curves;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Brings a texture of any size and format to a square of packed RGBA, red in the top byte. */
final class Texels {
    private Texels() {}

    static boolean canRead(Image image) {
        if (image.getData().isEmpty() || image.getData(0) == null) {
            return false;
        }
        try {
            return BlockCompression.covers(image)
                    || ImageRaster.create(image, 0).getWidth() > 0;
        } catch (UnsupportedOperationException e) {
            return false;
        }
    }

    static int channel(int texel, int channel) {
        return texel >>> (24 - 8 * channel) & 0xFF;
    }

    static int pack(int red, int green, int blue, int alpha) {
        return red << 24 | green << 16 | blue << 8 | alpha;
    }

    /** No image gives white. */
    static int[] of(@Nullable Image image, int size) {
        if (image == null) {
            int[] white = new int[size * size];
            Arrays.fill(white, -1);
            return white;
        }
        int[] texels = BlockCompression.covers(image) ? BlockCompression.decode(image) : read(image);
        return image.getWidth() == size && image.getHeight() == size
                ? texels
                : resize(resize(texels, image.getWidth(), image.getHeight(), size), image.getHeight(), size, size);
    }

    private static int[] read(Image image) {
        ImageRaster raster = ImageRaster.create(image, 0);
        ColorRGBA color = new ColorRGBA();
        int[] texels = new int[image.getWidth() * image.getHeight()];
        for (int y = 0, next = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                raster.getPixel(x, y, color);
                texels[next++] = pack(toByte(color.r), toByte(color.g), toByte(color.b), 0xFF);
            }
        }
        // The raster moves the position of a buffer that is the game's.
        image.getData(0).rewind();
        return texels;
    }

    static int toByte(double value) {
        return (int) (255 * Curves.clamp(value) + 0.5);
    }

    /** Filters each row to a new length with a tent that wraps round, and returns them as columns. */
    private static int[] resize(int[] texels, int width, int height, int size) {
        int[] resized = new int[size * height];
        double step = width / (double) size;
        double reach = Math.max(1, step);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < size; x++) {
                double centre = (x + 0.5) * step - 0.5;
                double red = 0;
                double green = 0;
                double blue = 0;
                double sum = 0;
                for (int from = (int) Math.ceil(centre - reach); from < centre + reach; from++) {
                    double share = 1 - Math.abs(from - centre) / reach;
                    int texel = texels[y * width + Math.floorMod(from, width)];
                    red += share * channel(texel, 0);
                    green += share * channel(texel, 1);
                    blue += share * channel(texel, 2);
                    sum += share * 255;
                }
                resized[x * height + y] = pack(toByte(red / sum), toByte(green / sum), toByte(blue / sum), 0xFF);
            }
        }
        return resized;
    }
}
