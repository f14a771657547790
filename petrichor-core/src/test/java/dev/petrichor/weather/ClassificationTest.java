package dev.petrichor.weather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class ClassificationTest {
    @ParameterizedTest
    @CsvFileSource(resources = "classify.csv", numLinesToSkip = 1)
    void everyVectorIsMet(
            String biome,
            double pressure,
            double height,
            double hpa,
            String type,
            double intensity,
            double cloudCover,
            double light) {
        WeatherSnapshot weather = Climate.STANDARD.classify(pressure, Climate.STANDARD.biome(biome), height);
        assertThat(weather.type().name()).isEqualToIgnoringCase(type);
        assertThat(new double[] {weather.pressureHpa(), weather.intensity(), weather.cloudCover(), weather.light()})
                .containsExactly(new double[] {hpa, intensity, cloudCover, light}, within(1e-5));
    }

    @Property(tries = 2000, seed = "1")
    void aSampleOfTheFieldIsItsPressureClassified(
            @ForAll long seed,
            @ForAll @IntRange(max = 9) int index,
            @ForAll @DoubleRange(min = 60, max = 84) double height,
            @ForAll @DoubleRange(min = -1e6, max = 1e6) double x) {
        Biome biome = Climate.STANDARD.biomes().get(index);
        WeatherSnapshot sampled =
                new WeatherField(seed, Climate.STANDARD, Landscape.uniform(biome.name(), height)).snapshot(x, 7, 99);
        WeatherSnapshot classified = Climate.STANDARD.classify(sampled.pressure(), biome, height);
        assertThat(sampled.type()).isEqualTo(classified.type());
        assertThat(sampled.intensity()).isCloseTo(classified.intensity(), within(1e-12));
        assertThat(sampled.cloudCover()).isCloseTo(classified.cloudCover(), within(1e-12));
        assertThat(sampled.light()).isCloseTo(classified.light(), within(1e-12));
    }

    @Test
    void rainBeginsAtEachBiomesOnset() {
        assertThat(Climate.STANDARD.biome("plains").onsetHpa()).isCloseTo(994.8, within(0.05));
        assertThat(Climate.STANDARD.biome("Forest").onsetHpa()).isCloseTo(1001.1, within(0.05));
        assertThat(Climate.STANDARD.biome("DESERT").onsetHpa()).isCloseTo(976.8, within(0.05));
    }

    @Test
    void aLandscapesUnknownBiomeGetsTheDefaultAndACustomOneItsOwn() {
        Climate climate = Climate.STANDARD.with(Biome.of("Salt Flat", 0.01));
        assertThat(climate.biomeOrDefault("swamp").susceptibility()).isEqualTo(0.5);
        assertThat(climate.biomeOrDefault("salt flat").dryness()).isEqualTo(0.99);
    }

    @Test
    void anUnknownNamesErrorListsTheKnownOnes() {
        assertThatThrownBy(() -> Climate.STANDARD.biome("swamp")).hasMessageContainingAll("swamp", "desert", "tundra");
        assertThatThrownBy(() -> Preset.named("hail")).hasMessageContainingAll("hail", "drizzle", "blizzard");
        assertThat(Preset.named("DownPour")).isEqualTo(Preset.DOWNPOUR);
    }
}
