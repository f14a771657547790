package dev.petrichor.shelter.internal.voxelize;

import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.VoxelBox;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the triangles of one tile into its voxels. Bits are only ever set and heights only ever raised, so the order of
 * triangles and the thread that takes a tile cannot change the result.
 */
final class TileVoxelizer implements HeightColumns.Sink {
    // A little over a layer's columns, or all the voxels of a wall would compete for the same few lines of cache.
    private static final int LAYER_STRIDE = SolidTile.COLUMNS + SolidTile.SIDE;
    // A bin's triangles lie all over memory. Fetched together, they wait for it together.
    private static final int BATCH = 128;

    private final TriangleColumns columns = new TriangleColumns();
    private final double[] batch = new double[BATCH * TriangleColumns.NUMBERS];

    private long[] bits = new long[0];
    // For each voxel in which a span ends, the depth of its highest surface. Valid only where its bit is set.
    private char[] depthAt = new char[0];
    private VoxelBox within = new VoxelBox(0, 0, 0, 0, 0, 0);
    private int tileX;
    private int tileZ;
    private int words;
    private int baseLayer;
    private int lowestLayer;
    private int highestLayer;

    /** Starts a tile of some words of height, in which only the voxels within the limits count. */
    void begin(int x, int z, int firstWord, int count, VoxelBox limits) {
        tileX = x;
        tileZ = z;
        words = count;
        baseLayer = firstWord * Long.SIZE;
        lowestLayer = Math.max(limits.minY(), baseLayer);
        highestLayer = Math.min(limits.maxY(), baseLayer + words * Long.SIZE - 1);
        bits = new long[SolidTile.COLUMNS * words];
        if (depthAt.length < words * Long.SIZE * LAYER_STRIDE) {
            depthAt = new char[words * Long.SIZE * LAYER_STRIDE];
        }
        within = limits.withinTile(x, z);
    }

    /** Adds triangles that are given in grid coordinates, up to a length. */
    void fill(double[] triangles, int length) {
        for (int at = 0; at < length; at += TriangleColumns.NUMBERS) {
            columns.load(triangles, at);
            fillLoaded();
        }
    }

    /** Adds the triangles of a bin. */
    void fill(TriangleBins.Bin bin, List<TriangleMesh> meshes, double voxelsPerUnit) {
        for (int first = 0; first < bin.count; first += BATCH) {
            fill(batch, fetch(bin.triangles, first, Math.min(bin.count, first + BATCH), meshes, voxelsPerUnit));
        }
    }

    /** Returns the tile, or null if the triangles only came near it. */
    @Nullable
    SolidTile finish() {
        char[] depths = depthAt;
        return SolidTile.compact(
                tileX, tileZ, baseLayer >> 6, words, bits, (column, layer) -> depths[layer * LAYER_STRIDE + column]);
    }

    /** Copies triangles into the batch, and returns the numbers that they take. A height grid is voxelized at once. */
    private int fetch(long[] entries, int first, int end, List<TriangleMesh> meshes, double voxelsPerUnit) {
        int count = 0;
        for (int i = first; i < end; i++) {
            TriangleMesh mesh = meshes.get((int) (entries[i] >>> 32));
            HeightGrid grid = mesh.grid();
            if (grid != null) {
                new HeightColumns(grid, voxelsPerUnit, 1).scan(within, this);
            } else {
                TriangleColumns.fetch(mesh, (int) entries[i], voxelsPerUnit, 1, batch, count);
                count += TriangleColumns.NUMBERS;
            }
        }
        return count;
    }

    private void fillLoaded() {
        if (!columns.clip(within)) {
            return;
        }
        if (columns.isInOneColumn()) {
            column(columns.minX, columns.minZ, columns.leastY, columns.mostY, columns.mostY);
            return;
        }
        columns.outline();
        int layer = TriangleColumns.firstCell(columns.leastY);
        if (columns.leastY != columns.mostY || layer != TriangleColumns.lastCell(columns.mostY)) {
            columns.slope();
            fillSloping();
        } else if (layer >= lowestLayer && layer <= highestLayer) {
            fillLevel(layer - baseLayer, depthOf(columns.mostY, layer));
        }
    }

    // The loops over a row are short. In this form the compiler does not prepare them for being long.
    private void fillSloping() {
        int z = columns.minZ;
        do {
            if (columns.nextRow()) {
                columns.measureRow();
                int x = columns.firstInRow;
                double along = x;
                do {
                    double centre = columns.centre(along++);
                    double high = columns.high(x, centre);
                    column(x, z, columns.low(x, centre), high, columns.top(centre, high));
                } while (x++ != columns.lastInRow);
            }
        } while (z++ != columns.maxZ);
    }

    private void fillLevel(int layer, int depth) {
        int z = columns.minZ;
        do {
            if (columns.nextRow()) {
                int first = SolidTile.column(columns.firstInRow, z);
                int at = first * words + (layer >> 6);
                int voxel = layer * LAYER_STRIDE + first;
                int last = voxel + columns.lastInRow - columns.firstInRow;
                do {
                    long before = bits[at];
                    bits[at] = before | (1L << layer);
                    raise(voxel, depth, before >>> layer);
                    at += words;
                } while (voxel++ != last);
            }
        } while (z++ != columns.maxZ);
    }

    @Override
    public void column(int x, int z, double low, double high, double top) {
        int from = Math.max(lowestLayer, TriangleColumns.firstCell(low));
        double last = Math.floor(high + VoxelSpace.TOUCH);
        if ((int) last > highestLayer) {
            last = highestLayer;
        }
        int to = (int) last;
        if (from <= to) {
            fill(SolidTile.column(x, z), from - baseLayer, to - baseLayer, depthOf(top, last));
        }
    }

    private static int depthOf(double surface, double layer) {
        return Math.max(0, (int) ((layer + 1 - surface) * SolidTile.DEPTH_STEPS + 0.5));
    }

    /** Takes layers that count from the tile's base. */
    private void fill(int column, int from, int to, int depth) {
        int lastWord = column * words + (to >> 6);
        long before = bits[lastWord];
        raise(to * LAYER_STRIDE + column, depth, before >>> to);
        long mask = -1L << from;
        for (int word = column * words + (from >> 6); word != lastWord; word++) {
            bits[word] |= mask;
            mask = -1L;
        }
        bits[lastWord] = before | (mask & (-1L >>> ~to));
    }

    /** Keeps a voxel's highest surface. The lowest bit says whether it was solid; if not, its depth is another tile's. */
    private void raise(int voxel, int depth, long wasSolid) {
        depthAt[voxel] = (char) Math.min(depth, (char) (depthAt[voxel] | ((int) (wasSolid & 1) - 1)));
    }
}
