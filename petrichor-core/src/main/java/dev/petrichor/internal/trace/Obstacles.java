package dev.petrichor.internal.trace;

import dev.petrichor.shelter.geometry.Occluder;

/** An occluder that answers every kind of ray. Casting one allocates nothing. */
public interface Obstacles extends Occluder {
    /** The length of a ray that has no end. Infinity would turn a zero component of its direction into NaN. */
    double ENDLESS = 1e30;

    /** Follows a ray for t from 0 to {@code far}, and returns what its query asks for. */
    double cast(Ray ray, double far);

    @Override
    default double distanceAlong(
            double x, double y, double z, double alongX, double alongY, double alongZ, double far) {
        return cast(Ray.from(x, y, z).aim(RayQuery.FIRST_SOLID, alongX, alongY, alongZ), far);
    }
}
