package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * One instruction of the director.
 *
 * @param preset what to blend to, or null for whatever lies beneath
 * @param drift how the gusts travel from here on; a region's cues leave them alone
 * @param from where a blend that follows on from others starts, so that they need not be kept; else null
 * @param timeline what plays from the start on, if any. The preset then only says how the gusts travel.
 * @param look the hour and the art direction that a blend of the whole world starts from
 */
record Cue(
        double start,
        double seconds,
        @Nullable Preset preset,
        GustDrift drift,
        @Nullable Mix from,
        @Nullable Timeline timeline,
        Look look) {
    Cue {
        // A settled preset starts a while before the clock, which may be at its limit.
        Require.within("start", start, -2 * Require.LATEST, Require.LATEST);
        Require.within("the blend's length in seconds", seconds, 0, Require.LATEST);
    }

    Cue(double start, double seconds, @Nullable Preset preset, GustDrift drift) {
        this(start, seconds, preset, drift, null, null, Look.UNTOUCHED);
    }

    /** Returns a copy that follows on from a mix. */
    Cue following(Mix mix) {
        return new Cue(start, seconds, preset, drift, mix, timeline, look);
    }

    double end() {
        return start + seconds;
    }

    /** Returns whether a cue given before this one never shows. A cut at the same moment is where a blend begins. */
    boolean replaces(Cue earlier) {
        return earlier.start == start && (earlier.seconds > 0 || seconds == 0);
    }

    /**
     * Returns how far the blend has come, 0 to 1, at a time not before its start. One that follows on sets off at full
     * speed, or a blend that is given anew in each frame would never get anywhere.
     */
    double progress(double time) {
        if (time >= end()) {
            return 1;
        }
        double share = (time - start) / seconds;
        return from == null ? Curves.smooth(share) : 1 - (1 - share) * (1 - share) * (1 - share);
    }

    /** Returns the integral of 1 - progress since the start. */
    double lagSeconds(double time) {
        if (time < start) {
            return time - start;
        }
        double t = time >= end() ? 1 : (time - start) / seconds;
        double left = (1 - t) * (1 - t);
        return seconds * (from == null ? t - t * t * t * (1 - t / 2) : (1 - left * left) / 4);
    }
}
