package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.petrichor.mesh.TriangleMesh;
import java.lang.management.ManagementFactory;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RainShadowTest {
    private static final TriangleMesh GROUND = Shapes.sheet(-20, -20, 20, 20, 0);

    @Property(tries = 300, seed = "1")
    void aRoomOfSheetsIsDryIntoEveryCornerInAnyWind(@ForAll long seed) {
        Random random = new Random(seed);
        float[] low = {Shapes.around(random, 9), Shapes.around(random, 20), Shapes.around(random, 9)};
        float[] high = new float[3];
        boolean onVoxelBorders = random.nextInt(4) == 0;
        for (int axis = 0; axis < 3; axis++) {
            low[axis] = onVoxelBorders ? Math.round(low[axis]) + 0.125f : low[axis];
            high[axis] = low[axis] + (onVoxelBorders ? 3 : 1.2f + 3 * random.nextFloat());
        }
        double angle = random.nextBoolean() ? 0 : random.nextDouble() * 7;
        TriangleMesh room = Shapes.turned(Shapes.box(low[0], low[1], low[2], high[0], high[1], high[2]), angle);
        ShelterMap map = Shapes.bake(0.25f, room);
        RainDirection rain = Shapes.anyDirection(random);

        for (int i = 0; i < 300; i++) {
            double[] at = new double[3];
            for (int axis = 0; axis < 3; axis++) {
                // From 2 mm off each side, since a point that is in two walls at once is on no side of either.
                double share = new double[] {0, 1, random.nextDouble()}[random.nextInt(3)];
                at[axis] = low[axis] + 0.002 + share * (high[axis] - low[axis] - 0.004);
            }
            double[] air = Shapes.turn(angle, at[0], at[1], at[2]);
            assertThat(map.softExposureAt(rain, air[0], air[1], air[2], 0, 0, 0))
                    .isZero();
            double[] inward = new double[3];
            inward[i % 3] = i % 2 == 0 ? 1 : -1;
            at[i % 3] = i % 2 == 0 ? low[i % 3] : high[i % 3];
            double[] p = Shapes.turn(angle, at[0], at[1], at[2]);
            double[] n = Shapes.turn(angle, inward[0], inward[1], inward[2]);
            assertThat(map.softExposureAt(rain, p[0], p[1], p[2], n[0], n[1], n[2]))
                    .isZero();
        }
    }

    @Property(tries = 60, seed = "2")
    void theOuterFaceOfAThinWallIsWetToWindwardAndDryToLeeward(@ForAll long seed) {
        Random random = new Random(seed);
        double angle = random.nextDouble() * 7;
        double[] east = Shapes.turn(angle, 1, 0, 0);
        double slope = 0.5 + 1.2 * random.nextDouble();
        RainShadow shadow = Shapes.bake(0.25f, GROUND, Shapes.turned(Shapes.box(-3, 0, -3, 3, 4, 3), angle))
                .shadow(RainDirection.of(east[0] * slope, -1, east[2] * slope));
        double[] p = Shapes.turn(angle, 3, 1 + random.nextDouble(), Shapes.around(random, 1.5f));
        assertThat(shadow.exposureAt(-p[0], p[1], -p[2], -east[0], 0, -east[2])).isEqualTo(1);
        assertThat(shadow.exposureAt(p[0], p[1], p[2], east[0], 0, east[2])).isZero();
    }

    @Property(tries = 60, seed = "3")
    void anOpenSlopeIsEvenlyWet(@ForAll long seed) {
        Random random = new Random(seed);
        float rise = random.nextFloat() * 3;
        double angle = random.nextDouble() * 7;
        TriangleMesh slope = Shapes.quad(-5, -5 * rise, -5, 5, 5 * rise, -5, 5, 5 * rise, 5, -5, -5 * rise, 5);
        RainShadow shadow = Shapes.bake(0.25f, Shapes.turned(slope, angle)).shadow(RainDirection.DOWN);
        double[] n = Shapes.turn(angle, -rise, 1, 0);
        for (int i = 0; i < 100; i++) {
            double x = Shapes.around(random, 3);
            double[] p = Shapes.turn(angle, x, x * rise, Shapes.around(random, 3));
            assertThat(shadow.exposureAt(p[0], p[1], p[2], n[0], n[1], n[2])).isEqualTo(1);
        }
    }

    @Property(tries = 60, seed = "4")
    void theShadowOfARoofLiesAlongTheRainAlsoBelowAndBesideTheMap(@ForAll long seed) {
        Random random = new Random(seed);
        RainDirection direction = Shapes.anyDirection(random);
        float height = Shapes.around(random, 40);
        RainShadow shadow =
                Shapes.bake(0.25f, Shapes.sheet(-9, -9, 9, 9, height)).shadow(direction);
        for (int i = 0; i < 200; i++) {
            double x = Shapes.around(random, 14);
            double z = Shapes.around(random, 14);
            double fall = Shapes.around(random, 300);
            double beyond = Math.max(Math.abs(x), Math.abs(z)) - 9;
            if (Math.abs(beyond) > 0.01 && Math.abs(fall) > 0.01) {
                assertThat(shadow.exposureAt(
                                x + direction.slopeX() * fall, height - fall, z + direction.slopeZ() * fall))
                        .isEqualTo(beyond < 0 && fall > 0 ? 0 : 1);
            }
        }
    }

    @Test
    void theDirectShadowEndsAtTheRoofsEdgeAndTheSoftOneFadesOutUnderIt() {
        ShelterMap map = Shapes.bake(0.25f, GROUND, Shapes.sheet(-9, -9, 0, 9, 3));
        assertThat(map.shadow(RainDirection.DOWN).exposureAt(-0.001, 0, 0, 0, 1, 0))
                .isZero();
        assertThat(map.shadow(RainDirection.DOWN).exposureAt(0.001, 0, 0, 0, 1, 0))
                .isEqualTo(1);
        assertThat(map.softExposureAt(RainDirection.DOWN, 0.001, 0, 0, 0, 1, 0)).isEqualTo(1);
        assertThat(map.softExposureAt(RainDirection.DOWN, -0.09, 0, 0, 0, 1, 0)).isBetween(0.4f, 0.6f);
        assertThat(map.softExposureAt(RainDirection.DOWN, -0.19, 0, 0, 0, 1, 0)).isZero();
    }

    @Test
    void aWireLeavesNoDryLineButAPlankDoes() {
        ShelterMap map =
                Shapes.bake(0.15f, GROUND, Shapes.sheet(-9, 0.07f, 9, 0.08f, 4), Shapes.sheet(-9, 3, 9, 3.5f, 4));
        assertThat(map.softExposureAt(RainDirection.DOWN, 0, 0, 0.075, 0, 1, 0)).isGreaterThan(0.99f);
        assertThat(map.softExposureAt(RainDirection.DOWN, 0, 0, 3.25, 0, 1, 0)).isZero();
    }

    @Test
    void aPointOnOpenGroundIsRainedOnAndOneJustBelowIsNot() {
        ShelterMap map = Shapes.bake(0.5f, Shapes.sheet(-9, -9, 9, 9, 0.1f));
        assertThat(map.shadow(RainDirection.DOWN).exposureAt(1, 0.1, 1)).isEqualTo(1);
        assertThat(map.coverAt(1, 0.1, 1)).isEqualTo(Cover.OPEN);
        assertThat(map.shadow(RainDirection.DOWN).exposureAt(1, 0.095, 1)).isZero();
    }

    @Property(tries = 40, seed = "5")
    void aPointOnAnOpenSlopeIsRainedOnAndOneJustBelowIsNot(@ForAll long seed) {
        Random random = new Random(seed);
        float a = Shapes.around(random, 0.9f);
        float b = Shapes.around(random, 0.9f);
        RainShadow shadow = Shapes.bake(0.25f, Shapes.quad(0, 0, 0, 9, 9 * a, 0, 9, 9 * a + 9 * b, 9, 0, 9 * b, 9))
                .shadow(RainDirection.DOWN);
        for (int i = 0; i < 100; i++) {
            double x = 4.5 + Shapes.around(random, 3);
            double z = 4.5 + Shapes.around(random, 3);
            assertThat(shadow.exposureAt(x, a * x + b * z, z)).isEqualTo(1);
            assertThat(shadow.exposureAt(x, a * x + b * z - 0.02, z)).isZero();
        }
    }

    @Test
    void aNormalMayHaveAnyLength() {
        ShelterMap map = Shapes.bake(0.25f, GROUND, Shapes.box(-2, 0, -2, 2, 3, 2));
        for (double length : new double[] {1e-200, 1, 1e200}) {
            assertThat(map.shadow(RainDirection.DOWN).exposureAt(2, 1, 0, length, 0, 0))
                    .isEqualTo(1);
            assertThat(map.shadow(RainDirection.DOWN).exposureAt(2, 1, 0, -length, 0, 0))
                    .isZero();
            assertThat(map.coverAt(2, 1, 0, length, 0, 0)).isEqualTo(Cover.OPEN);
        }
    }

    @Test
    void stairsHaveNoDryBands() {
        TriangleMesh[] steps = new TriangleMesh[12];
        for (int i = 0; i < steps.length; i++) {
            steps[i] = Shapes.box(0.29f * i, 0.17f * i, -2, 0.29f * (i + 1), 0.17f * (i + 1), 2);
        }
        RainShadow shadow = Shapes.bake(0.15f, steps).shadow(RainDirection.DOWN);
        DoubleSummaryStatistics treads = DoubleStream.iterate(0.005, x -> x < 3.4, x -> x + 0.01)
                .map(x -> shadow.exposureAt(x, 0.17 * (1 + (int) (x / 0.29)), 0, 0, 1, 0))
                .summaryStatistics();
        assertThat(treads.getMin()).isEqualTo(1);
    }

    @Test
    void anEmptyMapIsOpenSky() {
        ShelterMap map = Shapes.bake(1);
        assertThat(map.shadow(RainDirection.of(1, -1, 0)).exposureAt(0, -1e30, 0, 0, 1, 0))
                .isEqualTo(1);
        assertThat(map.coverAt(0, -5, 0)).isEqualTo(Cover.OPEN);
    }

    @Test
    void aPorchIsAnOverhangAndAClosedGreenhouseAnInterior() {
        ShelterMap map = Shapes.bake(0.25f, GROUND, Shapes.box(-12, 0, -1, -10, 2, 1), Shapes.sheet(0, -9, 14, 9, 3));
        assertThat(map.coverAt(-5, 1, 0)).isEqualTo(Cover.OPEN);
        assertThat(map.coverAt(-11, 1, 0)).isEqualTo(Cover.INTERIOR);
        assertThat(map.coverAt(-10, 1, 0, -1, 0, 0)).isEqualTo(Cover.INTERIOR);
        assertThat(map.coverAt(-10, 1, 0, 1, 0, 0)).isEqualTo(Cover.OPEN);
        assertThat(map.coverAt(2, 1, 0)).isEqualTo(Cover.OVERHANG);
        assertThat(map.coverAt(2, 0, 0)).isEqualTo(Cover.OVERHANG);
        assertThat(map.coverAt(7, 1, 0)).isEqualTo(Cover.INTERIOR);
    }

    @Test
    void rainFlatterThanSixtyDegreesIsRefused() {
        for (double[] d : new double[][] {{2, -1, 0}, {0, 1, 0}, {0, 0, 0}, {Double.NaN, -1, 0}}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> RainDirection.of(d[0], d[1], d[2]))
                    .withMessageContaining("within 60 degrees");
        }
        assertThat(RainDirection.of(0.866, -0.5, 0).slopeX()).isBetween(1.73f, 1.74f);
    }

    @Test
    void aQueryAllocatesNothing() {
        List<TriangleMesh> meshes = Shapes.litter(new Random(1), 300, 10);
        ShelterMap map = ShelterMap.bake(meshes, ShelterSettings.of(0.25f));
        RainShadow shadow = map.shadow(RainDirection.of(0.5, -1, 0.25));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        assertThat(ask(map, shadow)).isPositive();
        long before = threads.getCurrentThreadAllocatedBytes();
        ask(map, shadow);
        // Under a byte for each query, which leaves room for the compiler's own bookkeeping alone.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1000);
    }

    private static double ask(ShelterMap map, RainShadow shadow) {
        double sum = 0;
        for (int i = 0; i < 5000; i++) {
            double x = i % 41 - 20;
            double y = i % 23 - 11;
            double z = i % 37 - 18;
            sum += shadow.exposureAt(x, y, z) + shadow.exposureAt(x, y, z, 0.3, 0.7, 0.6);
            sum += map.coverAt(x, y, z).ordinal() + Math.max(0, map.surfaceHeightAt(x, z));
        }
        return sum;
    }
}
