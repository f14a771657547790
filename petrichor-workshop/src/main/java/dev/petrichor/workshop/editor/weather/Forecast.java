package dev.petrichor.workshop.editor.weather;

import dev.petrichor.surface.SoilPlot;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Season;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.workshop.editor.model.Conditions;
import dev.petrichor.world.WeatherWorld;
import java.util.Arrays;

/** The weather and the water of one place along the timeline, and how its pressure is spread over a long run. */
final class Forecast {
    static final int STEPS = 480;

    private static final int LONG_RUN_SAMPLES = 20_000;

    /** What a forecast depends on. */
    record Key(Conditions conditions, double span) {}

    final double span;
    final float[] hpa = new float[STEPS + 1];
    final float[] rain = new float[STEPS + 1];
    final float[] snowfall = new float[STEPS + 1];
    final float[] film = new float[STEPS + 1];
    final float[] puddles = new float[STEPS + 1];
    final float[] snow = new float[STEPS + 1];
    final float[] soil = new float[STEPS + 1];
    final float[] fog = new float[STEPS + 1];
    final float[] temperature = new float[STEPS + 1];
    final float[] snowDepth = new float[STEPS + 1];
    final Season[] seasons = new Season[STEPS + 1];
    private final float[] longRun = new float[LONG_RUN_SAMPLES];

    Forecast(Key key) {
        Conditions at = key.conditions();
        span = key.span();
        WeatherWorld world = new WeatherWorld(at.seed(), at.climate(), Landscape.uniform(at.biome(), at.height()));
        SoilPlot plot = world.soil().plotAt(at.x(), at.height(), at.z());
        plot.sow();
        WeatherReading reading = new WeatherReading();
        WaterReading water = new WaterReading();
        for (int i = 0; i <= STEPS; i++) {
            world.clock().set(span * i / STEPS);
            world.sample(at.x(), at.z(), reading);
            world.water().sample(at.x(), at.z(), water);
            hpa[i] = reading.pressureHpa();
            rain[i] = reading.rain();
            snowfall[i] = reading.snow();
            film[i] = water.film();
            puddles[i] = water.puddle();
            snow[i] = water.snow();
            fog[i] = reading.fog();
            temperature[i] = reading.temperature();
            snowDepth[i] = water.snowDepth();
            seasons[i] = reading.season();
            soil[i] = (float) plot.moisture();
        }
        // Half a front passes between samples, so that each tells something new.
        double apart = Math.min(
                1e5,
                0.5 * at.climate().get(ClimateSetting.FRONT_SIZE) / at.climate().get(ClimateSetting.DRIFT_SPEED));
        for (int i = 0; i < longRun.length; i++) {
            longRun[i] =
                    world.field().sample(at.x(), at.z(), i * apart, reading).pressureHpa();
        }
        Arrays.sort(longRun);
    }

    /** Returns the share of a long run for which it rains or snows in a biome. */
    double wetShare(Biome biome) {
        int found = Arrays.binarySearch(longRun, (float) biome.onsetHpa());
        return (found < 0 ? -found - 1 : found) / (double) longRun.length;
    }
}
