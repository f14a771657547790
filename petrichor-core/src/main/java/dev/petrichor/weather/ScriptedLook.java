package dev.petrichor.weather;

import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import org.jspecify.annotations.Nullable;

/**
 * The hour and the art direction that the whole world's cues ask for. No water depends on them, so they are no part of a
 * {@link Mix}. Only {@link #capture} allocates.
 */
final class ScriptedLook {
    /** A value that a game eases toward its own would otherwise never get there. */
    private static final double NOTHING = 1e-6;

    private ScriptedLook() {}

    /** Returns the look at a time, for a blend that starts then. */
    static Look capture(WeatherField field, double time) {
        double hour = hour(field, time);
        boolean clocks = Math.abs(shorterWay(hour - field.climate().calendar.hour(time))) < NOTHING;
        Look look = clocks ? Look.UNTOUCHED : Look.UNTOUCHED.withHour(hour);
        for (ArtControl control : ArtControl.values()) {
            double low = art(field, time, control, control.least());
            double high = art(field, time, control, control.most());
            if (low - control.least() > NOTHING || control.most() - high > NOTHING) {
                look = look.with(control, low, high);
            }
        }
        return look;
    }

    /** Returns a control's value at a time, given the game's own. */
    static double art(WeatherField field, double time, ArtControl control, double own) {
        Cue cue = field.script.everywhere().cues().at(time);
        if (cue == null) {
            return own;
        }
        Timeline timeline = cue.timeline();
        double to =
                timeline == null ? art(cue.preset(), control, own) : art(timeline, time - cue.start(), control, own);
        double value = between(cue.look().valueOf(control, own), to, cue.progress(time));
        return Math.max(control.least(), Math.min(control.most(), value));
    }

    private static double art(Timeline timeline, double elapsed, ArtControl control, double own) {
        int index = timeline.stepAt(elapsed);
        return between(
                art(timeline.before(index).preset(), control, own),
                art(timeline.steps().get(index).preset(), control, own),
                timeline.progress(index, elapsed));
    }

    private static double art(@Nullable Preset preset, ArtControl control, double own) {
        return preset == null || preset.art().get(control) == ArtDirection.STANDARD.get(control)
                ? own
                : preset.art().get(control);
    }

    private static double between(double from, double to, double progress) {
        return to + (from - to) * (1 - progress);
    }

    /** Returns the hour at a time. The way round is chosen when a blend starts, so that it cannot change midway. */
    static double hour(WeatherField field, double time) {
        Cue cue = field.script.everywhere().cues().at(time);
        if (cue == null) {
            return field.climate().calendar.hour(time);
        }
        double from = orClock(cue.look().hour(), field, cue.start());
        return approaching(hourOf(cue, field, time), from - hourOf(cue, field, cue.start()), cue.progress(time));
    }

    private static double hourOf(Cue cue, WeatherField field, double time) {
        Timeline timeline = cue.timeline();
        if (timeline == null) {
            return hourOf(cue.preset(), field, time);
        }
        double elapsed = time - cue.start();
        int index = timeline.stepAt(elapsed);
        Preset preset = timeline.steps().get(index).preset();
        double start = time - timeline.intoStep(index, elapsed);
        double gap = hourOf(timeline.before(index).preset(), field, start) - hourOf(preset, field, start);
        return approaching(hourOf(preset, field, time), gap, timeline.progress(index, elapsed));
    }

    private static double hourOf(@Nullable Preset preset, WeatherField field, double time) {
        return orClock(preset == null ? Double.NaN : preset.hour(), field, time);
    }

    private static double orClock(double hour, WeatherField field, double time) {
        return Double.isNaN(hour) ? field.climate().calendar.hour(time) : hour;
    }

    private static double approaching(double target, double gap, double progress) {
        double hour = target + shorterWay(gap) * (1 - progress);
        return hour - 24 * Math.floor(hour / 24);
    }

    private static double shorterWay(double hours) {
        return hours - 24 * Math.floor(hours / 24 + 0.5);
    }
}
