package dev.petrichor.render.internal.grid;

import static dev.petrichor.render.internal.atlas.AtlasLayout.WATER_PAGES;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_SIDE;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_STEPS;

import dev.petrichor.render.internal.glsl.TexelSink;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** Uploads the grids in steps across the snow line, so that one filtered read gives the water of any place and height. */
final class WaterPages {
    private final ByteBuffer bytes = ByteBuffer.allocateDirect(4 * WATER_PAGES.width() * WATER_PAGES.height());
    private final IntBuffer texels =
            bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    private final long[] below = new long[GridNodes.COUNT];
    private final long[] above = new long[GridNodes.COUNT];
    private boolean sent;
    private boolean hasWinter;

    boolean hasWinter() {
        return hasWinter;
    }

    void forget() {
        sent = false;
    }

    void send(GridNodes nodes, double tickPhase, TexelSink atlas) {
        hasWinter = false;
        for (int node = 0; node < below.length; node++) {
            long low = nodes.texelsBelow(node, tickPhase);
            long high = nodes.texelsAbove(node, tickPhase, low);
            hasWinter |= GridLayout.winterOf(low | high) != 0;
            if (low != below[node] || high != above[node]) {
                below[node] = low;
                above[node] = high;
                sent = false;
                int first = node / WATER_SIDE * WATER_PAGES.width() + node % WATER_SIDE;
                for (int step = 0; step < WATER_STEPS; step++) {
                    texels.put(first + step * WATER_SIDE, mix((int) low, (int) high, step));
                    texels.put(
                            first + (WATER_STEPS + step) * WATER_SIDE,
                            mix(GridLayout.winterOf(low), GridLayout.winterOf(high), step));
                }
            }
        }
        if (!sent) {
            atlas.replace(
                    WATER_PAGES.left(), WATER_PAGES.bottom(), WATER_PAGES.width(), WATER_PAGES.height(), bytes.clear());
            sent = true;
        }
    }

    private static int mix(int low, int high, int step) {
        int mixed = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int sum = (low >>> shift & 0xFF) * (WATER_STEPS - 1 - step) + (high >>> shift & 0xFF) * step;
            mixed |= ((sum + WATER_STEPS / 2 - 1) / (WATER_STEPS - 1)) << shift;
        }
        return mixed;
    }
}
