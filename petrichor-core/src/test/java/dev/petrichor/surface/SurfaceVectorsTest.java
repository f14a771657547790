package dev.petrichor.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.petrichor.weather.WeatherType;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

class SurfaceVectorsTest {
    @ParameterizedTest
    @CsvFileSource(resources = "film.csv", numLinesToSkip = 1)
    void theFilmMeetsEveryVector(
            double wetness, String type, double intensity, double dryness, double seconds, double result) {
        WeatherType weather = WeatherType.valueOf(type.toUpperCase(Locale.ROOT));
        assertThat(Film.step(wetness, weather, intensity, dryness, seconds)).isCloseTo(result, within(1e-5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0})
    void aStepThatIsNoTimeOnlyClampsTheFilm(double seconds) {
        assertThat(Film.step(0.4, WeatherType.RAIN, 1, 0, seconds)).isEqualTo(0.4);
        assertThat(Film.step(1.7, WeatherType.CLEAR, 0, 1, seconds)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvFileSource(resources = "look.csv", numLinesToSkip = 1)
    void theLookMeetsEveryVector(ArgumentsAccessor row) {
        float[] look = four(row, 0);
        float[] water = four(row, 4);
        WetLook.STANDARD.apply(look, water[0], water[1], water[2], water[3], look);
        assertThat(look).containsExactly(four(row, 8), within(1e-5f));
    }

    private static float[] four(ArgumentsAccessor row, int first) {
        return new float[] {
            row.getFloat(first), row.getFloat(first + 1), row.getFloat(first + 2), row.getFloat(first + 3)
        };
    }
}
