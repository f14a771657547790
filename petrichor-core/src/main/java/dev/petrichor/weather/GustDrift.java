package dev.petrichor.weather;

import dev.petrichor.internal.Require;
import dev.petrichor.wind.internal.Gusts;
import dev.petrichor.wind.internal.PrevailingWind;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the gusts travelling with the wind through overrides, in closed form. Under a cue they move as its wind alone
 * would carry them, plus an offset, plus a lag that dies away over the blend. The two are chosen when the cue is
 * given, so that place and velocity carry on from the cue before, which need not be kept.
 *
 * @param offsetX in metres
 * @param lagX in m/s, at the start of the blend
 */
record GustDrift(double offsetX, double offsetZ, double lagX, double lagZ) {
    static final GustDrift NONE = new GustDrift(0, 0, 0, 0);

    private static final double FASTEST = 1e6;

    GustDrift {
        Require.within("gust offset", offsetX, 0, Gusts.PERIOD);
        Require.within("gust offset", offsetZ, 0, Gusts.PERIOD);
        Require.within("gust lag", lagX, -FASTEST, FASTEST);
        Require.within("gust lag", lagZ, -FASTEST, FASTEST);
    }

    /** Returns the drift for a cue that starts at this time, given the wind then and its mean speed. */
    static GustDrift continuing(
            @Nullable Cue before, @Nullable Preset preset, double time, PrevailingWind wind, double meanSpeed) {
        Cue bare = new Cue(time, 0, preset, NONE);
        double pace = pace(before, meanSpeed) - pace(bare, meanSpeed);
        double lagX = pace * wind.x() - (preset == null ? 0 : preset.windX());
        double lagZ = pace * wind.z() - (preset == null ? 0 : preset.windZ());
        if (before != null) {
            Preset earlier = before.preset();
            double left = 1 - before.progress(time);
            lagX += left * before.drift().lagX + (earlier == null ? 0 : earlier.windX());
            lagZ += left * before.drift().lagZ + (earlier == null ? 0 : earlier.windZ());
        }
        return new GustDrift(
                Gusts.wrap(phaseX(before, time, wind, meanSpeed) - phaseX(bare, time, wind, meanSpeed)),
                Gusts.wrap(phaseZ(before, time, wind, meanSpeed) - phaseZ(bare, time, wind, meanSpeed)),
                limited(lagX),
                limited(lagZ));
    }

    /** A loaded lag may already be at the limit. */
    private static double limited(double lag) {
        return Math.max(-FASTEST, Math.min(FASTEST, lag));
    }

    static double phaseX(@Nullable Cue cue, double time, PrevailingWind wind, double meanSpeed) {
        double metres = pace(cue, meanSpeed) * wind.driftX();
        if (cue != null) {
            Preset preset = cue.preset();
            metres += cue.drift().offsetX + cue.drift().lagX * cue.lagSeconds(time);
            metres += preset == null ? 0 : preset.windX() * (time - cue.start());
        }
        return Gusts.wrap(metres);
    }

    static double phaseZ(@Nullable Cue cue, double time, PrevailingWind wind, double meanSpeed) {
        double metres = pace(cue, meanSpeed) * wind.driftZ();
        if (cue != null) {
            Preset preset = cue.preset();
            metres += cue.drift().offsetZ + cue.drift().lagZ * cue.lagSeconds(time);
            metres += preset == null ? 0 : preset.windZ() * (time - cue.start());
        }
        return Gusts.wrap(metres);
    }

    /** How many times the prevailing wind carries the gusts. */
    private static double pace(@Nullable Cue cue, double meanSpeed) {
        Preset preset = cue == null ? null : cue.preset();
        return preset == null ? 1 : preset.windSpeed() / meanSpeed;
    }
}
