package dev.petrichor.render.internal.atlas;

import dev.petrichor.shelter.geometry.VoxelGrid;
import dev.petrichor.shelter.geometry.VoxelTile;
import dev.petrichor.shelter.internal.cover.CoverSearch;
import java.util.Arrays;

/** Works out the cover of 128 by 64 by 128 voxels at once, from a dense copy of them. */
public final class CoverBlock {
    public static final int SIDE = 128;
    public static final int LAYERS = Long.SIZE;

    /** The rank of a solid voxel. Open air has 0, an overhang 1 and an interior 2. */
    public static final int SOLID = 3;

    /** From one rank to the next, in a byte of a texel. */
    public static final int RANK_STEP = 85;

    // For each column, the two bits of each layer's rank.
    private final long[] lowBits = new long[SIDE * SIDE];
    private final long[] highBits = new long[SIDE * SIDE];

    private long[] solid = new long[0];
    // The layers that have nothing above them.
    private long[] open = new long[0];
    private int span;
    private int reach;

    /** Moves the block's lowest corner to a voxel. */
    public void moveTo(VoxelGrid voxels, int x, int y, int z) {
        reach = voxels.overhangVoxels();

        span = SIDE + 2 * reach;
        if (solid.length != span * span) {
            solid = new long[span * span];
            open = new long[span * span];
        }
        for (int i = 0; i < solid.length; i++) {
            int atX = x - reach + i % span;
            int atZ = z - reach + i / span;
            VoxelTile tile = voxels.tileAt(atX, y, atZ);
            int covered = tile == null ? 0 : tile.topLayer(atX, atZ) + 1 - y;
            solid[i] = tile == null ? 0 : tile.solidLayers(atX, atZ, y);
            open[i] = covered <= 0 ? -1L : covered >= Long.SIZE ? 0 : -1L << covered;
        }
        // Layers with no open air anywhere, such as those underground, need no search.
        long anyOpen = Arrays.stream(open).reduce(0, (a, b) -> a | b);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int at = (i / SIDE + reach) * span + i % SIDE + reach;
            long solids = solid[at];
            long covered = ~(solids | open[at]);
            long overhang = seeOpenAir(at, covered & anyOpen);
            lowBits[i] = solids | overhang;
            highBits[i] = solids | (covered & ~overhang);
        }
    }

    /** Takes a column, counted by rows along X, and a layer from the block's bottom. */
    public int rank(int column, int layer) {
        return (int) ((lowBits[column] >>> layer) & 1) | ((int) ((highBits[column] >>> layer) & 1) << 1);
    }

    /** Returns those of the asked layers of a column from which open air is in sight, by {@link CoverSearch}'s rule. */
    private long seeOpenAir(int column, long asked) {
        long seen = 0;
        for (int line = 0; line < CoverSearch.LINES && seen != asked; line++) {
            int steps = CoverSearch.steps(line, reach);
            int stride = CoverSearch.stride(line, span);
            long looking = asked & ~seen;
            for (int step = 1; step <= steps && looking != 0; step++) {
                seen |= looking & open[column + step * stride];
                looking &= ~(seen | solid[column + step * stride]);
            }
        }
        return seen;
    }
}
