package dev.petrichor.render.internal.depth;

/** Where a triangle begins and ends on each row of rays, or on each column. */
final class TriangleSpans {
    // In texels. Triangles overlap by this, so that no ray slips between two.
    private static final double OVERLAP = 1e-6;

    /** The lines that it crosses, both included. */
    int firstLine;

    int lastLine;

    /** Its ends on the line that was last cut. */
    double from;

    double to;

    // Its corners in the order of the lines: where each is across and along them, and how its three edges slant.
    private double lowLine;
    private double middleLine;
    private double lowAlong;
    private double middleAlong;
    private double longSlant;
    private double lowSlant;
    private double highSlant;

    static int first(double least) {
        return Math.max(0, (int) Math.ceil(least - OVERLAP));
    }

    static int last(double most, int count) {
        return Math.min(count - 1, (int) Math.floor(most + OVERLAP));
    }

    /**
     * Takes X, Y and Z of three corners.
     *
     * @param axis 0 for rows, and 1 for columns
     * @param lines how many of those there are
     */
    void set(double[] corners, int at, int axis, int lines) {
        int across = 2 - 2 * axis;
        int low = corners[at + across] <= corners[at + 3 + across] ? at : at + 3;
        int high = 2 * at + 3 - low;
        int middle = at + 6;
        if (corners[middle + across] < corners[low + across]) {
            middle = low;
            low = at + 6;
        } else if (corners[middle + across] > corners[high + across]) {
            middle = high;
            high = at + 6;
        }
        lowLine = corners[low + across];
        middleLine = corners[middle + across];
        lowAlong = corners[low + 2 * axis];
        middleAlong = corners[middle + 2 * axis];
        double highLine = corners[high + across];
        double highAlong = corners[high + 2 * axis];
        longSlant = slant(highAlong - lowAlong, highLine - lowLine);
        lowSlant = slant(middleAlong - lowAlong, middleLine - lowLine);
        highSlant = slant(highAlong - middleAlong, highLine - middleLine);
        firstLine = Math.max(0, (int) Math.ceil(lowLine));
        lastLine = Math.min(lines - 1, (int) Math.floor(highLine));
    }

    private static double slant(double along, double across) {
        return across > 0 ? along / across : 0;
    }

    void cut(int line) {
        double onLong = lowAlong + (line - lowLine) * longSlant;
        double onShort = middleAlong + (line - middleLine) * (line < middleLine ? lowSlant : highSlant);
        from = onLong < onShort ? onLong : onShort;
        to = onLong < onShort ? onShort : onLong;
    }
}
