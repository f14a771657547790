package dev.petrichor.surface;

import static dev.petrichor.internal.Curves.clamp;

import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.RainGauge;

/**
 * One tick of the four stores. None is saved, so each must forget how it began within a replay. Puddles and snow
 * therefore decay toward a target with a time constant of at most 300 s, which leaves 0.0025 of any difference after
 * half an hour; the target lies beyond 0 or 1, so that they still arrive, and on time.
 */
final class WaterRules {
    private static final double FORGETTING_SECONDS = 300;

    /** A film that would take longer than this to fill is held to a level, or it would never forget. */
    private static final double SLOWEST_SOAK_SECONDS = 1200;

    /** Rain no harder than this soaks away without pooling. */
    private static final double POOLING_RAIN = 0.12;

    /** Snowfall from which nothing melts. */
    private static final double SETTLING_SNOWFALL = 0.1;

    // The film that a thaw keeps up, and the cover from which it does so fully. Tuned by eye.
    private static final double THAW_FILM = 0.6;
    private static final double THAW_COVER = 0.25;

    /** A gap too small to see. Closing it lets a store come to rest, and a replay then skips ahead. */
    private static final double ARRIVED = 1e-4;

    final double tick;
    private final double decay;
    private final double absorbing;
    private final double absorbedDrying;
    private final double pooling;
    private final double puddleUndershoot;
    private final double snowOvershoot;
    private final double snowUndershoot;

    WaterRules(Climate climate, double tick) {
        this.tick = tick;
        decay = 1 - StrictMath.exp(-tick / FORGETTING_SECONDS);
        absorbing = tick / climate.get(ClimateSetting.ABSORB_SECONDS);
        absorbedDrying = 1 / climate.get(ClimateSetting.ABSORBED_SLOWNESS);
        pooling = 1 - StrictMath.exp(-3 * tick / climate.get(ClimateSetting.PUDDLE_FILL_SECONDS));
        puddleUndershoot = beyond(climate.get(ClimateSetting.PUDDLE_DRAIN_SECONDS));
        snowOvershoot = 1 + beyond(climate.get(ClimateSetting.SNOW_FILL_SECONDS));
        snowUndershoot = beyond(climate.get(ClimateSetting.SNOW_MELT_SECONDS));
    }

    /** Steps the water under the gauge's last reading, and returns whether anything changed. */
    boolean step(WaterReading water, RainGauge gauge) {
        double drying = Film.drying(gauge.dryness()) * tick;
        double film = film(water, gauge, drying);
        double absorbed = toward(water.absorbed, film, absorbing, drying * absorbedDrying);
        double puddle = puddle(water.puddle, gauge.rain());
        double snow = snow(water.snow, gauge);
        boolean changed = film != water.film || absorbed != water.absorbed || puddle != water.puddle;
        changed |= snow != water.snow;
        water.film = film;
        water.absorbed = absorbed;
        water.puddle = puddle;
        water.snow = snow;
        return changed;
    }

    double snow(double cover, RainGauge gauge) {
        if (cover == 0 && gauge.snow() == 0 && gauge.lastingSnow() == 0) {
            return 0;
        }
        double melting = snowUndershoot * (thaw(gauge) + gauge.rain());
        double target = gauge.lastingSnow() + snowOvershoot * gauge.snow() - melting;
        return clamp(Math.abs(target - cover) < ARRIVED ? target : cover + (target - cover) * decay);
    }

    private double film(WaterReading water, RainGauge gauge, double drying) {
        double soaking = Film.soaking(gauge.rain(), gauge.snow());
        double level = clamp(soaking * SLOWEST_SOAK_SECONDS);
        double film = toward(water.film, level, soaking * tick, drying);
        if (water.snow > 0) {
            double meltwater = THAW_FILM * thaw(gauge) * clamp((water.snow - gauge.lastingSnow()) / THAW_COVER);
            if (film < meltwater) {
                return Math.max(film, toward(water.film, meltwater, Film.soaking(0, 1) * tick, drying));
            }
        }
        return film;
    }

    private double puddle(double puddle, double rain) {
        double level = clamp((rain - POOLING_RAIN) * (1 / (1 - POOLING_RAIN)));
        if (puddle < level) {
            return level - puddle < ARRIVED ? level : puddle + (level - puddle) * pooling;
        }
        double drained = puddle - (puddle + puddleUndershoot) * decay;
        return drained > level ? drained : level;
    }

    private static double thaw(RainGauge gauge) {
        return (1 - gauge.cold()) * (1 - clamp(gauge.snow() * (1 / SETTLING_SNOWFALL)));
    }

    private static double toward(double value, double level, double rise, double fall) {
        if (value < level) {
            return value + rise < level ? value + rise : level;
        }
        return value - fall > level ? value - fall : level;
    }

    /** How far past the end of 0..1 a target must lie for the decay to cross all of it in these seconds. */
    private static double beyond(double seconds) {
        return 1 / StrictMath.expm1(seconds / FORGETTING_SECONDS);
    }
}
