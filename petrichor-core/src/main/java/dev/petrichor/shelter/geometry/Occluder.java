package dev.petrichor.shelter.geometry;

/**
 * Triangles that stand in the rain's way.
 * @hidden
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public interface Occluder {
    /**
     * Follows the points {@code (x, y, z) + t * along} for t from 0 to {@code far}, and returns the t of the first solid
     * surface, or infinity. Allocates nothing.
     */
    double distanceAlong(double x, double y, double z, double alongX, double alongY, double alongZ, double far);

    /** Hands over the triangles that a sink wants, and perhaps some more. */
    void gather(TriangleSink sink);
}
