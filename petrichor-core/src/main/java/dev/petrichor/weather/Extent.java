package dev.petrichor.weather;

/** The rectangle of the ground outside which some discs have no effect, in metres. */
record Extent(double left, double top, double right, double bottom) {
    private static final double FAR = Double.POSITIVE_INFINITY;

    static final Extent NOWHERE = new Extent(FAR, FAR, -FAR, -FAR);
    static final Extent EVERYWHERE = new Extent(-FAR, -FAR, FAR, FAR);

    static Extent of(Region disc) {
        double reach = disc.radius() + disc.fade();
        return new Extent(disc.x() - reach, disc.z() - reach, disc.x() + reach, disc.z() + reach);
    }

    Extent with(Extent other) {
        return new Extent(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** Takes a square by its least corner. */
    boolean misses(double x, double z, double side) {
        return x + side < left || z + side < top || x > right || z > bottom;
    }
}
