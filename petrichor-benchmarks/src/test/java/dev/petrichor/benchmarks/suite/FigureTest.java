package dev.petrichor.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.petrichor.benchmarks.suite.Figure.Amount;
import java.util.List;
import org.junit.jupiter.api.Test;

class FigureTest {
    private static Amount millis(double value) {
        return Amount.exactly(value, "ms");
    }

    @Test
    void aTargetIsMetAtItsLimitAndMissedJustBeyond() {
        assertThat(Figure.faster("", millis(10), millis(60), 6).verdict()).isEqualTo("met");
        assertThat(Figure.faster("", millis(10.001), millis(60), 6).verdict()).isEqualTo("MISSED");
        assertThat(Figure.atMost("", millis(12), millis(1), 12).verdict()).isEqualTo("met");
        assertThat(Figure.atMost("", millis(12.001), millis(1), 12).verdict()).isEqualTo("MISSED");
        assertThat(Figure.noBytes("", 0.01).verdict()).isEqualTo("met");
        assertThat(Figure.noBytes("", 1).verdict()).isEqualTo("MISSED");
    }

    @Test
    void aMeasurementThatFailedGetsNoVerdict() {
        for (Amount broken : List.of(millis(0), millis(-1), millis(Double.NaN), Amount.exactly(1, "us"))) {
            assertThatIllegalArgumentException().isThrownBy(() -> Figure.faster("", broken, millis(60), 6));
        }
    }

    @Test
    void theTableLinesItsColumnsUp() {
        Figure bake = Figure.faster("Bake", new Amount(12.345, 0.567, "ms"), millis(100), 6);
        assertThat(Figure.table(List.of(Figure.HEADINGS, bake)).lines())
                .containsExactly(
                        "work  figure          peer    ratio          target",
                        "Bake  12.3 +-0.57 ms  100 ms  8.1 x as fast  6 x     met");
    }
}
