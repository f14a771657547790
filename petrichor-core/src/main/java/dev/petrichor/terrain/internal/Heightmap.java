package dev.petrichor.terrain.internal;

import dev.petrichor.internal.Require;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Heights as a 16-bit picture, on their way into or out of a terrain. The top row has the least Z. */
public final class Heightmap {
    /** The greatest value. An 8-bit value is multiplied by 257 to match. */
    public static final int WHITE = 0xFFFF;

    private static final int EIGHT_BIT_STEP = 257;
    private static final int TERRACE_PASSES = 12;

    private final int columns;
    private final int rows;
    private final char[] values;

    /** Wraps unsigned values that go row by row, from 2 to 8193 each way. The array is not copied. */
    public Heightmap(int columns, int rows, char[] values) {
        Require.within("the number of columns", columns, 2, Terrain.MOST_SAMPLES);
        Require.within("the number of rows", rows, 2, Terrain.MOST_SAMPLES);
        Require.length("heights", values.length, columns, rows, 1);
        this.columns = columns;
        this.rows = rows;
        this.values = values;
    }

    /** Takes a terrain's heights, from {@link #blackOf} to {@link #whiteOf}. An imported map comes back exactly. */
    public static Heightmap of(Terrain terrain) {
        double black = blackOf(terrain);
        double range = whiteOf(terrain) - black;
        char[] values = new char[terrain.columns() * terrain.rows()];
        for (int i = 0; i < values.length; i++) {
            values[i] = (char) Math.round((height(terrain, i) - black) / range * WHITE);
        }
        return new Heightmap(terrain.columns(), terrain.rows(), values);
    }

    /** Returns the height that black stands for: 0, or less where the ground is lower. */
    public static float blackOf(Terrain terrain) {
        float least = 0;
        for (int i = 0; i < terrain.columns() * terrain.rows(); i++) {
            least = Math.min(least, height(terrain, i));
        }
        return least;
    }

    /** Returns the height that white stands for: the terrain's height scale, or more where the ground is higher. */
    public static float whiteOf(Terrain terrain) {
        float most = terrain.heightScale();
        for (int i = 0; i < terrain.columns() * terrain.rows(); i++) {
            most = Math.max(most, height(terrain, i));
        }
        return most;
    }

    private static float height(Terrain terrain, int sample) {
        return terrain.height(sample % terrain.columns(), sample / terrain.columns());
    }

    /** Returns the width in samples. */
    public int columns() {
        return columns;
    }

    /** Returns the height in samples. */
    public int rows() {
        return rows;
    }

    /** Returns one value, from 0 to 65535. */
    public int value(int column, int row) {
        return values[row * columns + column];
    }

    /** Returns a copy without the terraces of an 8-bit map. No value moves so far that it would round to another. */
    public Heightmap withoutTerraces() {
        char[] from = values.clone();
        char[] to = new char[values.length];
        for (int pass = 0; pass < TERRACE_PASSES; pass++) {
            for (int i = 0; i < values.length; i++) {
                int x = i % columns == 0 || i % columns == columns - 1 ? 0 : 1;
                int z = i < columns || i >= values.length - columns ? 0 : columns;
                int mean = (2 * from[i] + from[i - x] + from[i + x] + from[i - z] + from[i + z] + 3) / 6;
                int most = EIGHT_BIT_STEP / 2;
                to[i] = (char) Math.max(values[i] - most, Math.min(values[i] + most, mean));
            }
            char[] swapped = from;
            from = to;
            to = swapped;
        }
        return new Heightmap(columns, rows, from);
    }

    /**
     * Makes a terrain with a sample for each value.
     *
     * @param heightScale the height of white; black is 0
     * @param weights of any size, or null for all of layer 0
     * @throws IllegalArgumentException as {@link Terrain#of} does
     */
    public Terrain toTerrain(float spacing, float heightScale, List<TerrainLayer> layers, @Nullable WeightMap weights) {
        Require.within("the height scale", heightScale, 0.001, Terrain.HIGHEST);
        IntUnaryOperator tuples = weights == null ? null : weights.resampled(columns, rows);
        return Terrain.generate(
                columns, rows, spacing, heightScale, i -> values[i] / (double) WHITE * heightScale, layers, tuples);
    }
}
