package dev.petrichor.render.internal.sky;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Hash;
import dev.petrichor.render.internal.glsl.InGlsl;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** The shapes of clouds, as a texture that tiles. What its channels hold is for the shader alone. */
final class CloudNoise {
    // Red is broad billows, spread evenly from 0 to 1, so that the share above 1 - cover is the cover. Green is wisps.
    // Blue and alpha are red's slope along x and z, around a half.

    /** The side of the RGBA8 texture, which needs mipmaps and repeats. */
    @InGlsl
    static final int CLOUD_SHAPES_SIDE = 256;

    /** The metres that it covers; {@code Sky.glsl} has this too. */
    @InGlsl
    static final double CLOUD_TILE = 7680;

    private static final int TEXELS = CLOUD_SHAPES_SIDE * CLOUD_SHAPES_SIDE;

    private CloudNoise() {}

    /** Returns the second texture of {@code petrichor_skyDome}, in a new direct buffer. It is safe on any thread. */
    static ByteBuffer texels() {
        float[] billows = new float[TEXELS];
        float[] wisps = new float[TEXELS];
        addOctave(billows, 5, 0.8, false);
        addOctave(billows, 11, 1, true);
        addOctave(billows, 23, 0.5, true);
        addOctave(billows, 47, 0.22, true);
        for (int octave = 0; octave < 5; octave++) {
            addOctave(wisps, (6 << octave) + 1, 0.5 * Math.pow(0.58, octave), octave == 1 || octave == 2);
        }
        float[] sorted = billows.clone();
        Arrays.sort(sorted);
        ByteBuffer texels = ByteBuffer.allocateDirect(4 * TEXELS);
        for (int i = 0; i < TEXELS; i++) {
            int x = i % CLOUD_SHAPES_SIDE;
            int z = i / CLOUD_SHAPES_SIDE;
            texels.put(level(Arrays.binarySearch(sorted, billows[i]) / (double) TEXELS))
                    .put(level(0.5 + wisps[i]))
                    .put(level(0.5 + at(billows, x + 2, z) - at(billows, x - 2, z)))
                    .put(level(0.5 + at(billows, x, z + 2) - at(billows, x, z - 2)));
        }
        return texels.flip();
    }

    /** Adds noise of mean 0 with this many cells a side: round puffs, or smooth swells. */
    private static void addOctave(float[] sum, int cells, double weight, boolean puffs) {
        double[] jitter = new double[2 * cells * cells];
        Arrays.setAll(jitter, i -> 0.5 + 0.5 * Hash.signed(Hash.of(cells, i, 0)));
        for (int i = 0; i < TEXELS; i++) {
            int row = i / CLOUD_SHAPES_SIDE;
            double u = (i % CLOUD_SHAPES_SIDE) * cells / (double) CLOUD_SHAPES_SIDE;
            double v = row * cells / (double) CLOUD_SHAPES_SIDE;
            sum[i] += (float) (weight * (puffs ? puff(jitter, cells, u, v) : swell(jitter, cells, u, v)));
        }
    }

    /** Worley's noise, squared and upside down. */
    private static double puff(double[] jitter, int cells, double u, double v) {
        double nearest = 1;
        for (int row = (int) v - 1; row <= (int) v + 1; row++) {
            for (int column = (int) u - 1; column <= (int) u + 1; column++) {
                int cell = cell(cells, column, row);
                double across = column + jitter[cell] - u;
                double down = row + jitter[cell + 1] - v;
                nearest = Math.min(nearest, across * across + down * down);
            }
        }
        return 0.22 - nearest;
    }

    private static double swell(double[] jitter, int cells, double u, double v) {
        int column = (int) u;
        int row = (int) v;
        return Curves.bilinear(
                        jitter[cell(cells, column, row)],
                        jitter[cell(cells, column + 1, row)],
                        jitter[cell(cells, column, row + 1)],
                        jitter[cell(cells, column + 1, row + 1)],
                        Curves.smooth(u - column),
                        Curves.smooth(v - row))
                - 0.5;
    }

    private static int cell(int cells, int column, int row) {
        return 2 * ((row + cells) % cells * cells + (column + cells) % cells);
    }

    private static float at(float[] values, int x, int z) {
        return values[(z & (CLOUD_SHAPES_SIDE - 1)) * CLOUD_SHAPES_SIDE + (x & (CLOUD_SHAPES_SIDE - 1))];
    }

    private static byte level(double value) {
        return (byte) (int) (255 * Curves.clamp(value) + 0.5);
    }
}
