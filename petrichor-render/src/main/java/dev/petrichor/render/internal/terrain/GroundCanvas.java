package dev.petrichor.render.internal.terrain;

import dev.petrichor.internal.Curves;

/** A square of ground that wraps round, with a depth buffer, so that things strewn on it overlap as real ones do. */
final class GroundCanvas {
    static final int SIZE = 512;

    private static final int TEXELS = SIZE * SIZE;
    private static final int SHADE_REACH = 3;

    /** The side of a texel, in metres. */
    final double texel;

    private final float[] heights = new float[TEXELS];
    private final int[] colours = new int[TEXELS];
    private final float[] roughness = new float[TEXELS];

    GroundCanvas(double metres) {
        texel = metres / SIZE;
    }

    /** Blends two sRGB colours. */
    static int blend(int from, int to, double amount) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= (int) Math.round(Curves.mix(from >> shift & 255, to >> shift & 255, amount)) << shift;
        }
        return rgb;
    }

    static int shade(int rgb, double brightness) {
        int shaded = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            shaded |= (int) Math.max(0, Math.min(255, (rgb >> shift & 255) * brightness + 0.5)) << shift;
        }
        return shaded;
    }

    private static int index(int x, int y) {
        return (y & (SIZE - 1)) * SIZE + (x & (SIZE - 1));
    }

    double height(int x, int y) {
        return heights[index(x, y)];
    }

    /** Sets a texel. Height is in metres. */
    void set(int x, int y, double height, int rgb, double rough) {
        heights[index(x, y)] = (float) height;
        colours[index(x, y)] = rgb;
        roughness[index(x, y)] = (float) rough;
    }

    /** Covers a share of a texel, unless something higher is there. */
    void lay(int x, int y, double height, int rgb, double rough, double cover) {
        int at = index(x, y);
        if (height > heights[at]) {
            double blended = Curves.mix(heights[at], height, cover);
            set(x, y, blended, blend(colours[at], rgb, cover), Curves.mix(roughness[at], rough, cover));
        }
    }

    /** What lies lower than its surroundings is occluded. */
    PbrMaps toMaps() {
        PbrMaps maps = new PbrMaps(SIZE, texel * SIZE);
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                double around = height(x - SHADE_REACH, y)
                        + height(x + SHADE_REACH, y)
                        + height(x, y - SHADE_REACH)
                        + height(x, y + SHADE_REACH);
                double sunken = (around / 4 - height(x, y)) / (SHADE_REACH * texel);
                int rgb = colours[index(x, y)];
                maps.setColor(x, y, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0);
                maps.setSurface(x, y, height(x, y), Math.max(0.35, 0.9 - 0.9 * sunken), roughness[index(x, y)]);
            }
        }
        return maps;
    }
}
