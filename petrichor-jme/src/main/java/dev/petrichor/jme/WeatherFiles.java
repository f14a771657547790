package dev.petrichor.jme;

import com.jme3.app.Application;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.PresetFile;
import dev.petrichor.weather.Timeline;
import dev.petrichor.weather.TimelineFile;
import java.io.IOException;
import java.io.InputStream;

/**
 * Plays the weathers and timelines that a designer has saved in the game's assets, on the {@link WeatherState} that is
 * attached. Call it on the render thread. When a file is missing or wrong, the {@link IOException} gives the line and the cause,
 * and nothing has changed.
 *
 * <pre>{@code
 * WeatherFiles.blendTo(app, "Weather/monsoon.weather", 20);
 * }</pre>
 */
public final class WeatherFiles {
    private WeatherFiles() {}

    /**
     * Blends the whole world to a {@code .weather} over some seconds, which may be 0.
     *
     * @throws IllegalStateException if no weather is attached
     */
    public static void blendTo(Application app, String path, double seconds) throws IOException {
        weatherOf(app).director().blendTo(readPreset(app.getAssetManager(), path), seconds);
    }

    /**
     * Plays a {@code .timeline} from now on.
     *
     * @throws IllegalStateException if no weather is attached
     */
    public static void play(Application app, String path) throws IOException {
        weatherOf(app).director().play(readTimeline(app.getAssetManager(), path));
    }

    /** Reads a {@code .weather}, as for a region or for {@link WeatherState#settle}. */
    public static Preset readPreset(AssetManager assets, String path) throws IOException {
        try (InputStream in = Assets.open(assets, path)) {
            return PresetFile.read(in, path);
        }
    }

    /** Reads a {@code .timeline}, and the weathers that it names. */
    public static Timeline readTimeline(AssetManager assets, String path) throws IOException {
        String folder = new AssetKey<>(path).getFolder();
        try (InputStream in = Assets.open(assets, path)) {
            return TimelineFile.read(in, path, weather -> Assets.open(assets, folder + weather));
        }
    }

    private static WeatherState weatherOf(Application app) {
        WeatherState weather = app.getStateManager().getState(WeatherState.class);
        if (weather == null) {
            throw new IllegalStateException("the application has no weather; attach a WeatherState first");
        }
        return weather;
    }
}
