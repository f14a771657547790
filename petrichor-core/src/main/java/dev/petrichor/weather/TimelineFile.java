package dev.petrichor.weather;

import dev.petrichor.internal.PropertyLines;
import dev.petrichor.weather.internal.TimelineText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Reads a {@code .timeline} file, and the {@code .weather} files that it names. One that cannot be read rightly is refused
 * with an {@link IOException} whose message is one line: the file, the line and the cause.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class TimelineFile {
    private static final int LONGEST_PATH = 255;

    /** Opens the files that a timeline names. */
    @FunctionalInterface
    public interface Opener {
        /**
         * Opens a file by its path from the timeline's folder, with forward slashes. The reader closes the stream.
         *
         * @throws IOException with a message that names the file, if it cannot be opened
         */
        InputStream open(String path) throws IOException;
    }

    private TimelineFile() {}

    /**
     * Reads a file of up to 1 MiB and 1,000 steps.
     *
     * @throws IOException if it, or a weather that it names, is missing, unreadable or wrong
     */
    public static Timeline read(Path file) throws IOException {
        try (InputStream in = PropertyLines.open(file, TimelineText.KIND)) {
            return read(in, file.toString(), path -> PropertyLines.open(file.resolveSibling(path), "a weather file"));
        }
    }

    /**
     * Reads the same from a stream, which stays open.
     *
     * @param source what messages call the stream
     * @throws IOException if it, or a weather that it names, is missing, unreadable or wrong
     */
    public static Timeline read(InputStream in, String source, Opener weathers) throws IOException {
        TimelineText<Optional<Preset>> text = TimelineText.read(in, source, name -> find(name, weathers));
        if (text.steps().isEmpty()) {
            throw new IOException(source + ": it has no steps; write step.1.weather = rain and step.1.seconds = 60");
        }
        List<Timeline.Step> steps = new ArrayList<>();
        text.steps()
                .forEach(step ->
                        steps.add(new Timeline.Step(step.weather().orElse(null), step.seconds(), step.blendSeconds())));
        return new Timeline(steps, text.loops());
    }

    /**
     * Returns the preset that a step names, or nothing for natural weather.
     * @hidden
     */
    public static Optional<Preset> find(String name, Opener weathers) throws IOException {
        if (name.length() > LONGEST_PATH) {
            throw new IOException(PropertyLines.quote(name) + " is longer than " + LONGEST_PATH + " characters");
        }
        if (name.toLowerCase(Locale.ROOT).endsWith(".weather")) {
            // On Windows, merely looking at such a path connects to another computer.
            if (name.startsWith("//")) {
                throw new IOException(
                        PropertyLines.quote(name) + " is on a network; give a path from the timeline's folder");
            }
            try (InputStream in = weathers.open(name)) {
                return Optional.of(PresetFile.read(in, name));
            }
        }
        try {
            return name.equalsIgnoreCase("natural") ? Optional.empty() : Optional.of(Preset.named(name));
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage() + ", natural, and files whose names end in .weather", e);
        }
    }
}
