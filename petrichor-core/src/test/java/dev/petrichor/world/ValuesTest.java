package dev.petrichor.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.surface.WetLook;
import dev.petrichor.terrain.Brush;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Region;
import dev.petrichor.weather.Strike;
import dev.petrichor.weather.WeatherType;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The API's immutable values compare, hash and print by what they hold. */
class ValuesTest {
    /** Each differs from the first of its class in one way. */
    private static List<Object> variants() {
        Preset preset = Preset.of("a", WeatherType.RAIN, 1, 1, 0);
        Biome biome = Biome.of("a", 0.5);
        TerrainLayer layer = TerrainLayer.of("a");
        return List.of(
                preset,
                Preset.of("b", WeatherType.RAIN, 1, 1, 0),
                Preset.of("a", WeatherType.SNOW, 1, 1, 0),
                Preset.of("a", WeatherType.RAIN, 0.5, 1, 0),
                Preset.of("a", WeatherType.RAIN, 1, 0.5, 0),
                Preset.of("a", WeatherType.RAIN, 1, 1, 3),
                preset.withLightning(true),
                preset.withWind(1, 0),
                preset.withWind(0, 1),
                biome,
                Biome.of("b", 0.5),
                Biome.of("a", 0.2).withDryness(0.5),
                biome.withFreezing(true),
                biome.withDryness(1),
                biome.withLastingSnow(1),
                Region.around(0, 0, 9),
                Region.around(1, 0, 9),
                Region.around(0, 1, 9),
                Region.around(0, 0, 8),
                Region.around(0, 0, 9).withFade(1),
                layer,
                TerrainLayer.of("b"),
                layer.withRepeat(1),
                layer.withPorosity(1),
                new Brush(1, 1, 1),
                new Brush(2, 1, 1),
                new Strike(0, 0, 0, 1, 0),
                new Strike(0, 0, 0, 1, 1),
                WetLook.STANDARD.withSnow(1, 1, 1, 1),
                WetLook.STANDARD.withSnow(1, 1, 1, 0),
                new WeatherWorld(1).snapshot(0, 0),
                new WeatherWorld(2).snapshot(0, 0));
    }

    @Test
    void valuesAreEqualWhenMadeAlikeAndOtherwiseDifferAndPrintApart() {
        assertThat(variants()).isEqualTo(variants()).hasSameHashCodeAs(variants());
        assertThat(variants())
                .allMatch(one -> variants().stream().filter(one::equals).count() == 1);
        assertThat(variants().stream().map(Object::toString)).doesNotHaveDuplicates();
    }
}
