package dev.petrichor.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MedianTest {
    @Test
    void aStallDoesNotMoveIt() {
        assertThat(Median.of(DoubleStream.of(3, 9000, 1)).value()).isEqualTo(3);
        assertThat(Median.of(DoubleStream.of(4, 9000, 1, 2)).value()).isEqualTo(3);
        assertThat(Median.of(DoubleStream.of(7))).isEqualTo(new Median(7, 0));
    }

    @Test
    void itsIntervalHoldsTheTruthAboutNineteenTimesInTwenty() {
        Random random = new Random(1);
        long held = IntStream.range(0, 2000)
                .mapToObj(run -> Median.of(random.doubles(60)))
                .filter(median -> Math.abs(median.value() - 0.5) <= median.error())
                .count();
        assertThat(held).isBetween(1840L, 1960L);
    }
}
