package dev.petrichor.render.internal.precipitation;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.internal.frame.Quads;
import java.util.Arrays;
import java.util.Random;

/** A mesh of seeded quads that never changes. The vertex shader puts each where it belongs. */
final class ParticleQuads {
    private static final float[] CORNERS = {-1, 0, 1, 0, 1, 1, -1, 1};

    private static final int CELLS = 8;

    private ParticleQuads() {}

    /**
     * Particles of one pace and one cell stay together. Drawn in a row, they leave the picture in whole batches of
     * vertices, and a driver skips the rest of the shader only for a whole batch.
     */
    private static int flockOf(float[] seeds, int particle, int paces) {
        float scaled = 4096 * seeds[3 * particle];
        int key = (int) ((scaled - (int) scaled) * paces);
        for (int axis = 0; axis < 3; axis++) {
            key = CELLS * key + (int) (CELLS * seeds[3 * particle + axis]);
        }
        return key;
    }

    /**
     * Makes this many particles for each cube, times a density.
     *
     * @param paces how many speeds the shader lets them fall at
     */
    static GpuMesh make(Device device, int[] perCube, float density, int paces) {
        int[] counts = Arrays.stream(perCube).map(n -> Math.round(n * density)).toArray();
        int total = Arrays.stream(counts).sum();
        float[] seeds = new float[total * 4 * 3];
        float[] corners = new float[total * 4 * 4];
        Random random = new Random(total);
        int quad = 0;
        for (int cube = 0; cube < counts.length; cube++) {
            float[] own = new float[3 * counts[cube]];
            // Each particle's flock, above its number.
            long[] order = new long[counts[cube]];
            for (int i = 0; i < order.length; i++) {
                for (int axis = 0; axis < 3; axis++) {
                    own[3 * i + axis] = random.nextFloat();
                }
                order[i] = (long) flockOf(own, i, paces) << 32 | i;
            }
            Arrays.sort(order);
            for (long entry : order) {
                int particle = (int) entry;
                for (int corner = 0; corner < 4; corner++) {
                    int vertex = 4 * quad + corner;
                    System.arraycopy(own, 3 * particle, seeds, 3 * vertex, 3);
                    System.arraycopy(CORNERS, 2 * corner, corners, 4 * vertex, 2);
                    corners[4 * vertex + 2] = particle / (float) order.length;
                    corners[4 * vertex + 3] = cube;
                }
                quad++;
            }
        }
        return device.createMesh(seeds, corners, Quads.indices(total));
    }
}
