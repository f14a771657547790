package dev.petrichor.shelter;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * The exact surfaces on which rain lands around the viewer, for splashes. Each column has four floats: the world height
 * of its highest wet surface, that of the lowest one (where wind drives rain under a bridge), and the slope of the
 * highest along X and Z.
 */
final class Landings {
    static final int SIDE = 256;

    private static final float NONE = -1e30f;
    // In voxels from one column to the next. More is a ledge and not a slope.
    private static final float STEEPEST = 2.5f;
    private static final float DEEPEST_HOLLOW = 0.3f;
    private static final float LEVEL = 0.1f;

    final ByteBuffer bytes =
            ByteBuffer.allocateDirect(SIDE * SIDE * 4 * Float.BYTES).order(ByteOrder.nativeOrder());
    private final FloatBuffer floats = bytes.asFloatBuffer();
    private final float[] highest = new float[SIDE * SIDE];
    private final float[] lowest = new float[SIDE * SIDE];

    void find(RainShadow shadow, int centreX, int centreZ) {
        Arrays.fill(highest, NONE);
        Arrays.fill(lowest, NONE);
        for (int i = 0; i < highest.length; i++) {
            findInColumn(shadow, centreX - SIDE / 2 + i % SIDE, centreZ - SIDE / 2 + i / SIDE, i);
        }
        float voxelSize = shadow.map().settings().voxelSize();
        for (int i = 0; i < highest.length; i++) {
            boolean inner = i % SIDE > 0 && i % SIDE < SIDE - 1 && i >= SIDE && i < highest.length - SIDE;
            // A splash must never dip under a thin roof. A hollow lifts it, and a gutter between slopes gets none.
            float hollow = inner ? hollow(i, 1, voxelSize) + hollow(i, SIDE, voxelSize) : Float.POSITIVE_INFINITY;
            boolean level = inner && isLevelBelow(i, 1, voxelSize) && isLevelBelow(i, SIDE, voxelSize);
            floats.put(4 * i, hollow <= DEEPEST_HOLLOW ? highest[i] + hollow * voxelSize / 2 : NONE);
            floats.put(4 * i + 1, level ? lowest[i] : NONE);
            floats.put(4 * i + 2, inner ? slope(i, 1, voxelSize) : 0);
            floats.put(4 * i + 3, inner ? slope(i, SIDE, voxelSize) : 0);
        }
    }

    private void findInColumn(RainShadow shadow, int x, int z, int at) {
        SolidTile tile = shadow.map().tileAt(x, z);
        if (tile == null) {
            return;
        }
        int column = SolidTile.column(x, z);
        for (int top = tile.nextRunTop(column, tile.lowestLayer);
                top != VoxelSpace.NOTHING;
                top = tile.nextRunTop(column, top + 1)) {
            if (shadow.reaches(x, top + 1, z)) {
                lowest[at] = lowest[at] == NONE ? highest[at] : lowest[at];
                highest[at] = (float) shadow.map().toWorld(tile.surface(column, top));
            }
        }
    }

    /** Returns by how many voxels the surface bends upward at a column. A wall beside it is no bend. */
    private float hollow(int at, int step, float voxelSize) {
        float before = (highest[at] - highest[at - step]) / voxelSize;
        float after = (highest[at + step] - highest[at]) / voxelSize;
        return Math.max(Math.abs(before), Math.abs(after)) > STEEPEST ? 0 : Math.max(0, after - before);
    }

    /** The lowest surface has no slope stored, so it counts only where it goes on level in a neighbour. */
    private boolean isLevelBelow(int at, int step, float voxelSize) {
        return Math.min(gapBelow(at, at - step), gapBelow(at, at + step)) <= LEVEL * voxelSize;
    }

    private float gapBelow(int at, int neighbour) {
        return Math.min(Math.abs(lowest[at] - lowest[neighbour]), Math.abs(lowest[at] - highest[neighbour]));
    }

    /** Takes the gentler of the slopes on either side, so that a kerb or a ridge does not tilt the ground by it. */
    private float slope(int at, int step, float voxelSize) {
        float before = (highest[at] - highest[at - step]) / voxelSize;
        float after = (highest[at + step] - highest[at]) / voxelSize;
        float gentler = Math.abs(before) < Math.abs(after) ? before : after;
        return Math.abs(gentler) <= STEEPEST ? gentler : 0;
    }
}
