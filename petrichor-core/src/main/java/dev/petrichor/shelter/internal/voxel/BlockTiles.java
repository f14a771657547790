package dev.petrichor.shelter.internal.voxel;

import dev.petrichor.internal.Backports;
import dev.petrichor.internal.Require;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes tiles from blocks, with no triangles. However a tile came about, the same blocks give the same tile. */
public final class BlockTiles {
    /** Says whether a block shelters. Null stands for air everywhere, which need not be asked. */
    public interface Source {
        boolean shelters(int x, int y, int z);
    }

    private BlockTiles() {}

    public static VoxelBox checkedBox(int x, int y, int z, int width, int height, int depth) {
        checkAxis("x", "the width", x, width, VoxelSpace.FARTHEST);
        checkAxis("y", "the height", y, height, VoxelSpace.MOST_LAYERS / 2);
        checkAxis("z", "the depth", z, depth, VoxelSpace.FARTHEST);
        VoxelBox box = new VoxelBox(x, y, z, x + width - 1, y + height - 1, z + depth - 1);
        if (width > SolidTile.SIDE || depth > SolidTile.SIDE) {
            checkMemory(box);
        }
        return box;
    }

    /** Refuses at once a box whose tiles could not fit in the heap. */
    private static void checkMemory(VoxelBox box) {
        VoxelBox tiles = box.inTiles();
        int words = (box.maxY() >> 6) - (box.minY() >> 6) + 1;
        double bytes =
                (double) tiles.width() * tiles.depth() * (SolidTile.BYTES_PER_TILE + words * SolidTile.BYTES_PER_WORD);
        if (bytes > VoxelSpace.memoryBudget()) {
            throw new IllegalArgumentException("a box of " + box.width() + " by " + box.height() + " by " + box.depth()
                    + " blocks would need more memory than there is; give only the chunks that are loaded");
        }
    }

    private static void checkAxis(String axis, String side, int first, int size, int limit) {
        Require.within(axis, first, -limit, limit - 1);
        Require.within(side, size, 1, limit - first);
    }

    /** Returns a tile whose voxels within the box are the source's. It is the old one itself if none has changed. */
    static @Nullable SolidTile write(
            @Nullable SolidTile old, int tileX, int tileZ, VoxelBox box, @Nullable Source source) {
        int firstWord = Math.min(box.minY() >> 6, old == null ? Integer.MAX_VALUE : old.firstWord);
        int lastWord = Math.max(box.maxY() >> 6, old == null ? Integer.MIN_VALUE : old.firstWord + old.words - 1);
        int words = lastWord - firstWord + 1;
        long[] bits = old == null ? new long[SolidTile.COLUMNS * words] : old.allColumns(firstWord, words);
        VoxelBox part = box.withinTile(tileX, tileZ);
        boolean changed = false;
        for (int z = part.minZ(); z <= part.maxZ(); z++) {
            for (int x = part.minX(); x <= part.maxX(); x++) {
                for (int word = box.minY() >> 6; word <= box.maxY() >> 6; word++) {
                    int at = SolidTile.column(x, z) * words + word - firstWord;
                    long read = read(source, x, z, word, box, bits[at]);
                    changed |= read != bits[at];
                    bits[at] = read;
                }
            }
        }
        return changed ? trimmed(tileX, tileZ, firstWord, words, bits) : old;
    }

    private static long read(@Nullable Source source, int x, int z, int word, VoxelBox box, long old) {
        int from = Math.max(box.minY(), word * Long.SIZE);
        int to = Math.min(box.maxY(), word * Long.SIZE + 63);
        long solid = old & ~((-1L << from) & (-1L >>> ~to));
        for (int y = from; y <= to && source != null; y++) {
            solid |= source.shelters(x, y, z) ? 1L << y : 0;
        }
        return solid;
    }

    private static @Nullable SolidTile trimmed(int tileX, int tileZ, int firstWord, int words, long[] bits) {
        int from = 0;
        int end = words;
        while (from < end && isAir(bits, words, from)) {
            from++;
        }
        while (from < end && isAir(bits, words, end - 1)) {
            end--;
        }
        int kept = end - from;
        if (kept == 0) {
            return null;
        }
        long[] tight = kept == words ? bits : new long[SolidTile.COLUMNS * kept];
        for (int column = 0; kept < words && column < SolidTile.COLUMNS; column++) {
            System.arraycopy(bits, column * words + from, tight, column * kept, kept);
        }
        boolean alike = Backports.same(tight, 0, tight, kept, tight.length - kept);
        return new SolidTile(tileX, tileZ, firstWord + from, kept, alike ? Arrays.copyOf(tight, kept) : tight, null);
    }

    private static boolean isAir(long[] bits, int words, int word) {
        for (int at = word; at < bits.length; at += words) {
            if (bits[at] != 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns what is solid in either of two tiles of one place, with the higher surface where both have one. */
    public static @Nullable SolidTile union(@Nullable SolidTile a, @Nullable SolidTile b) {
        if (a == null || b == null) {
            return a == null ? b : a;
        }
        int firstWord = Math.min(a.firstWord, b.firstWord);
        int words = Math.max(a.firstWord + a.words, b.firstWord + b.words) - firstWord;
        long[] bits = a.allColumns(firstWord, words);
        for (int at = 0; at < bits.length; at++) {
            bits[at] |= b.word(at / words, firstWord + at % words);
        }
        return SolidTile.compact(a.tileX, a.tileZ, firstWord, words, bits, (column, local) -> {
            int layer = firstWord * Long.SIZE + local;
            double surface = Math.max(surface(a, column, layer), surface(b, column, layer));
            return (char) Math.round((layer + 1 - surface) * SolidTile.DEPTH_STEPS);
        });
    }

    private static double surface(SolidTile tile, int column, int runTop) {
        return tile.isSolid(column, runTop) ? tile.surface(column, runTop) : Double.NEGATIVE_INFINITY;
    }
}
