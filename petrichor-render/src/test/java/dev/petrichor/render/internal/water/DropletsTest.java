package dev.petrichor.render.internal.water;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DropletsTest {
    private final Droplets droplets = new Droplets();

    private List<Integer> alive() {
        return IntStream.range(0, droplets.radius.length)
                .filter(i -> droplets.radius[i] > 0)
                .boxed()
                .toList();
    }

    @Test
    void dropsThatTouchMergeAndKeepTheirVolume() {
        droplets.land(0.1f, 1, 0.003f);
        droplets.land(0.1f, 1.02f, 0.003f);
        assertThat(alive()).hasSize(2);
        droplets.land(0.104f, 1, 0.004f);
        assertThat(alive()).hasSize(2);
        assertThat(droplets.radius[2]).isCloseTo((float) Math.cbrt(27e-9 + 64e-9), within(1e-7f));
    }

    @Test
    void dropsMergeWhereverAcrossALaneTheyMeetAlsoAfterOthersHaveComeAndGone() {
        droplets.settle(1);
        for (int step = 0; step < 200; step++) {
            float x = 0.02f + 0.001f * step;
            droplets.land(x, 1, 0.004f);
            droplets.land(x + 0.005f, 1, 0.004f);
            assertThat(alive()).noneMatch(drop -> droplets.across[drop] == x && droplets.down[drop] == 1);
        }
    }

    @Test
    void aLightDropStandsAndAHeavyOneRunsDownUntilItHasShedItsWeight() {
        droplets.land(0.1f, 0.2f, 0.004f);
        droplets.land(0.6f, 0.2f, 0.008f);
        droplets.advance(20, 0);
        assertThat(droplets.down[0]).isEqualTo(0.2f);
        assertThat(droplets.down[1]).isBetween(0.7f, 1.3f);
        assertThat(droplets.radius[1]).isLessThan(Droplets.RUNNING_RADIUS);
    }

    @Test
    void aRunningDropSwallowsWhatIsInItsWayAcrossTheJoin() {
        droplets.land(0.1f, 0.005f, 0.004f);
        droplets.land(0.1f, 1.985f, 0.008f);
        droplets.advance(0.5f, 0);
        assertThat(alive()).containsExactly(1);
        assertThat(droplets.down[1]).isLessThan(0.5f);
    }

    @Test
    void inALongDownpourNoDropLeavesItsLaneAndEveryMarkFits() {
        FloatBuffer marks = FloatBuffer.allocate(4 * Droplets.MARKS);
        for (int second = 0; second < 30; second++) {
            droplets.advance(1, 1);
            assertThat(alive()).allSatisfy(drop -> {
                assertThat(droplets.across[drop] % Droplets.LANE)
                        .isBetween(droplets.radius[drop], Droplets.LANE - droplets.radius[drop]);
                assertThat(droplets.down[drop]).isBetween(0f, Droplets.LENGTH);
            });
            droplets.write(marks);
            assertThat(IntStream.range(0, Droplets.MARKS)
                            .filter(i -> marks.get(4 * i + 2) > 0)
                            .count())
                    .isGreaterThanOrEqualTo(alive().size());
        }
        assertThat(alive().stream()
                        .filter(drop -> droplets.radius[drop] >= Droplets.RUNNING_RADIUS)
                        .count())
                .isBetween(10L, 200L);
    }

    @Test
    void theRippleSheetsCellsCanBeLaidInAnyOrderAndEveryFrameHasDrops() {
        ByteBuffer texels = RippleSheet.texels();
        int cell = RippleSheet.SIDE / 4;
        int[] inFrame = new int[4];
        for (int i = 0; i < RippleSheet.SIDE * RippleSheet.SIDE; i++) {
            int strength = texels.get(4 * i) & 0xFF;
            if (i % cell == 0 || i / RippleSheet.SIDE % cell == 0) {
                assertThat(strength).as("on a cell's edge").isLessThan(16);
            }
            inFrame[(texels.get(4 * i + 2) & 0xFF) / 64] += strength > 0 ? 1 : 0;
        }
        assertThat(Arrays.stream(inFrame).min().orElseThrow()).isGreaterThan(RippleSheet.SIDE * RippleSheet.SIDE / 16);
    }
}
