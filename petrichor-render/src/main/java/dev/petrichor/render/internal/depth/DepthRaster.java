package dev.petrichor.render.internal.depth;

import dev.petrichor.internal.trace.RayQuery;
import dev.petrichor.internal.trace.TransformingSink;
import dev.petrichor.shelter.geometry.Occluder;
import java.util.Arrays;

/**
 * Finds the first solid triangle along each ray of a rectangle, and the cutouts above it. Only what holds a ray is
 * visited, so the cost follows the rays where triangles are smaller than texels. Coordinates count from the first ray.
 */
final class DepthRaster extends TransformingSink {
    /** The height of a ray that meets nothing. */
    static final float NOTHING = -DepthFrame.RANGE - 1;

    /** The owner of such a ray: a level plane at that height. */
    static final int NOBODY = 0;

    // An owner is a triangle's nine coordinates, followed by these.
    static final int RISE_X = 9;
    static final int RISE_Z = 10;
    private static final int LOWEST = 11;
    private static final int HIGHEST = 12;
    private static final int TERRAIN = 13;
    static final int RECORD = 14;

    // In texels.
    private static final double SMALL = 2;

    // A floor that is this near under a roof is kept for LowRoofs.
    private static final float LOW_ROOF = 2;

    final float[] heights;

    /** For each ray, the place in {@link #records} of the triangle that stops it. */
    final int[] owners;

    /** The height of the highest cutout, and the resistance of them all. Valid only if {@link #hasCutouts}. */
    final float[] cutoutTops;

    final float[] resistances;

    double[] records = new double[256 * RECORD];

    /** The length of the records. Beside the owners they hold all that may show between two rays. */
    int recorded;

    int width;
    int depth;

    private final TriangleSpans spans = new TriangleSpans();
    private final DepthFrame frame = new DepthFrame();
    private double left;
    private double back;

    // Cutouts wait until all solids are drawn: nine coordinates, then the resistance.
    private double[] waiting = new double[64 * 10];
    private int waited;

    DepthRaster(int capacity) {
        heights = new float[capacity];
        owners = new int[capacity];
        cutoutTops = new float[capacity];
        resistances = new float[capacity];
        records[LOWEST] = NOTHING;
        records[HIGHEST] = NOTHING;
    }

    void draw(Occluder occluder, DepthFrame rays, long firstU, long firstV, int columns, int rows) {
        frame.set(rays);
        left = (double) firstU;
        back = (double) firstV;
        width = columns;
        depth = rows;
        double perUnit = 1 / rays.texel;
        for (int axis = 0; axis < 3; axis++) {
            view[5 * axis] = perUnit;
        }
        view[1] = rays.slopeX * perUnit;
        view[3] = -rays.shift * perUnit - left;
        view[7] = -rays.middle * perUnit;
        view[9] = rays.slopeZ * perUnit;
        view[11] = -rays.shift * perUnit - back;
        Arrays.fill(heights, 0, width * depth, NOTHING);
        Arrays.fill(owners, 0, width * depth, NOBODY);
        recorded = RECORD;
        waited = 0;
        // The last drawing may have run out of memory halfway.
        reset();
        occluder.gather(this);
        drawCutouts();
    }

    boolean isEmpty() {
        return recorded == RECORD && !hasCutouts();
    }

    boolean hasCutouts() {
        return waited > 0;
    }

    boolean isTerrain(int owner) {
        return records[owner + TERRAIN] > 0;
    }

    int stride(int axis) {
        return axis == 0 ? 1 : width;
    }

    /** Returns the height of a ray's own triangle some way along an axis. */
    double surface(int ray, int axis, double along) {
        return heldWithin(owners[ray], heights[ray] + along * records[owners[ray] + RISE_X + axis]);
    }

    double heightOf(int record, double u, double v) {
        return heldWithin(
                record,
                records[record + 1]
                        + (u - records[record]) * records[record + RISE_X]
                        + (v - records[record + 2]) * records[record + RISE_Z]);
    }

    private double heldWithin(int record, double height) {
        double lowest = records[record + LOWEST];
        double highest = records[record + HIGHEST];
        return height < lowest ? lowest : height > highest ? highest : height;
    }

    boolean isSmall(int record) {
        double[] r = records;
        return Math.abs(r[record + 3] - r[record]) + Math.abs(r[record + 6] - r[record]) < SMALL
                && Math.abs(r[record + 5] - r[record + 2]) + Math.abs(r[record + 8] - r[record + 2]) < SMALL;
    }

    /** Returns whether a triangle is steeper than 60 degrees in the world. */
    boolean isWall(int owner) {
        double riseX = records[owner + RISE_X];
        double riseZ = records[owner + RISE_Z];
        double up = 1 - riseX * frame.slopeX - riseZ * frame.slopeZ;
        return 3 * up * up < riseX * riseX + riseZ * riseZ;
    }

    /** Returns where a ray is in the world, along X for axis 0 and along Z for axis 1, at a height of the world. */
    double across(int axis, double ray, double y) {
        return frame.across(axis, (axis == 0 ? left : back) + ray, y);
    }

    /** Returns the t of the first solid on a ray whose start and direction are given in these coordinates. */
    double cast(Occluder occluder, double u, double height, double v, double du, double rise, double dv, double far) {
        double y = frame.y(height);
        return occluder.distanceAlong(
                across(0, u, y),
                y,
                across(1, v, y),
                (du - frame.slopeX * rise) * frame.texel,
                rise * frame.texel,
                (dv - frame.slopeZ * rise) * frame.texel,
                far);
    }

