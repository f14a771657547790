package dev.petrichor.weather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.wind.internal.Gusts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectorTest {
    private static final Region TOWN = Region.around(0, 0, 200).withFade(100);

    private final WeatherField natural = new WeatherField(5, Climate.STANDARD, Landscape.PLAINS);
    private double now;
    private final Director director = new Director(natural, () -> now, () -> now);

    @ParameterizedTest
    @CsvSource({
        "clear, CLEAR, 0, 0.12, 2, 0.9856, 4",
        "drizzle, RAIN, 0.15, 0.7, 2, 0.769, 4",
        "rain, RAIN, 0.5, 0.85, 4, 0.65, 6.0588",
        "downpour, RAIN, 1, 1, 5, 0.48, 9",
        "storm, RAIN, 1, 1, 14, 0.48, 9",
        "snow, SNOW, 0.5, 0.85, 2, 0.81, 1",
        "blizzard, SNOW, 1, 1, 16, 0.72, 1"
    })
    void aPresetGivesItsOwnNumbers(
            String name, WeatherType type, float intensity, float cloud, float wind, float light, float fall) {
        director.blendTo(Preset.named(name), 0);
        WeatherReading reading = at(0);
        float speed = (float) Math.hypot(reading.steadyWindX(), reading.steadyWindZ());
        assertThat(reading.type()).isEqualTo(type);
        assertThat(new float[] {
                    reading.intensity(), reading.cloudCover(), speed, reading.light(), -reading.fallVelocityY()
                })
                .containsExactly(new float[] {intensity, cloud, wind, light, fall}, within(1e-4f));
    }

    @Test
    void aBlendTakesItsTimeAndTheReturnIsExactlyNatural() {
        director.settle(Preset.CLEAR);
        director.blendTo(Preset.DOWNPOUR, 20);
        assertThat(at(0).rain()).isZero();
        now = 10;
        assertThat(at(0).rain()).isEqualTo(0.5f);
        now = 20;
        assertThat(at(0).rain()).isEqualTo(1);
        director.returnToNatural(5);
        now = 25;
        assertIsNaturalAt(0);
    }

    @Test
    void aBlendThatIsCalledOffGoesNoFurther() {
        director.settle(Preset.CLEAR);
        director.blendTo(Preset.DOWNPOUR, 10);
        now = 1;
        float reached = at(0).rain();
        director.blendTo(Preset.CLEAR, 60);
        assertThat(at(0).rain()).isEqualTo(reached).isPositive();
        for (now = 2; now <= 61; now++) {
            assertThat(at(0).rain()).isLessThan(reached);
            reached = at(0).rain();
        }
        assertThat(reached).isZero();
    }

    @Test
    void blendsThatAreAllInterruptedStillArriveAndAreStillDropped() {
        for (now = 0; now < 7200; now += 10) {
            director.blendTo(Preset.of("shower", WeatherType.RAIN, now % 20 == 0 ? 0.4 : 0.6, 1, 3), 60);
        }
        assertThat(at(0).rain()).isBetween(0.4f, 0.6f);
        assertThat(director.field().script.cueCount).isLessThan(220);
    }

    @Test
    void aRegionHoldsInsideFadesAtItsEdgeAndLeavesNothingWhenReleased() {
        director.settle(Preset.CLEAR);
        director.blendTo(Preset.DOWNPOUR, 0, TOWN);
        assertThat(new float[] {at(200).rain(), at(250).rain(), at(300).rain()}).containsExactly(1, 0.5f, 0);
        director.release(TOWN, 0);
        assertThat(new float[] {at(0).rain(), at(250).rain()}).containsOnly(0);
    }

    @Test
    void theSmallerRegionWinsAndTheWholeWorldEndsBoth() {
        director.blendTo(Preset.SNOW, 0, Region.around(0, 0, 50).withFade(10));
        director.blendTo(Preset.RAIN, 0, TOWN);
        assertThat(at(0).type()).isEqualTo(WeatherType.SNOW);
        assertThat(at(100).type()).isEqualTo(WeatherType.RAIN);
        director.returnToNatural(0);
        assertIsNaturalAt(0);
        assertIsNaturalAt(250);
    }

    @Test
    void gustsTravelWithTheScriptedWindAndNeverJerk() {
        now = 365 * 86_400;
        Preset[] turns = {Preset.STORM, Preset.CLEAR.withWind(0, -20), null, Preset.RAIN.withWind(7, 3)};
        double speedX = Double.NaN;
        for (int second = 0; second < 40; second++, now++) {
            double phase = at(0).gustPhaseX();
            if (second % 4 == 0 && second < 16) {
                Preset turn = turns[second / 4];
                if (turn == null) {
                    director.returnToNatural(10);
                } else {
                    director.blendTo(turn, 10);
                }
            }
            assertThat(travel(phase, at(0).gustPhaseX())).isCloseTo(0, within(0.002));
            double next =
                    director.field().sample(0, 0, now + 1, new WeatherReading()).gustPhaseX();
            if (second > 0) {
                assertThat(travel(phase, next)).isCloseTo(speedX, within(3.0));
            }
            speedX = travel(phase, next);
        }
        assertThat(speedX).isCloseTo(7, within(0.002));
    }

    @Test
    void expiredOverridesAreKeptForHalfAnHourAndThenDropped() {
        for (int minute = 0; minute < 600; minute++) {
            now = 60 * minute;
            director.blendTo(minute % 2 == 0 ? Preset.RAIN : Preset.SNOW, 5);
            director.blendTo(Preset.STORM, 5, Region.around(9000 + minute, 0, 100));
        }
        assertThat(director.field().script.cueCount).isLessThan(110);
        assertThat(director.field().snapshot(0, 0, now - 1800 + 10).type()).isEqualTo(WeatherType.SNOW);
        assertThat(director.field().snapshot(0, 0, now - 1800 - 10).type()).isEqualTo(WeatherType.RAIN);
    }

    @Test
    void askingEveryFrameForTheSameAddsNothing() {
        for (int frame = 0; frame < 1000; frame++, now += 0.016) {
            director.blendTo(Preset.RAIN, 5);
        }
        assertThat(director.field().script.cueCount).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"0", "5"})
    void askingEveryFrameForTheWorldAndThenARegionAddsNothing(double seconds) {
        for (int frame = 0; frame < 1000; frame++, now += 0.016) {
            director.blendTo(Preset.RAIN, seconds);
            director.blendTo(Preset.SNOW, seconds, TOWN);
        }
        assertThat(director.field().script.cueCount).isEqualTo(2);
        assertThat(at(0).snow()).isEqualTo(0.5f);
    }

    @Test
    void ofBlendsGivenAtOneMomentOnlyTheLastCountsAndItStartsFromTheLastCut() {
        for (int i = 1; i <= 100; i++) {
            director.blendTo(Preset.of("slider", WeatherType.RAIN, i / 100.0, 1, 3), 0);
            director.blendTo(Preset.BLIZZARD, 5);
            director.blendTo(Preset.CLEAR, 20);
        }
        assertThat(director.field().script.cueCount).isEqualTo(2);
        now = 10;
        assertThat(new float[] {at(0).rain(), at(0).snow()}).containsExactly(0.5f, 0);
    }

    @Test
    void aNewOverrideReplacesTheFutureThatAClockSetBackLeft() {
        now = 100;
        director.blendTo(Preset.BLIZZARD, 0);
        now = 50;
        director.returnToNatural(0);
        now = 200;
        assertIsNaturalAt(0);
    }

    @Test
    void aBlendOfNegativeLengthIsRefusedAndChangesNothing() {
        assertThatThrownBy(() -> director.blendTo(Preset.RAIN, -1)).hasMessageContaining("is -1; it must be from 0");
        assertThat(director.field()).isSameAs(natural);
    }

    private void assertIsNaturalAt(double x) {
        WeatherReading expected = natural.sample(x, 0, now, new WeatherReading());
        assertThat(at(x).intensity()).isEqualTo(expected.intensity());
        assertThat(at(x).light()).isEqualTo(expected.light());
        assertThat(at(x).steadyWindX()).isEqualTo(expected.steadyWindX());
    }

    private static double travel(double from, double to) {
        return Math.IEEEremainder(to - from, Gusts.PERIOD);
    }

    private WeatherReading at(double x) {
        return director.field().sample(x, 0, now, new WeatherReading());
    }
}
