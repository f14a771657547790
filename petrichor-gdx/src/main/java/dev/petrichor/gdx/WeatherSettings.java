package dev.petrichor.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.petrichor.internal.Require;
import dev.petrichor.render.Quality;
import dev.petrichor.shelter.ShelterFile;
import dev.petrichor.shelter.ShelterMap;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a {@link Weather} is made with. Immutable: start from {@link #defaults} and change what you need. */
public final class WeatherSettings {
    final float unitsPerMetre;
    final Quality quality;
    final boolean linear;
    final @Nullable ShelterMap shelter;

    private WeatherSettings(float unitsPerMetre, Quality quality, boolean linear, @Nullable ShelterMap shelter) {
        this.unitsPerMetre = unitsPerMetre;
        this.quality = quality;
        this.linear = linear;
        this.shelter = shelter;
    }

    /** Returns the settings for a world in metres, drawn as libGDX draws by default, whose models are its shelter. */
    public static WeatherSettings defaults() {
        return new WeatherSettings(1, Quality.MEDIUM, false, null);
    }

    /** Returns a copy for a world with this many units to the metre, from 1e-3 to 1e4: 100 for centimetres. */
    public WeatherSettings withUnitsPerMetre(float units) {
        Require.within("units per metre", units, 1e-3f, 1e4);
        return new WeatherSettings(units, quality, linear, shelter);
    }

    /** Returns a copy that spends more or less on its look than {@link Quality#MEDIUM}, the default. */
    public WeatherSettings withQuality(Quality tier) {
        return new WeatherSettings(unitsPerMetre, Objects.requireNonNull(tier, "quality"), linear, shelter);
    }

    /** Returns a copy for a game whose shaders write linear light, which it tone-maps after {@link Weather#render}. */
    public WeatherSettings withLinearColor() {
        return new WeatherSettings(unitsPerMetre, quality, true, shelter);
    }

    /** Returns a copy that uses a finished map, scaled to the game's units. The models then have no say in what shelters. */
    public WeatherSettings withShelter(ShelterMap map) {
        return new WeatherSettings(unitsPerMetre, quality, linear, Objects.requireNonNull(map, "map"));
    }

    /**
     * Returns the same with the map of a {@code .shelter} file, which it reads now.
     *
     * @throws GdxRuntimeException if the file is missing or damaged
     */
    public WeatherSettings withShelter(FileHandle file) {
        try (InputStream in = file.read()) {
            return withShelter(ShelterFile.read(in));
        } catch (IOException e) {
            throw new GdxRuntimeException(file.path() + ": " + e.getMessage(), e);
        }
    }
}
