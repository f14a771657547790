package dev.petrichor.weather;

import dev.petrichor.internal.Require;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Weather that a {@link Director} can call for. It is immutable: take a built-in one, or start from {@link #of}. Its
 * type holds in every biome, and at every height unless the climate has {@link ClimateSetting#SNOW_LINE_OVER_PRESETS}.
 *
 * @param name what people call it, which has no effect on the weather
 * @param type what falls
 * @param intensity how hard it falls, from 0 to 1. That is 0 exactly when the type is clear.
 * @param cloudCover the share of the sky under cloud, from 0 to 1
 * @param hasLightning whether lightning strikes, at the climate's rate
 * @param windSpeed the wind that blows the prevailing way, from 0 to 200 m/s. It is 0 after {@link #withWind}.
 * @param windX the wind along x that {@link #withWind} fixed, in m/s, or else 0
 * @param windZ the same along z
 * @param fog from 0 (none) to 1 (the thickest)
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public record Preset(
        String name,
        WeatherType type,
        double intensity,
        double cloudCover,
        boolean hasLightning,
        double windSpeed,
        double windX,
        double windZ,
        double fog) {
    static final double FASTEST_WIND = 200;

    /** Nothing falls, under a cloud cover of 0.12, in a wind of 2 m/s. */
    public static final Preset CLEAR = of("clear", WeatherType.CLEAR, 0, 0.12, 2);
    /** Rain of intensity 0.15, under a cloud cover of 0.7, in a wind of 2 m/s. */
    public static final Preset DRIZZLE = of("drizzle", WeatherType.RAIN, 0.15, 0.7, 2);
    /** Rain of intensity 0.5, under a cloud cover of 0.85, in a wind of 4 m/s. */
    public static final Preset RAIN = of("rain", WeatherType.RAIN, 0.5, 0.85, 4);
    /** The hardest rain, under full cloud, in a wind of 5 m/s. */
    public static final Preset DOWNPOUR = of("downpour", WeatherType.RAIN, 1, 1, 5);
    /** The hardest rain with lightning, in a wind of 14 m/s. */
    public static final Preset STORM = new Preset("storm", WeatherType.RAIN, 1, 1, true, 14, 0, 0, 0);
    /** Snow of intensity 0.5, under a cloud cover of 0.85, in a wind of 2 m/s. */
    public static final Preset SNOW = of("snow", WeatherType.SNOW, 0.5, 0.85, 2);
    /** The hardest snow, under full cloud, in a wind of 16 m/s. */
    public static final Preset BLIZZARD = of("blizzard", WeatherType.SNOW, 1, 1, 16);
    /** The thickest fog, in which one sees about 75 m, under a cloud cover of 0.8, in a wind of 0.5 m/s. */
    public static final Preset FOG = of("fog", WeatherType.CLEAR, 0, 0.8, 0.5).withFog(1);

    /**
     * Checks that each value is in its range.
     * @hidden
     */
    public Preset {
        Require.name("a preset's name", name);
        Require.within("intensity", intensity, 0, 1);
        Require.within("cloud cover", cloudCover, 0, 1);
        Require.within("wind speed", windSpeed, 0, FASTEST_WIND);
        Require.within("wind x", windX, -FASTEST_WIND, FASTEST_WIND);
        Require.within("wind z", windZ, -FASTEST_WIND, FASTEST_WIND);
        Require.within("fog", fog, 0, 1);
        if (type == WeatherType.CLEAR && intensity > 0) {
            throw new IllegalArgumentException("intensity is " + Require.plain(intensity) + "; it must be 0 for CLEAR");
        }
        Objects.requireNonNull(type, "type");
        // A game variable that sets the intensity comes down to 0 sooner or later.
        type = intensity == 0 ? WeatherType.CLEAR : type;
    }

    /**
     * Returns a custom preset without lightning or fog, whose wind blows the prevailing way.
     *
     * @param name 1 to 200 characters, with no space at either end
     * @param intensity from 0 to 1. It must be 0 for {@code CLEAR}, and at 0 any type becomes that.
     * @param cloudCover from 0 to 1
     * @param windSpeed from 0 to 200 m/s
     */
    public static Preset of(String name, WeatherType type, double intensity, double cloudCover, double windSpeed) {
        return new Preset(name, type, intensity, cloudCover, false, windSpeed, 0, 0, 0);
    }

    /** Returns the built-in presets, in an immutable list that a later version may lengthen. */
    public static List<Preset> builtIn() {
        return List.of(CLEAR, DRIZZLE, RAIN, DOWNPOUR, STORM, SNOW, BLIZZARD, FOG);
    }

    /**
     * Returns the built-in preset of this name, in any letter case.
     *
     * @throws IllegalArgumentException if there is none; the message lists the known ones
     */
    public static Preset named(String name) {
        return builtIn().stream()
                .filter(preset -> preset.name.equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("unknown weather '" + name + "'; the known ones are "
                        + builtIn().stream().map(Preset::name).collect(Collectors.joining(", "))));
    }

    /** Returns a copy whose steady wind is exactly this, up to 200 m/s either way along each axis. */
    public Preset withWind(double x, double z) {
        return new Preset(name, type, intensity, cloudCover, hasLightning, 0, x, z, fog);
    }

    /** Returns a copy that is a thunderstorm, or is none. */
    public Preset withLightning(boolean strikes) {
        return new Preset(name, type, intensity, cloudCover, strikes, windSpeed, windX, windZ, fog);
    }

    /** Returns a copy with fog, from 0 (none) to 1 (the thickest). */
    public Preset withFog(double thickness) {
        return new Preset(name, type, intensity, cloudCover, hasLightning, windSpeed, windX, windZ, thickness);
    }
}
