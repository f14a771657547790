package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The past of a track that changes too often to keep every change: a sample at each tick of the water, which reads no
 * other times. So its size does not depend on the number of calls, and a replay finds what a running world saw, however
 * wildly the track went. Between samples it is interpolated. It is immutable.
 */
final class History {
    /** How far back the water replays. */
    static final double REPLAYED_SECONDS = 1800;
    /** Expired overrides stay a little longer than that, for a client whose clock lags. */
    static final double KEPT_SECONDS = REPLAYED_SECONDS + 120;

    /** Samples that share one box, by which a place that the region did not touch is passed over. */
    private static final int RUN = 64;

    /** Equal samples after which no blend is under way. A slow one rounds to the same for a few. */
    private static final int AT_REST = 8;

    /** Where the track was, which for the whole world is null, and what it asked for. */
    record Sample(RoundedMix mix, @Nullable Region disc) {
        /** Returns an equal sample that uses the other's parts where it can, to save memory. */
        Sample sharing(Sample other) {
            return equals(other) ? other : new Sample(mix.equals(other.mix) ? other.mix : mix, disc);
        }
    }

    final double step;
    final long firstTick;

    /** The time at which it ends, and the track's cues take over. */
    final double until;

    /** The state that it leads up to at that time. */
    final Sample last;

    /** The least {@link Region#neededSpacing} of any sample. */
    final double neededSpacing;

    private final Sample[] samples;

    /** Least x, least z, greatest x and greatest z for each run, with the first sample of the next. */
    private final double[] boxes;

    /** There is a sample for each tick from the first up to, but without, the time {@code until}. */
    History(double step, long firstTick, List<Sample> samples, double until, Sample last) {
        this.step = step;
        this.firstTick = firstTick;
        this.samples = samples.toArray(Sample[]::new);
        this.until = until;
        this.last = last;
        boxes = new double[4 * (samples.size() / RUN + 1)];
        for (int i = 0; i < boxes.length; i++) {
            boxes[i] = i % 4 < 2 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        }
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < this.samples.length; i++) {
            Region disc = this.samples[i].disc;
            if (disc != null) {
                least = Math.min(least, disc.neededSpacing());
                widen(i / RUN, disc);
                widen(Math.max(0, i - 1) / RUN, disc);
            }
        }
        neededSpacing = least;
    }

    private History(History same, double until, Sample last) {
        step = same.step;
        firstTick = same.firstTick;
        samples = same.samples;
        boxes = same.boxes;
        neededSpacing = same.neededSpacing;
        this.until = until;
        this.last = last;
    }

    /** Returns the first tick that is not before a time. Ticks are multiplied out as the water does it. */
    static long tickFrom(double time, double step) {
        long tick = Math.round(time / step);
        return tick * step < time ? tick + 1 : tick;
    }

    double start() {
        return firstTick * step;
    }

    long endTick() {
        return firstTick + samples.length;
    }

    /** Returns the samples of the ticks in a range, as far as it has them. */
    List<Sample> between(long first, long end) {
        int from = index(first);
        return Arrays.asList(samples).subList(from, Math.max(from, index(end)));
    }

    /** Returns the same samples, leading up to another end before the next tick. */
    History endingAt(double time, Sample state) {
        return new History(this, time, state);
    }

    boolean sharesSamplesWith(History other) {
        return samples == other.samples;
    }

    /** Returns the sample of a tick that it has. */
    Sample at(long tick) {
        return samples[(int) (tick - firstTick)];
    }

    /** Lays the state at a time before its end beneath what the blend holds. A place of NaN is inside any region. */
    void addTo(Blend blend, double x, double z, double time) {
        if (time < start()) {
            blend.changesAt(start());
            return;
        }
        long tick = tickUpTo(time);
        int index = (int) (tick - firstTick);
        int run = index / RUN;
        boolean whole = (run + 1) * RUN < samples.length;
        if (whole && last.disc != null && misses(run, x, z, 0)) {
            blend.changesAt((firstTick + (run + 1L) * RUN) * step);
            return;
        }
        blend.changesAt(time);
        Sample before = samples[index];
        boolean onTick = time == tick * step;
        // The water replays thousands of ticks for each node, and needs nothing between them.
        Sample after = onTick ? before : index + 1 < samples.length ? samples[index + 1] : last;
        double phase = onTick ? 0 : (time - tick * step) / Math.min(step, until - tick * step);
        double reach = before.disc == null || after.disc == null || Double.isNaN(x)
                ? 1
                : before.disc.weightOnWayTo(after.disc, phase, x, z);
        if (reach > 0) {
            Mix early = before.mix.value();
            Mix late = after.mix.value();
            blend.add(early, blend.natural * reach * (1 - phase));
            if (!onTick) {
                blend.add(late, blend.natural * reach * phase);
            }
            blend.natural *= 1 - reach + reach * Curves.lerp(early.natural(), late.natural(), phase);
        }
    }

    /** Returns the last sample that is not after a time before its end, or else the first. */
    Sample sampleUpTo(double time) {
        return samples.length == 0 ? last : samples[index(Math.min(tickUpTo(time), endTick() - 1))];
    }

    /** Returns the first time, from one before its end, at which the mix stands still for a while; or else its end. */
    double restFrom(double time) {
        int from = index(tickUpTo(time));
        for (int i = from + 1; i < samples.length; i++) {
            if (!samples[i].mix.equals(samples[from].mix)) {
                from = i;
            } else if (i - from == AT_REST) {
                return Math.max(time, (firstTick + from) * step);
            }
        }
        return until;
    }

    /** See {@link WeatherField#hasEdgeIn}. */
    boolean hasEdgeIn(double x, double z, double side, double spacing, double from, double to) {
        int end = index(tickUpTo(to) + 1);
        int i = index(tickUpTo(from));
        while (i < end) {
            Region disc = samples[i].disc;
            if (disc == null || misses(i / RUN, x, z, side)) {
                i = (i / RUN + 1) * RUN;
            } else if (disc.hasEdgeIn(x, z, side, spacing)
                    && samples[i].mix.value().natural() < 1) {
                return true;
            } else {
                i++;
            }
        }
        return false;
    }

    private long tickUpTo(double time) {
        long tick = Math.round(time / step);
        return tick * step > time ? tick - 1 : tick;
    }

    private int index(long tick) {
        return (int) Math.max(0, Math.min(samples.length, tick - firstTick));
    }

    private boolean misses(int run, double x, double z, double side) {
        int at = 4 * run;
        return x + side < boxes[at] || z + side < boxes[at + 1] || x > boxes[at + 2] || z > boxes[at + 3];
    }

    private void widen(int run, Region disc) {
        double reach = disc.radius() + disc.fade();
        int at = 4 * run;
        boxes[at] = Math.min(boxes[at], disc.x() - reach);
        boxes[at + 1] = Math.min(boxes[at + 1], disc.z() - reach);
        boxes[at + 2] = Math.max(boxes[at + 2], disc.x() + reach);
        boxes[at + 3] = Math.max(boxes[at + 3], disc.z() + reach);
    }
}
