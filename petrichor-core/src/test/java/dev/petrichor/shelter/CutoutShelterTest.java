package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.mesh.Cutout;
import dev.petrichor.mesh.Cutout.Wrap;
import dev.petrichor.mesh.TriangleMesh;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CutoutShelterTest {
    private static final TriangleMesh ROOF = Shapes.sheet(0, 0, 8, 8, 3);
    private static final Cutout LEFT_HALF = new Cutout(64, 64, Wrap.REPEAT, Wrap.REPEAT, (column, row) -> column < 32);

    private static TriangleMesh roofOf(Cutout cutout, float mostU, float mostV) {
        return cutout.applyTo(ROOF, new float[] {0, 0, mostU, 0, mostU, mostV, 0, mostV}, 0.25f);
    }

    private static double meanUnder(TriangleMesh... meshes) {
        RainShadow shadow = Shapes.bake(0.15f, meshes).shadow(RainDirection.DOWN);
        Random random = new Random(1);
        return IntStream.range(0, 2000)
                .mapToDouble(i -> shadow.exposureAt(random.nextDouble(8), 0, random.nextDouble(8)))
                .average()
                .orElseThrow();
    }

    @Test
    void aHutOnTheOpaquePartOfAnAtlasIsAnInteriorAndGainsNoTriangles() {
        float[] coordinates = new float[16];
        for (int i = 0; i < coordinates.length; i++) {
            coordinates[i] = i * 7 % 5 * 0.1f + 0.05f;
        }
        TriangleMesh hut = LEFT_HALF.applyTo(Shapes.box(0, 0, 0, 8, 3, 8), coordinates, 0.25f);
        assertThat(hut.triangleCount()).isEqualTo(12);
        assertThat(meanUnder(hut)).isZero();
        assertThat(Shapes.bake(0.15f, hut).coverAt(4, 1, 4)).isEqualTo(Cover.INTERIOR);
    }

    @ParameterizedTest
    @CsvSource({"REPEAT, 0, 1", "MIRROR, 1, 0", "CLAMP, 1, 1"})
    void aRoofSheltersUnderItsOpaquePartsAsTheTextureWraps(Wrap wrap, float third, float fourth) {
        Cutout cutout = new Cutout(64, 64, wrap, wrap, (column, row) -> column < 32);
        RainShadow shadow = Shapes.bake(0.15f, roofOf(cutout, 2, 1)).shadow(RainDirection.DOWN);
        assertThat(IntStream.of(1, 3, 5, 7).mapToObj(x -> shadow.exposureAt(x, 0, 3)))
                .containsExactly(0f, 1f, third, fourth);
    }

    @Test
    void aWireFenceLetsNearlyAllThroughAndIsNoRoof() {
        Cutout wire = new Cutout(32, 32, Wrap.REPEAT, Wrap.REPEAT, (column, row) -> column == 0 || row == 0);
        TriangleMesh fence = roofOf(wire, 160, 160);
        assertThat(meanUnder(fence)).isCloseTo(31.0 * 31 / (32 * 32), within(0.02));
        assertThat(Shapes.bake(0.15f, fence).coverAt(4, 1, 4)).isEqualTo(Cover.OPEN);
    }

    @Test
    void eachLayerOfLeavesLetsLessThroughButACrownNeverNone() {
        Cutout leaves = new Cutout(8, 8, Wrap.REPEAT, Wrap.REPEAT, (column, row) -> column < 4);
        TriangleMesh layer = roofOf(leaves, 200, 200);
        List<Double> shares = IntStream.of(1, 2, 8)
                .mapToObj(count -> meanUnder(IntStream.range(0, count)
                        .mapToObj(i -> Shapes.moved(layer, 0, i, 0))
                        .toArray(TriangleMesh[]::new)))
                .toList();
        assertThat(shares.get(0)).isCloseTo(0.5, within(0.03));
        assertThat(shares.get(1)).isCloseTo(1 / 3.0, within(0.03));
        assertThat(shares.get(2)).isCloseTo(1 / 9.0, within(0.03));
    }

    @Test
    void missingTextureCoordinatesAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LEFT_HALF.applyTo(ROOF, new float[2], 0.25f))
                .withMessageContaining("texture coordinates");
    }
}
