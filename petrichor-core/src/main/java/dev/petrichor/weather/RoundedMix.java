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
    private static final int ROOT_STEPS = 4096;
    private static final int SHARE_STEPS = 128;
    private static final int SPEED_STEPS = 8;

    private final int[] steps;
    private final Mix value;

    /** Takes over an array of {@link Mix#SIZE} steps. */
    RoundedMix(int[] steps) {
        this.steps = steps;
        double natural = square(steps[0]);
        double rain = square(steps[1]);
        double snow = square(steps[2]);
        double cloudCover = share(3);
        double falling = rain + snow;
        value = new Mix(
                natural,
                rain,
                snow,
                cloudCover,
                usualLight(1 - natural, rain, snow, cloudCover) + share(4),
                share(5),
                speed(6),
                speed(7),
                speed(8),
                falling * (speed(6) + speed(9)),
                falling * (speed(7) + speed(10)),
                falling * (speed(8) + speed(11)),
                falling * (usualFallSpeed(rain, snow) + speed(12)));
    }

    static RoundedMix of(Mix mix) {
        int[] steps = new int[Mix.SIZE];
        steps[0] = root(mix.natural());
        steps[1] = root(mix.rain());
        steps[2] = root(mix.snow());
        steps[3] = round(mix.cloudCover(), SHARE_STEPS);
        steps[5] = round(mix.lightning(), SHARE_STEPS);
        steps[6] = round(mix.windSpeed(), SPEED_STEPS);
        steps[7] = round(mix.windX(), SPEED_STEPS);
        steps[8] = round(mix.windZ(), SPEED_STEPS);
        Mix usual = new RoundedMix(steps.clone()).value;
        steps[4] = round(mix.light() - usual.light(), SHARE_STEPS);
        double falling = mix.rain() + mix.snow();
        if (falling > 0) {
            steps[9] = round(mix.fallWindSpeed() / falling - mix.windSpeed(), SPEED_STEPS);
            steps[10] = round(mix.fallWindX() / falling - mix.windX(), SPEED_STEPS);
            steps[11] = round(mix.fallWindZ() / falling - mix.windZ(), SPEED_STEPS);
            steps[12] = round(mix.fallSpeed() / falling - usualFallSpeed(usual.rain(), usual.snow()), SPEED_STEPS);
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

    private double share(int column) {
        return steps[column] / (double) SHARE_STEPS;
    }

    private double speed(int column) {
        return steps[column] / (double) SPEED_STEPS;
    }

    private static int round(double value, int stepsInOne) {
        return (int) Math.round(value * stepsInOne);
    }

    private static double usualLight(double share, double rain, double snow, double cloudCover) {
        if (share <= 0) {
            return 0;
        }
        WeatherType type = Classification.type(rain + snow, snow > rain);
        return share * Classification.light(type, (rain + snow) / share, cloudCover / share);
    }

    private static double usualFallSpeed(double rain, double snow) {
        return rain + snow == 0 ? 1 : Classification.fallSpeed(rain + snow, snow / (rain + snow));
    }

    /** Whatever falls at all still does, since the rain's slant is that of the last drop. */
    private static int root(double share) {
        return share > 0 ? Math.max(1, round(Math.sqrt(share), ROOT_STEPS)) : 0;
    }

    private static double square(int steps) {
        double root = steps / (double) ROOT_STEPS;
        return root * root;
    }
}
