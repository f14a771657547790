package dev.petrichor.render.internal.surface;

import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.shelter.ShelterMap;

/** How much of the lying snow one drawn thing holds: none if it is alive, is water, or has been going fast. */
final class SnowHold {
    // In m/s. Above this the air takes snow off, and all of it over so many metres. Both are tuned by eye.
    private static final double STILL_SPEED = 3;
    private static final double BLOWN_OFF_METRES = 10;
    // A jump is no speed.
    private static final double FASTEST = 150;
    // Snow lies again this much more slowly than a film forms.
    private static final double REGROWTH = 0.1;

    private static final double FLAT = 0.1;
    private static final double BESIDE_METRES = 0.15;
    private static final double LOWEST_BANK_METRES = 0.3;

    private double share = 1;

    private boolean water;
    private double seconds = Double.NaN;
    private double soaked;
    private double x;
    private double z;
    // Not the map itself, which would be kept alive.
    private int mapHash;

    double share() {
        return water ? 0 : share;
    }

    /** Takes the game's seconds, and how far a film could have soaked by now. */
    void follow(DrawnObject object, SceneOrigin origin, ShelterMap map, double nowSeconds, double nowSoaked) {
        double nowX = origin.metresX(object.world(0, 3));
        double nowZ = origin.metresZ(object.world(2, 3));
        double passed = nowSeconds - seconds;
        double way = Math.hypot(nowX - x, nowZ - z);
        double speed = way < FASTEST * passed ? way / passed : 0;
        if (object.isAnimated()) {
            share = 0;
        } else if (speed > STILL_SPEED) {

            share = Math.max(0, share - (speed - STILL_SPEED) * passed / BLOWN_OFF_METRES);
        } else {
            share = Math.min(1, share + REGROWTH * Math.max(0, nowSoaked - soaked));
        }

        seconds = nowSeconds;
        soaked = nowSoaked;
        x = nowX;
        z = nowZ;
        if (mapHash != System.identityHashCode(map)) {
            mapHash = System.identityHashCode(map);
            water = object.isSeenThrough() && liesInABasin(object, origin, map);
        }
    }

    /** A clear, level sheet is water if it has banks, or nothing at all, on most sides. A glass roof has a drop there. */
    private static boolean liesInABasin(DrawnObject object, SceneOrigin origin, ShelterMap map) {
        float narrowest = Math.min(object.halfSize(0), object.halfSize(2));
        if (!(object.halfSize(1) < FLAT * narrowest) || !origin.isInWorld(object.halfSize(0), 0, object.halfSize(2))) {
            return false;
        }
        double beside = BESIDE_METRES * origin.unitsPerMetre();
        int banks = 0;
        for (int side = 0; side < 4; side++) {
            int axis = side < 2 ? 0 : 2;
            double out = (side % 2 == 0 ? -1 : 1) * (object.halfSize(axis) + beside);
            double height = map.surfaceHeightAt(
                    origin.x() + object.middle(0) + (axis == 0 ? out : 0),
                    origin.z() + object.middle(2) + (axis == 2 ? out : 0));
            boolean bank = height > object.middle(1) - LOWEST_BANK_METRES * origin.unitsPerMetre();
            banks += bank || Double.isInfinite(height) ? 1 : 0;
        }
        return banks >= 3;
    }
}
