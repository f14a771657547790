package dev.petrichor.shelter;

/** A game's own blocks, read straight from wherever it keeps them. */
@FunctionalInterface
public interface BlockSource {
    /** Has no block anywhere. Setting a box to it clears the box. */
    BlockSource AIR = (x, y, z) -> false;

    /**
     * Returns whether the block at these world indices keeps rain off. It is called on the thread that sets the blocks,
     * and only until that call returns.
     */
    boolean shelters(int x, int y, int z);
}
