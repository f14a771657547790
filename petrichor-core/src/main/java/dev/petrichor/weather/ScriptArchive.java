package dev.petrichor.weather;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the script asked for at each step of the snowpack, kept after the script itself has dropped it, for as long as the
 * pack remembers. The pack reads nothing else: the steps since the director's last call are added to a copy when they are
 * needed, so archiving changes no bit of it. A climate with no seasons archives nothing. It is immutable.
 */
final class ScriptArchive {
    /** Of all tracks together. With more, no region is given weather. */
    private static final int MOST_LEGS = 1_000_000;

    /** Releases and the whole world's weather, by which a game gets out of that, may take it this far. */
    static final int MOST_LEGS_OF_A_SAVE = 2 * MOST_LEGS;

    static final Comparator<@Nullable Region> WINNER_FIRST = Comparator.nullsLast(Script.SMALLEST_FIRST);

    private static final long NEVER = Long.MIN_VALUE / 2;
    private static final long FOREVER = Long.MAX_VALUE / 2;

    /** Leaves every step to the script. */
    static final ScriptArchive UNUSED = new ScriptArchive(NEVER, NEVER, List.of(), 0);

    /** The steps by which a copy is ahead of what is needed, while a blend is under way. */
    private static final int STEPS_AHEAD = 32;

    /** The first step that is not archived. */
    final long end;

    /** In the order of {@link #WINNER_FIRST}. None is empty. */
    final ArchivedTrack[] tracks;

    // Its tracks as they were last written, and as they were read. Many messages hold the same archive.
    volatile byte @Nullable [] written;
    volatile byte @Nullable [] received;

    private final long legCount;

    /** A copy lacks the script's steps before this. */
    private final long wholeFrom;

    private final boolean sharp;
    private final ArchiveIndex index;

    ScriptArchive(long end, List<ArchivedTrack> tracks, SnowSchedule schedule) {
        this(NEVER, end, tracks, schedule.memorySteps());
    }

    private ScriptArchive(long wholeFrom, long end, List<ArchivedTrack> tracks, long memorySteps) {
        this.wholeFrom = wholeFrom;
        this.end = end;
        this.tracks = tracks.stream().filter(track -> track.spells.length > 0).toArray(ArchivedTrack[]::new);
        legCount = tracks.stream().mapToLong(track -> track.legCount).sum();
        sharp = tracks.stream().anyMatch(track -> track.neededSpacing < Region.COARSEST_SPACING);
        index = new ArchiveIndex(this.tracks, memorySteps);
    }

    boolean isUnused() {
        return end == NEVER;
    }

    /** Throws {@link IllegalStateException} if it is too full for a call of the director. */
    void requireRoom(boolean forARegionsWeather) {
        if (legCount > (forARegionsWeather ? MOST_LEGS : MOST_LEGS_OF_A_SAVE)) {
            throw new IllegalStateException("too many regions for the snowpack to remember: they have changed their"
                    + " weather or their course " + legCount + " times in the last years, and it holds " + MOST_LEGS
                    + "; move fewer regions, or make the year shorter");
        }
    }

    /** Returns whether it has every step from one to another. */
    boolean has(long first, long last) {
        return wholeFrom <= first && last < end;
    }

    /** Returns an archive of the steps before a time, without those that the pack has done with. */
    ScriptArchive keeping(Script script, SnowSchedule schedule, double now) {
        long newEnd = schedule.stepAt(Math.nextDown(now)) + 1;
        if (newEnd == end) {
            return this;
        }
        long first = schedule.oldestKeptAt(now);
        List<ArchivedTrack> kept = joined(between(first, newEnd), script, schedule, Math.max(first, end), newEnd);
        return new ScriptArchive(newEnd, kept, schedule);
    }

