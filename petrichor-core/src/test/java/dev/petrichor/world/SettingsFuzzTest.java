package dev.petrichor.world;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.art.ArtDirection;
import dev.petrichor.art.ArtDirectionFile;
import dev.petrichor.fuzz.Fuzzer;
import dev.petrichor.fuzz.TextDamage;
import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.internal.SurfaceFile;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateFile;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.PresetFile;
import dev.petrichor.weather.Timeline;
import dev.petrichor.weather.TimelineFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class SettingsFuzzTest {
    @Test
    void aDamagedClimateFileGivesUsableWeatherOrAClearError() throws Exception {
        List<String> texts = List.of(
                new String(Fuzzer.fixture("weather/climate.properties"), US_ASCII),
                ClimateFile.format(Climate.STANDARD).replaceAll("biome\\.(?!plains).*\n", ""));
        new Fuzzer<>("climate.properties", IOException.class, SettingsFuzzTest::climate, SettingsFuzzTest::useClimate)
                .run(600, 7, random -> new TextDamage(random).file(texts.get(random.nextInt(texts.size()))));
    }

    @Test
    void aDamagedSurfaceFileGivesUsableSettingsOrAClearError() throws Exception {
        String text = new String(Fuzzer.fixture("surface/surfaces-v1.properties"), US_ASCII);
        new Fuzzer<>("surfaces.properties", IOException.class, SettingsFuzzTest::sheet, SettingsFuzzTest::useSheet)
                .run(2000, 5, random -> new TextDamage(random).file(text));
    }

    @Test
    void aDamagedArtFileGivesValuesThatReadBackOrAClearError() throws Exception {
        String text = new String(Fuzzer.fixture("art/art-v1.properties"), US_ASCII);
        new Fuzzer<>("art.properties", IOException.class, SettingsFuzzTest::art, SettingsFuzzTest::useArt)
                .run(2000, 5, random -> new TextDamage(random).file(text));
    }

    private static ArtDirection art(byte[] bytes) throws IOException {
        return ArtDirectionFile.read(new ByteArrayInputStream(bytes), "art");
    }

    private static void useArt(ArtDirection art) throws IOException {
        assertThat(art(ArtDirectionFile.format(art).getBytes(US_ASCII))).isEqualTo(art);
    }

    private static Climate climate(byte[] bytes) throws IOException {
        return ClimateFile.read(new ByteArrayInputStream(bytes), "climate");
    }

    private static void useClimate(Climate climate) throws IOException {
        assertThat(climate(ClimateFile.format(climate).getBytes(US_ASCII))).isEqualTo(climate);
        WeatherWorld world = new WeatherWorld(3, climate, Landscape.PLAINS);
        Soundness.check(world);
        world.director().blendTo(Preset.STORM, 5);
        world.advance(30);
        Soundness.check(world);
    }

    private static SurfaceSheet sheet(byte[] bytes) throws IOException {
        return SurfaceFile.read(new ByteArrayInputStream(bytes), "surfaces");
    }

    private static void useSheet(SurfaceSheet sheet) throws IOException {
        assertThat(sheet(SurfaceFile.format(sheet).getBytes(US_ASCII))).isEqualTo(sheet);
        for (SurfaceSheet.Scope scope : SurfaceSheet.Scope.values()) {
            for (String name : sheet.names(scope)) {
                assertThat(SurfaceSetting.values())
                        .extracting(setting -> sheet.get(scope, name, setting))
                        .filteredOn(value -> !value.isNaN())
                        .isNotEmpty()
                        .allMatch(value -> value >= 0 && value <= 1);
            }
        }
    }

    @Test
    void aDamagedWeatherOrTimelineGivesUsableWeatherOrAClearError() throws Exception {
        byte[] weather = Fuzzer.fixture("weather/monsoon-v1.weather");
        String timeline = new String(Fuzzer.fixture("weather/evening-v1.timeline"), US_ASCII);
        new Fuzzer<Timeline>(
                        "a.weather",
                        IOException.class,
                        bytes -> Timeline.of(PresetFile.read(new ByteArrayInputStream(bytes), "a"), 60, 5),
                        SettingsFuzzTest::play)
                .run(400, 5, random -> new TextDamage(random).file(new String(weather, US_ASCII)));
        new Fuzzer<Timeline>(
                        "a.timeline",
                        IOException.class,
                        bytes -> TimelineFile.read(
                                new ByteArrayInputStream(bytes), "a", path -> new ByteArrayInputStream(weather)),
                        SettingsFuzzTest::play)
                .run(400, 3, random -> new TextDamage(random).file(timeline));
    }

    private static void play(Timeline timeline) {
        WeatherWorld world = new WeatherWorld(3);
        world.director().play(timeline);
        world.advance(150);
        Soundness.check(world);
    }
}
