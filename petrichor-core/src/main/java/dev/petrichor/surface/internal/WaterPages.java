package dev.petrichor.surface.internal;

import dev.petrichor.surface.RegionalWater;
import dev.petrichor.weather.internal.SnowLine;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/**
 * Regional water laid out for {@code dev/petrichor/glsl/RegionalWater.glsl}: a row of pages for the grid and another for
 * the far grid. Each row goes in steps from the water below the snow line to that above it, so that one filtered read
 * gives the water of any place and height.
 */
public final class WaterPages {
    private static final int SIDE = RegionalWater.SIDE;
    private static final int STEPS = 16;

    /** Where the pages lie in the atlas, in texels. */
    public static final int LEFT = 3072;

    public static final int BOTTOM = 1536;
    public static final int WIDTH = STEPS * SIDE;
    public static final int HEIGHT = 2 * SIDE;

    private final ByteBuffer bytes = ByteBuffer.allocateDirect(4 * WIDTH * HEIGHT);
    private final IntBuffer texels =
            bytes.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    private final int[] below = new int[SIDE * HEIGHT];
    private final int[] above = new int[SIDE * HEIGHT];
    private int phaseX;
    private int phaseZ;

    /** Draws the water as it is now, allocating nothing, and returns whether any texel changed. */
    public boolean draw(RegionalWater water) {
        int periodNodes = (int) (SnowLine.PERIOD / water.spacing());
        phaseX = Math.floorMod((long) (water.originX() / water.spacing()), periodNodes);
        phaseZ = Math.floorMod((long) (water.originZ() / water.spacing()), periodNodes);
        SurfaceAccess access = SurfaceAccess.get();
        access.refreshView(water);
        boolean changed = false;
        for (int node = 0; node < below.length; node++) {
            int low = access.packed(water, node, false);
            int high = access.packed(water, node, true);
            if (low != below[node] || high != above[node]) {
                below[node] = low;
                above[node] = high;
                changed = true;
                for (int step = 0; step < STEPS; step++) {
                    texels.put(node / SIDE * WIDTH + step * SIDE + node % SIDE, mix(low, high, step));
                }
            }
        }
        return changed;
    }

    /** Returns the RGBA8 texels, in a direct buffer whose rows run up from {@link #BOTTOM}. */
    public ByteBuffer texels() {
        return bytes.clear();
    }

    /** Returns the {@code phase.x} of {@code PetrichorWaterGrid}, as of the last drawing. */
    public int phaseX() {
        return phaseX;
    }

    /** Returns the {@code phase.y} of {@code PetrichorWaterGrid}, as of the last drawing. */
    public int phaseZ() {
        return phaseZ;
    }

    private static int mix(int low, int high, int step) {
        int mixed = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            int sum = (low >>> shift & 0xFF) * (STEPS - 1 - step) + (high >>> shift & 0xFF) * step;
            mixed |= ((sum + STEPS / 2 - 1) / (STEPS - 1)) << shift;
        }
        return mixed;
    }
}
