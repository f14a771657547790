package dev.petrichor.shelter;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable sparse table of squares. A changed copy shares all but one path with the original, so it costs the same
 * in any size of world, and two relatives can be compared by walking only where they differ.
 *
 * <p>It is a hash array mapped trie (Bagwell 2001) on the low bits of both coordinates first, which keeps it shallow
 * wherever in the world the squares lie. A slot holds nothing, a square, or the next level.
 */
final class TileTrie<T extends TileTrie.Square> {
    private static final int BITS = 3;
    private static final int MASK = (1 << BITS) - 1;
    private static final int SLOTS = 1 << (2 * BITS);

    /** A value that knows its place. */
    abstract static class Square {
        final int tileX;
        final int tileZ;

        Square(int tileX, int tileZ) {
            this.tileX = tileX;
            this.tileZ = tileZ;
        }
    }

    /** Told of a place whose square differs; at most one of the two is null. Returns whether to go on. */
    interface Difference<T> {
        boolean found(int x, int z, @Nullable T before, @Nullable T after);
    }

    private final @Nullable Object root;

    private TileTrie(@Nullable Object root) {
        this.root = root;
    }

    static <T extends Square> TileTrie<T> empty() {
        return new TileTrie<>(null);
    }

    static <T extends Square> TileTrie<T> of(Collection<T> squares) {
        Object root = null;
        for (T square : squares) {
            root = put(root, square.tileX, square.tileZ, square, 0, false);
        }
        return new TileTrie<>(root);
    }

    boolean isEmpty() {
        return root == null;
    }

    @Nullable
    T get(int x, int z) {
        Object slot = root;
        for (int shift = 0; slot instanceof Object[] level; shift += BITS) {
            slot = level[index(x, z, shift)];
        }
        T square = asSquare(slot);
        return square != null && square.tileX == x && square.tileZ == z ? square : null;
    }

    /** Returns a copy with this square at a place, or with none. */
    TileTrie<T> with(int x, int z, @Nullable T square) {
        return new TileTrie<>(put(root, x, z, square, 0, true));
    }

    List<T> values() {
        List<T> all = new ArrayList<>();
        compare(null, root, 0, (x, z, before, after) -> after == null || all.add(after));
        return all;
    }

    /** Reports each place where an older table holds another square. Returns false if it was told to stop. */
    boolean differencesFrom(TileTrie<T> older, Difference<T> listener) {
        return compare(older.root, root, 0, listener);
    }

    private static @Nullable Object put(
            @Nullable Object slot, int x, int z, @Nullable Square square, int shift, boolean copy) {
        if (slot == null || (slot instanceof Square old && old.tileX == x && old.tileZ == z)) {
            return square;
        }
        @Nullable Object[] level = slot instanceof Object[] old && copy ? old.clone() : asLevel(slot, shift);
        int at = index(x, z, shift);
        level[at] = put(level[at], x, z, square, shift + BITS, copy);
        return square == null ? collapsed(level) : level;
    }

    /** Levels go as their squares do, or memory would grow with the way travelled. */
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
    private boolean compare(@Nullable Object before, @Nullable Object after, int shift, Difference<T> listener) {
        if (before == after) {
            return true;
        }
        if (!(before instanceof Object[] || after instanceof Object[])) {
            return report(asSquare(before), asSquare(after), listener);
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

    private boolean report(@Nullable T before, @Nullable T after, Difference<T> listener) {
        if (before != null && after != null && before.tileX == after.tileX && before.tileZ == after.tileZ) {
            return listener.found(after.tileX, after.tileZ, before, after);
        }
        return (before == null || listener.found(before.tileX, before.tileZ, before, null))
                && (after == null || listener.found(after.tileX, after.tileZ, null, after));
    }

    private static @Nullable Object[] asLevel(@Nullable Object slot, int shift) {
        if (slot instanceof Object[] level) {
            return level;
        }
        @Nullable Object[] level = new Object[SLOTS];
        if (slot instanceof Square square) {
            level[index(square.tileX, square.tileZ, shift)] = square;
        }
        return level;
    }

    @SuppressWarnings("unchecked") // Only squares of this type are ever put in.
    private @Nullable T asSquare(@Nullable Object slot) {
        return (T) slot;
    }

    private static int index(int x, int z, int shift) {
        return (((z >>> shift) & MASK) << BITS) | ((x >>> shift) & MASK);
    }
}
