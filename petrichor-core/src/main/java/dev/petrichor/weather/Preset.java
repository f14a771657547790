package dev.petrichor.weather;

import dev.petrichor.art.ArtDirection;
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
 * @param lightning how often it strikes, from 0 to 1, which is the climate's rate
 * @param windSpeed the wind that blows the prevailing way, from 0 to 200 m/s. It is 0 after {@link #withWind}.
 * @param windX the wind along x that {@link #withWind} fixed, in m/s, or else 0
 * @param windZ the same along z
 * @param fog from 0 (none) to 1 (the thickest)
 * @param temperature of the air, from -60 to 60 degrees Celsius, or NaN to leave it to the climate
 * @param hour at which it holds the day, from 0 to 24, or NaN to leave that to the clock. A region's is ignored.
 * @param art how it is drawn. Controls at their standard value are left to the game, and a region's are ignored.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public record Preset(
        String name,
        WeatherType type,
        double intensity,
        double cloudCover,
        double lightning,
        double windSpeed,
        double windX,
        double windZ,
        double fog,
        double temperature,
        double hour,
        ArtDirection art) {
    static final double FASTEST_WIND = 200;
    static final double MOST_DEGREES = 60;

    /** Nothing falls, under a cloud cover of 0.12, in a wind of 2 m/s. */
    public static final Preset CLEAR = of("clear", WeatherType.CLEAR, 0, 0.12, 2);
    /** Rain of intensity 0.15, under a cloud cover of 0.7, in a wind of 2 m/s. */
    public static final Preset DRIZZLE = of("drizzle", WeatherType.RAIN, 0.15, 0.7, 2);
    /** Rain of intensity 0.5, under a cloud cover of 0.85, in a wind of 4 m/s. */
    public static final Preset RAIN = of("rain", WeatherType.RAIN, 0.5, 0.85, 4);
    /** The hardest rain, under full cloud, in a wind of 5 m/s. */
    public static final Preset DOWNPOUR = of("downpour", WeatherType.RAIN, 1, 1, 5);
    /** The hardest rain with lightning, in a wind of 14 m/s. */
    public static final Preset STORM = of("storm", WeatherType.RAIN, 1, 1, 14).withLightning(true);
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
        Require.within("lightning", lightning, 0, 1);
        Require.within("temperature", Double.isNaN(temperature) ? 0 : temperature, -MOST_DEGREES, MOST_DEGREES);
        Require.within("hour", Double.isNaN(hour) ? 0 : hour, 0, 24);
        Objects.requireNonNull(art, "art");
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
        return new Preset(
                name,
                type,
                intensity,
                cloudCover,
                0,
                windSpeed,
                0,
                0,
                0,
                Double.NaN,
                Double.NaN,
                ArtDirection.STANDARD);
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
        return new Preset(name, type, intensity, cloudCover, lightning, 0, x, z, fog, temperature, hour, art);
    }

    /** Returns a copy that is a thunderstorm, or is none. */
    public Preset withLightning(boolean strikes) {
        return withLightning(strikes ? 1 : 0);
    }

    /** Returns a copy in which lightning strikes at a share, from 0 to 1, of the climate's rate. */
    public Preset withLightning(double share) {
        return new Preset(
                name, type, intensity, cloudCover, share, windSpeed, windX, windZ, fog, temperature, hour, art);
    }

    /** Returns whether lightning strikes at all. */
    public boolean hasLightning() {
        return lightning > 0;
    }

    /** Returns a copy with fog, from 0 (none) to 1 (the thickest). */
    public Preset withFog(double thickness) {
        return new Preset(
                name,
                type,
                intensity,
                cloudCover,
                lightning,
                windSpeed,
                windX,
                windZ,
                thickness,
                temperature,
                hour,
                art);
    }

    /**
     * Returns a copy whose air is at this many degrees Celsius at every height, from -60 to 60; or, for NaN, as the climate has
     * it. That freezes and thaws what lies on the ground, and does not change what falls.
     */
    public Preset withTemperature(double degrees) {
        return new Preset(
                name, type, intensity, cloudCover, lightning, windSpeed, windX, windZ, fog, degrees, hour, art);
    }

    /** Returns a copy that holds the sun and {@code timeOfDay()} at an hour from 0 to 24; or, for NaN, lets them follow the clock. */
    public Preset withHour(double held) {
        return new Preset(
                name, type, intensity, cloudCover, lightning, windSpeed, windX, windZ, fog, temperature, held, art);
    }

    /** Returns a copy with art direction of its own, which {@link Director#art} gives while it holds. */
    public Preset withArt(ArtDirection direction) {
        return new Preset(
                name,
                type,
                intensity,
                cloudCover,
                lightning,
                windSpeed,
                windX,
                windZ,
                fog,
                temperature,
                hour,
                direction);
    }
}
