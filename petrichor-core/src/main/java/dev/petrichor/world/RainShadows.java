package dev.petrichor.world;

import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;

/** The shadows of one map for the directions that were last asked for. */
final class RainShadows {
    /** Steps in a slope of 1. A step moves the dry edge under a roof 3 m up by 9 cm. */
    private static final int STEPS = 32;

    private static final int KEPT = 128;

    final ShelterMap map;

    /** The latest first. Held softly, since one that has been cast over a whole town takes some 16 MB. */
    private final List<SoftReference<RainShadow>> shadows = new ArrayList<>();

    RainShadows(ShelterMap map) {
        this.map = map;
    }

    RainShadow nearest(double slopeX, double slopeZ) {
        float roundX = (float) Math.round(slopeX * STEPS) / STEPS;
        float roundZ = (float) Math.round(slopeZ * STEPS) / STEPS;
        for (int i = 0; i < shadows.size(); i++) {
            RainShadow shadow = shadows.get(i).get();
            if (shadow != null
                    && shadow.direction().slopeX() == roundX
                    && shadow.direction().slopeZ() == roundZ) {
                if (i > 0) {
                    shadows.add(0, shadows.remove(i));
                }
                return shadow;
            }
        }
        RainShadow made = map.shadowOnDemand(RainDirection.of(roundX, -1, roundZ));
        if (shadows.size() == KEPT) {
            shadows.remove(KEPT - 1);
        }
        shadows.add(0, new SoftReference<>(made));
        return made;
    }
}
