package dev.petrichor.jme.internal.precipitation;

import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import dev.petrichor.jme.internal.frame.Quads;
import java.util.Arrays;
import java.util.Random;

/** A mesh of seeded quads that never changes. The vertex shader puts each where it belongs. */
final class ParticleQuads {
    private static final float[] CORNERS = {-1, 0, 1, 0, 1, 1, -1, 1};

    private ParticleQuads() {}

    /** Makes this many particles for each cube, times a density. */
    static Mesh make(int[] perCube, float density) {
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
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, seeds);
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 4, corners);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, Quads.indices(total));
        mesh.setStatic();
        mesh.setBound(Quads.sortedWithTheRain());
        return mesh;
    }
}
