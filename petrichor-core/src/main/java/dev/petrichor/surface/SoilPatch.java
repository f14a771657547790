package dev.petrichor.surface;

import dev.petrichor.internal.Curves;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.RainGauge;
import dev.petrichor.weather.WeatherField;
import java.util.ArrayList;
import java.util.List;

/** The plots of one square of ground, which share a rain gauge unless a small region's edge runs between them. */
final class SoilPatch {
    private static final double SIDE = 16;

    /** Rain harder than this runs off. */
    private static final double SOAKING_RAIN = 0.5;

    // With seasons, the factors on drying at 0 degrees and below, and from a hot day up. Tuned by eye.
    private static final double LEAST_EVAPORATION = 0.1;
    private static final double MOST_EVAPORATION = 1.6;
    private static final double HOT = 30;

    final List<SoilState> plots = new ArrayList<>();

    private final RainGauge gauge;
    private final Snowpack pack = new Snowpack();
    private double x;
    private double y;
    private double z;

    // For each step: the game days, and the moisture that soaking rain adds and that drying takes.
    private double days;
    private double fullGain;
    private double loss;

    private double droughtDays;

    /** Full cover holds the water of the snowfall that laid it. Cover that settles in the cold counts as melt. */
    private double stepsOfSnowfall;

    /** Makes the patch that holds a point. */
    SoilPatch(WeatherField field, double atX, double atY, double atZ) {
        moveTo(atX, atY, atZ);
        gauge = new RainGauge(field, x, z);
    }

    /** Returns what tells the patch of a plot from others. */
    static SoilCell cellOf(WeatherField field, SoilState plot) {
        return SoilCell.of(
                plot.x / SIDE, goesByOwnHeight(field) && isAboveSnowLine(field, plot.y) ? 1 : 0, plot.z / SIDE);
    }

    /** Gives up its snowpack, after the weather that laid it has changed. */
    void forgetSnow() {
        pack.forget();
    }

    /** Advances to a step, from wherever each plot has got to, but from no earlier than a first. */
    void advance(long earliest, long end, Roofs roofs, WeatherField field, WaterRules rules) {
        long first = end;
        for (int i = 0; i < plots.size(); i++) {
            SoilState plot = plots.get(i);
            // At each step, and not at each change, since shelters move and a server edits its map in every tick.
            plot.advancing = plot.step < end && plot.checkRoof(roofs);
            first = plot.advancing ? Math.min(first, plot.step) : first;
        }
        if (first == end) {
            return;
        }
        readClimate(field, rules);
        for (long step = Math.max(first, earliest); step < end; step++) {
            boolean uneven = read(step, field, rules);
            for (int i = 0; i < plots.size(); i++) {
                SoilState plot = plots.get(i);
                if (plot.advancing && plot.step <= step) {
                    advance(plot, step, uneven, field, rules);
                }
            }
        }
    }

    /** Moves to a plot that is in no patch, and advances it alone through some steps. */
    void advanceAlone(SoilState plot, long first, long end, WeatherField field, WaterRules rules) {
        moveTo(plot.x, plot.y, plot.z);
        readClimate(field, rules);
        for (long step = first; step < end; step++) {
            advance(plot, step, read(step, field, rules), field, rules);
        }
    }

    /**
     * Moves to a new plot, and gives it the moisture of untended ground: enough to germinate in plains and not in savanna,
     * and what the rain since a step has added to that.
     */
    void start(SoilState plot, long first, WeatherField field, WaterRules rules) {
        moveTo(plot.x, plot.y, plot.z);
        readClimate(field, rules);
        double usual = 0.6 * (1 - gauge.usualDryness());
        plot.moisture = usual;
        plot.snow = gauge.lastingSnow();
        for (long step = first; step < plot.step && plot.exposure > 0; step++) {
            double change = change(plot, step, read(step, field, rules), field, rules);
            plot.moisture = Math.max(usual, Curves.clamp(plot.moisture + change));
        }
    }

    /** Moves to a plot, and returns its {@link SoilState#warmth} at the start of a step. */
    double warmthAt(SoilState plot, long step, WeatherField field, WaterRules rules) {
        moveTo(plot.x, plot.y, plot.z);
        readClimate(field, rules);
        gauge.takeOverridesAt(plot.x, plot.z);
        gauge.read(field, step * rules.tick);
        return SoilState.warmth(gauge.temperature());
    }

    private void moveTo(double atX, double atY, double atZ) {
        pack.forget();
        x = SIDE * Math.floor(atX / SIDE);
        y = atY;
        z = SIDE * Math.floor(atZ / SIDE);
    }

    private void readClimate(WeatherField field, WaterRules rules) {
        gauge.moveTo(field, x, z);
        if (goesByOwnHeight(field)) {
            gauge.setSide(isAboveSnowLine(field, y));
        }
        Climate climate = field.climate();
        days = rules.tick / climate.get(ClimateSetting.DAY_SECONDS);
        fullGain = days / climate.get(ClimateSetting.SOIL_FILL_DAYS);
        loss = days / climate.get(ClimateSetting.SOIL_DRY_DAYS) * Curves.mix(0.5, 1.5, gauge.usualDryness());
        droughtDays = climate.get(ClimateSetting.DROUGHT_DAYS);
        stepsOfSnowfall = climate.get(ClimateSetting.SNOW_FILL_SECONDS) / rules.tick;
    }

    /** Takes a step's reading, and returns whether each plot needs one of its own. */
    private boolean read(long step, WeatherField field, WaterRules rules) {
        double time = ((double) step + 0.5) * rules.tick;
        gauge.takeOverridesAt(x, z);
        gauge.readFall(field, time);
        if (rules.snowRules.seasonal) {
            pack.moveTo(rules.snowRules.schedule.stepAt(time), gauge, field, rules.snowRules);
        }
        return field.hasEdgeIn(x, z, SIDE, WaterLattice.COARSEST, time, time);
    }

    private void advance(SoilState plot, long step, boolean uneven, WeatherField field, WaterRules rules) {
        double change = change(plot, step, uneven, field, rules);
        plot.advance(days, change, droughtDays, rules.snowRules.seasonal ? SoilState.warmth(gauge.temperature()) : 1);
        plot.step = step + 1;
    }

    /** Steps a plot's snow, and returns what its moisture gains. */
    private double change(SoilState plot, long step, boolean uneven, WeatherField field, WaterRules rules) {
        if (uneven) {
            gauge.takeOverridesAt(plot.x, plot.z);
            gauge.readFall(field, ((double) step + 0.5) * rules.tick);
        }
        if (rules.snowRules.seasonal) {
            double evaporation = Curves.mix(LEAST_EVAPORATION, MOST_EVAPORATION, gauge.temperature() / HOT);
            return fed(gauge.rain() + pack.melt(), loss * evaporation, plot);
        }
        double left = rules.snow(plot.snow, gauge);
        double melt = Math.max(0, plot.snow - left) * stepsOfSnowfall;
        plot.snow = left;
        return fed(gauge.rain() + melt, loss, plot);
    }

    private double fed(double rain, double lost, SoilState plot) {
        return Curves.lerp(-lost, Curves.lerp(-lost, fullGain, Curves.clamp(rain / SOAKING_RAIN)), plot.exposure);
    }

    /** With no landscape, the plot's own height is all that is known of the ground. */
    private static boolean goesByOwnHeight(WeatherField field) {
        return field.landscape().equals(Landscape.PLAINS);
    }

    private static boolean isAboveSnowLine(WeatherField field, double y) {
        return y >= field.snowLine();
    }
}
