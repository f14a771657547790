package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;

/**
 * A disc of the world that has its own weather, in metres. Where regions overlap the smaller one wins. Water on the
 * ground is kept on a lattice of 64 m, so it follows a region well only if the radius is about that or more.
 *
 * @param x the centre
 * @param z the centre
 * @param radius within this the region's weather holds fully
 * @param fade the width of the ring beyond, at least 1, over which it gives way to the weather around
 */
public record Region(double x, double z, double radius, double fade) {
    /** Checks the ranges. */
    public Region {
        Require.place(x, z);
        Require.within("radius", radius, 0, Require.FARTHEST);
        Require.within("fade", fade, 1, Require.FARTHEST);
    }

    /** Returns a region that fades over half its radius, or 64 m if that is more. */
    public static Region around(double x, double z, double radius) {
        return new Region(x, z, radius, Math.max(64, radius / 2));
    }

    double weightAt(double atX, double atZ) {
        double squared = (atX - x) * (atX - x) + (atZ - z) * (atZ - z);
        double reach = radius + fade;
        return squared >= reach * reach ? 0 : Curves.smooth(Curves.ramp(reach, radius, Math.sqrt(squared)));
    }
}
