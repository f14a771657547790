package dev.petrichor.benchmarks;

import java.util.stream.DoubleStream;

/**
 * The middle of some measurements, which a few stalls of the machine do not move.
 *
 * @param error half the width of its 95% interval
 */
public record Median(double value, double error) {
    /** Takes at least one. */
    public static Median of(DoubleStream measured) {
        double[] sorted = measured.sorted().toArray();
        int last = sorted.length - 1;
        // How many lie below the true median is binomial, with a deviation of half the root of their number.
        int low = Math.max(0, (int) Math.floor((last - 1.96 * Math.sqrt(sorted.length)) / 2));
        return new Median((sorted[last / 2] + sorted[sorted.length / 2]) / 2, (sorted[last - low] - sorted[low]) / 2);
    }
}
