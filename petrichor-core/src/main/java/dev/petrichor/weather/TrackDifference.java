package dev.petrichor.weather;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds where two versions of a track part ways. Folding cues into a history is no difference. */
final class TrackDifference {
    private TrackDifference() {}

    /** Returns a time before which the two agree, from a time on, or infinity if they always do. */
    static double first(Track one, Track other, double since) {
        double cuesFrom = Math.max(since, Math.max(endOf(one.history()), endOf(other.history())));
        if (cuesFrom > since) {
            double sampled = inSamples(one, other, since, cuesFrom);
            if (sampled < cuesFrom) {
                return sampled;
            }
        }
        Track.Place here = one.place();
        Track.Place there = other.place();
        if (here != null && there != null && !here.disc().equals(there.disc())) {
            return cuesFrom;
        }
        List<Cue> mine = one.cues().since(cuesFrom, here != null).list();
        List<Cue> theirs = other.cues().since(cuesFrom, here != null).list();
        int shared = 0;
        while (shared < Math.min(mine.size(), theirs.size()) && mine.get(shared).equals(theirs.get(shared))) {
            shared++;
        }
        return Math.max(cuesFrom, Math.min(startOf(mine, shared), startOf(theirs, shared)));
    }

    private static double inSamples(Track one, Track other, double since, double until) {
        History mine = one.history();
        History theirs = other.history();
        double step = mine != null ? mine.step : theirs != null ? theirs.step : 0;
        if (theirs != null && theirs.step != step) {
            return since;
        }
        long tick = History.tickFrom(Math.max(since, Math.min(until, Math.min(one.start(), other.start()))), step);
        long end = History.tickFrom(until, step);
        if (mine != null && theirs != null && tick >= Math.max(mine.firstTick, theirs.firstTick)) {
            long both = Math.min(mine.endTick(), theirs.endTick());
            tick = mine.sharesSamplesWith(theirs) ? Math.max(tick, both) : tick;
            while (tick < both && mine.at(tick).equals(theirs.at(tick))) {
                tick++;
            }
        }
        while (tick < end && one.sampleAt(tick * step).equals(other.sampleAt(tick * step))) {
            tick++;
        }
        return tick * step;
    }

    private static double endOf(@Nullable History history) {
        return history == null ? Double.NEGATIVE_INFINITY : history.until;
    }

    private static double startOf(List<Cue> cues, int index) {
        return index < cues.size() ? cues.get(index).start() : Double.POSITIVE_INFINITY;
    }
}
