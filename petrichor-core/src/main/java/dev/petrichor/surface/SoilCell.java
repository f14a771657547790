package dev.petrichor.surface;

/** A cell of a grid, as a key. */
record SoilCell(long x, long y, long z) {
    /** Returns the cubic metre that holds a point. */
    static SoilCell of(double x, double y, double z) {
        return new SoilCell((long) Math.floor(x), (long) Math.floor(y), (long) Math.floor(z));
    }

    /** A record's own hash collides all over a grid. */
    @Override
    public int hashCode() {
        return Long.hashCode(x * 0x9e3779b97f4a7c15L + y * 0xc2b2ae3d27d4eb4fL + z * 0x165667b19e3779f9L);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SoilCell that && x == that.x && y == that.y && z == that.z;
    }
}
