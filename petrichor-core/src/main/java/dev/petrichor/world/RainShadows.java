package dev.petrichor.world;

import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import org.jspecify.annotations.Nullable;

/** The shadows of one map for the directions that were last asked for. */
final class RainShadows {
    /** Steps in a slope of 1. A step moves the dry edge under a roof 3 m up by 9 cm. */
    private static final int STEPS = 32;

    private static final int KEPT = 32;

    final ShelterMap map;

    /** The latest first. */
    private final @Nullable RainShadow[] shadows = new RainShadow[KEPT];

    RainShadows(ShelterMap map) {
        this.map = map;
    }

    RainShadow nearest(double slopeX, double slopeZ) {
        float roundX = (float) Math.round(slopeX * STEPS) / STEPS;
        float roundZ = (float) Math.round(slopeZ * STEPS) / STEPS;
        for (int i = 0; i < KEPT; i++) {
            RainShadow shadow = shadows[i];
            if (shadow != null
                    && shadow.direction().slopeX() == roundX
                    && shadow.direction().slopeZ() == roundZ) {
                return putFirst(shadow, i);
            }
        }
        return putFirst(map.shadowOnDemand(RainDirection.of(roundX, -1, roundZ)), KEPT - 1);
    }

    private RainShadow putFirst(RainShadow shadow, int vacated) {
        System.arraycopy(shadows, 0, shadows, 1, vacated);
        shadows[0] = shadow;
        return shadow;
    }
}
