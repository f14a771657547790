package dev.petrichor.weather;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Cues in order of their start. Each fades in over those before it, so an interrupted blend has no jump. */
record Cues(List<Cue> list) {
    static final Cues NONE = new Cues(List.of());

    Cues {
        // Always one class of list, which keeps the calls on it direct.
        list = new ArrayList<>(list);
    }

    /** Returns the cue in force at this time, if one has started. */
    @Nullable
    Cue at(double time) {
        int started = startedBy(time);
        return started == 0 ? null : list.get(started - 1);
    }

    /** Lays them beneath what the blend already holds, at a place that their region reaches by this share. */
    void addTo(Blend blend, double reach, double time) {
        int started = startedBy(time);
        if (started < list.size()) {
            blend.changesAt(list.get(started).start());
        }
        double unclaimed = 1;
        double released = 0;
        for (int i = started - 1; i >= 0 && unclaimed > 0; i--) {
            Cue cue = list.get(i);
            double own = timeOf(i, time);
            double progress = cue.progress(own);
            Preset preset = cue.preset();
            Timeline timeline = cue.timeline();
            if (timeline != null) {
                released += unclaimed
                        * progress
                        * timeline.addTo(blend, blend.natural * reach * unclaimed * progress, own - cue.start(), time);
            } else if (preset == null) {
                released += unclaimed * progress;
            } else {
                blend.add(preset, blend.natural * reach * unclaimed * progress);
            }
            unclaimed *= 1 - progress;
            if (own < cue.end()) {
                blend.changesAt(time);
            }
            Mix from = cue.from();
            if (from != null) {
                blend.add(from, blend.natural * reach * unclaimed);
                released += unclaimed * from.natural();
                unclaimed = 0;
            }
        }
        blend.natural *= 1 - reach + reach * (unclaimed + released);
    }

    /** Returns whether such a cue would add nothing, because they are there, or will be as soon. */
    boolean isHeadingFor(@Nullable Preset preset, double start, double seconds) {
        Cue current = at(start);
        return current == null
                ? preset == null
                : current.timeline() == null
                        && Objects.equals(current.preset(), preset)
                        && current.end() <= start + seconds;
    }

    /** Returns whether a blend is under way that itself interrupted one, as happens when a game gives one each frame. */
    boolean isFollowing(double time) {
        int started = startedBy(time);
        if (started == 0 || list.get(started - 1).end() <= time) {
            return false;
        }
        Cue current = list.get(started - 1);
        return current.from() != null || (started > 1 && list.get(started - 2).end() > current.start());
    }

    /** Returns whether any preset may show between two times. */
    boolean showsBetween(double from, double to) {
        Cue current = at(to);
        return current != null && (current.preset() != null || current.end() > from);
    }

    boolean hasCueAfter(double time) {
        return startedBy(time) < list.size();
    }

    Cues plus(Cue cue) {
        List<Cue> longer = new ArrayList<>(list);
        longer.add(cue);
        return new Cues(longer);
    }

    /** Drops the cues at the end that this one {@linkplain Cue#replaces replaces}. */
    Cues makingWayFor(Cue cue) {
        int kept = list.size();
        while (kept > 0 && cue.replaces(list.get(kept - 1))) {
            kept--;
        }
        return part(0, kept);
    }

    /** Drops the cues that start after this time. */
    Cues until(double time) {
        return part(0, startedBy(time));
    }

    /**
     * Drops the cues that have no effect from this time on.
     *
     * @param dropRelease whether that includes a release that has ended
     */
    Cues since(double time, boolean dropRelease) {
        for (int i = startedBy(time) - 1; i >= 0; i--) {
            Cue cue = list.get(i);
            boolean ended = cue.end() <= timeOf(i, time);
            if (ended || cue.from() != null) {
                return part(ended && dropRelease && cue.preset() == null ? i + 1 : i, list.size());
            }
        }
        return this;
    }

    Cues part(int first, int end) {
        return end - first == list.size() ? this : new Cues(list.subList(first, end));
    }

    /**
     * Returns the time as a cue that has started sees it. It stands still while the next cue fades in, so that a blend
     * which was called off goes no further. Then it runs on, which shows only if that one was interrupted too.
     */
    private double timeOf(int index, double time) {
        if (index + 1 == list.size()) {
            return time;
        }
        Cue next = list.get(index + 1);
        return time < next.start() ? time : Math.max(next.start(), time - next.seconds());
    }

    private int startedBy(double time) {
        int low = 0;
        int high = list.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (list.get(middle).start() <= time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
