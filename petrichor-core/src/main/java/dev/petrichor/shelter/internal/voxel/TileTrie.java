package dev.petrichor.shelter.internal.voxel;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable sparse table of tiles. A changed copy shares all but one path with the original, so it costs the same
 * in any size of world, and two relatives can be compared by walking only where they differ.
 *
 * <p>It is a hash array mapped trie (Bagwell 2001) on the low bits of both coordinates first, which keeps it shallow
 * wherever in the world the tiles lie. A slot holds nothing, a tile, or the next level.
 */
public final class TileTrie {
    private static final int BITS = 3;
    private static final int MASK = (1 << BITS) - 1;
    private static final int SLOTS = 1 << (2 * BITS);

    /** Told of a place whose tile differs; at most one of the two is null. Returns whether to go on. */
    interface Difference {
        boolean found(@Nullable SolidTile before, @Nullable SolidTile after);
    }

    private final @Nullable Object root;

    private TileTrie(@Nullable Object root) {
        this.root = root;
    }

    static TileTrie of(Collection<SolidTile> tiles) {
        Object root = null;
        for (SolidTile tile : tiles) {
            root = put(root, tile.tileX, tile.tileZ, tile, 0, false);
        }
        return new TileTrie(root);
    }

    boolean isEmpty() {
        return root == null;
    }

    @Nullable
    public SolidTile get(int x, int z) {
        Object slot = root;
        for (int shift = 0; slot instanceof Object[] level; shift += BITS) {
            slot = level[index(x, z, shift)];
        }
        return slot instanceof SolidTile tile && tile.tileX == x && tile.tileZ == z ? tile : null;
    }

    /** Returns a copy with this tile at a place, or with none. */
    public TileTrie with(int x, int z, @Nullable SolidTile tile) {
        return new TileTrie(put(root, x, z, tile, 0, true));
    }

    public List<SolidTile> values() {
        List<SolidTile> all = new ArrayList<>();
        compare(null, root, 0, (before, after) -> after == null || all.add(after));
        return all;
    }

    /** Reports each place where an older table holds another tile. Returns false if it was told to stop. */
    boolean differencesFrom(TileTrie older, Difference listener) {
        return compare(older.root, root, 0, listener);
    }

    private static @Nullable Object put(
            @Nullable Object slot, int x, int z, @Nullable SolidTile tile, int shift, boolean copy) {
        if (slot == null || (slot instanceof SolidTile old && old.tileX == x && old.tileZ == z)) {
            return tile;
        }
        @Nullable Object[] level = slot instanceof Object[] old && copy ? old.clone() : asLevel(slot, shift);
        int at = index(x, z, shift);
        level[at] = put(level[at], x, z, tile, shift + BITS, copy);
        return tile == null ? collapsed(level) : level;
    }

    /** Levels go as their tiles do, or memory would grow with the way travelled. */
    private static @Nullable Object collapsed(@Nullable Object[] level) {
        Object only = null;
        for (Object slot : level) {
            if (slot != null && (only != null || slot instanceof Object[])) {
                return level;
            }
            only = slot == null ? only : slot;
        }
        return only;
    }

    @SuppressWarnings("ReferenceEquality") // What is shared is the same; that is the point.
    private boolean compare(@Nullable Object before, @Nullable Object after, int shift, Difference listener) {
        if (before == after) {
            return true;
        }
        if (!(before instanceof Object[] || after instanceof Object[])) {
            return report((SolidTile) before, (SolidTile) after, listener);
        }
        @Nullable Object[] older = asLevel(before, shift);
        @Nullable Object[] newer = asLevel(after, shift);
        for (int i = 0; i < SLOTS; i++) {
            if (older[i] != newer[i] && !compare(older[i], newer[i], shift + BITS, listener)) {
                return false;
            }
        }
        return true;
    }

    private boolean report(@Nullable SolidTile before, @Nullable SolidTile after, Difference listener) {
        if (before != null && after != null && before.tileX == after.tileX && before.tileZ == after.tileZ) {
            return listener.found(before, after);
        }
        return (before == null || listener.found(before, null)) && (after == null || listener.found(null, after));
    }

    private static @Nullable Object[] asLevel(@Nullable Object slot, int shift) {
        if (slot instanceof Object[] level) {
            return level;
        }
        @Nullable Object[] level = new Object[SLOTS];
        if (slot instanceof SolidTile tile) {
            level[index(tile.tileX, tile.tileZ, shift)] = tile;
        }
        return level;
    }

    private static int index(int x, int z, int shift) {
        return (((z >>> shift) & MASK) << BITS) | ((x >>> shift) & MASK);
    }
}
