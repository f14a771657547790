package dev.petrichor.surface;

import dev.petrichor.internal.Hash;
import java.util.Arrays;

/** Remembers which cells of the water are split, since neighbouring points ask about the same ones. */
final class SplitCells {
    private static final int SLOTS = 4096;

    /** Says whether a square, given by its least corner, holds any cell of a spacing that is split. */
    @FunctionalInterface
    interface Rule {
        boolean splits(long x, long z, int side, int spacing);
    }

    private final Rule rule;

    // A side of 0 marks a free slot.
    private final long[] xs = new long[SLOTS];
    private final long[] zs = new long[SLOTS];
    private final int[] sides = new int[SLOTS];
    private final int[] spacings = new int[SLOTS];
    private final boolean[] answers = new boolean[SLOTS];

    SplitCells(Rule rule) {
        this.rule = rule;
    }

    boolean splits(long x, long z, int side, int spacing) {
        int slot = Hash.of(side + 31 * spacing, (int) x, (int) z) & (SLOTS - 1);
        if (sides[slot] != side || spacings[slot] != spacing || xs[slot] != x || zs[slot] != z) {
            sides[slot] = side;
            spacings[slot] = spacing;
            xs[slot] = x;
            zs[slot] = z;
            answers[slot] = rule.splits(x, z, side, spacing);
        }
        return answers[slot];
    }

    void forget() {
        Arrays.fill(sides, 0);
    }
}