    @Override
    public void footprint(double minY, double maxY, double[] out) {
        for (int axis = 0; axis < 2; axis++) {
            double first = axis == 0 ? left : back;
            double last = first + (axis == 0 ? width : depth);
            out[axis] = Math.min(frame.across(axis, first, minY), frame.across(axis, first, maxY));
            out[2 + axis] = Math.max(frame.across(axis, last, minY), frame.across(axis, last, maxY));
        }
    }

    @Override
    protected boolean wants(double minX, double minZ, double maxX, double maxZ, double maxY) {
        if (!(maxY > NOTHING && maxX >= -1 && maxZ >= -1 && minX <= width && minZ <= depth)) {
            return false;
        }
        // A long sliver may hold no ray, and yet be the edge of a roof.
        boolean holdsRay = Math.ceil(minX) <= maxX && Math.ceil(minZ) <= maxZ;
        return (holdsRay || maxX - minX >= SMALL || maxZ - minZ >= SMALL) && !isHidden(minX, minZ, maxX, maxZ, maxY);
    }

    /** Returns whether all the rays in and next to a box have stopped above it. Most of a town is under its roofs. */
    private boolean isHidden(double minX, double minZ, double maxX, double maxZ, double maxY) {
        int from = (int) Math.max(0, minX);
        int to = (int) Math.min(width - 1, maxX + 1);
        int lastRow = (int) Math.min(depth - 1, maxZ + 1);
        float top = (float) maxY + LOW_ROOF;
        for (int row = (int) Math.max(0, minZ); row <= lastRow; row++) {
            for (int at = row * width + from; at <= row * width + to; at++) {
                if (heights[at] <= top) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public void triangle(int opacity, boolean terrain) {
        if (!wants(least(0), least(2), most(0), most(2), most(1))) {
            return;
        }
        if (opacity == RayQuery.SOLID) {
            if (fill(0)) {
                records[recorded + TERRAIN] = terrain ? 1 : 0;
                recorded += RECORD;
            }
        } else if (opacity > 0 && isWithinBounds(corners[0], corners[1], corners[2])) {
            waiting = waited == waiting.length ? Arrays.copyOf(waiting, 2 * waited) : waiting;
            System.arraycopy(corners, 0, waiting, waited, 9);
            waiting[waited + 9] = RayQuery.resistanceOf(opacity);
            waited += 10;
        }
    }

    private void drawCutouts() {
        if (hasCutouts()) {
            Arrays.fill(cutoutTops, 0, width * depth, NOTHING);
            Arrays.fill(resistances, 0, width * depth, 0);
        }
        for (int at = 0; at < waited; at += 10) {
            System.arraycopy(waiting, at, corners, 0, 9);
            fill((float) waiting[at + 9]);
        }
    }

    /** Draws the triangle as a solid, or as a cutout of a resistance above 0. Returns whether it is worth a record. */
    private boolean fill(float resistance) {
        double[] c = corners;
        double area = (c[3] - c[0]) * (c[8] - c[2]) - (c[6] - c[0]) * (c[5] - c[2]);
        if (!(Math.abs(area) > 1e-12)) {
            return false;
        }
        records = recorded == records.length ? Arrays.copyOf(records, 2 * recorded) : records;
        System.arraycopy(c, 0, records, recorded, 9);
        records[recorded + RISE_X] = ((c[4] - c[1]) * (c[8] - c[2]) - (c[7] - c[1]) * (c[5] - c[2])) / area;
        records[recorded + RISE_Z] = ((c[7] - c[1]) * (c[3] - c[0]) - (c[4] - c[1]) * (c[6] - c[0])) / area;
        records[recorded + LOWEST] = least(1);
        records[recorded + HIGHEST] = most(1);
        boolean stopped = false;

        spans.set(c, 0, 0, depth);
        for (int row = spans.firstLine; row <= spans.lastLine; row++) {
            spans.cut(row);
            int from = TriangleSpans.first(spans.from);
            int to = TriangleSpans.last(spans.to, width);
            if (from <= to) {

                stopped |= fillRow(row, from, to, resistance);
            }
        }
        return stopped || !(isSmall(recorded) || (isBounded() && !isWithinBounds(c[0], c[1], c[2])));
    }

    private boolean fillRow(int row, int from, int to, float resistance) {
        double rise = records[recorded + RISE_X];
        double start = corners[1] + records[recorded + RISE_Z] * (row - corners[2]) + rise * (from - corners[0]);
        float highest = (float) records[recorded + HIGHEST];
        boolean bounded = isBounded();
        boolean stopped = false;
        int at = row * width + from;
        for (int i = 0; i <= to - from; i++, at++) {
            float height = (float) (start + rise * i);
            // The plane of a sliver says little of its height.
            height = height < highest ? height : highest;
            if (height <= heights[at] || (bounded && !isWithinBounds(from + i, height, row))) {
                continue;
            }
            if (resistance == 0) {
                heights[at] = height;
                owners[at] = recorded;
                stopped = true;
            } else {
                cutoutTops[at] = Math.max(cutoutTops[at], height);
                resistances[at] += resistance;
            }
        }
        return stopped;
    }

    private boolean isWithinBounds(double u, double height, double v) {
        double y = frame.y(height);
        return isInBounds(across(0, u, y), y, across(1, v, y));
    }
}
