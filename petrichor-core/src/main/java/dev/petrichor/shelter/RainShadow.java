package dev.petrichor.shelter;

/**
 * Where rain from one direction reaches in a {@link ShelterMap}: the direct shadow, with none scattered. Each query casts
 * an exact ray and allocates nothing. It is safe on any thread, and coordinates are in world units.
 */
public final class RainShadow {
    private final ShelterMap map;
    private final RainDirection direction;

    RainShadow(ShelterMap map, RainDirection direction) {
        this.map = map;
        this.direction = direction;
    }

    /** Returns the shadow of another map for the same direction. */
    public RainShadow following(ShelterMap newer) {
        return newer.equals(map) ? this : new RainShadow(newer, direction);
    }

    /** Returns the map whose shadow this is. */
    public ShelterMap map() {
        return map;
    }

    /** Returns the way the rain travels. */
    public RainDirection direction() {
        return direction;
    }

    /**
     * Returns the share of the rain that reaches a point in the air, or one that lies on open ground: 0 or 1, but for
     * cutouts.
     */
    public float exposureAt(double x, double y, double z) {
        return map.exposureAt(direction, x, y, z, 0, 0, 0);
    }

    /**
     * Returns the share that reaches a surface, 3 cm out on the side that its normal faces, or less where a roof or a wall
     * comes nearer. The normal may have any length; a zero normal is a point in the air.
     */
    public float exposureAt(double x, double y, double z, double normalX, double normalY, double normalZ) {
        return map.exposureAt(direction, x, y, z, normalX, normalY, normalZ);
    }
}
