package dev.petrichor.weather;

import dev.petrichor.internal.Curves;

/** A disc that goes straight and evenly from one place and size to another, or stands still. */
record Sweep(Region from, Region to) {
    /** The most ticks at which a place's weight is taken while the disc passes it. */
    private static final int MOST_SAMPLES = 16;

    /** The samples in the width of the fade, which are enough for its smooth curve. */
    private static final double SAMPLES_IN_A_FADE = 3;

    boolean isStill() {
        return from.equals(to);
    }

    Extent extent() {
        return Extent.of(from).with(Extent.of(to));
    }

    double neededSpacing() {
        return Math.min(from.neededSpacing(), to.neededSpacing());
    }

    /** Returns the sum of its weights at a place over some ticks, of which the first and the last are at its ends. */
    double ticksOver(double x, double z, int ticks) {
        if (ticks == 1 || isStill()) {
            return ticks * from.weightAt(x, z);
        }
        double length = from.distanceTo(to);
        double first = 0;
        double last = ticks - 1;
        if (length > 0) {
            double along = along(x, z);
            double spare = reach() * reach() - squaredDistance(x, z, along);
            if (spare <= 0) {
                return 0;
            }
            double half = Math.sqrt(spare) / length;
            first = Math.max(first, Math.ceil((along - half) * (ticks - 1)));
            last = Math.min(last, Math.floor((along + half) * (ticks - 1)));
        }
        double passing = last - first + 1;
        if (passing <= 0) {
            return 0;
        }
        double change = length + Math.abs(to.radius() - from.radius()) + Math.abs(to.fade() - from.fade());
        double fades = change * passing / ticks / Math.min(from.fade(), to.fade());
        int samples = (int) Math.min(Math.min(passing, MOST_SAMPLES), 1 + SAMPLES_IN_A_FADE * fades);
        double sum = 0;
        for (int i = 0; i < samples; i++) {
            sum += from.weightOnWayTo(to, (first - 0.5 + (i + 0.5) * passing / samples) / (ticks - 1), x, z);
        }
        return sum / samples * passing;
    }

    /** See {@link Region#hasEdgeIn}. For one that moves, it also says so of squares that the edge only comes near. */
    boolean hasEdgeIn(double left, double top, double side, double spacing) {
        if (isStill()) {
            return from.hasEdgeIn(left, top, side, spacing);
        }
        double x = left + side / 2;
        double z = top + side / 2;
        double corner = side * Math.sqrt(0.5);
        double nearest = from.distanceTo(to) > 0 ? Curves.clamp(along(x, z)) : 0;
        boolean alwaysInside = Math.sqrt(squaredDistance(x, z, 0)) + corner <= from.radius()
                && Math.sqrt(squaredDistance(x, z, 1)) + corner <= to.radius();
        return !alwaysInside
                && Math.sqrt(squaredDistance(x, z, nearest)) < reach() + corner
                && neededSpacing() < spacing;
    }

    private double reach() {
        return Math.max(from.radius() + from.fade(), to.radius() + to.fade());
    }

    /** Returns the share of the way, which may be beyond either end, at which the centre's line is nearest to a place. */
    private double along(double x, double z) {
        double wayX = to.x() - from.x();
        double wayZ = to.z() - from.z();
        return ((x - from.x()) * wayX + (z - from.z()) * wayZ) / (wayX * wayX + wayZ * wayZ);
    }

    private double squaredDistance(double x, double z, double share) {
        double offX = x - Curves.lerp(from.x(), to.x(), share);
        double offZ = z - Curves.lerp(from.z(), to.z(), share);
        return offX * offX + offZ * offZ;
    }
}
