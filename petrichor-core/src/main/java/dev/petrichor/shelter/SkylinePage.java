package dev.petrichor.shelter;

import dev.petrichor.shelter.AtlasPage.View;
import java.util.Arrays;

/**
 * The roofscape around the viewer, which tells a reflection where buildings hide the sky. A texel spans two columns
 * each way. Red is their top. Green is the ceiling of an arch or a porch at the viewer's height, under which the sky may
 * still show, and 0 elsewhere. Both count in steps of two layers, with the centre's layer at 64.
 */
final class SkylinePage implements AtlasPage.Painter {
    private static final int STRIDE = 2;
    private static final int CENTRE_LEVEL = 64;
    private static final int UNREACHED = Integer.MAX_VALUE;

    private final int side;
    private int[] tops = {};
    // The layers of air above the centre's: 0 in a solid.
    private int[] headroom = {};
    private int[] stepsFromOpenAir = {};
    private int[] queue = {};

    SkylinePage(int side) {
        this.side = side;
    }

    @Override
    public Area cells() {
        return Area.square(0, 0, side);
    }

    /** Whole texels, so that the skyline keeps its exact shape from one drawing to the next. */
    @Override
    public View centredOn(RainShadow shadow, int x, int y, int z) {
        return new View(shadow, x & -STRIDE, y & -STRIDE, z & -STRIDE, STRIDE);
    }

    /** Roofs stay where they are when the wind turns. */
    @Override
    public boolean serves(View view, RainShadow current, int x, int y, int z) {
        return Math.max(Math.abs(x - view.x()), Math.abs(z - view.z())) <= side / 8 && Math.abs(y - view.y()) <= 16;
    }

    @Override
    public Area cellsAltered(View view, VoxelBox changed) {
        return Area.under(changed)
                .moved(-view.x(), -view.z())
                .inCellsOf(STRIDE)
                .moved(side / 2, side / 2)
                .grown(reach(view));
    }

    private static int reach(View view) {
        return view.shadow().map().coverSearch().reach / STRIDE;
    }

    @Override
    public void paint(View view, Area cells, AtlasPage.Canvas canvas) {
        // The margin holds all the open air that counts, and a step that wraps round a row ends in it.
        int margin = reach(view) + 1;
        Area read = cells.grown(margin).moved(-side / 2, -side / 2);
        int span = read.width();
        if (tops.length < read.size()) {
            tops = new int[read.size()];
            headroom = new int[tops.length];
            stepsFromOpenAir = new int[tops.length];
            queue = new int[tops.length];
        }
        for (int i = 0; i < read.size(); i++) {
            int x = view.x() + (read.minX() + i % span) * STRIDE;
            measure(view.shadow().map(), x, view.y(), view.z() + (read.minZ() + i / span) * STRIDE, i);
        }
        spreadOpenAir(view, span, read.size());
        int[] texels = queue;
        for (int to = 0; to < cells.size(); to++) {
            int i = (to / cells.width() + margin) * span + to % cells.width() + margin;
            boolean overhang = stepsFromOpenAir[i] != UNREACHED && stepsFromOpenAir[i] > 0;
            texels[to] = level(tops[i] - view.y()) | (overhang ? level(headroom[i]) << 8 : 0);
        }
        canvas.put(cells.minX(), cells.minZ(), cells.width(), cells.depth(), texels);
    }

    private void measure(ShelterMap map, int x, int centreY, int z, int at) {
        SolidTile tile = map.tileAt(x, z);
        // The lowest top of the four, so that wires and poles do not become walls.
        int top = tile == null ? VoxelSpace.NOTHING : Integer.MAX_VALUE;
        long solid = 0;
        for (int i = 0; i < 4 && tile != null; i++) {
            int columnTop = tile.top(SolidTile.column(x + (i & 1), z + (i >> 1)));
            top = Math.min(top, columnTop);
            solid |= columnTop < centreY ? 0 : map.coverSearch().stored.solid(x + (i & 1), z + (i >> 1), centreY);
        }
        tops[at] = top;
        headroom[at] = Long.numberOfTrailingZeros(solid);
    }

    /** Walks in from the open air, and not through walls, so that a room is not taken for an arch. */
    private void spreadOpenAir(View view, int span, int count) {
        int reach = reach(view);
        Arrays.fill(stepsFromOpenAir, 0, count, UNREACHED);
        int end = 0;
        for (int i = 0; i < count; i++) {
            if (tops[i] < view.y() && headroom[i] > 0) {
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
        return Math.max(0, Math.min(0xFF, Math.floorDiv(layersAboveCentre, STRIDE) + CENTRE_LEVEL));
    }
}
