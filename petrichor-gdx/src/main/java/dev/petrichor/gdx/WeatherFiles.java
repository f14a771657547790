package dev.petrichor.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.PresetFile;
import dev.petrichor.weather.Timeline;
import dev.petrichor.weather.TimelineFile;
import java.io.IOException;
import java.io.InputStream;

/**
 * Reads the weathers and timelines that a designer has saved, for the director. When a file is missing or wrong, the {@link
 * GdxRuntimeException} gives the line and the cause.
 *
 * <pre>{@code
 * weather.director().blendTo(WeatherFiles.readPreset(Gdx.files.internal("monsoon.weather")), 20);
 * }</pre>
 */
public final class WeatherFiles {
    private WeatherFiles() {}

    /** Reads a {@code .weather}. */
    public static Preset readPreset(FileHandle file) {
        try (InputStream in = file.read()) {
            return PresetFile.read(in, file.path());
        } catch (IOException e) {
            throw new GdxRuntimeException(e.getMessage(), e);
        }
    }

    /** Reads a {@code .timeline}, and the weathers that it names. */
    public static Timeline readTimeline(FileHandle file) {
        try (InputStream in = file.read()) {
            return TimelineFile.read(in, file.path(), name -> open(file.parent().child(name)));
        } catch (IOException e) {
            throw new GdxRuntimeException(e.getMessage(), e);
        }
    }

    /** The timeline's reader adds its own line to this kind of exception. */
    private static InputStream open(FileHandle file) throws IOException {
        try {
            return file.read();
        } catch (GdxRuntimeException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