    /** Returns a copy that {@link #has} some steps, and as many later ones as come cheaply. */
    ScriptArchive extended(Script script, SnowSchedule schedule, long first, long last) {
        // The next question may be from a replay of the water, which begins earlier.
        long from = Math.max(end, Math.min(first, schedule.oldestKeptAt(schedule.timeOf(last))));
        long to = TrackSampler.isAtRest(script, schedule, last + STEPS_AHEAD) ? FOREVER : last + STEPS_AHEAD;
        List<ArchivedTrack> all = joined(List.of(tracks), script, schedule, from, to);
        return new ScriptArchive(from == end ? NEVER : from, to, all, schedule.memorySteps());
    }

    /** Returns the first step, from one up to another, in which two archives differ; or else that other. */
    long firstDifference(ScriptArchive other, long from, long to) {
        List<ArchivedTrack> mine = between(from, to);
        List<ArchivedTrack> theirs = other.between(from, to);
        long first = to;
        int i = 0;
        int j = 0;
        while (i < mine.size() || j < theirs.size()) {
            int order = i == mine.size()
                    ? 1
                    : j == theirs.size() ? -1 : WINNER_FIRST.compare(mine.get(i).rank, theirs.get(j).rank);
            long differs = order == 0
                    ? mine.get(i++).firstDifference(theirs.get(j++))
                    : (order < 0 ? mine.get(i++) : theirs.get(j++)).first();
            first = Math.min(first, differs);
        }
        return first;
    }

    /**
     * Fills a blend that is not whole with what a place was asked for at a step, and returns a later step before which that
     * stays the same. It allocates nothing.
     */
    long blendAt(double x, double z, long step, Blend out) {
        out.reset();
        long until = tracks.length == 0 ? end : Math.min(end, index.sameUntil(step));
        for (int word = 0; word < index.words; word++) {
            for (long bits = index.at(word, x, z, step); bits != 0 && out.natural > 0; bits &= bits - 1) {
                until = Math.min(until, trackOf(word, bits).addTo(out, x, z, step));
            }
        }
        return until;
    }

    boolean hasSharpRegions() {
        return sharp;
    }

    /** See {@link WeatherField#hasEdgeIn}. It looks from a step up to another. */
    boolean hasEdgeIn(double x, double z, double side, double spacing, long from, long to) {
        for (int word = 0; sharp && word < index.words; word++) {
            for (long bits = index.inSquare(word, x, z, side); bits != 0; bits &= bits - 1) {
                if (trackOf(word, bits).hasEdgeIn(x, z, side, spacing, from, to)) {
                    return true;
                }
            }
        }
        return false;
    }

    private ArchivedTrack trackOf(int word, long bits) {
        return tracks[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
    }

    private List<ArchivedTrack> between(long from, long to) {
        List<ArchivedTrack> kept = new ArrayList<>();
        for (ArchivedTrack track : tracks) {
            kept.add(track.between(from, to));
        }
        kept.removeIf(track -> track.spells.length == 0);
        return kept;
    }

    /** Returns archived tracks that go on with a script's, from a step up to another. Both are in the same order. */
    private static List<ArchivedTrack> joined(
            List<ArchivedTrack> past, Script script, SnowSchedule schedule, long from, long to) {
        TrackSampler sampler = new TrackSampler(schedule);
        List<ArchivedTrack> all = new ArrayList<>();
        int next = 0;
        for (int i = 0; i < script.trackCount(); i++) {
            Track track = script.track(i);
            Track.Place place = track.place();
            Region rank = place == null ? null : place.first();
            while (next < past.size() && WINNER_FIRST.compare(past.get(next).rank, rank) < 0) {
                all.add(past.get(next++));
            }
            List<Spell> spells = sampler.spellsOf(track, from, to);
            boolean known = next < past.size() && WINNER_FIRST.compare(past.get(next).rank, rank) == 0;
            all.add(known ? past.get(next++).plus(spells) : new ArchivedTrack(rank, spells));
        }
        return all;
    }
}
