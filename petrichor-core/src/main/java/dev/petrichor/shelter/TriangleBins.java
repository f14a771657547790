package dev.petrichor.shelter;

import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The first stage of a bake: sorts triangles into the tiles that they touch, and so learns what the map will cost. */
final class TriangleBins implements TriangleColumns.Sink {
    // Each column of a tile also has an index entry, a surface or two, and a ray of shadow.
    static final long BYTES_PER_TILE = SolidTile.COLUMNS * 12L;
    static final long BYTES_PER_WORD = SolidTile.COLUMNS * (long) Long.BYTES;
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

    private final TileGrid<Bin> bins = new TileGrid<>();
    private final TriangleColumns columns = new TriangleColumns();
    private final float voxelSize;
    private final VoxelBox limits;
    private final @Nullable TriangleBins only;
    private final long budget = budget();
    private long bytes;
    private long current;

    /** With {@code only} given, tiles that have no bin there are passed over. */
    TriangleBins(float voxelSize, VoxelBox limits, @Nullable TriangleBins only) {
        this.voxelSize = voxelSize;
        this.limits = limits;
        this.only = only;
    }

    /** Returns the bytes that a map may take. */
    static long budget() {
        return Runtime.getRuntime().maxMemory() / 4 * 3;
    }

    /** Sorts one mesh's triangles. The number is the mesh's place in the list that the next stage will get. */
    void add(TriangleMesh mesh, int number) {
        HeightGrid grid = mesh.grid();
        if (grid != null) {
            current = (long) number << 32;
            new HeightColumns(grid, 1.0 / voxelSize, SolidTile.SIDE)
                    .scan(
                            limits.minX() >> SolidTile.SHIFT,
                            limits.minZ() >> SolidTile.SHIFT,
                            limits.maxX() >> SolidTile.SHIFT,
                            limits.maxZ() >> SolidTile.SHIFT,
                            this);
            return;
        }
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            current = ((long) number << 32) | triangle;
            columns.load(mesh, triangle, 1.0 / voxelSize);
            columns.shrinkToTiles();
            columns.scan(
                    limits.minX() >> SolidTile.SHIFT,
                    limits.minZ() >> SolidTile.SHIFT,
                    limits.maxX() >> SolidTile.SHIFT,
                    limits.maxZ() >> SolidTile.SHIFT,
                    this);
        }
    }

    /** Returns the memory that the triangles sorted so far will take to bake. */
    long bytes() {
        return bytes;
    }

    List<Bin> all() {
        return bins.values();
    }

    boolean has(int tileX, int tileZ) {
        return bins.get(tileX, tileZ) != null;
    }

    @Override
    public void column(int tileX, int tileZ, double low, double high, double top) {
        int from = Math.max(limits.minY(), VoxelSpace.index(low - 2 * TriangleColumns.TOUCH));
        int to = Math.min(limits.maxY(), VoxelSpace.index(high + 2 * TriangleColumns.TOUCH));
        if (from > to || (only != null && !only.has(tileX, tileZ))) {
            return;
        }
        Bin bin = bins.get(tileX, tileZ);
        if (bin == null) {
            bin = new Bin(tileX, tileZ);
            bins.add(tileX, tileZ, bin);
            bytes += BYTES_PER_TILE;
        }
        int wordsBefore = bin.words();
        bin.firstWord = Math.min(bin.firstWord, from >> 6);
        bin.lastWord = Math.max(bin.lastWord, to >> 6);
        if (bin.count == bin.triangles.length) {
            bin.triangles = Arrays.copyOf(bin.triangles, bin.count * 2);
        }
        bin.triangles[bin.count++] = current;
        bytes += BYTES_PER_ENTRY + BYTES_PER_WORD * (bin.words() - wordsBefore);
        if (bytes > budget) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "voxels of size %s would need more than the %d MB of memory that there is;"
                            + " use a larger voxel size, smaller bounds or a larger heap",
                    voxelSize,
                    budget >> 20));
        }
    }
}
