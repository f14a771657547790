package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the script asked for at each step of the snowpack, kept after the script itself has dropped it, for as long as the
 * pack remembers. A step that is not archived yet is read from the script and rounded alike, so archiving changes no bit of
 * the pack. A climate with no seasons archives nothing. It is immutable.
 */
final class ScriptArchive {
    /** Of all steps together: 300 regions that hold for the whole time. Beyond it the oldest steps are dropped. */
    static final int MOST_ENTRIES = 200_000;

    private static final long NEVER = Long.MIN_VALUE / 2;

    /** What one track asked for, in the steps of a {@link RoundedMix}. The disc is null for the whole world. */
    record Entry(@Nullable Region disc, int natural, int rain, int snow, int cloudCover) {}

    /** The first step that is not archived. */
    final long end;

    /** The entries of each step before that, with the track that wins first. */
    final List<List<Entry>> steps;

    /** The discs that stood still for two steps or more, and need finer nodes than the water's widest. */
    private final Region[] sharp;

    /** Makes one that leaves every step to the script. */
    ScriptArchive() {
        this(NEVER, List.of());
    }

    ScriptArchive(long end, List<List<Entry>> steps) {
        this.end = end;
        this.steps = new ArrayList<>(steps);
        Set<Region> still = new LinkedHashSet<>();
        Map<Region, Integer> lastSeen = new HashMap<>();
        for (int i = 0; i < steps.size(); i++) {
            for (Entry entry : steps.get(i)) {
                Region disc = entry.disc;
                if (disc != null && disc.neededSpacing() < Region.COARSEST_SPACING) {
                    Integer before = lastSeen.put(disc, i);
                    if (before != null && before == i - 1) {
                        still.add(disc);
                    }
                }
            }
        }
        sharp = still.toArray(new Region[0]);
    }

    boolean isUnused() {
        return end == NEVER;
    }

    /** Returns an archive with all that a script may drop now, and without a future that a clock set back has left. */
    ScriptArchive keeping(Script script, SnowSchedule schedule, double now) {
        long due = schedule.stepAt(now - History.REPLAYED_SECONDS) + 1;
        long newEnd = Math.max(due, Math.min(end, schedule.stepAt(Math.nextDown(now)) + 1));
        if (newEnd == end) {
            return this;
        }
        long first = schedule.stepAt(now - History.KEPT_SECONDS - schedule.memorySeconds());
        List<List<Entry>> kept = new ArrayList<>();
        int room = MOST_ENTRIES;
        for (long step = newEnd - 1; step >= first; step--) {
            List<Entry> entries = entriesAt(script, schedule, step);
            room -= entries.size();
            if (room < 0) {
                break;
            }
            kept.add(entries);
        }
        while (!kept.isEmpty() && kept.get(kept.size() - 1).isEmpty()) {
            kept.remove(kept.size() - 1);
        }
        Collections.reverse(kept);
        return new ScriptArchive(newEnd, kept);
    }

    /**
     * Returns a time before which two fields ask the same of the pack, or infinity. It compares what is too old for the scripts'
     * own comparison, and what a clock that was set back has left in an archive.
     */
    static double firstDifference(WeatherField one, WeatherField other, double now) {
        SnowSchedule schedule = one.climate().snowSchedule;
        double since = now - History.REPLAYED_SECONDS;
        long end = Math.max(schedule.stepAt(since) + 1, Math.max(one.archive.end, other.archive.end));
        long future = schedule.stepAt(now) + 1;
        for (long step = schedule.stepAt(since - schedule.memorySeconds()); step < end; step++) {
            if (step == future
                    || !one.archive
                            .entriesAt(one.script, schedule, step)
                            .equals(other.archive.entriesAt(other.script, schedule, step))) {
                return schedule.timeOf(step);
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    /** Fills a blend that is not whole with what a place was asked for at a step. It allocates nothing. */
    void blendAt(WeatherField field, double x, double z, long step, Blend scratch, Blend out) {
        out.reset();
        if (step < end) {
            List<Entry> entries = archived(step);
            for (int i = 0; i < entries.size(); i++) {
                Entry entry = entries.get(i);
                double reach = entry.disc == null ? 1 : entry.disc.weightAt(x, z);
                lay(out, reach, entry.natural, entry.rain, entry.snow, entry.cloudCover);
            }
            return;
        }
        double time = field.climate().snowSchedule.timeOf(step);
        for (int i = 0; i < field.script.trackCount(); i++) {
            Track track = field.script.track(i);
            Region disc = track.discAt(time);
            double reach = disc == null ? 1 : disc.weightAt(x, z);
            if (reach > 0 && shows(track, time, scratch)) {
                lay(out, reach, natural(scratch), root(scratch, Mix.RAIN), root(scratch, Mix.SNOW), cloud(scratch));
            }
        }
    }

    boolean hasSharpRegions() {
        return sharp.length > 0;
    }

    /** See {@link WeatherField#hasEdgeIn}. */
    boolean hasEdgeIn(double x, double z, double side, double spacing) {
        for (Region disc : sharp) {
            if (disc.hasEdgeIn(x, z, side, spacing)) {
                return true;
            }
        }
        return false;
    }

    private List<Entry> archived(long step) {
        long index = step - (end - steps.size());
        return index < 0 ? List.of() : steps.get((int) index);
    }

    private List<Entry> entriesAt(Script script, SnowSchedule schedule, long step) {
        if (step < end) {
            return archived(step);
        }
        double time = schedule.timeOf(step);
        Blend blend = new Blend(false);
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < script.trackCount(); i++) {
            Track track = script.track(i);
            if (shows(track, time, blend)) {
                entries.add(new Entry(
                        track.discAt(time),
                        natural(blend),
                        root(blend, Mix.RAIN),
                        root(blend, Mix.SNOW),
                        cloud(blend)));
            }
        }
        return entries;
    }

    /** Fills a blend with what a track asks for inside its region, and returns whether that is anything. */
    private static boolean shows(Track track, double time, Blend out) {
        out.reset();
        track.addTo(out, Double.NaN, Double.NaN, time);
        return out.natural < 1 && natural(out) < RoundedMix.ROOT_STEPS;
    }

    private static void lay(Blend out, double reach, int natural, int rain, int snow, int cloudCover) {
        double weight = out.natural * reach;
        out.sums[Mix.RAIN] += weight * RoundedMix.square(rain);
        out.sums[Mix.SNOW] += weight * RoundedMix.square(snow);
        out.sums[Mix.CLOUD_COVER] += weight * cloudCover / RoundedMix.SHARE_STEPS;
        out.natural *= 1 - reach + reach * RoundedMix.square(natural);
    }

    private static int natural(Blend blend) {
        return rounded(blend.natural);
    }

    private static int root(Blend blend, int column) {
        return rounded(blend.sums[column]);
    }

    private static int rounded(double share) {
        return (int) Math.round(Math.sqrt(Curves.clamp(share)) * RoundedMix.ROOT_STEPS);
    }

    private static int cloud(Blend blend) {
        return (int) Math.round(Curves.clamp(blend.sums[Mix.CLOUD_COVER]) * RoundedMix.SHARE_STEPS);
    }
}
