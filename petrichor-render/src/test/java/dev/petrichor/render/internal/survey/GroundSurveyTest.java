package dev.petrichor.render.internal.survey;

import static dev.petrichor.shelter.Shapes.bake;
import static dev.petrichor.shelter.Shapes.box;
import static dev.petrichor.shelter.Shapes.quad;
import static dev.petrichor.shelter.Shapes.sheet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GroundSurveyTest {
    private static final TriangleMesh GROUND = sheet(-20, -20, 20, 20, 0);

    private final GroundSurvey survey = new GroundSurvey(1);

    private int hollowAt(double x, double z) {
        long column = Math.round((x - survey.hollows.x) / survey.hollows.step);
        long row = Math.round((z - survey.hollows.z) / survey.hollows.step);
        return (survey.hollows.bytes.get((int) (row * GroundSurvey.HOLLOWS_SIDE + column)) & 0xFF) - 128;
    }

    private float floorAt(double x, double z) {
        long column = Math.round((x - survey.floors.x) / survey.floors.step);
        long row = Math.round((z - survey.floors.z) / survey.floors.step);
        return survey.floors.bytes.getFloat((int) (16 * (row * GroundSurvey.FLOORS_SIDE + column)));
    }

    /** Each as X, Y, Z and its fall. */
    private List<double[]> drips() {
        FloatBuffer all = survey.eaves.bytes.asFloatBuffer();
        return IntStream.range(0, GroundSurvey.MOST_DRIPS)
                .mapToObj(i -> new double[] {
                    all.get(4 * i) + survey.eaves.baseX,
                    all.get(4 * i + 1),
                    all.get(4 * i + 2) + survey.eaves.baseZ,
                    all.get(4 * i + 3)
                })
                .filter(drip -> drip[3] > 0)
                .toList();
    }

    @Test
    void aPlaneHasNoHollowsHoweverItIsTiltedAndAWallMakesNone() {
        survey.measure(
                bake(0.15f, quad(-20, -2, -20, 20, 2, -20, 20, 2, 20, -20, -2, 20), box(2, -2, -5, 3, 4, 5)), 0, 2, 0);
        for (double x = -10; x < 1.7; x += 0.3) {
            assertThat(hollowAt(x, 0.6)).isBetween(-1, 1);
        }
    }

    @Test
    void aGutterIsAHollowAndTheKerbAboveItAHumpFromWhereverTheyAreSurveyed() {
        ShelterMap street = bake(0.15f, GROUND, box(0, 0, -20, 20, 0.12f, 20));
        survey.measure(street, 0, 2, 0);
        int gutter = hollowAt(-0.3, 0);
        assertThat(gutter).isGreaterThan(100);
        assertThat(hollowAt(0.3, 0)).isLessThan(-100);
        assertThat(hollowAt(-6, 0)).isZero();
        survey.measure(street, 7.77, 2, -13.1);
        assertThat(hollowAt(-0.3, 0)).isEqualTo(gutter);
    }

    @Test
    void theFloorIsThatOfTheViewersStoreyOrFromHighAboveTheGround() {
        ShelterMap bridge = bake(0.15f, GROUND, sheet(-2, -2, 2, 2, 4));
        survey.measure(bridge, 0, 1.7, 0);
        assertThat(floorAt(0, 0)).isCloseTo(0, within(0.01f));
        survey.measure(bridge, 0, 5.7, 0);
        assertThat(floorAt(0, 0)).isCloseTo(4, within(0.01f));
        assertThat(floorAt(5, 0)).isCloseTo(0, within(0.01f));
        survey.measure(bridge, 0, 30, 0);
        assertThat(floorAt(0, 0)).isCloseTo(0, within(0.01f));
    }

    @Test
    void aPitchedRoofDripsFromItsLowEdgeAloneDownToTheGround() {
        survey.measure(bake(0.15f, GROUND, quad(-2, 5, -4, 2, 3, -4, 2, 3, 4, -2, 5, 4)), 0, 2, 0);
        assertThat(drips()).hasSizeBetween(18, 40).allSatisfy(drip -> {
            assertThat(drip[0]).isCloseTo(2, within(0.2));
            assertThat(drip[1]).isCloseTo(3, within(0.15));
            assertThat(drip[1] - drip[3]).isCloseTo(0, within(0.01));
        });
    }

    @Test
    void aWallWithNoOverhangAndALowLedgeDoNotDrip() {
        survey.measure(bake(0.15f, GROUND, box(-4, 0, -4, 4, 5, 4), sheet(6, -4, 9, 4, 0.6f)), 0, 2, 0);
        assertThat(drips()).isEmpty();
    }

    @Test
    void whereThereAreTooManyEavesTheNearestDrip() {
        TriangleMesh[] awnings = IntStream.rangeClosed(0, 400)
                .mapToObj(i -> i == 400
                        ? GROUND
                        : sheet(i % 20 * 2 - 20, i / 20 * 2 - 20, i % 20 * 2 - 19, i / 20 * 2 - 19, 3))
                .toArray(TriangleMesh[]::new);
        survey.measure(bake(0.15f, awnings), 0, 2, 0);
        assertThat(drips()).hasSize(GroundSurvey.MOST_DRIPS);
        assertThat(drips()).allMatch(drip -> Math.max(Math.abs(drip[0]), Math.abs(drip[2])) < 17);
    }

    @Test
    void aSteppedRoofDripsAtItsEavesAndNotIndoors() {
        ShelterMap map = ShelterMap.empty(ShelterSettings.of(1).withBlocks())
                .withBlocks(-20, -2, -20, 40, 2, 40, (x, y, z) -> true)
                .withBlocks(-3, 0, -8, 7, 8, 16, (x, y, z) -> Math.abs(x) + y == 7);
        survey.measure(map, 0, 1, 0);
        FloatBuffer drips = survey.eaves.bytes.asFloatBuffer();
        int count = 0;
        for (; drips.get(4 * count + 3) > 0; count++) {
            assertThat(Math.max(Math.abs(drips.get(4 * count) - 0.5) - 3.5, Math.abs(drips.get(4 * count + 2)) - 8))
                    .isZero();
        }
        assertThat(count).isGreaterThan(50);
    }
}
