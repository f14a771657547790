package dev.petrichor.weather;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All the overrides of a world: a track for each region, over one for everywhere. It is immutable. */
final class Script {
    static final int MOST_CUES = 20_000;

    /** Of all histories together: 500 regions that have each moved for half an hour, at the standard tick. */
    static final int MOST_SAMPLES = 2_000_000;

    /** An order that owes nothing to the cues, so that dropping old ones cannot change which region wins. */
    static final Comparator<Region> SMALLEST_FIRST = Comparator.comparingDouble(Region::radius)
            .thenComparingDouble(Region::fade)
            .thenComparingDouble(Region::x)
            .thenComparingDouble(Region::z)
            .thenComparing(Region::name);

    private static final Comparator<Track> WINNER_FIRST =
            Comparator.comparing(track -> placeOf(track).first(), SMALLEST_FIRST);

    static final Script EMPTY = new Script(Track.EVERYWHERE, List.of());

    final int cueCount;
    final long sampleCount;

    private final Track everywhere;
    private final Track[] regional;

    /** Those whose edge is too sharp for the water's widest lattice. */
    private final Track[] sharp;

    Script(Track everywhere, List<Track> regional) {
        this.everywhere = everywhere;
        List<Track> kept = new ArrayList<>(regional);
        kept.removeIf(Track::isEmpty);
        kept.sort(WINNER_FIRST);
        this.regional = kept.toArray(Track[]::new);
        int cues = everywhere.cues().list().size();
        long samples = samplesOf(everywhere);
        for (Track track : kept) {
            cues += cuesOf(track);
            samples += samplesOf(track);
        }
        cueCount = cues;
        sampleCount = samples;
        kept.removeIf(track -> !isSharp(track));
        sharp = kept.toArray(Track[]::new);
    }

    private Script(Script before, Track old, Track next) {
        everywhere = before.everywhere;
        regional = swapped(before.regional, old, next);
        sharp = isSharp(old) ? swapped(before.sharp, old, next) : before.sharp;
        cueCount = before.cueCount - cuesOf(old) + cuesOf(next);
        sampleCount = before.sampleCount - samplesOf(old) + samplesOf(next);
    }

    /** Returns a copy with a later state of one of its regions. A game may move hundreds in each frame, so it sorts nothing. */
    @SuppressWarnings("ReferenceEquality") // Comparing tracks would walk their cues.
    Script replacing(Track old, Track next) {
        return next.isEmpty() || isSharp(old) != isSharp(next)
                ? map(track -> track == old ? next : track)
                : new Script(this, old, next);
    }

    @SuppressWarnings("ReferenceEquality") // Likewise.
    private static Track[] swapped(Track[] tracks, Track old, Track next) {
        Track[] copy = tracks.clone();
        int at = 0;
        while (copy[at] != old) {
            at++;
        }
        copy[at] = next;
        return copy;
    }

    private static boolean isSharp(Track track) {
        return track.neededSpacing() < Region.COARSEST_SPACING;
    }

    /** Returns the place of a region's track. */
    static Track.Place placeOf(Track track) {
        return Objects.requireNonNull(track.place());
    }

    Track everywhere() {
        return everywhere;
    }

    List<Track> regional() {
        return Arrays.asList(regional);
    }

    int trackCount() {
        return regional.length + 1;
    }

    /** Returns a track by its rank: the region that wins first, and the whole world last. */
    Track track(int rank) {
        return rank < regional.length ? regional[rank] : everywhere;
    }

    private static int cuesOf(Track track) {
        return Math.max(1, track.cues().list().size());
    }

    private static long samplesOf(Track track) {
        History history = track.history();
        return history == null ? 0 : history.endTick() - history.firstTick;
    }

    /** Returns whether a cue for the whole world would change nothing. */
    boolean isHeadingFor(@Nullable Preset preset, double start, double seconds) {
        for (Track track : regional) {
            if (track.hasChangeAfter(start) || !track.cues().isHeadingFor(null, start, seconds)) {
                return false;
            }
        }
        return !everywhere.hasChangeAfter(start) && everywhere.cues().isHeadingFor(preset, start, seconds);
    }

    /** Returns whether a cue for a region would change nothing. */
    boolean isHeadingFor(Region region, @Nullable Preset preset, double start, double seconds) {
        Track track = trackOf(region);
        if (track == null) {
            return preset == null;
        }
        boolean stays = preset == null || region.equals(placeOf(track).given());
        return stays && !track.hasChangeAfter(start) && track.cues().isHeadingFor(preset, start, seconds);
    }

    /** Returns the track of the region that a game means by this one, if there is any. */
    @Nullable
    Track trackOf(Region region) {
        for (Track track : regional) {
            if (region.isSameAs(placeOf(track).given())) {
                return track;
            }
        }
        return null;
    }

    /** Returns a copy with one more region. */
    Script plus(Track track) {
        List<Track> tracks = new ArrayList<>(regional());
        tracks.add(track);
        return new Script(everywhere, tracks);
    }

    Script map(UnaryOperator<Track> change) {
        List<Track> tracks = new ArrayList<>(regional());
        tracks.replaceAll(change);
        return new Script(change.apply(everywhere), tracks);
    }

    void blendAt(double x, double z, double time, Blend out) {
        out.reset();
        addRegions(x, z, time, out);
        addEverywhere(x, z, time, out);
    }

    void addRegions(double x, double z, double time, Blend out) {
        for (int i = 0; i < regional.length && out.natural > 0; i++) {
            regional[i].addTo(out, x, z, time);
        }
    }

    void addEverywhere(double x, double z, double time, Blend out) {
        if (out.natural > 0) {
            everywhere.addTo(out, x, z, time);
        }
    }

    boolean hasSharpRegions() {
        return sharp.length > 0;
    }

    /** See {@link WeatherField#hasEdgeIn}. */
    boolean hasEdgeIn(double x, double z, double side, double spacing, double from, double to) {
        for (Track track : sharp) {
            if (track.neededSpacing() < spacing && track.hasEdgeIn(x, z, side, spacing, from, to)) {
                return true;
            }
        }
        return false;
    }

    /** Returns a time before which the two agree, from a time on, or infinity if they always do. */
    @SuppressWarnings("ReferenceEquality") // Most tracks are carried over from one script to the next.
    double firstDifference(Script other, double since) {
        double first = TrackDifference.first(everywhere, other.everywhere, since);
        int mine = 0;
        int theirs = 0;
        while (mine < regional.length || theirs < other.regional.length) {
            int order = mine == regional.length
                    ? 1
                    : theirs == other.regional.length
                            ? -1
                            : WINNER_FIRST.compare(regional[mine], other.regional[theirs]);
            if (order != 0) {
                Track alone = order < 0 ? regional[mine++] : other.regional[theirs++];
                first = Math.min(first, alone.since(since).start());
            } else if (regional[mine++] != other.regional[theirs++]) {
                first = Math.min(first, TrackDifference.first(regional[mine - 1], other.regional[theirs - 1], since));
            }
        }
        return first;
    }
}
