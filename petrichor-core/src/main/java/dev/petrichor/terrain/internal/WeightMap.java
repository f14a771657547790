package dev.petrichor.terrain.internal;

import dev.petrichor.internal.Require;
import dev.petrichor.internal.Weights;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Weights as a picture of any size, whose red, green, blue and alpha are layers 0 to 3. They need not sum to 255. */
public final class WeightMap {
    private final int width;
    private final int height;
    private final byte[] rgba;
    private final int channels;

    /**
     * Wraps four bytes for each pixel, row by row. The array is not copied. An alpha that is opaque everywhere is taken
     * to mean nothing, and a pixel that is all 0 is layer 0.
     */
    public WeightMap(int width, int height, byte[] rgba) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a weight map cannot be " + width + " by " + height + " pixels");
        }
        Require.length("weights", rgba.length, width, height, Weights.LAYERS);
        this.width = width;
        this.height = height;
        this.rgba = rgba;
        channels = isEverywhere(3, Weights.FULL) ? 3 : 4;
    }

    private boolean isEverywhere(int channel, int value) {
        for (int i = channel; i < rgba.length; i += Weights.LAYERS) {
            if (rgba[i] != (byte) value) {
                return false;
            }
        }
        return true;
    }

    /** Returns the number of layers that a terrain needs for these weights, from 1 to 4. */
    public int layersUsed() {
        int used = channels;
        while (used > 1 && isEverywhere(used - 1, 0)) {
            used--;
        }
        return used;
    }

    /** Lays the picture's corners on the grid's. The tent filter widens when shrinking, so no thin line is skipped. */
    IntUnaryOperator resampled(int columns, int rows) {
        double stepX = (width - 1.0) / (columns - 1);
        double stepY = (height - 1.0) / (rows - 1);
        double[] shares = new double[Weights.LAYERS];
        return sample -> {
            Arrays.fill(shares, 0);
            int row = sample / columns;
            gather(sample % columns * stepX, row * stepY, Math.max(1, stepX), Math.max(1, stepY), shares);
            return Weights.quantize(shares);
        };
    }

    private void gather(double atX, double atY, double reachX, double reachY, double[] shares) {
        for (int y = (int) Math.max(0, Math.floor(atY - reachY) + 1); y < Math.min(height, atY + reachY); y++) {
            for (int x = (int) Math.max(0, Math.floor(atX - reachX) + 1); x < Math.min(width, atX + reachX); x++) {
                add(y * width + x, (1 - Math.abs(x - atX) / reachX) * (1 - Math.abs(y - atY) / reachY), shares);
            }
        }
    }

    /** Normalizes first, or a bright pixel would outweigh its dim neighbours. */
    private void add(int pixel, double share, double[] shares) {
        int sum = 0;
        for (int layer = 0; layer < channels; layer++) {
            sum += rgba[Weights.LAYERS * pixel + layer] & 0xFF;
        }
        if (sum == 0) {
            shares[0] += share;
            return;
        }
        for (int layer = 0; layer < channels; layer++) {
            shares[layer] += share * (rgba[Weights.LAYERS * pixel + layer] & 0xFF) / sum;
        }
    }
}
