package dev.petrichor.workshop.io;

import dev.petrichor.internal.PropertyLines;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.TimelineFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The weather of a timeline's step, with where it came from.
 *
 * @param preset null for natural weather
 * @param file absolute, or null for a built-in one
 */
public record StepWeather(@Nullable Preset preset, @Nullable Path file) {
    public static final StepWeather NATURAL = new StepWeather(null, null);

    public StepWeather {
        file = file == null ? null : file.toAbsolutePath().normalize();
    }

    /** Reads the weather that a timeline's file names. */
    static StepWeather find(String name, Path timeline) throws IOException {
        Preset preset = TimelineFile.find(
                        name, path -> PropertyLines.open(timeline.resolveSibling(path), "a weather file"))
                .orElse(null);
        return new StepWeather(preset, name.contains(".") ? timeline.resolveSibling(name) : null);
    }

    /** Returns what a timeline's file calls it. */
    String nameIn(Path timeline) {
        if (file == null) {
            return title();
        }
        Path folder = timeline.toAbsolutePath().normalize().resolveSibling("");
        return (Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file)
                .toString()
                .replace('\\', '/');
    }

    public String title() {
        return file != null ? String.valueOf(file.getFileName()) : preset != null ? preset.name() : "natural";
    }
}
