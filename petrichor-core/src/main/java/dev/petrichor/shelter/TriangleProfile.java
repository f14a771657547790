package dev.petrichor.shelter;

/** A triangle seen along one axis. For a slab across the first remaining axis, it gives the extent on the second. */
final class TriangleProfile {
    /** The result of {@link #cut}. */
    double low;

    double high;

    // The corners in order along the first axis, and the slopes of the edges between them.
    private double firstAt;
    private double firstValue;
    private double middleAt;
    private double middleValue;
    private double lastAt;
    private double lastValue;
    private double firstToMiddle;
    private double middleToLast;
    private double firstToLast;

    void set(double[] at, double[] value) {
        int first = at[0] <= at[1] ? 0 : 1;
        int last = 1 - first;
        int middle = 2;
        if (at[2] < at[first]) {
            middle = first;
            first = 2;
        } else if (at[2] > at[last]) {
            middle = last;
            last = 2;
        }
        firstAt = at[first];
        firstValue = value[first];
        middleAt = at[middle];
        middleValue = value[middle];
        lastAt = at[last];
        lastValue = value[last];
        firstToMiddle = slope(middleValue - firstValue, middleAt - firstAt);
        middleToLast = slope(lastValue - middleValue, lastAt - middleAt);
        firstToLast = slope(lastValue - firstValue, lastAt - firstAt);
    }

    // An edge with no run is flattened; cut includes both of its ends anyway.
    private static double slope(double rise, double run) {
        return run > 0 ? rise / run : 0;
    }

    /** Sets {@link #low} and {@link #high} for a slab that the triangle touches. */
    void cut(double slabStart, double slabEnd) {
        double from = slabStart > firstAt ? slabStart : firstAt;
        double to = slabEnd < lastAt ? slabEnd : lastAt;
        low = firstValue + (from - firstAt) * firstToLast;
        high = low;
        include(to < lastAt ? firstValue + (to - firstAt) * firstToLast : lastValue);
        include(alongShortEdges(from));
        include(alongShortEdges(to));
        if (from <= middleAt && middleAt <= to) {
            include(middleValue);
        }
    }

    private double alongShortEdges(double at) {
        return middleValue + (at - middleAt) * (at < middleAt ? firstToMiddle : middleToLast);
    }

    private void include(double value) {
        low = value < low ? value : low;
        high = value > high ? value : high;
    }
}
