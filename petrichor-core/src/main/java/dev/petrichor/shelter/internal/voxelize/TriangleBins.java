package dev.petrichor.shelter.internal.voxelize;

import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.VoxelBox;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Sorts the triangles of a whole level into the tiles that they touch, and so learns what its voxels will cost. */
final class TriangleBins implements HeightColumns.Sink {
    private static final long BYTES_PER_ENTRY = 2L * Long.BYTES;

    /** The triangles of one tile, and the words of height that they reach. */
    static final class Bin {
        final int tileX;
        final int tileZ;
        int firstWord = Integer.MAX_VALUE;
        int lastWord = Integer.MIN_VALUE;
        int count;
        // The mesh's number in the high half, and the triangle's in the low.
        long[] triangles = new long[4];

        Bin(int tileX, int tileZ) {
            this.tileX = tileX;
            this.tileZ = tileZ;
        }

        int words() {
            return count == 0 ? 0 : lastWord - firstWord + 1;
        }
    }

    private final Map<Long, Bin> bins = new LinkedHashMap<>();
    // The bin last used at each place in a square of tiles, which spares most look-ups.
    private final @Nullable Bin[] recent = new Bin[SolidTile.COLUMNS];
    private final TriangleColumns columns = new TriangleColumns();
    private final double[] corners = new double[TriangleColumns.NUMBERS];
    private final VoxelBox tiles;
    private final float voxelSize;
    private final VoxelBox limits;

    private final long budget = VoxelSpace.memoryBudget();
    // The bytes of the lists in this and in the bins that other threads are filling for the same bake.
    private final AtomicLong listed;
    private long bytes;
    private long current;

    TriangleBins(float voxelSize, VoxelBox limits) {
        this(voxelSize, limits, new AtomicLong());
    }

    private TriangleBins(float voxelSize, VoxelBox limits, AtomicLong listed) {
        this.listed = listed;
        this.voxelSize = voxelSize;
        this.limits = limits;

        tiles = limits.inTiles();
    }

    /** Returns empty bins for another thread, to be {@link #absorb absorbed} later. */
    TriangleBins sibling() {
        return new TriangleBins(voxelSize, limits, listed);
    }

    void absorb(TriangleBins other) {
        for (Bin theirs : other.all()) {
            Bin bin = find(theirs.tileX, theirs.tileZ);
            reach(bin, theirs.firstWord, theirs.lastWord);
            bytes += BYTES_PER_ENTRY * theirs.count;
            checkBudget();
            bin.triangles = Arrays.copyOf(bin.triangles, bin.count + theirs.count);
            System.arraycopy(theirs.triangles, 0, bin.triangles, bin.count, theirs.count);
            bin.count += theirs.count;
        }
    }

    /** Sorts a range of a mesh's triangles, or the whole of a height grid. The number is the mesh's place in its list. */
    void add(TriangleMesh mesh, int number, int first, int end) {
        HeightGrid grid = mesh.grid();
        if (grid != null) {
            current = (long) number << 32;
            new HeightColumns(grid, 1.0 / voxelSize, SolidTile.SIDE).scan(tiles, this);
        } else {
            for (int triangle = first; triangle < end; triangle++) {
                current = ((long) number << 32) | triangle;
                TriangleColumns.fetch(mesh, triangle, 1.0 / voxelSize, 1.0 / SolidTile.SIDE, corners, 0);
                columns.load(corners, 0);
                addLoaded();
            }
        }
        checkBudget();
    }

    private void addLoaded() {
        if (!columns.clip(tiles)) {
            return;
        }
        if (columns.isInOneColumn()) {
            column(columns.minX, columns.minZ, columns.leastY, columns.mostY, 0);
            return;
        }
        int from = firstLayer(columns.leastY);
        int to = lastLayer(columns.mostY);
        if (columns.isInOneLine() && from >> 6 == to >> 6 && from >= limits.minY() && to <= limits.maxY()) {
            // The box tells all: the triangle touches each tile of the line, in the same word of height.
            for (int z = columns.minZ; z <= columns.maxZ; z++) {
                for (int x = columns.minX; x <= columns.maxX; x++) {
                    enter(x, z, from, to);
                }
            }
        } else {
            scanLoaded();
        }
    }

    private void scanLoaded() {
        columns.outline();
        columns.slope();
        for (int z = columns.minZ; z <= columns.maxZ; z++) {
            columns.nextRow();
            columns.measureRow();
            for (int x = columns.firstInRow; x <= columns.lastInRow; x++) {
                double centre = columns.centre(x);
                column(x, z, columns.low(x, centre), columns.high(x, centre), 0);
            }
        }
    }

    private static int firstLayer(double low) {
        return (int) Math.floor(low - 2 * VoxelSpace.TOUCH);
    }

    private static int lastLayer(double high) {
        return (int) Math.floor(high + 2 * VoxelSpace.TOUCH);
    }

    Collection<Bin> all() {
        return bins.values();
    }

    @Override
    public void column(int tileX, int tileZ, double low, double high, double top) {
        int from = Math.max(limits.minY(), firstLayer(low));
        int to = Math.min(limits.maxY(), lastLayer(high));
        if (from <= to) {
            enter(tileX, tileZ, from, to);
        }
    }

    private void enter(int tileX, int tileZ, int from, int to) {

        Bin bin = recent[SolidTile.column(tileX, tileZ)];
        if (bin == null || bin.tileX != tileX || bin.tileZ != tileZ) {
            bin = find(tileX, tileZ);
        }
        if (bin.count == bin.triangles.length || from >> 6 < bin.firstWord || to >> 6 > bin.lastWord) {
            grow(bin, from >> 6, to >> 6);
        }
        bin.triangles[bin.count++] = current;
        bytes += BYTES_PER_ENTRY;
    }

    private Bin find(int tileX, int tileZ) {
        // Multiplying keeps keys apart, and makes Long's hash more than x ^ z.
        Long key = (((long) tileX << 32) + tileZ) * 0x9E3779B97F4A7C15L;
        Bin bin = bins.get(key);
        if (bin == null) {
            bin = new Bin(tileX, tileZ);
            bins.put(key, bin);
            bytes += SolidTile.BYTES_PER_TILE;
        }
        recent[SolidTile.column(tileX, tileZ)] = bin;
        return bin;
    }

    private void grow(Bin bin, int firstWord, int lastWord) {
        reach(bin, firstWord, lastWord);
        if (bin.count == bin.triangles.length) {
            listed.addAndGet((long) bin.count * Long.BYTES);
            checkBudget();
            bin.triangles = Arrays.copyOf(bin.triangles, bin.count * 2);
        }
    }

    private void reach(Bin bin, int firstWord, int lastWord) {
        int wordsBefore = bin.words();
        bin.firstWord = Math.min(bin.firstWord, firstWord);
        bin.lastWord = Math.max(bin.lastWord, lastWord);
        bytes += SolidTile.BYTES_PER_WORD * (bin.lastWord - bin.firstWord + 1 - wordsBefore);
        checkBudget();
    }

    private void checkBudget() {
        if (bytes > budget || listed.get() > budget) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "voxels of size %s would need more than the %d MB of memory that there is;"
                            + " use a larger voxel size, smaller bounds or a larger heap",
                    voxelSize,
                    budget >> 20));
        }
    }
}
