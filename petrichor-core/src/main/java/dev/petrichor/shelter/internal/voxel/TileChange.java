package dev.petrichor.shelter.internal.voxel;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds how one tile differs between two maps. */
final class TileChange {
    private TileChange() {}

    /** Returns a box that holds every voxel that differs, in solidity or in its surface. */
    static VoxelBox boxOf(@Nullable SolidTile before, @Nullable SolidTile after) {
        VoxelBox box = before != null && after != null && before.isBlocky() && after.isBlocky()
                ? differingBits(before, after)
                : null;
        return box != null
                ? box
                : VoxelBox.around(
                        Stream.of(before, after).filter(Objects::nonNull).toList());
    }

    private static @Nullable VoxelBox differingBits(SolidTile before, SolidTile after) {
        int firstWord = Math.min(before.firstWord, after.firstWord);
        int words = Math.max(before.firstWord + before.words, after.firstWord + after.words) - firstWord;
        int length = SolidTile.COLUMNS * words;
        long[] a = before.bits.length == length ? before.bits : before.allColumns(firstWord, words);
        long[] b = after.bits.length == length ? after.bits : after.allColumns(firstWord, words);
        VoxelBox box = null;
        for (int at = nextMismatch(a, b, 0); at >= 0; at = nextMismatch(a, b, at + 1)) {
            int x = after.tileX * SolidTile.SIDE + at / words % SolidTile.SIDE;
            int z = after.tileZ * SolidTile.SIDE + at / words / SolidTile.SIDE;
            int base = (firstWord + at % words) * Long.SIZE;
            long flipped = a[at] ^ b[at];
            VoxelBox here = new VoxelBox(
                    x,
                    base + Long.numberOfTrailingZeros(flipped),
                    z,
                    x,
                    base + 63 - Long.numberOfLeadingZeros(flipped),
                    z);
            box = box == null ? here : box.union(here);
        }
        return box;
    }

    private static int nextMismatch(long[] a, long[] b, int from) {
        int at = from;
        while (at < Math.min(a.length, b.length) && a[at] == b[at]) {
            at++;
        }
        return at == a.length && at == b.length ? -1 : at;
    }
}
