package dev.petrichor.weather;

import java.util.Arrays;
import java.util.List;

/** Steps of the snowpack in each of which a track asked for the same. It is immutable. */
final class Spell {
    final long first;

    /** The first step after it. */
    final long end;

    /** The parts of each step, in order of time. */
    final Leg[] legs;

    /** Of the legs that show. */
    final Extent extent;

    /** The least {@link Region#neededSpacing} of those. */
    final double neededSpacing;

    private final int ticks;

    Spell(long first, long end, List<Leg> legs) {
        this.first = first;
        this.end = end;
        this.legs = legs.toArray(new Leg[0]);
        Extent all = Extent.NOWHERE;
        double least = Double.POSITIVE_INFINITY;
        int sum = 0;
        for (Leg leg : legs) {
            Sweep sweep = leg.sweep();
            sum += leg.ticks();
            if (leg.shows()) {
                all = all.with(sweep == null ? Extent.EVERYWHERE : sweep.extent());
                least = sweep == null ? least : Math.min(least, sweep.neededSpacing());
            }
        }
        extent = all;
        neededSpacing = least;
        ticks = sum;
    }

    boolean shows() {
        return !extent.equals(Extent.NOWHERE);
    }

    /** Returns the same through other steps. */
    Spell through(long newFirst, long newEnd) {
        return newFirst == first && newEnd == end ? this : new Spell(newFirst, newEnd, Arrays.asList(legs));
    }

    boolean asksTheSameAs(Spell other) {
        return Arrays.equals(legs, other.legs);
    }

    /** Lays it beneath what a blend that is not whole holds for a place. */
    void addTo(Blend blend, double x, double z) {
        double claimed = 0;
        for (Leg leg : legs) {
            Sweep sweep = leg.sweep();
            double over = sweep == null ? leg.ticks() : sweep.ticksOver(x, z, leg.ticks());
            if (over > 0) {
                double weight = blend.natural * over / ticks;
                blend.sums[Mix.RAIN] += weight * RoundedMix.square(leg.rain());
                blend.sums[Mix.SNOW] += weight * RoundedMix.square(leg.snow());
                blend.sums[Mix.CLOUD_COVER] += weight * leg.cloudCover() / RoundedMix.SHARE_STEPS;
                blend.heldShare += weight * leg.heldShare() / RoundedMix.SHARE_STEPS;
                blend.heldDegrees += weight * leg.heldDegrees() / RoundedMix.SPEED_STEPS;
                claimed += over * (1 - RoundedMix.square(leg.natural()));
            }
        }
        blend.natural *= 1 - claimed / ticks;
    }

    /** See {@link WeatherField#hasEdgeIn}. */
    boolean hasEdgeIn(double x, double z, double side, double spacing) {
        if (neededSpacing >= spacing || extent.misses(x, z, side)) {
            return false;
        }
        for (Leg leg : legs) {
            Sweep sweep = leg.sweep();
            if (sweep != null && leg.shows() && sweep.hasEdgeIn(x, z, side, spacing)) {
                return true;
            }
        }
        return false;
    }
}
