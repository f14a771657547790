package dev.petrichor.weather;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All the overrides of a world: a track for each region, over one for everywhere. It is immutable. */
final class Script {
    static final int MOST_CUES = 20_000;

    /** An order that owes nothing to history, so that dropping old cues cannot change which region wins. */
    private static final Comparator<Region> SMALLEST_FIRST = Comparator.comparingDouble(Region::radius)
            .thenComparingDouble(Region::fade)
            .thenComparingDouble(Region::x)
            .thenComparingDouble(Region::z);

    static final Script EMPTY = new Script(new Track(null, List.of()), List.of());

    private final Track everywhere;
    private final Track[] regional;

    Script(Track everywhere, List<Track> regional) {
        this.everywhere = everywhere;
        this.regional = regional.stream()
                .filter(track -> !track.cues().isEmpty())
                .sorted(Comparator.comparing(Track::region, SMALLEST_FIRST))
                .toArray(Track[]::new);
    }

    Track everywhere() {
        return everywhere;
    }

    List<Track> regional() {
        return List.of(regional);
    }

    int cueCount() {
        return everywhere.cues().size()
                + regional().stream().mapToInt(track -> track.cues().size()).sum();
    }

    /** Returns whether a cue for the whole world would change nothing. */
    boolean isHeadingFor(@Nullable Preset preset, double start, double seconds) {
        for (Track track : regional) {
            if (track.hasCueAfter(start) || !track.isHeadingFor(null, start, seconds)) {
                return false;
            }
        }
        return !everywhere.hasCueAfter(start) && everywhere.isHeadingFor(preset, start, seconds);
    }

    Track trackOf(Region region) {
        for (Track track : regional) {
            if (region.equals(track.region())) {
                return track;
            }
        }
        return new Track(region, List.of());
    }

    /** Returns a copy with this track in place of the one for its region. */
    Script with(Track track) {
        Region region = track.region();
        if (region == null) {
            return new Script(track, regional());
        }
        List<Track> tracks = new ArrayList<>(regional());
        tracks.removeIf(other -> region.equals(other.region()));
        tracks.add(track);
        return new Script(everywhere, tracks);
    }

    Script map(UnaryOperator<Track> change) {
        return new Script(
                change.apply(everywhere), regional().stream().map(change).toList());
    }

    void blendAt(double x, double z, double time, Blend out) {
        out.reset();
        for (int i = 0; i < regional.length && out.natural > 0; i++) {
            regional[i].addTo(out, x, z, time);
        }
        if (out.natural > 0) {
            everywhere.addTo(out, x, z, time);
        }
    }

    /** Returns the start of the first cue that only one of the two has, among those that matter since a time. */
    double firstDifference(Script other, double since) {
        Map<@Nullable Region, List<Cue>> mine = cuesSince(since);
        Map<@Nullable Region, List<Cue>> theirs = other.cuesSince(since);
        return Math.min(firstMissing(mine, theirs), firstMissing(theirs, mine));
    }

    private Map<@Nullable Region, List<Cue>> cuesSince(double time) {
        Map<@Nullable Region, List<Cue>> cues = new HashMap<>();
        cues.put(null, everywhere.since(time).cues());
        for (Track track : regional) {
            cues.put(track.region(), track.since(time).cues());
        }
        return cues;
    }

    private static double firstMissing(Map<@Nullable Region, List<Cue>> from, Map<@Nullable Region, List<Cue>> in) {
        double first = Double.POSITIVE_INFINITY;
        for (Map.Entry<@Nullable Region, List<Cue>> entry : from.entrySet()) {
            List<Cue> cues = entry.getValue();
            List<Cue> others = in.getOrDefault(entry.getKey(), List.of());
            int shared = 0;
            while (shared < Math.min(cues.size(), others.size())
                    && cues.get(shared).equals(others.get(shared))) {
                shared++;
            }
            if (shared < cues.size()) {
                first = Math.min(first, cues.get(shared).start());
            }
        }
        return first;
    }
}
