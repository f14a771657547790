package dev.petrichor.surface;

import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.PressureCache;
import dev.petrichor.weather.RainGauge;
import dev.petrichor.weather.WeatherField;

/** The rules that all nodes of a climate share: for one tick, and for the longer steps that some replays take. */
final class NodeRules {
    private static final double STRIDE_SECONDS = 5;

    /** The change of a store in a second, above which a stride would leave an error that lasts. */
    private static final double CALM = 0.0005;

    /** An intensity that keeps the film full, even if it is all snow. */
    private static final double SOAKING = 0.07;

    /** Ice, frost and meltwater forget how they began within this. */
    private static final double COLD_MEMORY_SECONDS = 200;

    // Neither fronts that take this long to pass, nor a script that holds this long, make rain flicker.
    private static final double SLOW_FRONT_SECONDS = 800;
    private static final double LONG_SPELL_SECONDS = 70;

    /** In seconds. */
    final double tick;

    final boolean seasonal;
    final PressureCache pressures = new PressureCache();
    final WaterRules water;
    final RecentSnow.Rules recentSnow;

    private final boolean slowFronts;
    private final long stride;
    private final WaterRules striding;

    NodeRules(Climate climate) {
        tick = climate.get(ClimateSetting.WATER_TICK);
        seasonal = climate.hasSeasons();
        water = new WaterRules(climate, tick);
        recentSnow = new RecentSnow.Rules(climate);
        slowFronts =
                climate.get(ClimateSetting.FRONT_SIZE) / climate.get(ClimateSetting.DRIFT_SPEED) >= SLOW_FRONT_SECONDS;
        stride = Math.max(1, (long) (STRIDE_SECONDS / tick));
        striding = new WaterRules(climate, stride * tick);
    }

    /**
     * Takes cleared water through the early part of a replay, from a tick toward the present one, more cheaply than by whole
     * ticks. Returns the tick that it has reached, which leaves some for bookmarks.
     */
    long beginReplay(WaterReading state, long from, long now, long bookmarked, RainGauge gauge, WeatherField field) {
        if (seasonal) {
            long skimmed = slowFronts ? skim(state, from, (from + now) / 2, gauge, field) : from;
            return hurry(state, skimmed, now - bookmarked, gauge, field);
        }
        long end = now - bookmarked - (long) (COLD_MEMORY_SECONDS / tick);
        long at = from;
        while (at < end) {
            gauge.readFall(field, at * tick);
            boolean changed = water.stepFourStores(state, gauge);
            at++;
            at = changed ? at : Math.max(at, (long) Math.min((double) end, water.restingUntil(at, gauge)));
        }
        return at;
    }

    /** Strides through any weather but a {@link Flicker}. That is for the first half of a replay, whose small errors the rest forgets. */
    private long skim(WaterReading state, long from, long end, RainGauge gauge, WeatherField field) {
        long at = from;
        while (at + stride <= end) {
            water.step(state, at++, gauge, field);
            at = strideUntil(gauge.scriptSteadyUntil() - LONG_SPELL_SECONDS, state, at, end, gauge, field);
        }
        return at;
    }

    /**
     * Takes the water of a climate with seasons from a tick to nearly an end, and returns the tick that it has reached. It
     * takes several ticks at once wherever the stores only decay toward their targets, which a stride follows closely. The
     * film's rule has thresholds, so it gets every tick while it moves.
     */
    private long hurry(WaterReading state, long from, long end, RainGauge gauge, WeatherField field) {
        long at = from;
        long packStepEnd = from;
        while (at + stride <= end) {
            double film = state.film;
            double absorbed = state.absorbed;
            double melt = state.melt;
            double ice = state.ice;
            water.step(state, at++, gauge, field);
            packStepEnd = at <= packStepEnd ? packStepEnd : water.nextPackStep(at);
            double change = Math.abs(state.film - film)
                    + Math.abs(state.melt - melt)
                    + Math.abs(state.ice - ice) * state.puddle;
            if (change < CALM * tick && state.absorbed - absorbed < CALM * tick) {
                at = strideOn(state, at, Math.min(end, packStepEnd), gauge, field);
            }
        }
        return at;
    }

    /** Takes strides for as long as the weather of the last reading holds, or keeps the ground soaked. */
    private long strideOn(WaterReading state, long from, long end, RainGauge gauge, WeatherField field) {
        boolean soaked = state.fallenFilm == 1 && state.absorbed == 1;
        double until = Math.max(gauge.steadyUntil(), soaked ? gauge.fallsUntil(SOAKING) : Double.NEGATIVE_INFINITY);
        return strideUntil(until, state, from, end, gauge, field);
    }

    private long strideUntil(
            double until, WaterReading state, long from, long end, RainGauge gauge, WeatherField field) {
        long at = from;
        while (at + stride <= end && (at + stride) * tick <= until) {
            gauge.read(field, (at + 0.5 * (stride - 1)) * tick);
            striding.stepInSeason(state, at, gauge, field);
            at += stride;
        }
        return at;
    }
}
