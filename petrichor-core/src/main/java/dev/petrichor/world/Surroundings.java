package dev.petrichor.world;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import dev.petrichor.shelter.Cover;
import dev.petrichor.sky.Haze;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Season;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.wind.WindReading;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * What a character meets at a point, with the shelter counted: warmth, fog, snow and grip. Get it from {@link
 * WeatherWorld#surroundings}. Points are in metres and temperatures in degrees Celsius. Starting a watch is a change, and
 * all else is a query that allocates nothing, as that class means them.
 */
public final class Surroundings {
    private static final ThreadLocal<Scratch> SCRATCH = ThreadLocal.withInitial(Scratch::new);

    /** Degrees for each m/s, as in Steadman's apparent temperature, up to a wind beyond which more adds little. */
    private static final double WIND_CHILL = 0.7;

    private static final double MOST_CHILLING_WIND = 20;

    // Degrees that soaked clothes take in still air, and more for each m/s. Tuned by eye.
    private static final double WET_CHILL = 4;
    private static final double WET_WIND_CHILL = 0.3;

    /** The intensity of rain that soaks whoever stands in it. Snow wets a fifth as much. */
    private static final double SOAKING_RAIN = 0.5;

    // A tyre's friction beside that on a dry road. Tuned by eye.
    private static final double WET_GRIP = 0.7;
    private static final double FLOODED_GRIP = 0.55;
    private static final double FROST_GRIP = 0.5;
    private static final double SNOW_GRIP = 0.35;
    private static final double ICE_GRIP = 0.12;

    /** The level of the puddles from which their ice decides the grip. */
    private static final double GLAZING_PUDDLES = 0.3;

    /** The destinations that one thread's queries work in. */
    private static final class Scratch {
        final WeatherReading weather = new WeatherReading();
        final WaterReading water = new WaterReading();
        final WindReading wind = new WindReading();
    }

    private final WeatherWorld world;
    private final Shelter shelter;
    private final List<TemperatureWatch> temperatureWatches = new ArrayList<>();
    private final List<SeasonWatch> seasonWatches = new ArrayList<>();

    Surroundings(WeatherWorld world, Shelter shelter) {
        this.world = world;
        this.shelter = shelter;
    }

    /** Returns the season now, which is {@link Season#NONE} in a climate with no seasons. */
    public Season season() {
        return world.field().climate().seasonAt(world.clock().time());
    }

    /** Returns the temperature of the air. Nothing is heated, so it is the same indoors. */
    public float temperatureAt(double x, double y, double z) {
        return world.sample(x, y, z, SCRATCH.get().weather).temperature();
    }

    /** Returns how warm it feels, in the wind that reaches a point, to someone as wet as what falls there would make them. */
    public float feltTemperatureAt(double x, double y, double z) {
        float reaching = world.precipitationAt(x, y, z);
        WeatherReading weather = world.sample(x, y, z, SCRATCH.get().weather);
        double wetting = reaching == 0 ? 0 : reaching * (weather.rain() + 0.2 * weather.snow()) / weather.intensity();
        return feltTemperatureAt(x, y, z, Curves.clamp(wetting / SOAKING_RAIN));
    }

    /**
     * Returns the same for someone whose wetness the game keeps.
     *
     * @param wetness from 0 (dry) to 1 (soaked)
     */
    public float feltTemperatureAt(double x, double y, double z, double wetness) {
        Require.within("wetness", wetness, 0, 1);
        double wind = Math.min(
                MOST_CHILLING_WIND, world.windAt(x, y, z, SCRATCH.get().wind).speed());
        return (float) (temperatureAt(x, y, z) - WIND_CHILL * wind - wetness * (WET_CHILL + WET_WIND_CHILL * wind));
    }

    /** Returns the fog, from 0 (none) to 1 (the thickest). Indoors there is none. */
    public float fogAt(double x, double y, double z) {
        float fog = world.sample(x, y, z, SCRATCH.get().weather).fog();
        return fog == 0 || world.coverAt(x, y, z) == Cover.INTERIOR ? 0 : fog;
    }

    /**
     * Returns how many metres one sees through the air at a point, by day: about 75 in the thickest fog, 330 in a blizzard
     * and 43,000 on a clear day or indoors. At that distance a thing keeps 5% of its contrast.
     */
    public float visibilityAt(double x, double y, double z) {
        return (float)
                (world.coverAt(x, y, z) == Cover.INTERIOR
                        ? Haze.clearVisibility()
                        : Haze.visibility(world.sample(x, y, z, SCRATCH.get().weather)));
    }

    /**
     * Returns the depth of snow in metres on level ground at a point. Under a roof there is none. Under trees there is less, and
     * with seasons it lasts longer. What moves shelters its own floors, and not the ground under it.
     */
    public float snowDepthAt(double x, double y, double z) {
        WaterReading water = world.water().sample(x, y, z, SCRATCH.get().water);
        float depth = byShade(water.snowDepth(), water.snowDepthInShade(), x, y, z);
        return depth == 0 ? 0 : depth * world.groundExposureAt(x, y, z);
    }

    /**
     * Returns what to multiply the friction of level ground at a point by: 1 where it is dry, 0.7 wet, 0.55 among full
     * puddles, 0.5 under hoar frost, 0.35 under snow and 0.12 on ice. It knows the level of the puddles, and not where each
     * one lies. What moves shelters its own floors, and not the ground under it, so a car may ask at its tyres.
     */
    public float gripAt(double x, double y, double z) {
        WaterReading water = world.water().sample(x, y, z, SCRATCH.get().water);
        double grip = Math.min(Curves.lerp(1, WET_GRIP, water.film()), Curves.lerp(1, FLOODED_GRIP, water.puddle()));
        grip = Curves.lerp(grip, FROST_GRIP, water.frost());
        grip = Curves.lerp(grip, ICE_GRIP, water.ice() * Curves.clamp(water.puddle() / GLAZING_PUDDLES));
        grip = Curves.lerp(grip, SNOW_GRIP, byShade(water.snow(), water.snowInShade(), x, y, z));
        return grip == 1 ? 1 : (float) Curves.lerp(1, grip, world.groundExposureAt(x, y, z));
    }

    /**
     * Starts telling a listener when the air at the viewer, or wherever the watch is then moved, passes a temperature. It is
     * called from {@link WeatherWorld#advance}, until the watch is cancelled.
     *
     * @param threshold from -200 to 200 degrees
     */
    public TemperatureWatch watchTemperature(double threshold, TemperatureListener listener) {
        Objects.requireNonNull(listener, "listener");
        TemperatureWatch watch = new TemperatureWatch(Require.within("the threshold", threshold, -200, 200), listener);
        temperatureWatches.add(watch);
        return watch;
    }

    /**
     * Starts telling a listener the season, and then each new one. It is called from {@link WeatherWorld#advance}, until the
     * watch is cancelled, and never in a climate with no seasons.
     */
    public SeasonWatch watchSeason(Consumer<Season> listener) {
        SeasonWatch watch = new SeasonWatch(Objects.requireNonNull(listener, "listener"));
        seasonWatches.add(watch);
        return watch;
    }

    private float byShade(float open, float shaded, double x, double y, double z) {
        return open == shaded ? open : (float) Curves.lerp(open, shaded, shelter.shade(x, y, z));
    }

    void callListeners(double viewerX, double viewerY, double viewerZ) {
        seasonWatches.removeIf(SeasonWatch::isCancelled);
        for (int i = 0; i < seasonWatches.size(); i++) {
            seasonWatches.get(i).update(season());
        }
        temperatureWatches.removeIf(TemperatureWatch::isCancelled);
        for (int i = 0; i < temperatureWatches.size(); i++) {
            TemperatureWatch watch = temperatureWatches.get(i);
            if (!watch.isCancelled()) {
                watch.follow(viewerX, viewerY, viewerZ);
                watch.update(world, SCRATCH.get().weather);
            }
        }
    }
}
