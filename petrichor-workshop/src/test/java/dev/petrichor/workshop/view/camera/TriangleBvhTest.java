package dev.petrichor.workshop.view.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import dev.petrichor.mesh.TriangleMesh;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TriangleBvhTest {
    @Property(tries = 100, seed = "1")
    void aRayStopsAtTheNearestOfAllTriangles(@ForAll long seed) {
        Random random = new Random(seed);
        Ray ray = new Ray(point(random), point(random).normalizeLocal());
        float[] positions = new float[9 * 80];
        float nearest = TriangleBvh.MISS;
        for (int at = 0; at < positions.length; at += 9) {
            Vector3f centre = point(random).multLocal(3);
            Vector3f[] corners = {centre.add(point(random)), centre.add(point(random)), centre.add(point(random))};
            for (int i = 0; i < 9; i++) {
                positions[at + i] = corners[i / 3].get(i % 3);
            }
            nearest = Math.min(nearest, ray.intersects(corners[0], corners[1], corners[2]));
        }
        TriangleBvh level = new TriangleBvh(
                List.of(new TriangleMesh(positions, IntStream.range(0, 240).toArray())));
        Vector3f from = ray.origin;
        assertThat(level.cast(from.x, from.y, from.z, ray.direction.x, ray.direction.y, ray.direction.z))
                .isCloseTo(nearest, within(1e-3f));
    }

    private static Vector3f point(Random random) {
        return new Vector3f(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1));
    }
}
