package dev.petrichor.render.internal.depth;

import dev.petrichor.shelter.internal.exposure.DecalClearance;
import java.util.Arrays;

/**
 * A square of a texture that holds a window on a lattice of rays. Ray u lies in column {@code u mod side}, so a window
 * that moves keeps what it still shows. Work is marked and done in cells of 16 by 16 rays.
 */
public final class DepthPage {
    public static final int CELL = 16;

    /** In texels: what is left of a shader's own slack where a height has been rounded up the most. */
    private static final double LEAST_SLACK = 0.2;

    public final DepthFrame frame = new DepthFrame();

    /** Its place in the texture. */
    public final int left;

    public final int bottom;

    /** The cells along a side, at most 32. */
    public final int cells;

    /** How many texels of slack shaders add, to see through a decal, as {@link DecalClearance} does. */
    final double decalSlack;

    final double texelMetres;

    /** The window's first cell along each axis. */
    public final long[] first = new long[2];

    /** For each row of the window's cells, a bit for each that has to be drawn. */
    final int[] stale;

    /** Takes the metres between two rays. */
    public DepthPage(int left, int bottom, int side, double texelMetres) {
        decalSlack = Math.max(0, DecalClearance.METRES / texelMetres - LEAST_SLACK);
        this.texelMetres = texelMetres;
        this.left = left;
        this.bottom = bottom;
        cells = side / CELL;
        stale = new int[cells];
    }

    /** Takes another page's frame and window, with nothing to draw. */
    public void set(DepthPage other) {
        frame.set(other.frame);
        System.arraycopy(other.first, 0, first, 0, 2);
        Arrays.fill(stale, 0);
    }

    /** Returns how many rays lie between a point and the middle of the window. */
    public double drift(double x, double y, double z) {
        return Math.max(
                Math.abs(frame.ray(0, x, y) - (first[0] + cells / 2.0) * CELL),
                Math.abs(frame.ray(1, z, y) - (first[1] + cells / 2.0) * CELL));
    }

    /** Moves the window to a point, and marks only the cells that come into it. */
    public void centreOn(double x, double y, double z) {
        long oldU = first[0];
        long oldV = first[1];
        first[0] = Math.round(frame.ray(0, x, y) / CELL) - cells / 2;
        first[1] = Math.round(frame.ray(1, z, y) / CELL) - cells / 2;
        int kept = span(oldU - first[0], oldU - first[0] + cells - 1);
        for (int row = 0; row < cells; row++) {
            long before = first[1] + row - oldV;
            stale[row] = span(0, cells - 1) & (before >= 0 && before < cells ? ~kept : -1);
        }
    }

    public void markAll() {
        Arrays.fill(stale, span(0, cells - 1));
    }

    public void markNone() {
        Arrays.fill(stale, 0);
    }

    public void mark(int column, int row) {
        stale[row] |= 1 << column;
    }

    /** Marks the cells whose texels may depend on what is in a box of the world. */
    public void mark(double[] box, int margin) {
        int columns = cellsUnder(0, box, margin);
        for (int rows = cellsUnder(1, box, margin); rows != 0; rows &= rows - 1) {
            stale[Integer.numberOfTrailingZeros(rows)] |= columns;
        }
    }

    /** Returns a bit for each column of cells, or for axis 1 each row, that is within a margin of a box's shadow. */
    public int cellsUnder(int axis, double[] box, int margin) {
        double low = Math.max(box[1], frame.y(DepthRaster.NOTHING));
        if (box[4] < low) {
            return 0;
        }
        double least = Math.min(frame.ray(axis, box[2 * axis], low), frame.ray(axis, box[2 * axis], box[4]));
        double most = Math.max(frame.ray(axis, box[3 + 2 * axis], low), frame.ray(axis, box[3 + 2 * axis], box[4]));
        return span((long) (Math.floor((least - margin) / CELL) - (double) first[axis]), (long)
                (Math.floor((most + margin) / CELL) - (double) first[axis]));
    }

    /** Returns the bits from one cell to another, as far as they lie in the window. */
    int span(long from, long to) {
        if (to < 0 || from >= cells) {
            return 0;
        }
        return (-1 << (int) Math.max(0, from)) & (-1 >>> (Integer.SIZE - 1 - (int) Math.min(cells - 1, to)));
    }

    /** Returns the number of cells that have to be drawn. */
    public int staleCells() {
        int count = 0;
        for (int row : stale) {
            count += Integer.bitCount(row);
        }
        return count;
    }
}
