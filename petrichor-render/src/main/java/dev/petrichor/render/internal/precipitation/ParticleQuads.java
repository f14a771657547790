package dev.petrichor.render.internal.precipitation;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.internal.frame.Quads;
import java.util.Arrays;
import java.util.Random;

/** A mesh of seeded quads that never changes. The vertex shader puts each where it belongs. */
final class ParticleQuads {
    private static final float[] CORNERS = {-1, 0, 1, 0, 1, 1, -1, 1};

    private ParticleQuads() {}

    /** Makes this many particles for each cube, times a density. */
    static GpuMesh make(Device device, int[] perCube, float density) {
        int[] counts = Arrays.stream(perCube).map(n -> Math.round(n * density)).toArray();
        int total = Arrays.stream(counts).sum();
        float[] seeds = new float[total * 4 * 3];
        float[] corners = new float[total * 4 * 4];
        Random random = new Random(total);
        int quad = 0;
        for (int cube = 0; cube < counts.length; cube++) {
            for (int i = 0; i < counts[cube]; i++, quad++) {
                float[] seed = {random.nextFloat(), random.nextFloat(), random.nextFloat()};
                for (int corner = 0; corner < 4; corner++) {
                    int vertex = 4 * quad + corner;
                    System.arraycopy(seed, 0, seeds, 3 * vertex, 3);
                    System.arraycopy(CORNERS, 2 * corner, corners, 4 * vertex, 2);
                    corners[4 * vertex + 2] = i / (float) counts[cube];
                    corners[4 * vertex + 3] = cube;
                }
            }
        }
        return device.createMesh(seeds, corners, Quads.indices(total));
    }
}
