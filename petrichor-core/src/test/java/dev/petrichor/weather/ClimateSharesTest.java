package dev.petrichor.weather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClimateSharesTest {
    private static final int SEEDS = 20;
    private static final int SECONDS = 2 * 86_400;
    private static final int STEP = 10;

    private final WeatherReading reading = new WeatherReading();

    /** docs/climate.md quotes the shares, and the shortest and longest of the spells. */
    @ParameterizedTest
    @CsvSource({
        "desert, 0.5, 5, 2.2, 22",
        "badlands, 0.5, 6, 2.6, 22",
        "savanna, 3, 12, 6.6, 28",
        "default, 8, 20, 12.4, 29",
        "plains, 12, 28, 17.1, 34",
        "forest, 20, 40, 26.8, 54",
        "tundra, 20, 45, 28.9, 54",
        "taiga, 20, 45, 31.1, 55",
        "mountains, 20, 45, 32.2, 61",
        "jungle, 30, 50, 36.8, 74"
    })
    void eachBiomeGetsItsShareOfRainInSpellsOfMinutes(
            String biome, double least, double most, double documentedShare, double documentedLongest) {
        int wet = 0;
        int spells = 0;
        int longest = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            WeatherField field = new WeatherField(seed, Climate.STANDARD, Landscape.uniform(biome, 48));
            int spell = 0;
            for (int time = 0; time < SECONDS; time += STEP) {
                spell = field.sample(0, 0, time, reading).type() == WeatherType.CLEAR ? 0 : spell + STEP;
                wet += spell > 0 ? STEP : 0;
                spells += spell == STEP ? 1 : 0;
                longest = Math.max(longest, spell);
            }
        }
        assertThat(100.0 * wet / SEEDS / SECONDS).isBetween(least, most).isCloseTo(documentedShare, within(0.051));
        assertThat(wet / 60.0 / spells).as("the mean spell in minutes").isBetween(2.0, 15.0);
        assertThat(longest / 60.0).isCloseTo(documentedLongest, within(0.51));
    }

    @Test
    void severalFrontsPassInAnyTwoHours() {
        for (int seed = 0; seed < 200; seed++) {
            WeatherField field = new WeatherField(seed, Climate.STANDARD, Landscape.PLAINS);
            // A front is a rise or a fall of 10 hPa or more.
            int fronts = 0;
            int heading = 0;
            double low = Double.MAX_VALUE;
            double high = 0;
            for (int time = 0; time <= 7200; time += STEP) {
                double hpa = field.sample(0, 0, seed * 1e4 + time, reading).pressureHpa();
                low = Math.min(low, hpa);
                high = Math.max(high, hpa);
                if ((heading <= 0 && hpa > low + 10) || (heading >= 0 && hpa < high - 10)) {
                    heading = heading <= 0 && hpa > low + 10 ? 1 : -1;
                    fronts++;
                    low = hpa;
                    high = hpa;
                }
            }
            assertThat(fronts).as("seed %d", seed).isGreaterThanOrEqualTo(3);
        }
    }
}
