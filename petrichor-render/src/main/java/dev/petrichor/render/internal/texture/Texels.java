package dev.petrichor.render.internal.texture;

import dev.petrichor.internal.Curves;

/** Texels as packed RGBA, red in the top byte. */
public final class Texels {
    private Texels() {}

    public static int channel(int texel, int channel) {
        return texel >>> (24 - 8 * channel) & 0xFF;
    }

    public static int pack(int red, int green, int blue, int alpha) {
        return red << 24 | green << 16 | blue << 8 | alpha;
    }

    /** Brings texels to a square of a size. */
    public static int[] toSquare(int[] texels, int width, int height, int size) {
        return width == size && height == size
                ? texels
                : resize(resize(texels, width, height, size), height, size, size);
    }

    public static int toByte(double value) {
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
