package dev.petrichor.surface;

import static dev.petrichor.internal.Curves.clamp;

import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.RainGauge;
import dev.petrichor.weather.WeatherField;

/**
 * One tick of the stores of water, snow cover, ice and frost. None is saved, so each must forget how it began within a replay. All but the film
 * therefore decay toward a target with a time constant of at most 300 s, which leaves 0.0025 of any difference after
 * half an hour; the target lies beyond 0 or 1, so that they still arrive, and on time.
 */
final class WaterRules {
    private static final double FORGETTING_SECONDS = 300;

    /**
     * Under a fall too faint to fill the film in this time, the film goes to a level at this pace. By the plain rule it
     * would creep up for hours and never forget.
     */
    private static final double SLOWEST_SOAK_SECONDS = 800;

    /** Under a {@link Flicker} the film also decays toward where it is going, with this time constant. */
    private static final double FLICKER_FORGETTING_SECONDS = 80;

    /** Rain no harder than this soaks away without pooling. */
    private static final double POOLING_RAIN = 0.12;

    /** Rain from which the ground is too wet to drain puddles. */
    private static final double TRACE_RAIN = 0.02;

    /** Snowfall from which nothing melts. */
    private static final double SETTLING_SNOWFALL = 0.1;

    // The film that a thaw keeps up, and the cover from which it does so fully. Tuned by eye.
    private static final double THAW_FILM = 0.6;
    private static final double THAW_COVER = 0.25;
    private static final double MELT_SOAKING = 0.02;

    /**
     * A gap that is closed at once, so that a store comes to rest and a replay can skip ahead. It must be tiny: a store
     * that has arrived follows a slow target without the lag of one that has not, which is hundreds of such gaps.
     */
    private static final double ARRIVED = 1e-6;

    /** The time constant with which ice, frost and meltwater follow the weather. Tuned by eye. */
    private static final double FOLLOWING_SECONDS = 20;

    /** The gap at which those three arrive. Nothing adds them up, and they lag little, so it need not be as tiny. */
    private static final double CAUGHT_UP = 1e-5;

    /** The temperature from which puddles freeze right over. */
    private static final double HARD_FROST = -1.5;

    /** The share of meltwater that pools as rain does. The snow holds the rest, or it soaks away. */
    private static final double POOLING_MELT = 0.8;

    final double tick;
    final SnowRules snowRules;
    private final double following;
    private final double decay;
    private final double absorbedOvershoot;
    private final double absorbedSlowness;
    private final double pooling;
    private final double puddleUndershoot;
    private final double snowOvershoot;
    private final double snowUndershoot;

    WaterRules(Climate climate, double tick) {
        this.tick = tick;
        snowRules = new SnowRules(climate);
        following = 1 - StrictMath.exp(-tick / FOLLOWING_SECONDS);
        decay = 1 - StrictMath.exp(-tick / FORGETTING_SECONDS);
        absorbedOvershoot = 1 + beyond(climate.get(ClimateSetting.ABSORB_SECONDS));
        absorbedSlowness = climate.get(ClimateSetting.ABSORBED_SLOWNESS);
        pooling = 1 - StrictMath.exp(-3 * tick / climate.get(ClimateSetting.PUDDLE_FILL_SECONDS));
        puddleUndershoot = beyond(climate.get(ClimateSetting.PUDDLE_DRAIN_SECONDS));
        snowOvershoot = 1 + beyond(climate.get(ClimateSetting.SNOW_FILL_SECONDS));
        snowUndershoot = beyond(climate.get(ClimateSetting.SNOW_MELT_SECONDS));
    }

    /** Steps the water from a tick to the next, at the gauge's place, and returns whether anything changed. */
    boolean step(WaterReading water, long at, RainGauge gauge, WeatherField field) {
        gauge.read(field, at * tick);
        if (snowRules.seasonal) {
            return stepInSeason(water, at, gauge, field);
        }
        double melting = meltFilm(water.fallenSnow, gauge) * (1 / THAW_FILM);
        boolean changed = stepFourStores(water, gauge);
        return stepCold(water, gauge, melting) || changed;
    }

    /** Steps film, absorbed water, puddles and cover under the gauge's last reading. With no seasons they need nothing else. */
    boolean stepFourStores(WaterReading water, RainGauge gauge) {
        boolean changed = stepStores(water, gauge, meltFilm(water.fallenSnow, gauge), 0, 0);
        water.snow = water.fallenSnow;
        return changed;
    }

