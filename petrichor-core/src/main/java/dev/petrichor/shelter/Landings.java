package dev.petrichor.shelter;

import dev.petrichor.shelter.AtlasPage.View;
import dev.petrichor.shelter.internal.ShelterAtlas;
import java.util.Arrays;

/**
 * The exact surfaces on which rain lands around the viewer, for splashes. Each column has four floats: the world height
 * of its highest wet surface, that of the lowest one (where wind drives rain under a bridge), and the slope of the
 * highest along X and Z.
 */
final class Landings implements AtlasPage.Painter {
    static final int SIDE = ShelterAtlas.LANDINGS_SIDE;

    private static final float NONE = -1e30f;
    // In voxels from one column to the next. More is a ledge and not a slope.
    private static final float STEEPEST = 2.5f;
    private static final float DEEPEST_HOLLOW = 0.3f;
    private static final float LEVEL = 0.1f;
    // Rows painted at a time, which keeps the scratch memory small.
    private static final int BAND = 32;

    private final float[] highest = new float[(SIDE + 2) * (BAND + 2)];
    private final float[] lowest = new float[highest.length];
    private final int[] band = new int[4 * SIDE * BAND];
    private float steepest;

    @Override
    public Area cells() {
        return Area.square(0, 0, SIDE);
    }

    @Override
    public View centredOn(RainShadow shadow, int x, int y, int z) {
        return new View(shadow, x, y, z, 1);
    }

    @Override
    public boolean serves(View view, RainShadow current, int x, int y, int z) {
        return VolumePage.isNear(view, current, x, y, z);
    }

    @Override
    public boolean staysPut(View view, int x, int y, int z) {
        return VolumePage.isNear(view, view.shadow(), x, y, z);
    }

    @Override
    public Area cellsAltered(View view, VoxelBox changed) {
        RainDirection direction = view.shadow().direction();
        return Area.raysThrough(changed, view.shadow())
                .columnsCrossed(
                        direction, Math.min(changed.minY(), view.shadow().floor()), changed.maxY() + 1)
                .grown(1)
                .moved(SIDE / 2 - view.x(), SIDE / 2 - view.z());
    }

    @Override
    public void paint(View view, Area cells, AtlasPage.Canvas canvas) {
        ShelterSettings settings = view.shadow().map().settings();
        // Blocks have no slopes: each step is a ledge.
        steepest = settings.hasBlocks() ? 0 : STEEPEST;
        int width = cells.width();
        int span = width + 2;
        for (int first = cells.minZ(); first < cells.endZ(); first += BAND) {
            int rows = Math.min(BAND, cells.endZ() - first);
            int count = span * (rows + 2);
            Arrays.fill(highest, 0, count, NONE);
            Arrays.fill(lowest, 0, count, NONE);
            int left = view.x() - SIDE / 2 + cells.minX() - 1;
            int back = view.z() - SIDE / 2 + first - 1;
            for (int row = 0; row < rows + 2; row++) {
                findInRow(view.shadow(), left, back + row, span, row * span);
            }
            for (int row = 0; row < rows; row++) {
                for (int x = 0; x < width; x++) {
                    describe((row + 1) * span + x + 1, span, settings.voxelSize(), 4 * (row * width + x));
                }
            }
            canvas.put(cells.minX(), first, width, rows, band);
        }
    }

    private void describe(int at, int span, float voxelSize, int to) {
        float beforeX = (highest[at] - highest[at - 1]) / voxelSize;
        float afterX = (highest[at + 1] - highest[at]) / voxelSize;
        float beforeZ = (highest[at] - highest[at - span]) / voxelSize;
        float afterZ = (highest[at + span] - highest[at]) / voxelSize;
        // A splash must never dip under a thin roof. A hollow lifts it, and a gutter between slopes gets none.
        float hollow = hollow(beforeX, afterX) + hollow(beforeZ, afterZ);
        boolean keepsLowest = lowest[at] == NONE
                || steepest == 0
                || (isLevelBelow(at, 1, voxelSize) && isLevelBelow(at, span, voxelSize));
        band[to] = Float.floatToRawIntBits(hollow <= DEEPEST_HOLLOW ? highest[at] + hollow * voxelSize / 2 : NONE);
        band[to + 1] = Float.floatToRawIntBits(keepsLowest ? lowest[at] : NONE);
        band[to + 2] = Float.floatToRawIntBits(slope(beforeX, afterX));
        band[to + 3] = Float.floatToRawIntBits(slope(beforeZ, afterZ));
    }

    private void findInRow(RainShadow shadow, int left, int z, int width, int first) {
        SolidTile tile = null;
        for (int x = left; x < left + width; x++) {
            tile = x == left || x % SolidTile.SIDE == 0 ? shadow.map().tileAt(x, z) : tile;
            if (tile != null) {
                findInColumn(shadow, tile, x, z, first + x - left);
            }
        }
    }

    private void findInColumn(RainShadow shadow, SolidTile tile, int x, int z, int at) {
        int column = SolidTile.column(x, z);
        for (int word = tile.firstWord; word < tile.firstWord + tile.words; word++) {
            for (long tops = tile.runTopsIn(column, word); tops != 0; tops &= tops - 1) {
                int top = word * Long.SIZE + Long.numberOfTrailingZeros(tops);
                if (shadow.reaches(x, top + 1, z)) {
                    lowest[at] = lowest[at] == NONE ? highest[at] : lowest[at];
                    highest[at] = (float) shadow.map().toWorld(tile.surface(column, top));
                }
            }
        }
    }

    /** Returns by how many voxels the surface bends upward between two rises. A wall beside it is no bend. */
    private float hollow(float before, float after) {
        return after <= before || Math.abs(before) > steepest || Math.abs(after) > steepest ? 0 : after - before;
    }

    /** The lowest surface has no slope stored, so it counts only where it goes on level in a neighbour. */
    private boolean isLevelBelow(int at, int step, float voxelSize) {
        return Math.min(gapBelow(at, at - step), gapBelow(at, at + step)) <= LEVEL * voxelSize;
    }

    private float gapBelow(int at, int neighbour) {
        return Math.min(Math.abs(lowest[at] - lowest[neighbour]), Math.abs(lowest[at] - highest[neighbour]));
    }

    /** Takes the gentler of the slopes on either side, so that a kerb or a ridge does not tilt the ground by it. */
    private float slope(float before, float after) {
        float gentler = Math.abs(before) < Math.abs(after) ? before : after;
        return Math.abs(gentler) <= steepest ? gentler : 0;
    }
}
