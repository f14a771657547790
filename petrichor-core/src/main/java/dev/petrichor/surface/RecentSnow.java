package dev.petrichor.surface;

import dev.petrichor.internal.Curves;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.RainGauge;
import dev.petrichor.weather.WeatherField;

/**
 * The depth of snow at one node in a climate with no seasons. There the cover decides how long snow lies, so the depth is
 * what the last half hour has laid, and no more than goes with the cover. It is worked out afresh at each step, which needs
 * nothing older than the script keeps.
 */
final class RecentSnow {
    private static final long NEVER = Long.MIN_VALUE / 2;
    private static final double STEP_SECONDS = 30;

    /** The time constant with which snow settles toward the depth that lasts. Tuned by eye. */
    private static final double SETTLING_SECONDS = 6000;

    /** The depth of lasting snow, as a share of the most that goes with its cover. */
    private static final double LASTING = 0.5;

    /** What all nodes of a climate share. */
    static final class Rules {
        private final double tick;
        private final long ticksOfAStep;
        private final int steps;
        private final WaterRules coarse;

        Rules(Climate climate) {
            tick = climate.get(ClimateSetting.WATER_TICK);
            ticksOfAStep = Math.round(STEP_SECONDS / tick);
            coarse = new WaterRules(climate, ticksOfAStep * tick);
            steps = (int) (RainGauge.MEMORY_SECONDS / coarse.tick) - 1;
        }
    }

    /** The tick at which the step began. */
    private long start = NEVER;

    private double depthAtStart;
    private double depthAtEnd;

    void forgetAfter(long lastGood) {
        start = start > lastGood ? NEVER : start;
    }

    /**
     * Sets the depth of the water at a tick and at the next. It may take other readings from the gauge.
     *
     * @param stagger ticks by which this node's steps are shifted, which spreads their cost over the frames
     */
    void measure(WaterNode node, long tick, long stagger, RainGauge gauge, WeatherField field, Rules rules) {
        if (node.before.snow + node.after.snow == 0) {
            node.before.depth = 0;
            node.after.depth = 0;
            return;
        }
        long age = Math.floorMod(tick + stagger, rules.ticksOfAStep);
        if (start != tick - age) {
            start = tick - age;
            replay(gauge, field, rules);
        }
        node.before.depth = depth(node.before.snow, age, rules);
        node.after.depth = depth(node.after.snow, age + 1, rules);
    }

    private double depth(double cover, long age, Rules rules) {
        double laid = Curves.lerp(depthAtStart, depthAtEnd, (double) age / rules.ticksOfAStep);
        return Math.min(laid, rules.coarse.snowRules.depthUnder(cover));
    }

    /** Takes both ends of the step through the same readings, the later one from a step later. */
    private void replay(RainGauge gauge, WeatherField field, Rules rules) {
        double coverAtStart = gauge.lastingSnow();
        double coverAtEnd = coverAtStart;
        double lasting = LASTING * rules.coarse.snowRules.depthUnder(coverAtStart);
        depthAtStart = lasting;
        depthAtEnd = lasting;
        for (int back = rules.steps; back >= 0; back--) {
            gauge.readFall(field, (start - back * rules.ticksOfAStep) * rules.tick);
            if (back > 0) {
                coverAtStart = rules.coarse.snow(coverAtStart, gauge);
                depthAtStart = step(depthAtStart, coverAtStart, lasting, gauge, rules.coarse);
            }
            if (back < rules.steps) {
                coverAtEnd = rules.coarse.snow(coverAtEnd, gauge);
                depthAtEnd = step(depthAtEnd, coverAtEnd, lasting, gauge, rules.coarse);
            }
        }
    }

    private static double step(double depth, double cover, double lasting, RainGauge gauge, WaterRules rules) {
        double rate = rules.snowRules.fallRate * gauge.snow() + (lasting - depth) * (1 / SETTLING_SECONDS);
        return Math.min(depth + rate * rules.tick, rules.snowRules.depthUnder(cover));
    }
}
