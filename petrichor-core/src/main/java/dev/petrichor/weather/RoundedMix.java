package dev.petrichor.weather;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Mix} as a {@link History} keeps it: in whole steps, which pack small. Values that mostly follow from others
 * are kept as the difference, which is often 0. It is immutable.
 */
final class RoundedMix {
    // Water depends on the first three values, and is most sensitive near 0, so their square roots are rounded. At this
    // step no store is off by more than 0.003.
    static final int ROOT_STEPS = 4096;
    static final int SHARE_STEPS = 128;
    /** Also of a degree. */
    static final int SPEED_STEPS = 8;

    private final int[] steps;
    private final Mix value;

    /** Takes over an array of {@link Mix#SIZE} steps. */
    RoundedMix(int[] steps) {
        this.steps = steps;
        double[] v = new double[Mix.SIZE];
        for (int i = 0; i < v.length; i++) {
            v[i] = i <= Mix.SNOW ? square(steps[i]) : steps[i] / stepsInOne(i);
        }
        double rain = v[Mix.RAIN];
        double snow = v[Mix.SNOW];
        v[Mix.LIGHT] += usualLight(1 - v[Mix.NATURAL], rain, snow, v[Mix.CLOUD_COVER]);
        for (int i = Mix.FALL_WIND_SPEED; i <= Mix.FALL_SPEED; i++) {
            v[i] = (rain + snow) * (usualForFall(i, v, v) + v[i]);
        }
        value = new Mix(v);
    }

    static RoundedMix of(Mix mix) {
        double[] v = mix.values;
        int[] steps = new int[Mix.SIZE];
        for (int i = 0; i < Mix.FALL_WIND_SPEED; i++) {
            steps[i] = i <= Mix.SNOW ? root(v[i]) : i == Mix.LIGHT ? 0 : round(v[i], stepsInOne(i));
        }
        for (int i = Mix.FOG; i < Mix.SIZE; i++) {
            steps[i] = round(v[i], stepsInOne(i));
        }
        double[] usual = new RoundedMix(steps.clone()).value.values;
        steps[Mix.LIGHT] = round(v[Mix.LIGHT] - usual[Mix.LIGHT], SHARE_STEPS);
        double falling = v[Mix.RAIN] + v[Mix.SNOW];
        for (int i = Mix.FALL_WIND_SPEED; i <= Mix.FALL_SPEED && falling > 0; i++) {
            steps[i] = round(v[i] / falling - usualForFall(i, v, usual), SPEED_STEPS);
        }
        return new RoundedMix(steps);
    }

    Mix value() {
        return value;
    }

    int steps(int column) {
        return steps[column];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RoundedMix that && Arrays.equals(steps, that.steps);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(steps);
    }

    private static double stepsInOne(int column) {
        return column < Mix.WIND_SPEED || column == Mix.FOG || column == Mix.HELD_SHARE ? SHARE_STEPS : SPEED_STEPS;
    }

    private static int round(double value, double stepsInOne) {
        return (int) Math.round(value * stepsInOne);
    }

    private static double usualLight(double share, double rain, double snow, double cloudCover) {
        if (share <= 0) {
            return 0;
        }
        WeatherType type = Classification.type(rain + snow, snow > rain);
        return share * Classification.light(type, (rain + snow) / share, cloudCover / share);
    }

    /** What falls mostly takes the wind of one mix, and has the speed that goes with the rain and snow of another. */
    private static double usualForFall(int column, double[] ofWind, double[] ofRain) {
        if (column != Mix.FALL_SPEED) {
            return ofWind[column - Mix.FALL_WIND_SPEED + Mix.WIND_SPEED];
        }
        double rain = ofRain[Mix.RAIN];
        double snow = ofRain[Mix.SNOW];
        return rain + snow == 0 ? 1 : Classification.fallSpeed(rain + snow, snow / (rain + snow));
    }

    /** Whatever falls at all still does, since the rain's slant is that of the last drop. */
    private static int root(double share) {
        return share > 0 ? Math.max(1, round(Math.sqrt(share), ROOT_STEPS)) : 0;
    }

    static double square(int steps) {
        double root = steps / (double) ROOT_STEPS;
        return root * root;
    }
}
