package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import java.util.List;
import org.junit.jupiter.api.Test;

class BakeCostTest {
    private static final List<TriangleMesh> FLOOR = List.of(
            new TriangleMesh(new float[] {0, 0, 0, 100, 0, 0, 100, 0, 100, 0, 0, 100}, new int[] {0, 1, 2, 0, 2, 3}));

    @Test
    void theCostFollowsTheColumnsWithinTheBounds() {
        long fine = ShelterMap.bytesToBake(FLOOR, ShelterSettings.of(0.1f));
        // A million columns, each with a word of voxels and its top.
        assertThat(fine).isBetween(12_000_000L, 30_000_000L);
        assertThat(fine / (double) ShelterMap.bytesToBake(FLOOR, ShelterSettings.of(0.2f)))
                .isBetween(3.5, 4.5);
        assertThat(ShelterMap.bytesToBake(FLOOR, ShelterSettings.of(0.1f).withBounds(new Bounds(0, 5, 0, 9, 9, 9))))
                .isZero();
    }
}
