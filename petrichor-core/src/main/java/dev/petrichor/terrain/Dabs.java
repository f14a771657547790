package dev.petrichor.terrain;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Weights;
import org.jspecify.annotations.Nullable;

/**
 * What one stroke's dabs do to the samples. Their progress is kept in floats until the stroke ends: in the stored bytes,
 * a weak brush would round to no change and stall.
 */
final class Dabs {
    // At full strength, two dabs paint all the way; at the weakest, one still moves a weight by 1.
    private static final double PAINT_RATE = 0.5;
    private static final double LIFT_PER_RADIUS = 0.05;
    // At 1, a chequered pattern would swap its squares in place of fading.
    private static final double SMOOTH_RATE = 0.8;
    private static final int MOST_SMOOTH_PASSES = 4;

    private final Transaction edit;
    private final Terrain terrain;
    private final Tool tool;
    private final Brush brush;
    private final double reach;
    private final int channels;
    /** By tile: how far each sample is painted, or, for smoothing, its four exact weights. */
    private final float[] @Nullable [] progress;

    private final double[] shares = new double[Weights.LAYERS];
    private float[] window = new float[0];
    private int minColumn;
    private int minRow;
    private int maxColumn;
    private int maxRow;

    Dabs(Transaction edit, Tool tool, Brush brush) {
        this.edit = edit;
        this.tool = tool;
        this.brush = brush;
        terrain = edit.terrain;
        reach = brush.reach(terrain.spacing);
        channels = tool.kind == Tool.Kind.SMOOTH_WEIGHTS ? Weights.LAYERS : 1;
        progress = new float[edit.tileCount()][];
    }

    /** Dabs at a place that is given in samples. */
    void dab(double x, double z) {
        minColumn = (int) Math.max(0, Math.ceil(x - reach));
        minRow = (int) Math.max(0, Math.ceil(z - reach));
        maxColumn = (int) Math.min(terrain.columns - 1, Math.floor(x + reach));
        maxRow = (int) Math.min(terrain.rows - 1, Math.floor(z + reach));
        if (minColumn > maxColumn || minRow > maxRow) {
            return;
        }
        boolean smooths = tool.kind == Tool.Kind.SMOOTH_WEIGHTS || tool.kind == Tool.Kind.SMOOTH_HEIGHTS;
        // A pass blurs by one sample, which a wide brush would hardly show.
        for (int pass = smooths ? (int) Math.min(MOST_SMOOTH_PASSES, 1 + reach / 6) : 1; pass > 0; pass--) {
            if (smooths) {
                fillWindow();
            }
            sweep(x, z);
        }
        edit.announce();
    }

    private void sweep(double x, double z) {
        for (int row = minRow; row <= maxRow; row++) {
            for (int column = minColumn; column <= maxColumn; column++) {
                double distance = Math.sqrt((column - x) * (column - x) + (row - z) * (row - z));
                if (distance < reach) {
                    touch(column, row, brush.profile(distance, reach));
                }
            }
        }
    }

    private void touch(int column, int row, double share) {
        double amount = share * brush.strength();
        double height = terrain.height(row * terrain.columns + column);
        switch (tool.kind) {
            case PAINT, ERASE -> paint(column, row, share);
            case SMOOTH_WEIGHTS -> smoothWeights(column, row, amount);
            case RAISE -> sculpt(column, row, height + amount * LIFT_PER_RADIUS * brush.radius());
            case LOWER -> sculpt(column, row, height - amount * LIFT_PER_RADIUS * brush.radius());
            case FLATTEN -> sculpt(column, row, Curves.lerp(height, tool.height, amount));
            case SMOOTH_HEIGHTS -> sculpt(column, row, blurred(column, row, 0, amount));
        }
    }

    private void sculpt(int column, int row, double height) {
        float kept = (float) Math.max(-Terrain.HIGHEST, Math.min(Terrain.HIGHEST, height));
        edit.write(column, row, Float.floatToRawIntBits(kept));
    }

    private void paint(int column, int row, double share) {
        float[] painted = progressAt(column, row);
        int at = Transaction.within(column, row);
        // The brush's profile is also its ceiling, or a held brush would fill out to a hard, jagged disc.
        if (painted[at] < share) {
            int from = edit.original(column, row);
            boolean adds = tool.kind == Tool.Kind.PAINT;
            int to = adds ? Weights.all(tool.layer) : Weights.without(from, tool.layer, shares);
            // A dab moves the weight by a fixed amount, not by a share of what is left, so weak clicks get there too.
            int left = Math.max(1, adds ? Weights.FULL - Weights.of(from, tool.layer) : Weights.of(from, tool.layer));
            double step = share * brush.strength() * PAINT_RATE * Weights.FULL / left;
            painted[at] = (float) Math.min(share, painted[at] + step);
            edit.write(column, row, Weights.mix(from, to, painted[at], shares));
        }
    }

    private void smoothWeights(int column, int row, double amount) {
        float[] exact = progressAt(column, row);
        for (int layer = 0; layer < channels; layer++) {
            shares[layer] = blurred(column, row, layer, amount);
            exact[channels * Transaction.within(column, row) + layer] = (float) shares[layer];
        }
        edit.write(column, row, Weights.quantize(shares));
    }

    private float[] progressAt(int column, int row) {
        float[] tile = progress[edit.tile(column, row)];
        if (tile == null) {
            tile = new float[channels * Edit.SAMPLES];
            for (int i = 0; channels > 1 && i < tile.length; i++) {
                int x = Math.min(terrain.columns - 1, (column & -Edit.SIDE) + i / channels % Edit.SIDE);
                int z = Math.min(terrain.rows - 1, (row & -Edit.SIDE) + i / channels / Edit.SIDE);
                tile[i] = Weights.of(edit.current(x, z), i % channels);
            }
            progress[edit.tile(column, row)] = tile;
        }
        return tile;
    }

    /** Copies the dab's box and a border, so that a pass reads none of its own results and leans to no side. */
    private void fillWindow() {
        int size = channels * (maxColumn - minColumn + 3) * (maxRow - minRow + 3);
        window = window.length < size ? new float[size] : window;
        int next = 0;
        for (int z = minRow - 1; z <= maxRow + 1; z++) {
            int row = Math.max(0, Math.min(terrain.rows - 1, z));
            for (int x = minColumn - 1; x <= maxColumn + 1; x++, next += channels) {
                int column = Math.max(0, Math.min(terrain.columns - 1, x));
                if (channels == 1) {
                    window[next] = terrain.height(row * terrain.columns + column);
                } else {
                    int at = channels * Transaction.within(column, row);
                    System.arraycopy(progressAt(column, row), at, window, next, channels);
                }
            }
        }
    }

    private double blurred(int column, int row, int channel, double amount) {
        int stride = channels * (maxColumn - minColumn + 3);
        int at = (row - minRow + 1) * stride + channels * (column - minColumn + 1) + channel;
        double around =
                (double) window[at - channels] + window[at + channels] + window[at - stride] + window[at + stride];
        return Curves.lerp(window[at], around / 4, SMOOTH_RATE * amount);
    }
}
