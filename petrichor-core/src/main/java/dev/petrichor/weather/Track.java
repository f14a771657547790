package dev.petrichor.weather;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The cues of one region, or of the whole world, in order of their start. Each fades in over those before it, so an
 * interrupted blend has no jump.
 *
 * @param region null for the whole world
 */
record Track(@Nullable Region region, List<Cue> cues) {
    Track {
        // Always one class of list, which keeps the calls on it direct.
        cues = new ArrayList<>(cues);
    }

    /** Returns the cue in force at this time, if one has started. */
    @Nullable
    Cue cueAt(double time) {
        int started = startedBy(time);
        return started == 0 ? null : cues.get(started - 1);
    }

    /** Lays this track beneath those that the blend already holds. */
    void addTo(Blend blend, double x, double z, double time) {
        double reach = region == null ? 1 : region.weightAt(x, z);
        if (reach == 0) {
            return;
        }
        int started = startedBy(time);
        if (started < cues.size()) {
            blend.changesAt(cues.get(started).start());
        }
        double unclaimed = 1;
        double released = 0;
        for (int i = started - 1; i >= 0 && unclaimed > 0; i--) {
            Cue cue = cues.get(i);
            double own = timeOf(i, time);
            double progress = cue.progress(own);
            Preset preset = cue.preset();
            if (preset == null) {
                released += unclaimed * progress;
            } else {
                blend.add(preset, blend.natural * reach * unclaimed * progress);
            }
            unclaimed *= 1 - progress;
            if (own < cue.end()) {
                blend.changesAt(time);
            }
        }
        blend.natural *= 1 - reach + reach * (unclaimed + released);
    }

    /** Returns whether such a cue would add nothing, because the track is there, or will be as soon. */
    boolean isHeadingFor(@Nullable Preset preset, double start, double seconds) {
        Cue current = cueAt(start);
        return current == null
                ? preset == null
                : Objects.equals(current.preset(), preset) && current.end() <= start + seconds;
    }

    boolean hasCueAfter(double time) {
        return startedBy(time) < cues.size();
    }

    /** Returns a track that heads where the cue does, which starts no earlier than any here. */
    Track then(Cue cue) {
        int kept = cues.size();
        while (kept > 0 && cue.replaces(cues.get(kept - 1))) {
            kept--;
        }
        Track before = new Track(region, cues.subList(0, kept));
        if (before.isHeadingFor(cue.preset(), cue.start(), cue.seconds())) {
            return before;
        }
        List<Cue> longer = new ArrayList<>(before.cues);
        longer.add(cue);
        return new Track(region, longer);
    }

    /** Drops the cues that start after this time. */
    Track until(double time) {
        return new Track(region, cues.subList(0, startedBy(time)));
    }

    /** Drops the cues that have no effect from this time on. */
    Track since(double time) {
        for (int i = startedBy(time) - 1; i >= 0; i--) {
            Cue cue = cues.get(i);
            if (cue.end() <= timeOf(i, time)) {
                // The world's own return to nature stays, because it says where the gusts are.
                boolean spent = region != null && cue.preset() == null;
                return new Track(region, cues.subList(spent ? i + 1 : i, cues.size()));
            }
        }
        return this;
    }

    /**
     * Returns the time as a cue that has started sees it. It stands still while the next cue fades in, so that a blend
     * which was called off goes no further. Then it runs on, so that even among endless interruptions each cue comes
     * to hide those before it, which can then be dropped.
     */
    private double timeOf(int index, double time) {
        if (index + 1 == cues.size()) {
            return time;
        }
        Cue next = cues.get(index + 1);
        return time < next.start() ? time : Math.max(next.start(), time - next.seconds());
    }

    private int startedBy(double time) {
        int low = 0;
        int high = cues.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (cues.get(middle).start() <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
