package dev.petrichor.weather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.fuzz.Fuzzer;
import dev.petrichor.weather.internal.TimelineText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuthoredFilesTest {
    private static final Preset MONSOON = Preset.of("monsoon-v1", WeatherType.RAIN, 0.9, 0.95, 0)
            .withWind(6.5, -2)
            .withFog(0.25)
            .withLightning(0.3)
            .withTemperature(26)
            .withHour(17.5)
            .withArt(ArtDirection.STANDARD.with(ArtControl.DROP_SIZE, 1.5).with(ArtControl.LENS_DROPS, 2));

    @TempDir
    Path folder;

    private static Preset weather(String text) throws IOException {
        return PresetFile.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "a/monsoon-v1.weather");
    }

    private Timeline timeline(String text) throws IOException {
        return TimelineFile.read(Files.writeString(folder.resolve("a.timeline"), text));
    }

    private static String frozen(String name) throws IOException {
        return new String(Fuzzer.fixture("weather/" + name), StandardCharsets.US_ASCII);
    }

    @Test
    void version1OfBothIsFrozen() throws IOException {
        Files.writeString(folder.resolve("monsoon-v1.weather"), frozen("monsoon-v1.weather"));

        assertThat(PresetFile.read(folder.resolve("monsoon-v1.weather"))).isEqualTo(MONSOON);
        assertThat(timeline(frozen("evening-v1.timeline")))
                .isEqualTo(Timeline.of(Preset.DRIZZLE, 120, 10)
                        .then(MONSOON, 300.5, 60)
                        .thenNatural(90, 20)
                        .withLoop(true));
    }

    @Test
    void whatIsWrittenReadsBack() throws IOException {
        assertThat(weather(PresetFile.format(MONSOON))).isEqualTo(MONSOON);
        for (Preset preset : Preset.builtIn()) {
            byte[] text = PresetFile.format(preset).getBytes(StandardCharsets.US_ASCII);
            assertThat(PresetFile.read(new ByteArrayInputStream(text), preset.name() + ".weather"))
                    .isEqualTo(preset);
        }
        TimelineText<String> steps = new TimelineText<>(
                List.of(new TimelineText.Entry<>("../T\u00e4ler/'Storm' #2 # b.weather", 5, 0.5)), true);
        byte[] text = steps.format(name -> name).getBytes(StandardCharsets.US_ASCII);
        assertThat(TimelineText.read(new ByteArrayInputStream(text), "a", name -> name))
                .isEqualTo(steps);
    }

    @Test
    void aWeatherReadsAlikeHoweverItIsTyped() throws IOException {
        assertThat(
                        weather(
                                "\uFEFFIntensity: 0,9\r\ncloud cover = .95 # grey\r\nwindX=6,5\r\nWIND-Z = \u22122\r\nfog = \"0.25\"\r\n"
                                        + "lightning 0.3\r\ntemperature=+26\r\nhour = 17:30\r\ndrop size = 1.5\r\nlens_drops = 2\r\nlens_drops = 2.0"))
                .isEqualTo(MONSOON);
        assertThat(weather("type = Snow\nlightning = yes"))
                .isEqualTo(
                        Preset.of("monsoon-v1", WeatherType.SNOW, 0.5, 0.85, 2).withLightning(true));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"wet\\Storm #2.weather", "\"wet/Storm #2.weather\" # loud", "wet\\\\Storm #2.weather  # loud"})
    void aStepsFileMayBeNamedAsOnWindows(String name) throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("wet")).resolve("Storm #2.weather"), "intensity = 1");

        Timeline read = timeline(
                "Step 20.Weather = " + name + "\nstep.20.seconds = 5\nstep.3.weather = FOG\nstep.3.seconds: 1,5");

        assertThat(read.steps()).extracting(step -> step.preset().name()).containsExactly("fog", "Storm #2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "type = hail | line 1: the type is 'hail'",
                "type = clear;intensity = 0.5 | line 2: the type is clear",
                "wind = 3;wind_x = 1 | line 1: 'wind' blows the prevailing way",
                "fog = 0.1;fog = 0.2 | line 2: 'fog' has another value on line 1",
                "fog = 1;intensity = 80% | line 2: 'intensity' is '80%'",
                "hour = 24:30 | line 1: the hour is 24:30",
                "snow_line = 3 | line 1: unknown key 'snow_line'",
                "hail = 1;weather_version = 2 | line 2: the version is '2'",
                "' ' | it has no settings"
            })
    void aWrongWeatherIsRefusedByItsLine(String text, String cause) {
        assertThatIOException()
                .isThrownBy(() -> weather(text.replace(';', '\n')))
                .withMessageStartingWith("a/monsoon-v1.weather")
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "step.1.seconds = 5;step.1.weather = hail | line 2: unknown weather 'hail'",
                "step.1.seconds = 5;step.1.weather = gone.weather | gone.weather: there is no such file",
                "step.1.seconds = 5;step.1.weather = bad.weather | line 2: bad.weather, line 1: 'fog' is '7'",
                "loop = no;step.4.weather = rain | line 2: this step has no step.4.seconds",
                "step.1.weather = rain;step.1.seconds = 5;step.1.blend = 6 | line 3: the blend is longer",
                "step.1.length = 5 | line 1: unknown key",
                "timeline_version = 2 | line 1: the version is '2'",
                "loop = true | it has no steps"
            })
    void aWrongTimelineIsRefusedByItsLine(String text, String cause) throws IOException {
        Files.writeString(folder.resolve("bad.weather"), "fog = 7");

        assertThatIOException()
                .isThrownBy(() -> timeline(text.replace(';', '\n')))
                .withMessageContaining("a.timeline")
                .withMessageContaining(cause);
    }
}
