package dev.petrichor.benchmarks.suite;

import dev.petrichor.benchmarks.Median;
import dev.petrichor.benchmarks.suite.Figure.Amount;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Times works of many milliseconds in turn, call by call. A shared machine's speed drifts by a third within a minute,
 * which spoils the ratio of two JMH runs, and here weighs on all alike.
 *
 * @param brief whether to run just long enough to show that it works
 */
record InterleavedTimer(boolean brief) {
    private static final double WARM_UP_SECONDS = 6;
    private static final double SECONDS = 10;
    private static final int LEAST_ROUNDS = 15;

    /** Returns the median time of each, in the same order. */
    List<Amount> time(String name, List<Supplier<?>> works) {
        System.err.println("  " + name);
        rounds(works, 1, brief ? 0 : WARM_UP_SECONDS);
        List<double[]> rounds = brief ? rounds(works, 1, 0) : rounds(works, LEAST_ROUNDS, SECONDS);
        return IntStream.range(0, works.size())
                .mapToObj(which -> Median.of(rounds.stream().mapToDouble(round -> round[which])))
                .map(millis -> new Amount(millis.value(), millis.error(), "ms"))
                .toList();
    }

    private static List<double[]> rounds(List<Supplier<?>> works, int least, double seconds) {
        List<double[]> rounds = new ArrayList<>();
        long begun = System.nanoTime();
        while (rounds.size() < least || System.nanoTime() - begun < seconds * 1e9) {
            double[] millis = new double[works.size()];
            for (int turn = 0; turn < millis.length; turn++) {
                // Each goes first as often as the others.
                int which = (rounds.size() + turn) % millis.length;
                millis[which] = millisOf(works.get(which));
            }
            rounds.add(millis);
        }
        return rounds;
    }

    private static double millisOf(Supplier<?> work) {
        // Or one would pay for another's garbage.
        System.gc();
        long start = System.nanoTime();
        Object result = work.get();
        try {
            return (System.nanoTime() - start) / 1e6;
        } finally {
            // Or the compiler may drop work whose result nobody reads.
            Reference.reachabilityFence(result);
        }
    }
}
