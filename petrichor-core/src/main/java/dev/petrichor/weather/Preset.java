package dev.petrichor.weather;

import dev.petrichor.internal.Require;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Weather that a {@link Director} can call for. Its type holds in every biome, and at every height unless the climate has
 * {@link ClimateSetting#SNOW_LINE_OVER_PRESETS}.
 *
 * @param name for people to read
 * @param type what falls
 * @param intensity how hard it falls, 0 to 1; it is 0 exactly when the type is clear
 * @param cloudCover 0 to 1
 * @param lightning whether it is a thunderstorm
 * @param windSpeed wind that blows the way the prevailing wind does, 0 to 200 m/s
 * @param windX wind of a fixed direction that is added to it, along x, up to 200 m/s either way
 * @param windZ the same along z
 */
public record Preset(
        String name,
        WeatherType type,
        double intensity,
        double cloudCover,
        boolean lightning,
        double windSpeed,
        double windX,
        double windZ) {
    private static final double FASTEST_WIND = 200;

    public static final Preset CLEAR = of("clear", WeatherType.CLEAR, 0, 0.12, 2);
    public static final Preset DRIZZLE = of("drizzle", WeatherType.RAIN, 0.15, 0.7, 2);
    public static final Preset RAIN = of("rain", WeatherType.RAIN, 0.5, 0.85, 4);
    public static final Preset DOWNPOUR = of("downpour", WeatherType.RAIN, 1, 1, 5);
    public static final Preset STORM = new Preset("storm", WeatherType.RAIN, 1, 1, true, 14, 0, 0);
    public static final Preset SNOW = of("snow", WeatherType.SNOW, 0.5, 0.85, 2);
    public static final Preset BLIZZARD = of("blizzard", WeatherType.SNOW, 1, 1, 16);

    /** Checks the ranges. */
    public Preset {
        Require.name("a preset's name", name);
        Require.within("intensity", intensity, 0, 1);
        Require.within("cloud cover", cloudCover, 0, 1);
        Require.within("wind speed", windSpeed, 0, FASTEST_WIND);
        Require.within("wind x", windX, -FASTEST_WIND, FASTEST_WIND);
        Require.within("wind z", windZ, -FASTEST_WIND, FASTEST_WIND);
        if ((type == WeatherType.CLEAR) != (intensity == 0)) {
            throw new IllegalArgumentException("intensity is " + Require.plain(intensity) + " for " + type
                    + "; it must be 0 for CLEAR, and above 0 for RAIN and SNOW");
        }
    }

    /** Returns a custom preset without lightning, whose wind follows the prevailing one. */
    public static Preset of(String name, WeatherType type, double intensity, double cloudCover, double windSpeed) {
        return new Preset(name, type, intensity, cloudCover, false, windSpeed, 0, 0);
    }

    /** Returns the seven built-in presets. */
    public static List<Preset> builtIn() {
        return List.of(CLEAR, DRIZZLE, RAIN, DOWNPOUR, STORM, SNOW, BLIZZARD);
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

    /** Returns a copy whose steady wind is exactly this, in m/s. */
    public Preset withWind(double x, double z) {
        return new Preset(name, type, intensity, cloudCover, lightning, 0, x, z);
    }
}
