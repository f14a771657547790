package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import org.jspecify.annotations.Nullable;

/**
 * One instruction of the director.
 *
 * @param preset what to blend to, or null for whatever lies beneath
 * @param drift how the gusts travel from here on; a region's cues leave them alone
 */
record Cue(double start, double seconds, @Nullable Preset preset, GustDrift drift) {
    Cue {
        // A settled preset starts a while before the clock, which may be at its limit.
        Require.within("start", start, -2 * Require.LATEST, Require.LATEST);
        Require.within("the blend's length in seconds", seconds, 0, Require.LATEST);
    }

    double end() {
        return start + seconds;
    }

    /** Returns whether a cue given before this one never shows. A cut at the same moment is where a blend begins. */
    boolean replaces(Cue earlier) {
        return earlier.start == start && (earlier.seconds > 0 || seconds == 0);
    }

    /** Returns how far the blend has come, 0 to 1, at a time not before its start. */
    double progress(double time) {
        return time >= end() ? 1 : Curves.smooth((time - start) / seconds);
    }
}
