package dev.petrichor.benchmarks.engine;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/**
 * What a storm adds to a frame on the render thread, over the same scene in the engine alone. JMH cannot tell that
 * thread from the weather's others, so this reads the thread's own counters.
 *
 * @param micros its processor time, as a mean
 * @param bytes what it allocates, as a mean
 * @param allocatingShare the share of frames in which it allocates anything
 */
public record RenderThreadCost(double micros, double bytes, double allocatingShare) {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    // Frames come far faster than a game's. This leaves the background time to finish each job before the next is due.
    private static final long PAUSE_NANOS = 500_000;

    /** One scene, with and without the storm. */
    private static final class Pair {
        final StormWalk stock;
        final StormWalk storm;
        long nanos;
        long bytes;
        int allocating;

        Pair(int geometries) {
            stock = new StormWalk(geometries, false);
            storm = new StormWalk(geometries, true);
        }

        void frame() {
            long before = bytes;
            add(stock, -1);
            add(storm, 1);
            allocating += bytes > before ? 1 : 0;
        }

        private void add(StormWalk walk, int sign) {
            long bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
            long start = THREADS.getCurrentThreadCpuTime();
            walk.frame();
            nanos += sign * (THREADS.getCurrentThreadCpuTime() - start);
            bytes += sign * (THREADS.getCurrentThreadAllocatedBytes() - bytesBefore);
        }

        void reset() {
            nanos = 0;
            bytes = 0;
            allocating = 0;
        }

        RenderThreadCost finish(int frames) {
            stock.close();
            storm.close();
            if (storm.game.graphics.draws <= stock.game.graphics.draws || storm.game.speakers.plays == 0) {
                throw new IllegalStateException("the storm was not both drawn and heard, so its cost would be too low");
            }
            return new RenderThreadCost(nanos / 1e3 / frames, bytes / (double) frames, allocating / (double) frames);
        }
    }

    /** Measures scenes of some numbers of geometries in turn, frame by frame, after twice as many frames to warm up. */
    public static List<RenderThreadCost> of(int frames, int... geometries) {
        List<Pair> pairs =
                new ArrayList<>(IntStream.of(geometries).mapToObj(Pair::new).toList());
        run(pairs, 2 * frames);
        pairs.forEach(Pair::reset);
        run(pairs, frames);
        return pairs.stream().map(pair -> pair.finish(frames)).toList();
    }

    private static void run(List<Pair> pairs, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            for (int turn = 0; turn < pairs.size(); turn++) {
                // Each goes first, with the coldest caches, as often as the others.
                pairs.get((frame + turn) % pairs.size()).frame();
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }
}
