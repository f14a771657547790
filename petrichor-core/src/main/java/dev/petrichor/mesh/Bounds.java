package dev.petrichor.mesh;

/**
 * A box along the world's axes, in world units, whose sides may be infinite. It is empty where a minimum exceeds its
 * maximum.
 *
 * @param minX the least X in it
 * @param minY the height of its floor
 * @param minZ the least Z in it
 * @param maxX the greatest X in it
 * @param maxY the height of its top
 * @param maxZ the greatest Z in it
 */
public record Bounds(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    private static final float FAR = Float.POSITIVE_INFINITY;

    /** Holds nothing. */
    public static final Bounds EMPTY = new Bounds(FAR, FAR, FAR, -FAR, -FAR, -FAR);

    /** Holds all of space. */
    public static final Bounds EVERYWHERE = new Bounds(-FAR, -FAR, -FAR, FAR, FAR, FAR);

    /** Returns whether the box holds no point. */
    public boolean isEmpty() {
        return !(minX <= maxX && minY <= maxY && minZ <= maxZ);
    }

    /** Returns the length of the longest side, or 0 for an empty box. */
    public float longestSide() {
        return isEmpty() ? 0 : Math.max(maxX - minX, Math.max(maxY - minY, maxZ - minZ));
    }

    /** Returns the smallest box that holds both. */
    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    /** Returns what both boxes hold, which may be empty. */
    public Bounds intersection(Bounds other) {
        return new Bounds(
                Math.max(minX, other.minX),
                Math.max(minY, other.minY),
                Math.max(minZ, other.minZ),
                Math.min(maxX, other.maxX),
                Math.min(maxY, other.maxY),
                Math.min(maxZ, other.maxZ));
    }
}
