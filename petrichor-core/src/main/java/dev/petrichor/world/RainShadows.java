package dev.petrichor.world;

import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The shadows of the latest map for the directions that were last asked for, and the shelters that move. */
final class RainShadows {
    /** Steps in a slope of 1. A step moves the dry edge under a roof 3 m up by 9 cm. */
    private static final int STEPS = 32;

    private static final int KEPT = 128;

    /** Each shadow that outlives its map has to be brought up to date, so only this many do. */
    private static final int KEPT_ACROSS_EDITS = 8;

    ShelterMap map;

    /** The latest first. Held softly, since one that has been cast over a whole town takes some 16 MB. */
    private final List<SoftReference<RainShadow>> shadows = new ArrayList<>();

    final List<MovingShelter> moving = new ArrayList<>();

    RainShadows(ShelterMap map) {
        this.map = map;
    }

    void follow(ShelterMap newer) {
        if (newer.equals(map)) {
            return;
        }
        shadows.subList(Math.min(shadows.size(), KEPT_ACROSS_EDITS), shadows.size())
                .clear();
        // A shadow holds its map. One for a wind that has passed would keep land that was unloaded long ago.
        for (int i = 0; i < shadows.size(); i++) {
            RainShadow shadow = shadows.get(i).get();
            if (shadow != null && !shadow.map().equals(map)) {
                shadows.set(i, new SoftReference<>(shadow.following(map)));
            }
        }
        map = newer;
    }

    void add(MovingShelter shelter) {
        if (!moving.contains(Objects.requireNonNull(shelter, "shelter"))) {
            moving.add(shelter);
        }
    }

    void remove(MovingShelter shelter) {
        moving.remove(shelter);
    }

    boolean hasMoving() {
        return !moving.isEmpty();
    }

    float exposure(RainShadow shadow, double x, double y, double z, double normalX, double normalY, double normalZ) {
        float exposure = shadow.exposureAt(x, y, z, normalX, normalY, normalZ);
        for (int i = 0; i < moving.size() && exposure > 0; i++) {
            exposure *= moving.get(i).exposureAt(shadow.direction(), x, y, z, normalX, normalY, normalZ);
        }
        return exposure;
    }

    /** Returns the most enclosed of the answers. */
    Cover cover(double x, double y, double z) {
        Cover most = map.coverAt(x, y, z);
        for (int i = 0; i < moving.size() && most != Cover.INTERIOR; i++) {
            Cover cover = moving.get(i).coverAt(x, y, z);
            most = cover == Cover.OPEN ? most : cover;
        }
        return most;
    }

    RainShadow nearest(double slopeX, double slopeZ) {
        float roundX = (float) Math.round(slopeX * STEPS) / STEPS;
        float roundZ = (float) Math.round(slopeZ * STEPS) / STEPS;
        for (int i = 0; i < shadows.size(); i++) {
            RainShadow shadow = shadows.get(i).get();
            if (shadow != null
                    && shadow.direction().slopeX() == roundX
                    && shadow.direction().slopeZ() == roundZ) {
                if (!shadow.map().equals(map)) {
                    shadow = shadow.following(map);
                    shadows.set(i, new SoftReference<>(shadow));
                }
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
