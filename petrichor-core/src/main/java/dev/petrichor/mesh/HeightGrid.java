package dev.petrichor.mesh;

import dev.petrichor.internal.Require;
import java.util.Objects;

/**
 * Heights on a regular grid in world space. Each cell is two triangles, which meet on the diagonal from its lowest X and
 * Z to its highest. The array is shared, not copied: do not change it while the grid is in use.
 */
public final class HeightGrid {
    private final float[] heights;
    private final int columns;
    private final int rows;
    private final Bounds bounds;

    /**
     * Wraps heights that go row by row, with the first sample at the least X and Z and the last at the most. Heights and
     * edges are in world units.
     *
     * @param columns samples along X, at least 2
     * @param rows samples along Z, at least 2
     * @throws IllegalArgumentException if the array has another length, the grid has no area, or a number is NaN or
     *     infinite
     */
    public HeightGrid(int columns, int rows, float[] heights, float minX, float minZ, float maxX, float maxZ) {
        Require.within("the number of columns", columns, 2, Integer.MAX_VALUE);
        Require.within("the number of rows", rows, 2, Integer.MAX_VALUE);
        Require.length("heights", heights.length, columns, rows, 1);
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (float height : heights) {
            low = Math.min(low, height);
            high = Math.max(high, height);
        }
        bounds = new Bounds(minX, low, minZ, maxX, high, maxZ);
        if (!(minX < maxX && minZ < maxZ && Float.isFinite(high - low) && Float.isFinite(bounds.longestSide()))) {
            throw new IllegalArgumentException("a height grid must be finite and have an area, unlike " + bounds);
        }
        this.heights = heights;
        this.columns = columns;
        this.rows = rows;
    }

    /** Returns the number of samples along X. */
    public int columns() {
        return columns;
    }

    /** Returns the number of samples along Z. */
    public int rows() {
        return rows;
    }

    /**
     * Returns one sample's height in world units. Columns and rows count from 0.
     *
     * @throws IndexOutOfBoundsException if there is no such sample
     */
    public float height(int column, int row) {
        return heights[Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns)];
    }

    /** Returns the box around the samples. */
    public Bounds bounds() {
        return bounds;
    }

    float[] positions() {
        float[] positions = new float[3 * heights.length];
        double stepX = ((double) bounds.maxX() - bounds.minX()) / (columns - 1);
        double stepZ = ((double) bounds.maxZ() - bounds.minZ()) / (rows - 1);
        for (int i = 0; i < heights.length; i++) {
            int row = i / columns;
            positions[3 * i] = (float) (bounds.minX() + i % columns * stepX);
            positions[3 * i + 1] = heights[i];
            positions[3 * i + 2] = (float) (bounds.minZ() + row * stepZ);
        }
        return positions;
    }

    int[] indices() {
        int[] indices = new int[3 * triangleCount()];
        int next = 0;
        for (int row = 0; row < rows - 1; row++) {
            for (int at = row * columns; at < (row + 1) * columns - 1; at++) {
                indices[next++] = at;
                indices[next++] = at + columns + 1;
                indices[next++] = at + 1;
                indices[next++] = at;
                indices[next++] = at + columns;
                indices[next++] = at + columns + 1;
            }
        }
        return indices;
    }

    int triangleCount() {
        return 2 * (columns - 1) * (rows - 1);
    }
}
