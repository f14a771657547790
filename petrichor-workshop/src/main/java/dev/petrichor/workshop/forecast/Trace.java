package dev.petrichor.workshop.forecast;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/** One quantity of a chart. It keeps the extremes of each column, so any number of rows fit and no peak is lost. */
final class Trace {
    private static final int COLUMNS = 2000;

    final String label;
    final Color colour;
    final boolean filled;

    private final ToDoubleFunction<ForecastRow> quantity;
    private final double[] lowest = new double[COLUMNS + 1];
    private final double[] highest = new double[COLUMNS + 1];

    Trace(String label, int rgb, boolean filled, ToDoubleFunction<ForecastRow> quantity) {
        this.label = label;
        this.colour = new Color(rgb);
        this.filled = filled;
        this.quantity = quantity;
        Arrays.fill(lowest, Double.POSITIVE_INFINITY);
        Arrays.fill(highest, Double.NEGATIVE_INFINITY);
    }

    /** Takes a row that lies a share, 0 to 1, of the way along. */
    void add(ForecastRow row, double along) {
        int column = (int) Math.round(along * COLUMNS);
        double value = quantity.applyAsDouble(row);
        lowest[column] = Math.min(lowest[column], value);
        highest[column] = Math.max(highest[column], value);
    }

    double trough() {
        return Arrays.stream(lowest).min().orElseThrow();
    }

    double peak() {
        return Arrays.stream(highest).max().orElseThrow();
    }

    /** Returns the line, or the area under it, with x from 0 to 1 and y in the quantity's units. */
    Path2D path() {
        Path2D path = new Path2D.Double();
        path.moveTo(0, filled ? 0 : highest[0]);
        for (int column = 0; column <= COLUMNS; column++) {
            if (lowest[column] <= highest[column]) {
                if (!filled) {
                    path.lineTo((double) column / COLUMNS, lowest[column]);
                }
                path.lineTo((double) column / COLUMNS, highest[column]);
            }
        }
        if (filled) {
            path.lineTo(1, 0);
        }
        return path;
    }
}
