package dev.petrichor.render.internal.depth;

import static dev.petrichor.render.internal.depth.DepthRaster.RISE_X;

import java.util.Arrays;

/**
 * Finds where the edge of a shadow crosses the line between two rays, as a silhouette map does (Sen, Cammarano and Hanrahan
 * 2003). Lengths are in texels. The upper ray of a pair is the one that stops higher. Axis 0 runs along X, and 1 along Z.
 */
final class Crossings {
    // A ray that stops this far above its neighbour's plane is on something else.
    private static final double STEP = 0.35;

    // The foot of a wall counts however low it is.
    private static final double WALL_STEP = 0.01;

    // A line between two rays is covered in this many parts.
    private static final int PARTS = 24;

    /**
     * For each axis and each ray, where an edge lies on the way to the next ray: from 0 to 1, and negative if that next ray
     * is the upper. 0 is none.
     */
    final float[][] places;

    /** Each crossing's ray, times two, plus its axis. */
    int[] found = new int[1024];

    int count;

    private final DepthRaster raster;
    private final TriangleSpans spans = new TriangleSpans();

    // For each axis and each ray with a crossing, a bit for each part that something over the lower ray's surface
    // covers.
    private final int[][] covered;

    Crossings(DepthRaster raster, int capacity) {
        this.raster = raster;
        places = new float[2][capacity];
        covered = new int[2][capacity];
    }

    void find() {
        for (int i = 0; i < count; i++) {
            places[found[i] & 1][found[i] >> 1] = 0;
        }
        count = 0;
        int width = raster.width;
        int[] owners = raster.owners;
        for (int row = 0; row < raster.depth - 1; row++) {
            for (int at = row * width; at < (row + 1) * width - 1; at++) {
                if (owners[at] != owners[at + 1]) {
                    examine(at, 0, at - row * width, row);
                }
                if (owners[at] != owners[at + width]) {
                    examine(at, 1, row, at - row * width);
                }
            }
        }
        // The upper ray's triangle may be followed by others of the same roof.
        for (int record = DepthRaster.RECORD; count > 0 && record < raster.recorded; record += DepthRaster.RECORD) {
            if (!raster.isSmall(record)) {
                cover(record, 0);
                cover(record, 1);
            }
        }
        for (int i = 0; i < count; i++) {
            extend(found[i] >> 1, found[i] & 1);
        }
    }

    int upper(int at, int axis) {
        return places[axis][at] > 0 ? at : at + raster.stride(axis);
    }

    int lower(int at, int axis) {
        return places[axis][at] > 0 ? at + raster.stride(axis) : at;
    }

    private void examine(int at, int axis, int along, int line) {
        int next = at + raster.stride(axis);
        int sign = raster.heights[at] > raster.heights[next] ? 1 : -1;
        int upper = sign > 0 ? at : next;
        int lower = sign > 0 ? next : at;
        int owner = raster.owners[upper];
        double step = raster.heights[upper] - raster.surface(lower, axis, -sign);
        boolean edge =
                step > STEP || (step > WALL_STEP && raster.isWall(owner) && !raster.isWall(raster.owners[lower]));
        if (!edge || raster.heights[lower] > DepthFrame.RANGE) {
            return;
        }
        // The share of the way at which the upper ray's triangle ends, or sinks into the lower's.
        spans.set(raster.records, owner, axis, 0);
        spans.cut(line);
        double share = sign > 0 ? spans.to - along : along + 1 - spans.from;
        // Triangles under a texel across are mostly not seen, so where one ends says little of where its roof does.
        share = raster.isSmall(owner) ? Math.max(share, 0.5) : share;
        double sunk = raster.heights[lower] - raster.heights[upper] - sign * raster.records[owner + RISE_X + axis];
        share = sunk > 0 ? Math.min(share, step / (step + sunk)) : share;
        setPlace(at, axis, sign, share);
        covered[axis][at] = 0;
        found = count == found.length ? Arrays.copyOf(found, 2 * count) : found;
        found[count++] = 2 * at + axis;
    }

    private void setPlace(int at, int axis, int sign, double share) {
        double held = share > 1e-4 ? Math.min(share, 1 - 1e-4) : 1e-4;
        places[axis][at] = (float) (sign > 0 ? held : held - 1);
    }

    private void cover(int record, int axis) {
        spans.set(raster.records, record, axis, axis == 0 ? raster.depth : raster.width);
        for (int line = spans.firstLine; line <= spans.lastLine; line++) {
            spans.cut(line);
            double first = Math.floor(spans.from);
            double last = Math.floor(spans.to);
            cover(record, axis, line, first);
            if (last > first) {
                cover(record, axis, line, last);
            }
        }
    }

    /** Takes the ray before the stretch of a line in which a triangle begins or ends. */
    private void cover(int record, int axis, int line, double along) {
        if (along < 0 || along >= (axis == 0 ? raster.width : raster.depth)) {
            return;
        }
        int at = line * raster.stride(1 - axis) + ((int) along) * raster.stride(axis);
        float place = places[axis][at];
        if (place == 0) {
            return;
        }
        double from = Math.max(0, spans.from - along);
        double to = Math.min(1, spans.to - along);
        // It must be above the lower surface at its end on that side.
        double end = place > 0 ? to : from;
        double height = raster.heightOf(record, axis == 0 ? along + end : line, axis == 0 ? line : along + end);
        int lower = lower(at, axis);
        if (height > Math.max(raster.heights[lower], raster.surface(lower, axis, place > 0 ? end - 1 : end)) + STEP) {
            covered[axis][at] |= (-1 << (int) (from * PARTS + 0.5)) & ~(-1 << (int) (to * PARTS + 0.5));
        }
    }

    /** Moves a crossing on over the parts that are covered without a gap. */
    private void extend(int at, int axis) {
        float place = places[axis][at];
        double share = place > 0 ? place : 1 + place;
        int fromUpper = place > 0 ? covered[axis][at] : Integer.reverse(covered[axis][at]) >>> (Integer.SIZE - PARTS);
        int known = (int) (share * PARTS + 0.5);
        int more = Integer.numberOfTrailingZeros(~(fromUpper >>> known));
        if (more > 0) {
            setPlace(at, axis, place > 0 ? 1 : -1, (known + more) / (double) PARTS);
        }
    }
}
