package dev.petrichor.shelter;

/**
 * The way rain travels, up to 60 degrees from straight down. It is immutable.
 *
 * <p>It is held as a slope in steps of 1/1024.
 */
public final class RainDirection {
    /** Straight down. */
    public static final RainDirection DOWN = new RainDirection(0, 0);

    private static final int STEPS = 1024;
    // The tangent of 60 degrees, with room for a direction that was written to three digits.
    private static final double STEEPEST = 1.7360;

    private final int stepsX;
    private final int stepsZ;

    private RainDirection(int stepsX, int stepsZ) {
        this.stepsX = stepsX;
        this.stepsZ = stepsZ;
    }

    /**
     * Returns the direction of a vector of any length, such as a drop's velocity.
     *
     * @throws IllegalArgumentException if it does not point within 60 degrees of straight down
     */
    public static RainDirection of(double x, double y, double z) {
        double slopeX = x / -y;
        double slopeZ = z / -y;
        if (!(y < 0 && Double.isFinite(y) && Math.sqrt(slopeX * slopeX + slopeZ * slopeZ) <= STEEPEST)) {
            throw new IllegalArgumentException("the rain direction is " + x + "," + y + "," + z
                    + ", but it must point within 60 degrees of straight down (0,-1,0)");
        }
        return new RainDirection((int) Math.round(slopeX * STEPS), (int) Math.round(slopeZ * STEPS));
    }

    /** Returns how far a drop moves along X for each unit that it falls, from -1.74 to 1.74. */
    public float slopeX() {
        return stepsX / (float) STEPS;
    }

    /** Returns how far a drop moves along Z for each unit that it falls, from -1.74 to 1.74. */
    public float slopeZ() {
        return stepsZ / (float) STEPS;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RainDirection that && stepsX == that.stepsX && stepsZ == that.stepsZ;
    }

    @Override
    public int hashCode() {
        return stepsX * 4099 + stepsZ;
    }

    @Override
    public String toString() {
        return slopeX() + ",-1," + slopeZ();
    }
}
