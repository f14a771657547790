package dev.petrichor.render.internal.grid;

import static dev.petrichor.render.internal.atlas.AtlasLayout.WATER_DIRECTORY;
import static dev.petrichor.render.internal.atlas.AtlasLayout.WATER_TILES;
import static dev.petrichor.render.internal.grid.GridLayout.TILES_IN_A_ROW;
import static dev.petrichor.render.internal.grid.GridLayout.TILE_WIDTH;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_SPACING;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_SPLIT;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_TILE_NODES;

import dev.petrichor.render.internal.glsl.TexelSink;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;

/** Uploads the tiles that have changed, and their directory when one has come, gone or moved within the grid. */
final class WaterTilePages {
    private static final int SIDE = WATER_DIRECTORY.width();
    private static final int ENTRY_METRES = WATER_SPACING / WATER_SPLIT;

    private final ByteBuffer bytes = ByteBuffer.allocateDirect(4 * SIDE * SIDE);
    private final IntBuffer texels =
            bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    private final int[] directory = new int[SIDE * SIDE];

    // Each slot's first entry in the directory that was sent, and its side there, or 0 if it was not shown.
    private final int[] corners = new int[GridLayout.MOST_TILES];
    private final int[] sides = new int[GridLayout.MOST_TILES];
    private boolean lost = true;

    void forget() {
        lost = true;
    }

    /** Takes the place of the grid's first node, and returns whether any tile is shown. */
    boolean send(WaterTile[] tiles, long originX, long originZ, TexelSink atlas) {
        boolean any = false;
        boolean moved = lost;
        for (int slot = 0; slot < tiles.length; slot++) {
            WaterTile tile = tiles[slot];
            int side = tile.shown ? tile.side : 0;
            int corner = tile.shown ? (int) (((tile.z - originZ) * SIDE + tile.x - originX) / ENTRY_METRES) : 0;
            moved |= side != sides[slot] || corner != corners[slot];
            sides[slot] = side;
            corners[slot] = corner;
            any |= tile.shown;
            tile.sent &= !lost;
            if (tile.shown && !tile.sent) {
                tile.sent = true;
                texels.clear().put(tile.texels);
                atlas.replace(
                        WATER_TILES.left() + slot % TILES_IN_A_ROW * TILE_WIDTH,
                        WATER_TILES.bottom() + slot / TILES_IN_A_ROW * WATER_TILE_NODES,
                        TILE_WIDTH,
                        WATER_TILE_NODES,
                        bytes.clear().limit(4 * tile.texels.length));
            }
        }
        lost = false;
        if (any && moved) {
            Arrays.fill(directory, 0);
            enter(WATER_SPACING);
            enter(ENTRY_METRES);
            texels.clear().put(directory);
            atlas.replace(WATER_DIRECTORY.left(), WATER_DIRECTORY.bottom(), SIDE, SIDE, bytes.clear());
        }
        return any;
    }

    /** Enters the tiles of one size, over any that are there. */
    private void enter(int side) {
        int entries = side / ENTRY_METRES;
        for (int slot = 0; slot < sides.length; slot++) {
            int entry = slot % TILES_IN_A_ROW | (slot / TILES_IN_A_ROW) << 8 | (WATER_SPACING / side) << 16;
            for (int row = 0; row < entries && sides[slot] == side; row++) {
                int first = corners[slot] + row * SIDE;
                Arrays.fill(directory, first, first + entries, entry);
            }
        }
    }
}
