package dev.petrichor.render.internal.depth;

import static dev.petrichor.render.internal.depth.DepthRaster.RISE_X;
import static dev.petrichor.render.internal.depth.DepthRaster.RISE_Z;

import dev.petrichor.shelter.geometry.Occluder;
import dev.petrichor.shelter.internal.exposure.Scatter;
import java.util.Arrays;

/**
 * Works out, from the {@link Crossings}, each ray's distance to the nearest edge of a shadow, and the rain that scatters in
 * under a roof. Lengths are in texels.
 */
final class DepthEdges {
    // The foot of a wall is raised to this, which is more than shaders forgive a floor.
    private static final float WALL_FOOT = 0.6f;

    // The flattest rain climbs that and a decal within this many rays.
    private static final int FOOT_RAYS = 3;

    // From one line to the next an edge moves at most this far, or else the lines of the other axis cross it better.
    private static final double MOST_SLANT = 1.2;

    // The soft edge is marked this far beyond its end, so that all four rays around a point in it are.
    private static final double TAIL = 1.5;

    // A narrower soft edge than this is under a pixel, and a coarser page could take a window for an open side.
    private static final double LEAST_SOFT = 0.2;
    private static final double LEAST_WIDEST = 0.45;

    /** For each ray, from 0 for no edge within reach to {@link DepthTexel#MOST_SHARE} on one. */
    final byte[] nearness;

    /** For each ray, 0 or what {@link DepthTexel#scattered} gives. */
    final short[] scattered;

    private final DepthRaster raster;

    private final Crossings crossings;
    private final LowRoofs lowRoofs;

    DepthEdges(DepthRaster raster, int capacity) {
        this.raster = raster;
        nearness = new byte[capacity];
        scattered = new short[capacity];
        crossings = new Crossings(raster, capacity);
        lowRoofs = new LowRoofs(raster, capacity);
    }

    /** Returns how many rays away an edge can still change a texel. */
    static int reach(double widest) {
        return 2 + FOOT_RAYS + (widest < LEAST_WIDEST ? 0 : (int) Math.ceil(widest * Math.hypot(1, MOST_SLANT) + TAIL));
    }

    /** Takes the greatest width of a soft edge, which may be 0. */
    void find(Occluder occluder, DepthPage page, double widest) {
        Arrays.fill(nearness, 0, raster.width * raster.depth, (byte) 0);
        Arrays.fill(scattered, 0, raster.width * raster.depth, (short) 0);
        crossings.find();
        for (int i = 0; i < crossings.count; i++) {
            mark(occluder, crossings.found[i] >> 1, crossings.found[i] & 1, widest);
        }
        float foot = WALL_FOOT + (float) page.decalSlack;
        lowRoofs.find(occluder, page, foot);
        for (int i = 0; i < crossings.count; i++) {
            raiseFoot(crossings.found[i] >> 1, crossings.found[i] & 1, foot);
        }
        lowRoofs.raise();
    }

    private void mark(Occluder occluder, int at, int axis, double widest) {
        double place = Math.abs(crossings.places[axis][at]);
        int aside = raster.stride(1 - axis);
        double before = slant(at, axis, -aside);
        double after = slant(at, axis, aside);
        double slant = Double.isNaN(before) || Math.abs(after) < Math.abs(before) ? after : before;
        double cosine = Double.isNaN(slant) ? 1 : 1 / Math.sqrt(1 + slant * slant);
        markPair(at, axis, place, cosine);
        if (!Double.isNaN(before)) {
            markPair(at - aside, axis, place + before, cosine);
        }
        if (!Double.isNaN(after)) {
            markPair(at + aside, axis, place + after, cosine);
        }
        if (widest >= LEAST_WIDEST) {
            scatter(occluder, at, axis, cosine, widest);
        }
    }

    /** Slanting rain meets a wall ever lower toward its foot, and the floor behind would pass for being on top of that. */
    private void raiseFoot(int at, int axis, float foot) {
        int lower = crossings.lower(at, axis);
        int upper = crossings.upper(at, axis);
        float least = (float) raster.surface(lower, axis, upper < lower ? -1 : 1) + foot;
        if (raster.heights[upper] > least + 1 || raster.isWall(raster.owners[lower])) {
            return;
        }
        for (int i = 0; i < 3 * FOOT_RAYS; i++) {
            int ray = upper + (i % 3 - 1) * raster.stride(1 - axis) + i / 3 * (upper - lower);
            if (ray >= 0
                    && ray < raster.width * raster.depth
                    && raster.heights[ray] > least - foot
                    && raster.isWall(raster.owners[ray])) {
                raster.heights[ray] = Math.max(raster.heights[ray], least);
            }
        }
    }

    /** Returns how far the same edge has moved on a neighbouring line, or NaN if it is not there. */
    private double slant(int at, int axis, int aside) {
        float[] along = crossings.places[axis];
        double least = Double.NaN;
        for (int offset = -1; offset <= 1; offset++) {
            int other = at + aside + offset * raster.stride(axis);
            if (other >= 0 && other < along.length && along[other] * along[at] > 0) {
                double moved = offset + Math.abs(along[other]) - Math.abs(along[at]);
                least = Math.abs(moved) <= MOST_SLANT && !(Math.abs(least) < Math.abs(moved)) ? moved : least;
            }
        }
        return least;
    }

    private void markPair(int first, int axis, double place, double cosine) {
        for (int i = 0; i < 2; i++) {
            int ray = first + i * raster.stride(axis);
            if (ray >= 0 && ray < nearness.length) {
                nearness[ray] = (byte) Math.max(nearness[ray], DepthTexel.nearness(Math.abs(i - place) * cosine));
            }
        }
    }

    /** Carries the lower ray's surface on under the roof, as far as a ray along it finds no wall. */
    private void scatter(Occluder occluder, int at, int axis, double cosine, double widest) {
        int sign = crossings.places[axis][at] > 0 ? 1 : -1;
        int lower = crossings.lower(at, axis);
        int inward = -sign * raster.stride(axis);
        double toEdge = sign > 0 ? 1 - crossings.places[axis][at] : -crossings.places[axis][at];
        int owner = raster.owners[lower];
        double rise = -sign * raster.records[owner + RISE_X + axis];
        double riseX = raster.records[owner + RISE_X];
        double riseZ = raster.records[owner + RISE_Z];
        double steepness = Math.sqrt(riseX * riseX + riseZ * riseZ);
        double floor = raster.heights[lower];
        double soft = Math.min(widest, Scatter.PER_HEIGHT * (raster.heights[lower + inward] - floor - rise * toEdge));
        if (soft < LEAST_SOFT || owner == DepthRaster.NOBODY || steepness > Scatter.STEEPEST) {
            return;
        }
        int column = lower % raster.width;
        int row = lower / raster.width;
        double end = toEdge + soft / cosine + TAIL;
        int line = axis == 0 ? column : row;
        int room = sign > 0 ? line : (axis == 0 ? raster.width : raster.depth) - 1 - line;

        double lifted = floor + 0.6 + 0.2 * steepness;
        double wall = raster.cast(occluder, column, lifted, row, -sign * (1 - axis), rise, -sign * axis, end);
        end = Math.min(end, wall);
        double length = Math.min(soft / cosine, wall - 1 - toEdge);
        for (int i = 1; length > 0 && i <= room && i < end; i++) {
            int ray = lower + i * inward;
            scattered[ray] =
                    (short) Math.max(scattered[ray], DepthTexel.scattered(1 - (i - toEdge) / length, floor + i * rise));
        }
    }
}
