package dev.petrichor.shelter;

import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The second stage of a bake: turns one bin of triangles into a tile. Bits are only ever set and heights only ever
 * raised, so the order of triangles and the thread that takes a tile cannot change the result.
 */
final class TileVoxelizer implements TriangleColumns.Sink {
    private final List<TriangleMesh> meshes;
    private final double voxelsPerUnit;
    private final VoxelBox limits;
    private final TriangleColumns columns = new TriangleColumns();

    private long[] bits = new long[0];
    // For each voxel in which a span ends, the depth of its highest surface. Valid only where its bit is set.
    private char[] depthAt = new char[0];
    private char[] surfaces = new char[SolidTile.COLUMNS];
    private int words;
    private int baseLayer;
    private int lowestLayer;
    private int highestLayer;

    TileVoxelizer(List<TriangleMesh> meshes, float voxelSize, VoxelBox limits) {
        this.meshes = meshes;
        this.voxelsPerUnit = 1.0 / voxelSize;
        this.limits = limits;
    }

    /** Returns the tile, or null if the bin's triangles only came near it. */
    @Nullable
    SolidTile voxelize(TriangleBins.Bin bin) {
        words = bin.words();
        baseLayer = bin.firstWord * Long.SIZE;
        lowestLayer = Math.max(limits.minY(), baseLayer);
        highestLayer = Math.min(limits.maxY(), baseLayer + words * Long.SIZE - 1);
        bits = new long[SolidTile.COLUMNS * words];
        if (depthAt.length < bits.length * Long.SIZE) {
            depthAt = new char[bits.length * Long.SIZE];
        }
        int originX = bin.tileX * SolidTile.SIDE;
        int originZ = bin.tileZ * SolidTile.SIDE;
        int minX = Math.max(limits.minX(), originX);
        int minZ = Math.max(limits.minZ(), originZ);
        int maxX = Math.min(limits.maxX(), originX + SolidTile.SIDE - 1);
        int maxZ = Math.min(limits.maxZ(), originZ + SolidTile.SIDE - 1);
        for (int i = 0; i < bin.count; i++) {
            long entry = bin.triangles[i];
            TriangleMesh mesh = meshes.get((int) (entry >>> 32));
            HeightGrid grid = mesh.grid();
            if (grid == null) {
                columns.load(mesh, (int) entry, voxelsPerUnit);
                columns.scan(minX, minZ, maxX, maxZ, this);
            } else {
                new HeightColumns(grid, voxelsPerUnit, 1).scan(minX, minZ, maxX, maxZ, this);
            }
        }
        char[] depths = gatherSurfaces();
        return depths.length == 0 ? null : SolidTile.compact(bin.tileX, bin.tileZ, bin.firstWord, words, bits, depths);
    }

    @Override
    public void column(int x, int z, double low, double high, double top) {
        int from = Math.max(lowestLayer, (int) Math.floor(low - TriangleColumns.TOUCH)) - baseLayer;
        int to = Math.min(highestLayer, (int) Math.floor(high + TriangleColumns.TOUCH)) - baseLayer;
        // The first test keeps a span far outside the limits from wrapping round.
        if (low > highestLayer + 2 || high < lowestLayer - 1 || from > to) {
            return;
        }
        int column = SolidTile.column(x, z);
        int lastWord = column * words + (to >> 6);
        int depth = Math.max(0, (int) ((baseLayer + to + 1 - top) * SolidTile.DEPTH_STEPS + 0.5));
        int voxel = to * SolidTile.COLUMNS + column;
        boolean fresh = (bits[lastWord] & (1L << to)) == 0;
        depthAt[voxel] = (char) (fresh ? depth : Math.min(depth, depthAt[voxel]));

        long mask = -1L << from;
        for (int word = column * words + (from >> 6); word < lastWord; word++) {
            bits[word] |= mask;
            mask = -1L;
        }
        bits[lastWord] |= mask & (-1L >>> ~to);
    }

    private char[] gatherSurfaces() {
        int count = 0;
        for (int column = 0; column < SolidTile.COLUMNS; column++) {
            for (int word = 0; word < words; word++) {
                for (long tops = SolidTile.runTops(bits, words, column, word); tops != 0; tops &= tops - 1) {
                    if (count == surfaces.length) {
                        surfaces = Arrays.copyOf(surfaces, count * 2);
                    }
                    int layer = word * Long.SIZE + Long.numberOfTrailingZeros(tops);
                    surfaces[count++] = depthAt[layer * SolidTile.COLUMNS + column];
                }
            }
        }
        return Arrays.copyOf(surfaces, count);
    }
}
