package dev.petrichor.internal;

import java.math.BigDecimal;

/** Checks of arguments, whose errors name the field, the value and the range. */
public final class Require {
    /** Metres from the origin: far beyond any game, and well inside what a lattice of ints can index. */
    public static final double FARTHEST = 1e10;

    /** Seconds either side of zero, about 300 years. A double still resolves microseconds there. */
    public static final double LATEST = 1e10;

    private static final int LONGEST_NAME = 200;

    private Require() {}

    /** Returns the value if it lies in the closed range, which NaN does not. */
    public static double within(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(
                    name + " is " + plain(value) + "; it must be from " + plain(least) + " to " + plain(most));
        }
        return value;
    }

    /** Checks a place on the ground. */
    public static void place(double x, double z) {
        within("x", x, -FARTHEST, FARTHEST);
        within("z", z, -FARTHEST, FARTHEST);
    }

    /** Returns the coordinate in range that is nearest to one which the library has worked out, such as a neighbour's. */
    public static double nearestPlace(double metres) {
        return Math.max(-FARTHEST, Math.min(FARTHEST, metres));
    }

    /** Checks a point in space. */
    public static void point(double x, double y, double z) {
        place(x, z);
        within("y", y, -FARTHEST, FARTHEST);
    }

    /** Checks that an array has a number of entries for each sample of a grid. */
    public static void length(String what, int length, int columns, int rows, int each) {
        if (length != (long) columns * rows * each) {
            throw new IllegalArgumentException("the array of " + what + " has " + length + " entries, but " + columns
                    + " by " + rows + " samples need " + (long) columns * rows * each);
        }
    }

    /** Checks that a destination has room. */
    public static void room(int length, int needed) {
        within("the length of out", length, needed, Integer.MAX_VALUE);
    }

    /** Checks a time on the weather clock. */
    public static double time(double seconds) {
        return within("time", seconds, -LATEST, LATEST);
    }

    /** Checks the name of a biome or a preset. */
    public static void name(String what, String name) {
        if (name.isBlank() || name.length() > LONGEST_NAME || !name.equals(name.strip())) {
            throw new IllegalArgumentException(
                    what + " must have 1 to " + LONGEST_NAME + " characters, and no space at either end");
        }
    }

    /** Writes a number as people do, and so that it reads back exactly. */
    public static String plain(double value) {
        double size = Math.abs(value);
        return size == 0 || (size > 1e-9 && size < 1e15)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : Double.toString(value);
    }
}
