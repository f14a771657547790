package dev.petrichor.internal.trace;

/** What stands in the rain's way. Casting a ray allocates nothing. */
public interface Obstacles {
    /**
     * Follows the points {@code origin + t * direction}, for t from 0 to {@code far}.
     *
     * @return what the cast asks for
     */
    double cast(Cast cast, double x, double y, double z, double alongX, double alongY, double alongZ, double far);

    /** Hands over the triangles that a sink wants, and perhaps some more. */
    void gather(TriangleSink sink);
}
