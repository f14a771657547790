package dev.petrichor.render.internal.precipitation;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.internal.frame.Quads;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** A mesh of seeded quads that never changes. The vertex shader puts each where it belongs. */
final class ParticleQuads {
    private static final float[] CORNERS = {-1, 0, 1, 0, 1, 1, -1, 1};

    private static final int CELLS = 8;

    private static final class Particle {
        final float[] seed;
        final float rank;

        Particle(float[] seed, float rank) {
            this.seed = seed;
            this.rank = rank;
        }

        /**
         * Particles of one pace and one cell stay together. Drawn in a row, they leave the picture in whole batches of
         * vertices, and a driver skips the rest of the shader only for a whole batch.
         */
        int flock(int paces) {
            int key = (int) (4096 * seed[0] % 1 * paces);
            for (float along : seed) {
                key = CELLS * key + (int) (CELLS * along);
            }
            return key;
        }
    }

    private ParticleQuads() {}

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
            List<Particle> particles = new ArrayList<>();
            for (int i = 0; i < counts[cube]; i++) {
                float[] seed = {random.nextFloat(), random.nextFloat(), random.nextFloat()};
                particles.add(new Particle(seed, i / (float) counts[cube]));
            }
            particles.sort(Comparator.comparingInt(particle -> particle.flock(paces)));
            for (Particle particle : particles) {
                for (int corner = 0; corner < 4; corner++) {
                    int vertex = 4 * quad + corner;
                    System.arraycopy(particle.seed, 0, seeds, 3 * vertex, 3);
                    System.arraycopy(CORNERS, 2 * corner, corners, 4 * vertex, 2);
                    corners[4 * vertex + 2] = particle.rank;
                    corners[4 * vertex + 3] = cube;
                }
                quad++;
            }
        }
        return device.createMesh(seeds, corners, Quads.indices(total));
    }
}
