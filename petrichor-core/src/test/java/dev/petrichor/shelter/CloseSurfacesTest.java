package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.mesh.TriangleMesh;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Within 3 cm of a surface, a decal or an outline keeps nothing dry, but a roof or a wall does. */
class CloseSurfacesTest {
    private static final TriangleMesh FLOOR = Shapes.sheet(-9, -9, 9, 9, 0);
    private static final List<RainDirection> RAINS =
            List.of(RainDirection.DOWN, RainDirection.of(0.8, -1, 0.2), RainDirection.of(-0.8, -1, -0.2));

    private static ShelterMap bake(TriangleMesh... meshes) {
        return ShelterMap.bake(List.of(meshes), ShelterSettings.forUnits(1));
    }

    /** A sheet that is 8 m wide along Z, and straight from one X and height to another. */
    private static TriangleMesh slope(float fromX, float fromY, float toX, float toY) {
        return Shapes.quad(fromX, fromY, -4, fromX, fromY, 4, toX, toY, 4, toX, toY, -4);
    }

    private static void assertFloorHas(float exposure, ShelterMap map, double x, double y) {
        for (RainDirection rain : RAINS) {
            assertThat(map.softExposureAt(rain, x, y, 0.3, 0, 1, 0))
                    .as("at %s, %s in %s", x, y, rain)
                    .isEqualTo(exposure);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 3, 10, 19, 21, 45, 75})
    void theFloorOfATentIsDryRightUpToItsHem(float degrees) {
        float rise = (float) Math.tan(Math.toRadians(degrees));
        float half = Math.min(4, 2 / rise);
        ShelterMap map = bake(FLOOR, slope(0, 0, half, half * rise), slope(2 * half, 0, half, half * rise));
        for (double headroom : new double[] {0.002, 0.01, 0.02, 0.029, 0.0305, 0.04}) {
            double x = headroom / rise;
            assertFloorHas(0, map, x, 0);
            assertThat(map.coverAt(x, 0, 0, 0, 1, 0)).isNotEqualTo(Cover.OPEN);
            assertThat(map.shadow(RainDirection.DOWN).exposureAt(x, headroom, 0, -rise, 1, 0))
                    .as("the outside")
                    .isEqualTo(1);
        }
        assertThat(map.shadow(RainDirection.DOWN).exposureAt(-0.002, 0, 0, 0, 1, 0))
                .isEqualTo(1);
    }

    @Test
    void aHemKeepsTheFloorDryOverADecalAndInCentimetres() {
        assertFloorHas(0, bake(FLOOR, Shapes.sheet(-1, -1, 1, 1, 0.01f), slope(0, 0, 4, 1)), 0.1, 0);

        double[] larger = {100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0};
        List<TriangleMesh> meshes =
                List.of(FLOOR.placed(larger), slope(0, 0, 4, 1).placed(larger));
        assertFloorHas(0, ShelterMap.bake(meshes, ShelterSettings.forUnits(100)), 10, 0);
    }

    @ParameterizedTest
    @ValueSource(floats = {15, 30, 60, 80})
    void thinWallsAreDryInsideASharpCorner(float degrees) {
        TriangleMesh wall = Shapes.box(0, 0, -0.01f, 6, 3, 0);
        TriangleMesh other = Shapes.box(0, 0, 0, 6, 3, 0.01f);
        double angle = Math.toRadians(degrees);
        double[] turn = {Math.cos(angle), 0, -Math.sin(angle), 0, 0, 1, 0, 0, Math.sin(angle), 0, Math.cos(angle), 0};
        ShelterMap map = bake(FLOOR, wall, other.placed(turn), Shapes.sheet(0, 0, 6, 6, 3));
        for (double across : new double[] {0.003, 0.01, 0.017, 0.028}) {
            for (RainDirection rain : RAINS) {
                assertThat(map.softExposureAt(rain, across / Math.tan(angle), 1, 0, 0, 0, 1))
                        .as("%s from the other wall, in %s", across, rain)
                        .isZero();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0.01, 0.01, 1", "0.03, 0.03, 1", "0.01, 0.03, 1", "0.01, 0.03, 0.1"})
    void aDecalShadesNothingThoughItIsTilted(float low, float high, float width) {
        ShelterMap map = bake(FLOOR, slope(0, low, width, high));
        for (double share = -0.25; share < 1.3; share += 0.125) {
            assertFloorHas(1, map, share * width, 0);
        }
    }

    @Test
    void aRoadThatFloatsOverUnevenGroundShadesNothing() {
        ShelterMap map = bake(
                slope(-2, 0, 0, 0),
                slope(0, 0, 0.2f, -0.02f),
                slope(0.2f, -0.02f, 2, -0.02f),
                slope(-2, 0.01f, 2, 0.01f));
        assertFloorHas(1, map, 0.1, -0.01);
    }

    @Test
    void aHillIsWetUnderItsOutlineAndAtASunkenPointWhateverTheNormal() {
        TriangleMesh hill = slope(-4, -2, 4, 2);
        assertFloorHas(1, bake(hill, Shapes.moved(hill, 0, 0.02, 0)), 1, 0.5);
        assertFloorHas(1, bake(hill), 1, 0.48);
    }
}
