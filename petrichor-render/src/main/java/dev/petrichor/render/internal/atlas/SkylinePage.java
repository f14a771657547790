package dev.petrichor.render.internal.atlas;

import dev.petrichor.shelter.geometry.VoxelGrid;
import dev.petrichor.shelter.geometry.VoxelTile;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;
import java.nio.IntBuffer;
import java.util.Arrays;

/**
 * The roofscape around the viewer, which tells a reflection where buildings hide the sky. A texel spans two columns
 * each way. Red is their top. Green is the ceiling of an arch or a porch at the viewer's height, under which the sky may
 * still show, and 0 elsewhere. Both count in steps of two layers, with the centre's layer at 64.
 */
final class SkylinePage {
    private static final int SIDE = AtlasLayout.SKYLINE.width();

    private static final int STRIDE = AtlasLayout.SKYLINE_STRIDE;
    private static final int UNREACHED = Integer.MAX_VALUE;

    private int[] tops = {};
    // The layers of air above the centre's: 0 in a solid.
    private int[] headroom = {};
    private int[] stepsFromOpenAir = {};
    private int[] queue = {};

    /** Returns whether a page serves a viewer who is this many voxels from its centre. */
    static boolean serves(int alongX, int up, int alongZ) {
        return Math.max(Math.abs(alongX), Math.abs(alongZ)) <= SIDE / 8 && Math.abs(up) <= 16;
    }

    /** Returns a centre on whole texels, so that the skyline keeps its exact shape from one drawing to the next. */
    static int snapped(int voxel) {
        return voxel & -STRIDE;
    }

    /** Writes the texels around a voxel, by rows. */
    void paint(VoxelGrid voxels, int centreX, int centreY, int centreZ, IntBuffer out) {
        int reach = voxels.overhangVoxels() / STRIDE;

        // The margin holds all the open air that counts, and a step that wraps round a row ends in it.
        int margin = reach + 1;
        int span = SIDE + 2 * margin;
        if (tops.length < span * span) {
            tops = new int[span * span];
            headroom = new int[tops.length];
            stepsFromOpenAir = new int[tops.length];
            queue = new int[tops.length];
        }
        for (int i = 0; i < span * span; i++) {
            int x = centreX + (i % span - span / 2) * STRIDE;
            measure(voxels, x, centreY, centreZ + (i / span - span / 2) * STRIDE, i);
        }
        spreadOpenAir(reach, centreY, span, span * span);

        for (int to = 0; to < SIDE * SIDE; to++) {
            int i = (to / SIDE + margin) * span + to % SIDE + margin;
            boolean overhang = stepsFromOpenAir[i] != UNREACHED && stepsFromOpenAir[i] > 0;
            out.put(level(tops[i] - centreY) | (overhang ? level(headroom[i]) << 8 : 0));
        }
    }

    private void measure(VoxelGrid voxels, int x, int centreY, int z, int at) {
        VoxelTile tile = voxels.tileAt(x, centreY, z);
        // The lowest top of the four, so that wires and poles do not become walls.
        int top = tile == null ? VoxelSpace.NOTHING : Integer.MAX_VALUE;
        long solid = 0;
        for (int i = 0; i < 4 && tile != null; i++) {
            int columnTop = tile.topLayer(x + (i & 1), z + (i >> 1));
            top = Math.min(top, columnTop);
            solid |= columnTop < centreY ? 0 : tile.solidLayers(x + (i & 1), z + (i >> 1), centreY);
        }
        tops[at] = top;
        headroom[at] = Long.numberOfTrailingZeros(solid);
    }

    /** Walks in from the open air, and not through walls, so that a room is not taken for an arch. */
    private void spreadOpenAir(int reach, int centreY, int span, int count) {
        Arrays.fill(stepsFromOpenAir, 0, count, UNREACHED);
        int end = 0;
        for (int i = 0; i < count; i++) {
            if (tops[i] < centreY && headroom[i] > 0) {
                stepsFromOpenAir[i] = 0;
                queue[end++] = i;
            }
        }
        int[] steps = {1, -1, span, -span};
        for (int next = 0; next < end && stepsFromOpenAir[queue[next]] < reach; next++) {
            for (int step : steps) {
                int to = queue[next] + step;
                if (to >= 0 && to < count && headroom[to] > 0 && stepsFromOpenAir[to] == UNREACHED) {
                    stepsFromOpenAir[to] = stepsFromOpenAir[queue[next]] + 1;
                    queue[end++] = to;
                }
            }
        }
    }

    private static int level(int layersAboveCentre) {
        return Math.max(0, Math.min(0xFF, Math.floorDiv(layersAboveCentre, STRIDE) + AtlasLayout.SKYLINE_CENTRE_LEVEL));
    }
}
