package dev.petrichor.world;

import dev.petrichor.internal.Curves;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.surface.Roofs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that keeps a world's rain off: the latest map, and the shelters that move. Points are in metres. */
final class Shelter implements Roofs {
    private static final ShelterMap OPEN_SKY = ShelterMap.empty(ShelterSettings.of(1));

    /** Steps in a slope of 1. A step moves the edge of a shadow by an eighth of its soft width, which does not show. */
    private static final int STEPS = 128;

    private static final int MOST_STEPS = 2 * STEPS;

    /** The share of the rain that gets through a canopy which gives full shade. Tuned by eye. */
    private static final double THROUGH_A_WOOD = 0.5;

    // In metres: how far a tyre's point may be off the road, and a rider's above the floor.
    private static final double ON_THE_GROUND = 0.15;
    private static final double HIGHEST_ABOARD = 2;

    ShelterMap map = OPEN_SKY;
    double unitsPerMetre = 1;
    final List<MovingShelter> moving = new ArrayList<>();
    final List<MovingShelter> movingView = Collections.unmodifiableList(moving);

    private final Set<MovingShelter> known = new HashSet<>();

    // Each direction that has been asked for, by its steps along Z and X.
    private final @Nullable RainDirection[] @Nullable [] directions = new RainDirection[2 * MOST_STEPS + 1][];

    // The last few that were asked for, since each viewer of a split screen has its own.
    private final @Nullable RainShadow[] shadows = new RainShadow[8];
    private int nextShadow;

    private boolean told;
    private boolean expected;

    /** Takes it that another map will come. */
    void expect() {
        told = false;
        expected = true;
    }

    void set(@Nullable ShelterMap newer, double units) {
        told = true;
        unitsPerMetre = units;
        if (!map.equals(newer == null ? OPEN_SKY : newer)) {
            map = newer == null ? OPEN_SKY : newer;
            // A shadow holds its map, which would keep land that was unloaded long ago.
            Arrays.fill(shadows, null);
        }
    }

    void add(MovingShelter shelter) {
        if (known.add(shelter)) {
            moving.add(shelter);
        }
    }

    void remove(MovingShelter shelter) {
        if (known.remove(shelter)) {
            // Many that leave together go in the reverse of their order.
            moving.remove(moving.lastIndexOf(shelter));
        }
    }

    boolean isOpenSky() {
        return !hasMap() && moving.isEmpty();
    }

    /** Returns the share of the rain from a direction that reaches a surface, with its soft edge; or the air. */
    float exposure(
            RainDirection rain,
            double x,
            double y,
            double z,
            double normalX,
            double normalY,
            double normalZ,
            boolean withMoving) {
        double atX = x * unitsPerMetre;
        double atY = y * unitsPerMetre;
        double atZ = z * unitsPerMetre;
        float exposure = map.softExposureAt(rain, atX, atY, atZ, normalX, normalY, normalZ);
        for (int i = 0; withMoving && i < moving.size() && exposure > 0; i++) {
            exposure *= moving.get(i).exposureAt(rain, atX, atY, atZ, normalX, normalY, normalZ);
        }
        return exposure;
    }

    /** Returns whether a point lies on or in a moving shelter, and not on the level's ground under it. */
    boolean isAboard(double x, double y, double z) {
        if (moving.isEmpty() || hasGround(x, y + ON_THE_GROUND, z, 2 * ON_THE_GROUND)) {
            return false;
        }
        // From a little above, or a point that lies in a floor would miss it.
        double atY = (y + 0.02) * unitsPerMetre;
        for (int i = 0; i < moving.size(); i++) {
            double below = moving.get(i)
                    .occluder()
                    .distanceAlong(x * unitsPerMetre, atY, z * unitsPerMetre, 0, -1, 0, HIGHEST_ABOARD * unitsPerMetre);
            if (Double.isFinite(below)) {
                return true;
            }
        }
        return false;
    }

    /** Returns how far level ground lies in the shade of leaves, from 0 to 1. Leaves are whatever lets a part of the rain through. */
    double shade(double x, double y, double z) {
        double through =
                map.exposureAt(RainDirection.DOWN, x * unitsPerMetre, y * unitsPerMetre, z * unitsPerMetre, 0, 1, 0);
        return through == 0 ? 0 : Curves.ramp(1, THROUGH_A_WOOD, through);
    }

    @Override
    public boolean isKnown() {
        return told;
    }

    @Override
    public boolean isExpected() {
        return expected;
    }

    @Override
    public boolean hasMap() {
        return !map.equals(OPEN_SKY);
    }

    @Override
    public boolean hasBlocks() {
        return map.settings().hasBlocks();
    }

    @Override
    public double pastMap(double x, double y, double z) {
        return hasMap()
                ? map.softExposureAt(
                        RainDirection.DOWN, x * unitsPerMetre, y * unitsPerMetre, z * unitsPerMetre, 0, 0, 0)
                : 1;
    }

    @Override
    public double pastMoving(double x, double y, double z) {
        double share = 1;
        for (int i = 0; i < moving.size() && share > 0; i++) {
            share *= moving.get(i)
                    .exposureAt(RainDirection.DOWN, x * unitsPerMetre, y * unitsPerMetre, z * unitsPerMetre, 0, 0, 0);
        }
        return share;
    }

    @Override
    public boolean hasGround(double x, double y, double z, double depth) {
        return hasMap()
                && map.distanceAlong(x * unitsPerMetre, y * unitsPerMetre, z * unitsPerMetre, 0, -1, 0)
                        <= depth * unitsPerMetre;
    }

    double surfaceHeight(double x, double z) {
        return map.surfaceHeightAt(x * unitsPerMetre, z * unitsPerMetre) / unitsPerMetre;
    }

    /** Returns the most enclosed of the answers. */
    Cover cover(double x, double y, double z) {
        Cover most = map.coverAt(x * unitsPerMetre, y * unitsPerMetre, z * unitsPerMetre);
        for (int i = 0; i < moving.size() && most != Cover.INTERIOR; i++) {
            Cover cover = moving.get(i).coverAt(x * unitsPerMetre, y * unitsPerMetre, z * unitsPerMetre);
            most = cover == Cover.OPEN ? most : cover;
        }
        return most;
    }

    /** Rounds a slope. It allocates only the first time that it gives a direction; threads that race make equal ones. */
    RainDirection direction(double slopeX, double slopeZ) {
        int stepsX = (int) Math.round(slopeX * STEPS);
        int stepsZ = (int) Math.round(slopeZ * STEPS);
        @Nullable RainDirection[] row = directions[MOST_STEPS + stepsZ];
        if (row == null) {
            row = new RainDirection[directions.length];
            directions[MOST_STEPS + stepsZ] = row;
        }
        RainDirection direction = row[MOST_STEPS + stepsX];
        if (direction == null) {
            direction = RainDirection.of(stepsX, -STEPS, stepsZ);
            row[MOST_STEPS + stepsX] = direction;
        }
        return direction;
    }

    synchronized RainShadow shadow(RainDirection direction) {
        for (RainShadow shadow : shadows) {
            if (shadow != null && shadow.direction().equals(direction)) {
                return shadow;
            }
        }
        RainShadow made = map.shadow(direction);
        shadows[nextShadow] = made;
        nextShadow = (nextShadow + 1) % shadows.length;
        return made;
    }
}
