package dev.petrichor.wind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class HangingRopeTest {
    private static final double FRAME = 1 / 60.0;

    @Property(tries = 60, seed = "4")
    void inAGaleTheEndsStayAndTheLengthHolds(
            @ForAll @DoubleRange(min = -5, max = 5) double x,
            @ForAll @DoubleRange(min = -5, max = 5) double y,
            @ForAll @DoubleRange(min = 0.01, max = 2) double step) {
        HangingRope rope = new HangingRope(9);
        rope.setAnchors(100, 5, 0, 100 + x, 5 + y, 0);
        for (int frame = 0; frame < 40; frame++) {
            rope.advance(30 * Math.cos(frame), 30 * Math.sin(frame), step);
        }
        assertThat(at(rope, 0)).containsExactly(new float[3], within(1e-6f));
        assertThat(at(rope, 0.999999)).containsExactly(new float[] {(float) x, (float) y, 0}, within(1e-4f));
        double length = 0;
        for (int i = 0; i < 2000; i++) {
            float[] a = at(rope, i / 2000.0);
            float[] b = at(rope, (i + 1) / 2000.0);
            length += Math.hypot(Math.hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
        }
        assertThat(length).isCloseTo(9, within(0.009));
    }

    @Test
    void aCrosswindSwingsItOutSmoothlyAndItSwingsBackThroughTheMiddle() {
        HangingRope rope = level();
        double largestStep = 0;
        for (int frame = 0; frame < 900; frame++) {
            float before = at(rope, 0.5)[2];
            rope.advance(0, 14, FRAME);
            largestStep = Math.max(largestStep, Math.abs(at(rope, 0.5)[2] - before));
        }
        float[] middle = at(rope, 0.5);
        assertThat(Math.toDegrees(Math.atan2(middle[2], -middle[1]))).isBetween(40.0, 47.0);
        assertThat(largestStep).isLessThan(0.05);
        float least = 0;
        for (int frame = 0; frame < 120; frame++) {
            rope.advance(0, 0, FRAME);
            least = Math.min(least, at(rope, 0.5)[2]);
        }
        assertThat(least).isLessThan(-0.3f);
    }

    @Test
    void itLagsBehindAnchorsThatAreCarriedButNotBehindOnesThatAreTeleported() {
        HangingRope carried = level();
        HangingRope teleported = level();
        for (int frame = 0; frame < 20; frame++) {
            carried.setAnchors(0, 0, frame * 0.03, 10, 0, frame * 0.03);
            carried.advance(0, 0, FRAME);
            teleported.setAnchors(0, 0, frame < 10 ? 0 : 500, 10, 0, frame < 10 ? 0 : 500);
            teleported.advance(0, 0, FRAME);
        }
        assertThat(at(carried, 0.5)[2]).isLessThan(-0.2f);
        assertThat(at(teleported, 0.5)[2]).isZero();
    }

    @Test
    void theLowestPointLiesTowardTheLowerAnchor() {
        HangingRope rope = new HangingRope(12);
        rope.setAnchors(0, 0, 0, 10, 3, 0);
        assertThat(rope.lowestShare()).isCloseTo(new Catenary().hang(10, 3, 12).lowestShare(), within(1e-3));
        assertThat(rope.lowestShare()).isLessThan(0.4);
    }

    private static HangingRope level() {
        HangingRope rope = new HangingRope(10.4);
        rope.setAnchors(0, 0, 0, 10, 0, 0);
        return rope;
    }

    private static float[] at(HangingRope rope, double share) {
        float[] point = new float[3];
        rope.pointAt(share, point, 0);
        return point;
    }
}
