package dev.petrichor.shelter;

/**
 * The roofscape around the viewer, which tells a reflection where buildings hide the sky. A texel spans two columns
 * each way. Red is their top, in steps of two layers, with the centre's layer at 64.
 */
final class SkylinePage extends AtlasPage {
    private static final int STRIDE = 2;
    private static final int CENTRE_LEVEL = 64;

    SkylinePage(int left, int bottom, int side) {
        super(left, bottom, side, side);
    }

    @Override
    boolean serves(RainShadow current, int x, int y, int z) {
        return Math.max(Math.abs(x - centreX), Math.abs(z - centreZ)) <= width / 8 && Math.abs(y - centreY) <= 32;
    }

    @Override
    void draw(RainShadow current) {
        // Whole texels, so that the skyline keeps its exact shape from one drawing to the next.
        centreX &= -STRIDE;
        centreY &= -STRIDE;
        centreZ &= -STRIDE;
        for (int v = 0; v < width; v++) {
            for (int u = 0; u < width; u++) {
                int x = centreX + (u - width / 2) * STRIDE;
                int z = centreZ + (v - width / 2) * STRIDE;
                int level = Math.floorDiv(lowestTop(current.map(), x, z) - centreY, STRIDE) + CENTRE_LEVEL;
                texels.put(v * width + u, Math.max(0, Math.min(0xFF, level)));
            }
        }
    }

    // The lowest of the four, so that wires and poles do not become walls.
    private static int lowestTop(ShelterMap map, int x, int z) {
        SolidTile tile = map.tileAt(x, z);
        if (tile == null) {
            return VoxelSpace.NOTHING;
        }
        return Math.min(
                Math.min(tile.top(SolidTile.column(x, z)), tile.top(SolidTile.column(x + 1, z))),
                Math.min(tile.top(SolidTile.column(x, z + 1)), tile.top(SolidTile.column(x + 1, z + 1))));
    }
}
