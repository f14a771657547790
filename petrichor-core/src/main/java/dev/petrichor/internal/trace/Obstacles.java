package dev.petrichor.internal.trace;

import dev.petrichor.shelter.geometry.Occluder;

/** An occluder that answers every kind of ray. Casting one allocates nothing. */
public interface Obstacles extends Occluder {
    /** The length of a ray that has no end. Infinity would turn a zero component of its direction into NaN. */
    double ENDLESS = 1e30;

    /**
     * Follows the points {@code origin + t * direction}, for t from 0 to {@code far}.
     *
     * @return what the query asks for
     */
    double cast(RayQuery query, double x, double y, double z, double alongX, double alongY, double alongZ, double far);

    @Override
    default double distanceAlong(
            double x, double y, double z, double alongX, double alongY, double alongZ, double far) {
        return cast(RayQuery.FIRST_SOLID, x, y, z, alongX, alongY, alongZ, far);
    }
}
