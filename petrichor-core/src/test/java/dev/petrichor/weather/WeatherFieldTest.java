package dev.petrichor.weather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.wind.internal.PrevailingWind;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class WeatherFieldTest {
    private final WeatherReading reading = new WeatherReading();

    @Test
    void frontsDriftWithThePrevailingWindAndChangeShape() {
        double carried = 0;
        double staying = 0;
        for (int seed = 0; seed < 300; seed++) {
            WeatherField field = plains(seed);
            PrevailingWind then = new PrevailingWind().evaluate(seed, 4, 0);
            PrevailingWind later = new PrevailingWind().evaluate(seed, 4, 240);
            double before = field.snapshot(0, 0, 0).pressure();
            double downwind = field.snapshot(later.driftX() - then.driftX(), later.driftZ() - then.driftZ(), 240)
                    .pressure();
            carried += Math.abs(downwind - before) / 300;
            staying += Math.abs(field.snapshot(0, 0, 240).pressure() - before) / 300;
        }
        assertThat(carried).isBetween(0.02, 0.6 * staying);
    }

    @Property(tries = 200, seed = "2")
    void thePressuresSlopeIsItsDerivative(@ForAll long seed, @ForAll @DoubleRange(min = -1e5, max = 1e5) double x) {
        WeatherField field = plains(seed);
        Pressure pressure = new Pressure();
        pressure.evaluate(field, x, 5, 60);
        double alongX = field.snapshot(x + 0.5, 5, 60).pressure()
                - field.snapshot(x - 0.5, 5, 60).pressure();
        double alongZ = field.snapshot(x, 5.5, 60).pressure()
                - field.snapshot(x, 4.5, 60).pressure();
        assertThat(pressure.slopeX).isCloseTo(alongX * 3400, within(0.01));
        assertThat(pressure.slopeZ).isCloseTo(alongZ * 3400, within(0.01));
    }

    @Property(tries = 40, seed = "3")
    void theForecastNamesTheMomentThatRainBeginsAndEnds(@ForAll long seed) {
        WeatherField field = plains(seed);
        double clear = field.secondsUntilClear(9, 9, 0, 86_400).orElseThrow();
        double wait = field.secondsUntilPrecipitation(9, 9, clear, 86_400).orElseThrow();
        for (double time = clear; time < clear + wait - 0.02; time += 2) {
            assertThat(field.sample(9, 9, time, reading).type()).isEqualTo(WeatherType.CLEAR);
        }
        assertThat(field.sample(9, 9, clear + wait - 0.02, reading).type()).isEqualTo(WeatherType.CLEAR);
        assertThat(field.sample(9, 9, clear + wait, reading).type()).isEqualTo(WeatherType.RAIN);
        assertThat(field.secondsUntilPrecipitation(9, 9, clear, wait / 2)).isEmpty();
    }

    @Property(tries = 20, seed = "4")
    void aGaugeReadsWhatASampleDoes(@ForAll long seed) {
        WeatherField field = new WeatherField(seed, Climate.STANDARD, Landscape.uniform("jungle", 70));
        RainGauge gauge = new RainGauge(field, 100, -30);
        for (double time = -1000; time < 2000; time += 3.3) {
            gauge.read(field, time);
            field.sample(100, -30, time, reading);
            assertThat(gauge.rain()).isCloseTo(reading.rain(), within(0.02));
            assertThat(gauge.snow()).isCloseTo(reading.snow(), within(0.02));
            assertThat((float) gauge.dryness()).isEqualTo(reading.dryness());
        }
    }

    @Test
    void aPlaceThatIsNoNumberIsRefusedByName() {
        assertThatThrownBy(() -> plains(1).snapshot(0, Double.NaN, 0)).hasMessageStartingWith("z is NaN; it must be");
    }

    private static WeatherField plains(long seed) {
        return new WeatherField(seed, Climate.STANDARD, Landscape.PLAINS);
    }
}
