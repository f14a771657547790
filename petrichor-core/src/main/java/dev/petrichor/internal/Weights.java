package dev.petrichor.internal;

/** Four weights packed in an int, with layer 0 in the top byte, so that big-endian bytes read as RGBA. */
public final class Weights {
    public static final int LAYERS = 4;
    public static final int FULL = 255;
    public static final int ALL_FIRST = FULL << 24;

    private Weights() {}

    public static int of(int tuple, int layer) {
        return tuple >>> shift(layer) & FULL;
    }

    public static int all(int layer) {
        return FULL << shift(layer);
    }

    private static int shift(int layer) {
        return 24 - 8 * layer;
    }

    /**
     * Scales four shares to sum to 255, by largest remainders. Unlike giving the rounding error to a fixed layer, that
     * never brings up a layer whose share is 0. Shares that are all 0 become layer 0. The array is overwritten.
     */
    public static int quantize(double[] shares) {
        double sum = shares[0] + shares[1] + shares[2] + shares[3];
        if (!(sum > 0)) {
            return ALL_FIRST;
        }
        int tuple = 0;
        int left = FULL;
        for (int layer = 0; layer < LAYERS; layer++) {
            double exact = shares[layer] / sum * FULL;
            int whole = (int) exact;
            shares[layer] = exact - whole;
            tuple |= whole << shift(layer);
            left -= whole;
        }
        for (; left > 0; left--) {
            int best = 0;
            for (int layer = 1; layer < LAYERS; layer++) {
                best = shares[layer] > shares[best] ? layer : best;
            }
            tuple += 1 << shift(best);
            shares[best] = -1;
        }
        return tuple;
    }

    /** Goes from one tuple to another as {@code amount} goes from 0 to 1. */
    public static int mix(int from, int to, double amount, double[] scratch) {
        for (int layer = 0; layer < LAYERS; layer++) {
            scratch[layer] = of(from, layer) + (of(to, layer) - of(from, layer)) * amount;
        }
        return quantize(scratch);
    }

    /** Shares a layer's weight among the others in proportion, or gives it to layer 0 where there are none. */
    public static int without(int tuple, int removed, double[] scratch) {
        for (int layer = 0; layer < LAYERS; layer++) {
            scratch[layer] = layer == removed ? 0 : of(tuple, layer);
        }
        return quantize(scratch);
    }
}
