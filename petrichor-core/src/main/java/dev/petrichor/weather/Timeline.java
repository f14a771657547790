package dev.petrichor.weather;

import dev.petrichor.art.ArtDirection;
import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import dev.petrichor.weather.internal.TimelineText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Weathers one after another, for {@link Director#play}. After the last step it starts again if it loops, and otherwise that
 * step holds. It is immutable.
 *
 * <pre>{@code
 * Timeline evening = Timeline.of(Preset.DRIZZLE, 120, 20).then(Preset.STORM, 300, 60).thenNatural(60, 60);
 * }</pre>
 */
public final class Timeline {
    /** Seconds by which a step's end is announced early, so that rounding cannot make it late. */
    private static final double EARLY = 1e-3;

    /** The wind in m/s that stands for natural weather's. */
    private static final double USUAL_WIND = 4;

    /**
     * One weather of a timeline.
     *
     * @param preset or null for the seed's own weather
     * @param seconds how long it lasts, its blend included: from 0.1 to 1e7
     * @param blendSeconds how long it takes to replace the weather before: from 0, which is a cut, to its length
     */
    public record Step(@Nullable Preset preset, double seconds, double blendSeconds) {
        /** Checks that each value is in its range. */
        public Step {
            Require.within(
                    "a step's length in seconds", seconds, TimelineText.SHORTEST_STEP, TimelineText.LONGEST_STEP);
            Require.within("a step's blend in seconds", blendSeconds, 0, seconds);
        }
    }

    private final List<Step> steps;
    private final boolean loops;

    /** When each step starts, and then when the last ends. */
    private final double[] starts;

    Timeline(List<Step> steps, boolean loops) {
        Require.within("the number of a timeline's steps", steps.size(), 1, TimelineText.MOST_STEPS);
        this.steps = List.copyOf(steps);
        this.loops = loops;
        starts = new double[steps.size() + 1];
        for (int i = 0; i < steps.size(); i++) {
            starts[i + 1] = starts[i] + steps.get(i).seconds();
        }
    }

    /** Returns one of a single step, whose blend is from whatever weather there is when it is played. See {@link Step} for the ranges. */
    public static Timeline of(Preset preset, double seconds, double blendSeconds) {
        return of(List.of(new Step(Objects.requireNonNull(preset, "preset"), seconds, blendSeconds)));
    }

    /** Returns one of 1 to 1,000 steps that does not loop. */
    public static Timeline of(List<Step> steps) {
        return new Timeline(steps, false);
    }

    /** Returns a copy with one more step. */
    public Timeline then(Preset preset, double seconds, double blendSeconds) {
        return plus(new Step(Objects.requireNonNull(preset, "preset"), seconds, blendSeconds));
    }

    /** Returns a copy with one more step, of the seed's own weather. */
    public Timeline thenNatural(double seconds, double blendSeconds) {
        return plus(new Step(null, seconds, blendSeconds));
    }

    /** Returns a copy that starts again after its last step, or does not. */
    public Timeline withLoop(boolean again) {
        return new Timeline(steps, again);
    }

    /** Returns the steps, in an immutable list. */
    public List<Step> steps() {
        return steps;
    }

    /** Returns whether it starts again after its last step. */
    public boolean loops() {
        return loops;
    }

    /** Returns the seconds that its steps last together. */
    public double seconds() {
        return starts[steps.size()];
    }

    /** Returns the index of the step that holds, or is blending in, some seconds after the start. */
    public int stepAt(double elapsed) {
        int found = Arrays.binarySearch(starts, inRound(elapsed));
        return Math.max(0, Math.min(steps.size() - 1, found < 0 ? -found - 2 : found));
    }

    private Timeline plus(Step step) {
        List<Step> longer = new ArrayList<>(steps);
        longer.add(step);
        return new Timeline(longer, loops);
    }

    private double inRound(double elapsed) {
        return loops ? elapsed % seconds() : elapsed;
    }

    /** Returns the seconds for which the step in force has held. */
    double intoStep(int index, double elapsed) {
        return inRound(elapsed) - starts[index];
    }

    /** Returns how far that step has replaced the one before. At first there is none, and the cue that plays this does the blending. */
    double progress(int index, double elapsed) {
        double into = intoStep(index, elapsed);
        double blend = steps.get(index).blendSeconds();
        return into >= blend || elapsed < starts[1] ? 1 : Curves.smooth(into / blend);
    }

    Step before(int index) {
        return steps.get((index == 0 ? steps.size() : index) - 1);
    }

    /**
     * Adds its weather to a blend, and returns the share of that which is left to what lies beneath.
     *
     * @param time on the weather clock
     */
    double addTo(Blend blend, double weight, double elapsed, double time) {
        int index = stepAt(elapsed);
        double progress = progress(index, elapsed);
        Step step = steps.get(index);
        if (progress < 1) {
            blend.changesAt(time);
        } else if (loops || index < steps.size() - 1) {
            blend.changesAt(time + Math.max(0, step.seconds() - intoStep(index, elapsed) - EARLY));
        }
        return add(step, blend, weight, progress)
                + (progress < 1 ? add(before(index), blend, weight, 1 - progress) : 0);
    }

    private static double add(Step step, Blend blend, double weight, double share) {
        Preset preset = step.preset();
        if (preset == null) {
            return share;
        }
        blend.add(preset, weight * share);
        return 0;
    }

    /** Returns a preset with its mean wind. The pattern of gusts travels with that, since its place must have a closed form. */
    Preset meanWind() {
        double speed = 0;
        double x = 0;
        double z = 0;
        for (Step step : steps) {
            Preset preset = step.preset();
            double share = step.seconds() / seconds();
            speed += share * (preset == null ? USUAL_WIND : preset.windSpeed());
            x += preset == null ? 0 : share * preset.windX();
            z += preset == null ? 0 : share * preset.windZ();
        }
        return new Preset(
                "timeline",
                WeatherType.CLEAR,
                0,
                0,
                0,
                Mix.limited(speed),
                Mix.limited(x),
                Mix.limited(z),
                0,
                Double.NaN,
                Double.NaN,
                ArtDirection.STANDARD);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Timeline that && loops == that.loops && steps.equals(that.steps);
    }

    @Override
    public int hashCode() {
        return Objects.hash(steps, loops);
    }

    @Override
    public String toString() {
        return "Timeline" + steps + (loops ? ", looping" : "");
    }
}
