package dev.petrichor.workshop.io;

import dev.petrichor.art.ArtDirection;
import dev.petrichor.art.ArtDirectionFile;
import dev.petrichor.internal.TextFile;
import dev.petrichor.surface.internal.SurfaceFile;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateFile;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.PresetFile;
import dev.petrichor.weather.Timeline;
import dev.petrichor.weather.TimelineFile;
import dev.petrichor.weather.internal.TimelineText;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the properties files that designers save, and tells surface settings from a climate. */
public final class SettingsFiles {
    private static final Pattern SURFACE_KEY = Pattern.compile("(?i)\\W*(surfaces.?version|material\\.|spatial\\.)");
    private static final int LINES_TO_TELL = 10_000;

    public static final SettingsFormat<Climate> CLIMATE = new SettingsFormat<>(
            (in, file) -> ClimateFile.read(in, file.toString()),
            (climate, file) -> ClimateFile.format(climate),
            biome -> biome.strip().toLowerCase(Locale.ROOT));

    public static final SettingsFormat<SurfaceSheet> SURFACES = new SettingsFormat<>(
            (in, file) -> SurfaceFile.read(in, file.toString()),
            (sheet, file) -> SurfaceFile.format(sheet),
            name -> name);

    public static final SettingsFormat<Preset> WEATHER = new SettingsFormat<>(
            (in, file) -> PresetFile.read(in, file.toString()),
            (preset, file) -> PresetFile.format(preset),
            name -> name);

    public static final SettingsFormat<TimelineText<StepWeather>> TIMELINE = new SettingsFormat<>(
            (in, file) -> TimelineText.read(in, file.toString(), name -> StepWeather.find(name, file)),
            (steps, file) -> steps.format(weather -> weather.nameIn(file)),
            String::strip,
            TimelineEdit::edit);

    private SettingsFiles() {}

    public static Timeline readTimeline(Path file) {
        try {
            return TimelineFile.read(file);
        } catch (IOException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
    }

    public static Climate readClimate(Path file) {
        try {
            return ClimateFile.read(file);
        } catch (IOException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
    }

    public static ArtDirection readArt(Path file) {
        try {
            return ArtDirectionFile.read(file);
        } catch (IOException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
    }

    /** Returns whether a file holds surface settings, and not a climate. */
    public static boolean holdsSurfaces(Path file) {
        InputFile.checkReadable(file);
        try (BufferedReader text = TextFile.open(file)) {
            return text.lines()
                    .limit(LINES_TO_TELL)
                    .anyMatch(line -> !line.strip().startsWith("#")
                            && SURFACE_KEY.matcher(line).lookingAt());
        } catch (IOException | UncheckedIOException e) {
            throw Failure.unreadable(file, e);
        }
    }
}
