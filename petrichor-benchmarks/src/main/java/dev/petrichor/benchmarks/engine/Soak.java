package dev.petrichor.benchmarks.engine;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * A {@link BusyGame} when it is young and when it is old. Young is long enough for the half hour that the weather remembers
 * to be full.
 */
public record Soak(Age young, Age old) {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /**
     * A game at one age.
     *
     * @param megabytes the heap and direct memory that it holds
     * @param frameMicros the render thread's processor time, as a mean
     */
    public record Age(double megabytes, double frameMicros, int messageBytes) {}

    /** Plays to two ages in seconds. The frames of the old game are timed in turn with those of another that is young. */
    public static Soak of(int youngSeconds, int oldSeconds) {
        long before = HeldMemory.bytes();
        try (BusyGame old = new BusyGame()) {
            old.run(youngSeconds);
            double youngMegabytes = (bytesHeld(old) - before) / 1e6;
            int youngMessage = old.messageBytes();
            old.run(oldSeconds - youngSeconds);
            double oldMegabytes = (bytesHeld(old) - before) / 1e6;
            int oldMessage = old.messageBytes();
            try (BusyGame young = new BusyGame()) {
                young.run(youngSeconds);
                int frames = Math.min(youngSeconds, BusyGame.LAP_SECONDS) * BusyGame.FRAMES_A_SECOND;
                double youngMicros = 0;
                double oldMicros = 0;
                for (int frame = 0; frame < frames; frame++) {
                    youngMicros += microsOfAFrame(young) / frames;
                    oldMicros += microsOfAFrame(old) / frames;
                }
                return new Soak(
                        new Age(youngMegabytes, youngMicros, youngMessage),
                        new Age(oldMegabytes, oldMicros, oldMessage));
            }
        }
    }

    /**
     * A dropped mesh's copy and that copy's tree are values of weak maps. Each goes only after a collection has taken its
     * key and a frame has used the map, so one collection would count garbage.
     */
    private static long bytesHeld(BusyGame game) {
        for (int round = 0; round < 4; round++) {
            HeldMemory.bytes();
            game.run(4);
        }
        return HeldMemory.bytes();
    }

    private static double microsOfAFrame(BusyGame game) {
        long start = THREADS.getCurrentThreadCpuTime();
        game.frame();
        return (THREADS.getCurrentThreadCpuTime() - start) / 1e3;
    }
}
