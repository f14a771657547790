package dev.petrichor.terrain;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import dev.petrichor.internal.Weights;
import dev.petrichor.internal.trace.Coordinates;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A grid of heights, up to four layers, and for each sample the layers' weights, which sum to 255.
 *
 * <p>Sample (column, row) lies at x = column * spacing and z = row * spacing, with Y up. Arrays go row by row. A
 * {@link TerrainEditor} changes a terrain in place; while none does, any thread may read it. Queries allocate nothing.
 */
public final class Terrain {
    /** The most layers that a terrain may have: 4. */
    public static final int MOST_LAYERS = Weights.LAYERS;

    /** The most samples along a side: 8193. */
    public static final int MOST_SAMPLES = 8193;

    /** The farthest that a height may be from 0: a million terrain units. */
    public static final float HIGHEST = 1e6f;

    final int columns;
    final int rows;
    final float spacing;
    final ChangeStamps stamps;

    /** The bits of floats, so that history treats heights and weights alike. */
    final int[] heights;

    int @Nullable [] weights;
    List<TerrainLayer> layers;

    private final float heightScale;

    /** Takes over the arrays, whose lengths must fit, and checks what they hold. */
    Terrain(
            int columns,
            int rows,
            float spacing,
            float heightScale,
            int[] heights,
            int @Nullable [] weights,
            List<TerrainLayer> layers) {
        this.columns = columns;
        this.rows = rows;
        this.spacing = (float) Require.within("the spacing", spacing, 0.001, 1e4);
        this.heightScale = (float) Require.within("the height scale", heightScale, 0.001, HIGHEST);
        this.heights = heights;
        this.weights = weights;
        this.layers = checked(layers);
        stamps = new ChangeStamps(columns, rows);
        for (int i = 0; i < heights.length; i++) {
            if (!(Math.abs(height(i)) <= HIGHEST)) {
                Require.within("the height at " + place(i), height(i), -HIGHEST, HIGHEST);
            }
            checkWeights(i);
        }
    }

    /** Returns level ground at height 0, all of layer 0. The ranges are those of {@link #of}. */
    public static Terrain flat(int columns, int rows, float spacing, List<TerrainLayer> layers) {
        return of(columns, rows, spacing, new float[samples(columns, rows)], layers, null);
    }

    /**
     * Copies the arrays into a new terrain.
     *
     * @param columns samples along X, from 2 to 8193
     * @param rows samples along Z, likewise
     * @param spacing the distance between samples, from 0.001 to 10,000
     * @param heights one for each sample, row by row, each within {@link #HIGHEST} of 0
     * @param layers one to four
     * @param weights four bytes for each sample that sum to 255, or null for all of layer 0
     * @throws IllegalArgumentException naming what is wrong, and where
     */
    public static Terrain of(
            int columns,
            int rows,
            float spacing,
            float[] heights,
            List<TerrainLayer> layers,
            byte @Nullable [] weights) {
        samples(columns, rows);
        Require.length("heights", heights.length, columns, rows, 1);
        float scale = 1;
        for (float height : heights) {
            scale = height > scale ? Math.min(HIGHEST, height) : scale;
        }
        IntUnaryOperator tuples = null;
        if (weights != null) {
            Require.length("weights", weights.length, columns, rows, MOST_LAYERS);
            tuples = ByteBuffer.wrap(weights).asIntBuffer()::get;
        }
        return generate(columns, rows, spacing, scale, i -> heights[i], layers, tuples);
    }

    /**
     * Like {@link #of}, but asks for each sample by its index, so that a large terrain is never in memory twice.
     *
     * @param heightScale the height that white stands for in a heightmap, from 0.001 to {@link #HIGHEST}
     * @param weights four bytes that sum to 255, with layer 0 in the highest; or null for all of layer 0
     */
    public static Terrain generate(
            int columns,
            int rows,
            float spacing,
            float heightScale,
            IntToDoubleFunction heights,
            List<TerrainLayer> layers,
            @Nullable IntUnaryOperator weights) {
        int[] bits = new int[samples(columns, rows)];
        Arrays.setAll(bits, i -> Float.floatToRawIntBits((float) heights.applyAsDouble(i)));
        int[] tuples = null;
        if (weights != null) {
            tuples = new int[bits.length];
            Arrays.setAll(tuples, weights);
        }
        return new Terrain(columns, rows, spacing, heightScale, bits, tuples, layers);
    }

    static int samples(int columns, int rows) {
        Require.within("the number of columns", columns, 2, MOST_SAMPLES);
        Require.within("the number of rows", rows, 2, MOST_SAMPLES);
        return columns * rows;
    }

    static List<TerrainLayer> checked(List<TerrainLayer> layers) {
        checkLayerCount(layers.size());
        return List.copyOf(layers);
    }

    static void checkLayerCount(int count) {
        if (count > MOST_LAYERS) {
            throw new IllegalArgumentException("a terrain has at most 4 layers, not " + count
                    + ": its weights are one RGBA tuple, so a fifth layer is a deliberate change of format");
        }
        if (count < 1) {
            throw new IllegalArgumentException("a terrain needs at least one layer");
        }
    }

    private void checkWeights(int index) {
        int sum = 0;
        for (int layer = 0; layer < MOST_LAYERS; layer++) {
            int weight = Weights.of(tuple(index), layer);
            sum += weight;
            if (weight > 0 && layer >= layers.size()) {
                throw new IllegalArgumentException("the weights at " + place(index) + " use layer " + layer
                        + ", but the last layer is " + (layers.size() - 1));
            }
        }
        if (sum != Weights.FULL) {
            throw new IllegalArgumentException("the weights at " + place(index) + " sum to " + sum + ", not 255");
        }
    }

    private String place(int index) {
        return "column " + index % columns + ", row " + index / columns;
    }

