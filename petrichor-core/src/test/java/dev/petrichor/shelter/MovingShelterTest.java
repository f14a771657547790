package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MovingShelterTest {
    private static final double[] HALF = {2, 1.25, 3};

    // Thin sheets around its own origin.
    private final MovingShelter cabin = MovingShelter.of(List.of(Shapes.box(-2, -1.25f, -3, 2, 1.25f, 3)), 1);
    private final double[] place = new double[3];
    private final double[] turn = new double[4];

    private void poseAtRandom(Random random) {
        for (int i = 0; i < 4; i++) {
            place[i % 3] = Shapes.around(random, 1e5f);
            turn[i] = random.nextGaussian();
        }
        cabin.setPose(place[0], place[1], place[2], turn[0], turn[1], turn[2], turn[3]);
    }

    /** Turns a vector by the quaternion, in the other of the two usual ways. */
    private double[] turned(double[] v) {
        double norm = turn[0] * turn[0] + turn[1] * turn[1] + turn[2] * turn[2] + turn[3] * turn[3];
        double[] once = cross(turn, v);
        double[] twice = cross(turn, once);
        double[] result = new double[3];
        for (int i = 0; i < 3; i++) {
            result[i] = v[i] + 2 * (turn[3] * once[i] + twice[i]) / norm;
        }
        return result;
    }

    private static double[] cross(double[] a, double[] b) {
        return new double[] {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
    }

    private float exposure(RainDirection rain, double[] own, double[] ownNormal) {
        double[] at = turned(own);
        double[] normal = turned(ownNormal);
        return cabin.exposureAt(
                rain, place[0] + at[0], place[1] + at[1], place[2] + at[2], normal[0], normal[1], normal[2]);
    }

    private static double[] inside(Random random, double margin) {
        double[] at = new double[3];
        for (int i = 0; i < 3; i++) {
            at[i] = Shapes.around(random, 1) * (HALF[i] - margin);
        }
        return at;
    }

    @Property(tries = 150, seed = "1")
    void inAnyPoseAndWindACabinIsDryInside(@ForAll long seed) {
        Random random = new Random(seed);
        poseAtRandom(random);
        RainDirection rain = Shapes.anyDirection(random);
        for (int i = 0; i < 100; i++) {
            double[] at = inside(random, 0.02);
            assertThat(exposure(rain, at, new double[3])).as("air").isZero();
            double[] normal = new double[3];
            normal[i % 3] = random.nextBoolean() ? 1 : -1;
            at[i % 3] = -normal[i % 3] * HALF[i % 3];
            assertThat(exposure(rain, at, normal)).as("inner face").isZero();
        }
    }

    @Property(tries = 150, seed = "2")
    void theFacesThatMeetTheRainAreWet(@ForAll long seed) {
        Random random = new Random(seed);
        poseAtRandom(random);
        RainDirection rain = Shapes.anyDirection(random);
        for (int i = 0; i < 100; i++) {
            double[] at = inside(random, 0.02);
            double[] normal = new double[3];
            normal[i % 3] = random.nextBoolean() ? 1 : -1;
            at[i % 3] = normal[i % 3] * HALF[i % 3];
            double[] facing = turned(normal);
            if (facing[1] - facing[0] * rain.slopeX() - facing[2] * rain.slopeZ() > 0.05) {
                assertThat(exposure(rain, at, normal)).isEqualTo(1);
            }
        }
    }

    @Test
    void anUmbrellaShadesDownwindAndNoFartherThanItsRim() {
        MovingShelter umbrella = MovingShelter.of(List.of(Shapes.sheet(-0.5f, -0.5f, 0.5f, 0.5f, 0)), 1);
        umbrella.setPose(10, 2, 0, 0, 0, 0, 1);
        RainDirection rain = RainDirection.of(0.5, -1, 0);
        assertThat(umbrella.exposureAt(rain, 11, 0, 0, 0, 0, 0)).isZero();
        assertThat(umbrella.exposureAt(rain, 10.4, 0, 0, 0, 0, 0)).isEqualTo(1);
        assertThat(umbrella.exposureAt(rain, 11, 0, 0.501, 0, 0, 0)).isEqualTo(1);
        assertThat(umbrella.exposureAt(rain, 10, 2, 0, 0, 1, 0)).isEqualTo(1);
        assertThat(umbrella.coverAt(10, 1, 0)).isEqualTo(Cover.OVERHANG);
    }

    @Test
    void aWorldFollowsATurningCabinWithoutAllocating() {
        WeatherWorld world = new WeatherWorld(1);
        world.director().settle(Preset.DOWNPOUR.withWind(3, 0));
        world.addMovingShelter(cabin);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        double inside = 0;
        double behind = 1;
        for (int lap = 0; lap < 5 && least > 0; lap++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                cabin.setPose(frame, 2, 0, 0, Math.sin(frame / 20.0), 0, Math.cos(frame / 20.0));
                inside += world.precipitationAt(frame + 1, 2, 1) + world.wetnessAt(frame, 0.75, 0, 0, 1, 0);
                inside += world.coverAt(frame, 2, 0) == Cover.INTERIOR ? 0 : 1;
                behind *= world.precipitationAt(frame - 6, 2, 0);
            }
            least = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(new double[] {inside, behind, least}).containsExactly(0, 1, 0);
        world.removeMovingShelter(cabin);
        assertThat(world.precipitationAt(99, 2, 0)).isEqualTo(1);
    }

    @Test
    void noSurfaceAndNoPoseAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MovingShelter.of(List.of(), 1))
                .withMessageContaining("needs a surface");
        assertThatIllegalArgumentException().isThrownBy(() -> cabin.setPose(Double.NaN, 0, 0, 0, 0, 0, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> cabin.setPose(0, 0, 0, 0, 0, 0, 0));
    }
}
