package dev.petrichor.workshop.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.petrichor.surface.SurfaceSetting;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.internal.TimelineText;
import dev.petrichor.weather.internal.TimelineText.Entry;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsFormatTest {
    @TempDir
    Path folder;

    private <T> String saved(SettingsFormat<T> format, String text, Charset charset, UnaryOperator<T> change)
            throws IOException {
        Path file = Files.writeString(folder.resolve("a.properties"), text, charset);
        T changed = change.apply(format.read(file));
        format.write(changed, file, file);
        assertThat(format.read(file)).isEqualTo(changed);
        return Files.readString(file, charset);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "windows-1252, false"})
    void savingChangesOnlyTheValuesThatChanged(String encoding, boolean marked) throws IOException {
        String text = (marked ? "\uFEFF" : "")
                + "# Für das Tal\r\n\r\nBiome.Salt Flat.Susceptibility: 0,10   # dry\r\n  Front-Size = \\\r\n 3000\r\n! end\r\nsnowLine = \"140\"";
        Charset charset = Charset.forName(encoding);

        assertThat(saved(SettingsFiles.CLIMATE, text, charset, climate -> climate))
                .isEqualTo(text);
        assertThat(saved(
                        SettingsFiles.CLIMATE,
                        text,
                        charset,
                        climate -> climate.with(ClimateSetting.FRONT_SIZE, 2500)
                                .with(ClimateSetting.DRIFT_SPEED, 2)
                                .with(Biome.of("Salt Flat", 0.25).withFreezing(true))))
                .isEqualTo(text.replace("0,10   # dry\r\n", "0.25   # dry\r\nbiome.Salt\\ Flat.freezes = true\r\n")
                                .replace("\\\r\n 3000", "2500")
                        + "\r\ndrift_speed = 2\r\n");
    }

    @Test
    void aSettingThatIsTakenOutLeavesItsComment() throws IOException {
        String text = "material.a.porosity = 1 # brick\nmaterial.A.porosity = .5\nspatial.b.foliage = 1\n";

        assertThat(saved(
                        SettingsFiles.SURFACES,
                        text,
                        StandardCharsets.UTF_8,
                        sheet -> sheet.without(SurfaceSheet.Scope.MATERIAL, "a", SurfaceSetting.POROSITY)))
                .isEqualTo("# brick\nmaterial.A.porosity = .5\nspatial.b.foliage = 1\n");
    }

    @Test
    void aLineThatStatedADefaultDoesNotOutliveIt() throws IOException {
        String text = "# bog\nbiome.bog.susceptibility = 0.5\nbiome.bog.dryness = 0.5\n";

        assertThat(saved(
                        SettingsFiles.CLIMATE,
                        text,
                        StandardCharsets.UTF_8,
                        climate -> climate.with(Biome.of("bog", 0.75))))
                .startsWith("# bog\nbiome.bog.susceptibility = 0.75\n");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8", "UTF-16LE"})
    void aTimelinesStepKeepsItsCommentsAndTheFileItsNumbers(String encoding) throws IOException {
        String storm = "\uFEFFStep 10.weather = Storm # act 2\nStep 10.seconds = 120\n";
        String calm = "# calm\nstep.20.weather = fog\nstep.20.seconds = 90\n";
        String text = storm + calm + "loop = yes\n";
        Charset charset = Charset.forName(encoding);
        Entry<StepWeather> snow = new Entry<>(new StepWeather(Preset.SNOW, null), 30, 5);

        assertThat(savedSteps(text, charset, steps -> {})).isEqualTo(text);
        assertThat(savedSteps(
                        text,
                        charset,
                        steps -> steps.set(0, new Entry<>(steps.get(0).weather(), 120, 33))))
                .isEqualTo(storm + "step.10.blend = 33\n" + calm + "loop = yes\n");
        assertThat(savedSteps(text, charset, Collections::reverse))
                .isEqualTo(storm.replace("10", "20") + calm.replace("20", "10") + "loop = yes\n");
        assertThat(savedSteps(text, charset, steps -> steps.remove(0)))
                .isEqualTo("\uFEFF# act 2\n" + calm + "loop = yes\n");
        assertThat(savedSteps(text, charset, steps -> steps.add(snow)))
                .isEqualTo(text + "step.21.weather = snow\nstep.21.seconds = 30\nstep.21.blend = 5\n");
        assertThat(savedSteps(text, charset, steps -> steps.add(0, snow)))
                .contains("# calm\nstep.21.weather = fog\n", "step.10.weather = snow\n");
    }

    private String savedSteps(String text, Charset charset, Consumer<List<Entry<StepWeather>>> change)
            throws IOException {
        return saved(SettingsFiles.TIMELINE, text, charset, timeline -> {
            List<Entry<StepWeather>> steps = new ArrayList<>(timeline.steps());
            change.accept(steps);
            return new TimelineText<>(steps, timeline.loops());
        });
    }

    @Test
    void aFileThatWasBrokenMeanwhileIsNotOverwritten() throws IOException {
        Path file = Files.writeString(folder.resolve("a.properties"), "# notes\nhalf\n");

        assertThatThrownBy(() -> SettingsFiles.CLIMATE.write(Climate.STANDARD, file, file))
                .hasMessageContaining("line 2");
        assertThat(file).hasContent("# notes\nhalf\n");
    }
}