    /** Returns a terrain that shares nothing with this one, to save on another thread or to edit apart. */
    public Terrain copy() {
        return new Terrain(
                columns, rows, spacing, heightScale, heights.clone(), weights == null ? null : weights.clone(), layers);
    }

    /** Returns the number of samples along X. */
    public int columns() {
        return columns;
    }

    /** Returns the number of samples along Z. */
    public int rows() {
        return rows;
    }

    /** Returns the distance between neighbouring samples, in terrain units. */
    public float spacing() {
        return spacing;
    }

    /** Returns the length along X, in terrain units. */
    public float width() {
        return (columns - 1) * spacing;
    }

    /** Returns the length along Z, in terrain units. */
    public float depth() {
        return (rows - 1) * spacing;
    }

    /** Returns the height that white stands for in a heightmap. Sculpting may go above it, and below 0. */
    public float heightScale() {
        return heightScale;
    }

    /** Returns the layers, in an immutable list that is the same object until they change. */
    public List<TerrainLayer> layers() {
        return layers;
    }

    /** Returns whether there is a weight array. Without one, the terrain is all of layer 0. */
    public boolean hasWeights() {
        return weights != null;
    }

    /** Returns one sample's height, in terrain units. Columns and rows count from 0. */
    public float height(int column, int row) {
        return height(index(column, row));
    }

    /** Returns one sample's weight, from 0 to 255, for a layer from 0 to 3. */
    public int weight(int column, int row, int layer) {
        return Weights.of(tuple(index(column, row)), Objects.checkIndex(layer, MOST_LAYERS));
    }

    /** Returns a copy of all the heights, as for a physics engine's height field. */
    public float[] copyHeights() {
        float[] copy = new float[heights.length];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = height(i);
        }
        return copy;
    }

    /** Returns a copy of all the weights as RGBA, whether or not the terrain stores any. */
    public byte[] copyWeights() {
        ByteBuffer bytes = ByteBuffer.allocate(MOST_LAYERS * heights.length);
        for (int i = 0; i < heights.length; i++) {
            bytes.putInt(tuple(i));
        }
        return bytes.array();
    }

    /** Returns whether a place is over the terrain, its edges included. */
    public boolean contains(double x, double z) {
        Coordinates.checkPlace(x, z);
        return x >= 0 && z >= 0 && x <= width() && z <= depth();
    }

    /** Returns the height of the surface as it is drawn in full detail, or NaN beyond the edges. */
    public double heightAt(double x, double z) {
        return contains(x, z) ? surface(x / spacing, z / spacing) : Double.NaN;
    }

    /** Returns the slope in degrees from level, or NaN beyond the edges. */
    public double slopeAt(double x, double z) {
        return contains(x, z) ? slope((int) Math.round(x / spacing), (int) Math.round(z / spacing)) : Double.NaN;
    }

    /** Returns a layer's share of the ground, from 0 to 1, as for choosing a footstep's sound. It is 0 off the edges. */
    public double weightAt(double x, double z, int layer) {
        Objects.checkIndex(layer, MOST_LAYERS);
        if (!contains(x, z)) {
            return 0;
        }
        int column = Math.min(columns - 2, (int) (x / spacing));
        int row = Math.min(rows - 2, (int) (z / spacing));
        int at = row * columns + column;
        return Curves.overTriangles(
                        Weights.of(tuple(at), layer),
                        Weights.of(tuple(at + 1), layer),
                        Weights.of(tuple(at + columns), layer),
                        Weights.of(tuple(at + columns + 1), layer),
                        x / spacing - column,
                        z / spacing - row)
                / Weights.FULL;
    }

    /**
     * Returns how far along a ray it first meets the surface, from either side, in lengths of the direction. A miss is
     * positive infinity.
     */
    public double raycast(double x, double y, double z, double towardX, double towardY, double towardZ) {
        Coordinates.checkRay(x, y, z, towardX, towardY, towardZ);
        return RayWalk.cast(this, x / spacing, y, z / spacing, towardX / spacing, towardY, towardZ / spacing);
    }

    private int index(int column, int row) {
        return Objects.checkIndex(row, rows) * columns + Objects.checkIndex(column, columns);
    }

    float height(int index) {
        return Float.intBitsToFloat(heights[index]);
    }

    int tuple(int index) {
        return weights == null ? Weights.ALL_FIRST : weights[index];
    }

    /** Returns the heights, or the weight array, which this makes if need be. */
    int[] writable(boolean ofHeights) {
        if (ofHeights) {
            return heights;
        }
        if (weights == null) {
            weights = new int[heights.length];
            Arrays.fill(weights, Weights.ALL_FIRST);
        }
        return weights;
    }

    /** Returns the height at a place that is given in samples. */
    double surface(double across, double down) {
        int column = Math.max(0, Math.min(columns - 2, (int) across));
        int row = Math.max(0, Math.min(rows - 2, (int) down));
        int at = row * columns + column;
        return Curves.overTriangles(
                height(at),
                height(at + 1),
                height(at + columns),
                height(at + columns + 1),
                across - column,
                down - row);
    }

    float gradientX(int column, int row) {
        int before = Math.max(0, column - 1);
        int after = Math.min(columns - 1, column + 1);
        return (height(row * columns + after) - height(row * columns + before)) / ((after - before) * spacing);
    }

    float gradientZ(int column, int row) {
        int before = Math.max(0, row - 1);
        int after = Math.min(rows - 1, row + 1);
        return (height(after * columns + column) - height(before * columns + column)) / ((after - before) * spacing);
    }

    double slope(int column, int row) {
        double x = gradientX(column, row);
        double z = gradientZ(column, row);
        return Math.toDegrees(StrictMath.atan(Math.sqrt(x * x + z * z)));
    }
}
