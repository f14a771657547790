package dev.petrichor.weather;

import dev.petrichor.weather.History.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The overrides of one region, or of the whole world. A few are kept as cues. Of a track that moves or is cued all the
 * time, only the cues in force are, and the rest is folded into a {@link History}.
 *
 * @param place null for the whole world
 * @param history what holds before the cues do, if anything has been folded
 */
record Track(@Nullable Place place, @Nullable History history, Cues cues) {
    static final Track EVERYWHERE = new Track(null, null, Cues.NONE);

    /** A cue takes 100 bytes of a message. */
    private static final int MOST_UNFOLDED = 32;

    /** Seconds within which a cue counts as given in the frame before. */
    private static final double JUST_NOW = 1;

    /**
     * Where a region is.
     *
     * @param first as it was first given, which ranks it among others, so that moving it cannot change the past
     * @param given as it was last given, by which it is found
     * @param disc where its weather is from the end of the history on
     */
    record Place(Region first, Region given, Region disc) {}

    /** Makes the track of a region that has no weather yet. */
    static Track of(Region region) {
        return new Track(new Place(region, region, region.unnamed()), null, Cues.NONE);
    }

    boolean isEmpty() {
        return history == null && cues.list().isEmpty();
    }

    /** Returns the cue that says where the gusts are. A history has none, so the first cue reaches back into it. */
    @Nullable
    Cue gustCueAt(double time) {
        Cue cue = cues.at(time);
        return cue == null && history != null && !cues.list().isEmpty()
                ? cues.list().get(0)
                : cue;
    }

    /** Lays this track beneath those that the blend already holds. A place of NaN is inside any region. */
    void addTo(Blend blend, double x, double z, double time) {
        if (history != null && time < history.until) {
            history.addTo(blend, x, z, time);
            return;
        }
        double reach = place == null || Double.isNaN(x) ? 1 : place.disc.weightAt(x, z);
        if (reach > 0) {
            cues.addTo(blend, reach, time);
        }
    }

    /** Returns where it is at a tick of the water, which for the whole world is null. */
    @Nullable
    Region discAt(double time) {
        if (history != null && time < history.until) {
            return history.sampleUpTo(time).disc();
        }
        return place == null ? null : place.disc;
    }

    /** Returns the least {@link Region#neededSpacing} that it has had. */
    double neededSpacing() {
        double now = place == null ? Double.POSITIVE_INFINITY : place.disc.neededSpacing();
        return history == null ? now : Math.min(now, history.neededSpacing);
    }

    /** See {@link WeatherField#hasEdgeIn}. */
    boolean hasEdgeIn(double x, double z, double side, double spacing, double from, double to) {
        double cuesFrom = history == null ? Double.NEGATIVE_INFINITY : history.until;
        if (to >= cuesFrom
                && place != null
                && place.disc.hasEdgeIn(x, z, side, spacing)
                && cues.showsBetween(from, to)) {
            return true;
        }
        return history != null && from < cuesFrom && history.hasEdgeIn(x, z, side, spacing, from, to);
    }

    boolean hasChangeAfter(double time) {
        return cues.hasCueAfter(time) || (history != null && history.until > time);
    }

    /**
     * Returns a track that heads where the cue does, which starts no earlier than any change here.
     *
     * @param step the seconds between ticks of the water
     */
    Track then(Cue cue, double step) {
        double now = cue.start();
        Track before = with(withoutPassingRelease(cue).makingWayFor(cue));
        if (cue.timeline() == null && before.cues.isHeadingFor(cue.preset(), now, cue.seconds())) {
            return before;
        }
        boolean following = cue.seconds() > 0 && before.cues.isFollowing(now);
        if (following || before.cues.list().size() >= MOST_UNFOLDED) {
            before = before.folded(now, step);
        }
        return before.with(before.cues.plus(following ? cue.following(before.mixAt(now)) : cue));
    }

    /**
     * Drops a release that the same frame takes back, so that the region goes on. {@link RepeatedCalls} does not prevent it
     * for the world's first call, for presets whose names change, or when the game releases the region itself.
     */
    private Cues withoutPassingRelease(Cue cue) {
        List<Cue> list = cues.list();
        int size = list.size();
        if (place == null || size < 2) {
            return cues;
        }
        Cue release = list.get(size - 1);
        Cue earlier = list.get(size - 2);
        boolean goesOn = Objects.equals(earlier.preset(), cue.preset()) || cue.start() - earlier.start() < JUST_NOW;
        boolean passing = cue.preset() != null && release.preset() == null && release.start() == cue.start();
        return passing && goesOn ? cues.part(0, size - 1) : cues;
    }

