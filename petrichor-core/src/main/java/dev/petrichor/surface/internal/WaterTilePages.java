package dev.petrichor.surface.internal;

import dev.petrichor.surface.RegionalWater;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * The {@link WaterTile}s laid out for {@code dev/petrichor/glsl/RegionalWater.glsl}. A directory says, for each 16 m of the
 * grid, which tile covers it: the tile's column and row in the atlas, and how many of its kind go across a cell.
 */
public final class WaterTilePages {
    private static final int PER_CELL = 4;
    private static final int DIRECTORY_SIDE = PER_CELL * RegionalWater.SIDE;
    private static final int DIRECTORY_BOTTOM = WaterPages.BOTTOM + WaterPages.HEIGHT;
    private static final int TILES_BOTTOM = DIRECTORY_BOTTOM + DIRECTORY_SIDE;
    private static final int TILES_IN_A_ROW = 15;

    /** Takes a rectangle of the atlas's RGBA8 texels. */
    @FunctionalInterface
    public interface Texture {
        void replace(int left, int bottom, int width, int height, ByteBuffer rgba);
    }

    private final Texture texture;
    private final ByteBuffer bytes = ByteBuffer.allocateDirect(4 * DIRECTORY_SIDE * DIRECTORY_SIDE);
    private final IntBuffer texels =
            bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    private final int[] directory = new int[DIRECTORY_SIDE * DIRECTORY_SIDE];
    private final int[] sentVersions = new int[WaterTile.MOST];

    /** Where each tile was in the directory that was sent, and of which kind, or 0. */
    private final int[] sentPlaces = new int[WaterTile.MOST];

    public WaterTilePages(Texture texture) {
        this.texture = texture;
        forget();
    }

    /** Takes it that the texture has lost all that was sent. */
    public void forget() {
        Arrays.fill(sentVersions, -1);
        Arrays.fill(sentPlaces, -1);
    }

    /** Sends what has changed, allocating nothing, and returns the {@code tiles} of {@code PetrichorWaterGrid}. */
    public int send(RegionalWater water) {
        WaterTile[] tiles = SurfaceAccess.get().tiles(water);
        boolean any = false;
        boolean moved = false;
        for (int slot = 0; slot < tiles.length; slot++) {
            WaterTile tile = tiles[slot];
            int place = tile.shown ? 2 * (1 + corner(tile, water)) + (across(tile, water) > 1 ? 1 : 0) : 0;
            moved |= place != sentPlaces[slot];
            sentPlaces[slot] = place;
            any |= tile.shown;
            if (tile.shown && tile.version != sentVersions[slot]) {
                sentVersions[slot] = tile.version;
                texels.put(0, tile.texels);
                int left = WaterPages.LEFT + slot % TILES_IN_A_ROW * WaterTile.WIDTH;
                int bottom = TILES_BOTTOM + slot / TILES_IN_A_ROW * WaterTile.NODES;
                texture.replace(
                        left,
                        bottom,
                        WaterTile.WIDTH,
                        WaterTile.NODES,
                        bytes.clear().limit(4 * tile.texels.length));
            }
        }
        if (any && moved) {
            Arrays.fill(directory, 0);
            enter(tiles, 1, water);
            enter(tiles, PER_CELL, water);
            texels.put(0, directory);
            texture.replace(WaterPages.LEFT, DIRECTORY_BOTTOM, DIRECTORY_SIDE, DIRECTORY_SIDE, bytes.clear());
        }
        return any ? 1 : 0;
    }

    private void enter(WaterTile[] tiles, int across, RegionalWater water) {
        int entries = PER_CELL / across;
        for (int slot = 0; slot < tiles.length; slot++) {
            if (tiles[slot].shown && across(tiles[slot], water) == across) {
                int entry = slot % TILES_IN_A_ROW | (slot / TILES_IN_A_ROW) << 8 | across << 16;
                for (int row = 0; row < entries; row++) {
                    int first = corner(tiles[slot], water) + row * DIRECTORY_SIDE;
                    Arrays.fill(directory, first, first + entries, entry);
                }
            }
        }
    }

    private static int across(WaterTile tile, RegionalWater water) {
        return ((int) water.spacing()) / tile.side;
    }

    private static int corner(WaterTile tile, RegionalWater water) {
        double perMetre = PER_CELL / water.spacing();
        int row = (int) (((double) tile.z - water.originZ()) * perMetre);
        int column = (int) (((double) tile.x - water.originX()) * perMetre);
        return row * DIRECTORY_SIDE + column;
    }
}
