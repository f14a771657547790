package dev.petrichor.shelter;

/**
 * Combines each number of a grid with its neighbours, all at once. Each result takes the place of
 * its square's first corner, and is meaningless where the square would run off the grid.
 *
 * <p>Each pass sets the grid against a shifted copy. Java 17 gives a loop vector instructions only if it uses one index
 * throughout, and those are worth far more than the copy costs.
 */
final class Neighbourhoods {
    final int[] values;

    private final int[] shifted;
    private int count;

    Neighbourhoods(int capacity) {
        values = new int[capacity];
        shifted = new int[capacity];
    }

    void load(int[] source, int from, int length) {
        count = length;
        System.arraycopy(source, from, values, 0, length);
    }

    void leastOfThreeByThree(int row) {
        keepLeast(1);
        keepLeast(1);
        keepLeast(row);
        keepLeast(row);
    }

    void mostOfFourByFour(int row) {
        keepMost(1);
        keepMost(2);
        keepMost(row);
        keepMost(2 * row);
    }

    void mostOfFiveByFive(int row) {
        mostOfFourByFour(row);
        keepMost(1);
        keepMost(row);
    }

    /** Packs each four values in a row, which must be bytes, into the first, from its lowest byte up. */
    void packFours() {
        pack(1, Byte.SIZE);
        pack(2, 2 * Byte.SIZE);
    }

    private void pack(int apart, int bits) {
        count -= apart;
        System.arraycopy(values, apart, shifted, 0, count);
        for (int i = 0; i < count; i++) {
            values[i] |= shifted[i] << bits;
        }
    }

    /** Lowers a stretch of another array to the results, where it is above them. */
    void cap(int[] target, int from, int length) {
        System.arraycopy(target, from, shifted, 0, length);
        least(shifted, values, length);
        System.arraycopy(shifted, 0, target, from, length);
    }

    private void keepLeast(int apart) {
        count -= apart;
        System.arraycopy(values, apart, shifted, 0, count);
        least(values, shifted, count);
    }

    private void keepMost(int apart) {
        count -= apart;
        System.arraycopy(values, apart, shifted, 0, count);
        most(values, shifted, count);
    }

    // Math.min and Math.max would keep these loops from being vectorized. No two stops are far enough apart to
    // overflow.
    private static void least(int[] kept, int[] other, int length) {
        for (int i = 0; i < length; i++) {
            int excess = kept[i] - other[i];
            kept[i] = other[i] + (excess & (excess >> 31));
        }
    }

    private static void most(int[] kept, int[] other, int length) {
        for (int i = 0; i < length; i++) {
            int excess = kept[i] - other[i];
            kept[i] -= excess & (excess >> 31);
        }
    }
}