    /** Returns a region's track with its weather at another place, or of another size, from a time on. */
    Track movedTo(Region region, double now, double step) {
        Place was = Objects.requireNonNull(place);
        Region disc = region.equals(was.first) ? region.unnamed() : region.rounded();
        Track past = disc.equals(was.disc) ? this : folded(now, step);
        return new Track(new Place(was.first, region, disc), past.history, past.cues);
    }

    /** Drops what comes after this time, as a clock that was set back asks for. */
    Track until(double time) {
        if (history == null || history.until <= time) {
            return with(cues.until(time));
        }
        if (time < history.start()) {
            return new Track(place, null, Cues.NONE);
        }
        Sample then = sampleAt(time);
        List<Sample> kept = history.between(history.firstTick, History.tickFrom(time, history.step));
        Mix mix = mixAt(time);
        // A history holds no cues, so a blend that was under way goes on to where it came to rest.
        double rest = history.restFrom(time);
        if (rest == history.until && !cues.list().isEmpty()) {
            rest = Math.max(rest, cues.list().get(0).end());
        }
        Region disc = then.disc();
        return new Track(
                place == null || disc == null ? null : new Place(place.first, place.given, disc),
                new History(history.step, history.firstTick, kept, time, then),
                Cues.NONE.plus(new Cue(
                        time,
                        Math.max(JUST_NOW, rest - time),
                        mixAt(rest).nearestPreset(),
                        GustDrift.NONE,
                        mix,
                        null,
                        Look.UNTOUCHED)));
    }

    /** Drops the cues that have no effect from this time on, and a history that has ended by then. */
    Track since(double time) {
        // The world's own return to nature stays, because it says where the gusts are.
        Cues kept = cues.since(time, place != null);
        return history != null && history.until <= time ? new Track(place, null, kept) : with(kept);
    }

    /** Returns the time of its first effect, or infinity. */
    double start() {
        if (history != null) {
            return history.start();
        }
        return cues.list().isEmpty()
                ? Double.POSITIVE_INFINITY
                : cues.list().get(0).start();
    }

    /** Returns what a history holds, or would hold, for a time. */
    Sample sampleAt(double time) {
        if (history != null && time < history.until) {
            Sample held = history.sampleUpTo(time);
            boolean onTick = History.tickFrom(time, history.step) * history.step == time && time >= history.start();
            return onTick ? held : new Sample(RoundedMix.of(mixAt(time)), held.disc());
        }
        return new Sample(RoundedMix.of(mixAt(time)), place == null ? null : place.disc);
    }

    private Mix mixAt(double time) {
        Blend blend = new Blend(true);
        blend.reset();
        addTo(blend, Double.NaN, Double.NaN, time);
        return blend.mix();
    }

    /** Moves all before a time into the history. Cues given at that very time may yet be replaced, so they hide none. */
    private Track folded(double now, double step) {
        double justBefore = Math.nextDown(now);
        Sample last = sampleAt(justBefore);
        Cues inForce = cues.since(justBefore, place != null);
        long end = History.tickFrom(now, step);
        History usable = history != null && history.step == step ? history : null;
        if (usable != null && usable.endTick() == end) {
            return new Track(place, usable.endingAt(now, usable.until == now ? usable.last : last), inForce);
        }
        double from = Math.max(Math.min(start(), now), now - History.KEPT_SECONDS);
        long first = History.tickFrom(from, step) - 1;
        first = usable == null ? first : Math.max(first, usable.firstTick);
        List<Sample> samples = new ArrayList<>(usable == null ? List.of() : usable.between(first, end));
        for (long tick = first + samples.size(); tick < end; tick++) {
            samples.add(sampleAt(tick * step).sharing(samples.isEmpty() ? last : samples.get(samples.size() - 1)));
        }
        return new Track(place, new History(step, first, samples, now, last), inForce);
    }

    @SuppressWarnings("ReferenceEquality") // Cues come back as they are when nothing is dropped.
    private Track with(Cues other) {
        return other == cues ? this : new Track(place, history, other);
    }
}
