package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A disc of the world that has its own weather, in metres. It is immutable, and a {@link Director} takes equal regions
 * for the same one. Where regions overlap the smaller one wins. Water on the ground is kept on a lattice of 64 m, so it
 * follows a region well only if the radius is about that or more.
 */
public final class Region {
    private final double x;
    private final double z;
    private final double radius;
    private final double fade;

    Region(double x, double z, double radius, double fade) {
        Require.place(x, z);
        Require.within("radius", radius, 0, Require.FARTHEST);
        Require.within("fade", fade, 1, Require.FARTHEST);
        this.x = x;
        this.z = z;
        this.radius = radius;
        this.fade = fade;
    }

    /**
     * Returns a region that fades over half its radius, or 64 m if that is more.
     *
     * @param radius from 0 to 1e10 metres
     */
    public static Region around(double x, double z, double radius) {
        return new Region(x, z, radius, Math.max(64, radius / 2));
    }

    /** Returns a copy that gives way to the weather around over a ring of this width, from 1 to 1e10 metres. */
    public Region withFade(double width) {
        return new Region(x, z, radius, width);
    }

    /** Returns the x of its centre, in metres. */
    public double x() {
        return x;
    }

    /** Returns the z of its centre, in metres. */
    public double z() {
        return z;
    }

    /** Returns the metres from the centre within which its weather holds fully. */
    public double radius() {
        return radius;
    }

    /** Returns the width in metres of the ring beyond the radius, over which it gives way to the weather around. */
    public double fade() {
        return fade;
    }

    double weightAt(double atX, double atZ) {
        double squared = (atX - x) * (atX - x) + (atZ - z) * (atZ - z);
        double reach = radius + fade;
        return squared >= reach * reach ? 0 : Curves.smooth(Curves.ramp(reach, radius, Math.sqrt(squared)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Region that
                && Double.compare(x, that.x) == 0
                && Double.compare(z, that.z) == 0
                && Double.compare(radius, that.radius) == 0
                && Double.compare(fade, that.fade) == 0;
    }

    @Override
    public int hashCode() {
        return Objects.hash(x, z, radius, fade);
    }

    @Override
    public String toString() {
        return "Region[x=" + x + ", z=" + z + ", radius=" + radius + ", fade=" + fade + "]";
    }
}
