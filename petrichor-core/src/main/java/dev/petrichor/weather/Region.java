package dev.petrichor.weather;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Require;

/**
 * A disc of the world that has its own weather, in metres. It is immutable. A {@link Director} takes equal regions for
 * the same one, and also those of one {@linkplain #named name}. Where regions overlap, the one that began smaller wins.
 *
 * @param x of its centre
 * @param z of its centre
 * @param radius the distance from the centre within which its weather holds fully
 * @param fade the width of the ring beyond the radius, over which it gives way to the weather around
 * @param name empty if it was given none
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public record Region(double x, double z, double radius, double fade, String name) {
    /** The spacing of the water's widest lattice, in metres. */
    static final double COARSEST_SPACING = 64;

    /** Metres from the centre. Tuned by eye. */
    private static final double SEEN_WHOLE = 128;

    /**
     * Checks that each value is in its range.
     * @hidden
     */
    public Region {
        Require.place(x, z);
        Require.within("radius", radius, 0, Require.FARTHEST);
        Require.within("fade", fade, 1, Require.FARTHEST);
        if (!name.isEmpty()) {
            Require.name("a region's name", name);
        }
        // Adding 0 turns a negative zero into the plain one, so that both are one place.
        x += 0.0;
        z += 0.0;
    }

    /**
     * Returns a region that fades over half its radius, or 64 m if that is more.
     *
     * @param radius from 0 to 1e10 metres
     */
    public static Region around(double x, double z, double radius) {
        return new Region(x, z, radius, Math.max(64, radius / 2), "");
    }

    /** Returns a copy that gives way to the weather around over a ring of this width, from 1 to 1e10 metres. */
    public Region withFade(double width) {
        return new Region(x, z, radius, width, name);
    }

    /**
     * Returns a copy with a name. Regions of one name are one region, which is wherever it was last given and as large,
     * so it can jump, grow and shrink.
     *
     * @param value 1 to 200 characters, with no space at either end
     */
    public Region named(String value) {
        Require.name("a region's name", value);
        return new Region(x, z, radius, fade, value);
    }

    boolean isSameAs(Region other) {
        return name.isEmpty() ? equals(other) : name.equals(other.name);
    }

    Region unnamed() {
        return new Region(x, z, radius, fade, "");
    }

    /** Returns the metres to which {@link #rounded} rounds: a power of two, so that sums of it are exact. */
    double unit() {
        return Math.scalb(1.0, Math.getExponent(Math.min(fade, COARSEST_SPACING)) - 7);
    }

    /** Returns nearly the same disc, whose path packs small. Its weight differs by less than 0.02 at any place. */
    Region rounded() {
        double unit = unit();
        return new Region(
                unit * Math.rint(x / unit),
                unit * Math.rint(z / unit),
                unit * Math.rint(radius / unit),
                unit * Math.rint(fade / unit),
                "");
    }

    double distanceTo(Region other) {
        return Math.sqrt((other.x - x) * (other.x - x) + (other.z - z) * (other.z - z));
    }

    /** Returns the widest spacing of a lattice, in metres, that still shows its shape. */
    double neededSpacing() {
        // The faintest rain soaks in the end, so the wet patch has a sharper outline than the fade. A small one is seen
        // whole.
        double reach = radius + fade;
        double forOutline = reach < SEEN_WHOLE ? Math.min(reach / 4, 4) : reach / 4;
        return Math.min(forOutline, fade < COARSEST_SPACING ? fade / 2 : fade);
    }

    /** Returns whether it needs a finer lattice than this spacing, and the ring in which it fades meets a square. */
    boolean hasEdgeIn(double left, double top, double side, double spacing) {
        double offX = Math.abs(left + side / 2 - x);
        double offZ = Math.abs(top + side / 2 - z);
        double nearX = Math.max(0, offX - side / 2);
        double nearZ = Math.max(0, offZ - side / 2);
        double farX = offX + side / 2;
        double farZ = offZ + side / 2;
        return nearX * nearX + nearZ * nearZ < (radius + fade) * (radius + fade)
                && farX * farX + farZ * farZ > radius * radius
                && neededSpacing() < spacing;
    }

    double weightAt(double atX, double atZ) {
        return weight(atX - x, atZ - z, radius, fade);
    }

    /** Returns the weight of a disc that has come a share of the way from this to another. */
    double weightOnWayTo(Region next, double share, double atX, double atZ) {
        return weight(
                atX - Curves.lerp(x, next.x, share),
                atZ - Curves.lerp(z, next.z, share),
                Curves.lerp(radius, next.radius, share),
                Curves.lerp(fade, next.fade, share));
    }

    private static double weight(double offX, double offZ, double radius, double fade) {
        double squared = offX * offX + offZ * offZ;
        double reach = radius + fade;
        return squared >= reach * reach ? 0 : Curves.smooth(Curves.ramp(reach, radius, Math.sqrt(squared)));
    }

    @Override
    public String toString() {
        return "Region[x=" + x + ", z=" + z + ", radius=" + radius + ", fade=" + fade
                + (name.isEmpty() ? "" : ", name=" + name) + "]";
    }
}