    /** Steps the water of a climate with seasons under the gauge's last reading, which lies at a tick of the nodes. */
    boolean stepInSeason(WaterReading water, long at, RainGauge gauge, WeatherField field) {
        long ticks = snowRules.schedule.ticksOfAStep();
        Snowpack pack = water.pack();
        long into = pack.moveToTick(at, gauge, field, snowRules);
        double share = (into + 1.0) / ticks;
        double depth = pack.depth(share);
        double shadedDepth = pack.shadedDepth(share);
        double thawFilm = THAW_FILM * clamp(water.melt * (1 / THAW_COVER));
        boolean changed = stepStores(water, gauge, thawFilm, POOLING_MELT * water.melt, water.ice);
        changed |= depth != water.depth || shadedDepth != water.shadedDepth;
        water.depth = depth;
        water.shadedDepth = shadedDepth;
        water.shadedSnow = clamp(shadedDepth * (1 / SnowRules.COVERING_DEPTH));
        water.snow = Math.max(water.fallenSnow, clamp(depth * (1 / SnowRules.COVERING_DEPTH)));
        return stepCold(water, gauge, pack.melt()) || changed;
    }

    /** Returns the tick up to which water that the last step left as it was would stay so, from the tick after that step. */
    double restingUntil(long at, RainGauge gauge) {
        double steady = Math.floor(gauge.steadyUntil() / tick);
        return snowRules.seasonal ? Math.min(steady, (double) nextPackStep(at)) : steady;
    }

    /** Returns the first tick, from one on, at which a step of the snowpack begins. */
    long nextPackStep(long at) {
        return at + Math.floorMod(-at, snowRules.schedule.ticksOfAStep());
    }

    private boolean stepCold(WaterReading water, RainGauge gauge, double melting) {
        double ice = follow(water.ice, clamp(gauge.temperature() * (1 / HARD_FROST)));
        double frost = follow(water.frost, gauge.frost());
        double melt = follow(water.melt, melting);
        boolean changed = ice != water.ice || frost != water.frost || melt != water.melt;
        water.ice = ice;
        water.frost = frost;
        water.melt = melt;
        return changed;
    }

    private double follow(double value, double target) {
        return Math.abs(target - value) < CAUGHT_UP ? target : value + (target - value) * following;
    }

    private boolean stepStores(WaterReading water, RainGauge gauge, double thawFilm, double meltwater, double frozen) {
        double drying = Film.drying(gauge.dryness()) * tick;
        double soaking = Film.soaking(gauge.rain(), gauge.snow());
        boolean changed = water.flicker.step(soaking * SLOWEST_SOAK_SECONDS >= 1, drying, tick);
        double fallen = fallenFilm(water, soaking, drying);
        double film = Math.max(fallen, toward(water.film, thawFilm, MELT_SOAKING * tick, drying));
        double absorbed = absorbed(water.absorbed, film, gauge);
        double puddle = puddle(water.puddle, gauge.rain() + meltwater, frozen);
        double snow = snow(water.fallenSnow, gauge);
        changed |= film != water.film || absorbed != water.absorbed || puddle != water.puddle;
        changed |= snow != water.fallenSnow || fallen != water.fallenFilm;
        water.fallenFilm = fallen;
        water.film = film;
        water.absorbed = absorbed;
        water.puddle = puddle;
        water.fallenSnow = snow;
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

    private double fallenFilm(WaterReading water, double soaking, double drying) {
        double pace = soaking * SLOWEST_SOAK_SECONDS;
        double film = water.fallenFilm;
        if (water.flicker.isOn()) {
            film += (Math.min(1, pace) - film) * tick * (1 / FLICKER_FORGETTING_SECONDS);
        }
        return pace < 1 ? toward(film, pace, tick * (1 / SLOWEST_SOAK_SECONDS), drying) : clamp(film + soaking * tick);
    }

    private static double meltFilm(double snow, RainGauge gauge) {
        return snow == 0 ? 0 : THAW_FILM * thaw(gauge) * clamp((snow - gauge.lastingSnow()) * (1 / THAW_COVER));
    }

    /** Follows the film, slowly. */
    private double absorbed(double absorbed, double film, RainGauge gauge) {
        if (absorbed <= film) {
            return toward(absorbed, film, (absorbedOvershoot - absorbed) * decay, 0);
        }
        // The series of beyond(), which is within 2% here and spares an exponential on every tick.
        double x = absorbedSlowness / (Film.drying(gauge.dryness()) * FORGETTING_SECONDS);
        double undershoot = 1 / x - 0.5 + x * (1 / 12.0 - x * x * (1 / 720.0));
        return toward(absorbed, film, 0, (absorbed + undershoot) * decay);
    }

    private double puddle(double puddle, double rain, double frozen) {
        double level = clamp((rain - POOLING_RAIN) * (1 / (1 - POOLING_RAIN)));
        if (puddle < level) {
            return level - puddle < ARRIVED ? level : puddle + (level - puddle) * pooling;
        }
        // Under rain they only sink toward its level, so that they outlast a shower that tails off. Frozen ones last
        // likewise.
        double target = level - puddleUndershoot * (1 - clamp(rain * (1 / TRACE_RAIN))) * (1 - frozen);
        double drained = puddle + (target - puddle) * decay;
        return drained > level + ARRIVED ? drained : level;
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
