package dev.petrichor.render.internal.plant;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RigTest {
    /** Points on a small lattice coincide, lie flat, and make triangles of no area. */
    @Property(tries = 300, seed = "6")
    void anyMeshGetsFiniteWeights(@ForAll long seed) {
        Random random = new Random(seed);
        int vertices = 1 + random.nextInt(40);
        int[] sizes = random.ints(3, 1, 12).toArray();
        float[] positions = new float[3 * vertices];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = random.nextInt(sizes[i % 3]);
        }
        int[] triangles = random.ints(3L * random.nextInt(12), 0, vertices).toArray();
        for (Rig rig : List.of(Rig.ofGrass(positions, triangles), Rig.ofTree(positions, triangles))) {
            for (float[] values : List.of(rig.roots, rig.weights, rig.leaves, rig.plants())) {
                assertThat(IntStream.range(0, values.length)).allMatch(i -> Float.isFinite(values[i]));
            }
            assertThat(IntStream.of(rig.plantOf)).allMatch(plant -> plant < rig.plants().length / 4);
        }
    }

    @Property(tries = 10, seed = "7")
    void everyBladeOfAThickMeadowOnAHillsideHasItsOwnRoot(@ForAll long seed) {
        Random random = new Random(seed);
        float[] positions = new float[9 * 2000];
        for (int at = 0; at < positions.length; at += 9) {
            float x = random.nextFloat(3);
            float z = random.nextFloat(3);
            float[] blade = {x, x, z, x, x, z + 0.01f, x + 0.1f, x + random.nextFloat(0.1f, 0.8f), z};
            System.arraycopy(blade, 0, positions, at, 9);
        }
        Rig rig = Rig.ofGrass(positions, IntStream.range(0, 6000).toArray());
        assertThat(rig.plants()).hasSize(4 * 2000);
    }

    @Property(tries = 100, seed = "8")
    void theNearestPointIsTheOneThatASearchOfAllFinds(@ForAll long seed) {
        Random random = new Random(seed);
        KdTree nearest = new KdTree();
        float least = Float.POSITIVE_INFINITY;
        for (int i = random.nextInt(200); i >= 0; i--) {
            int[] at = random.ints(3, -9, 9).toArray();
            nearest.add(at[0], at[1], at[2]);
            least = Math.min(least, MeshPieces.length(at[0] - 0.5, at[1] - 2, at[2]));
        }
        nearest.to(0.5f, 2, 0, 100);
        assertThat(nearest.distance()).isEqualTo(least);
    }
}
