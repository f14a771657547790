package dev.petrichor.render.internal.depth;

/**
 * A lattice of parallel rays that is fixed in the world. Ray (u, v) passes through {@code (u * texel + shift, 0, v * texel
 * + shift)}, and heights count in texels from a middle height.
 */
public final class DepthFrame {
    /** Heights are kept this many texels above and below the middle. */
    public static final int RANGE = 320;

    /** In world units. */
    public double texel;

    public double shift;
    public double middle;

    /** How far a drop moves for each unit that it falls. */
    public double slopeX;

    public double slopeZ;

    public void set(double newTexel, double newShift, double newMiddle, double newSlopeX, double newSlopeZ) {
        texel = newTexel;
        shift = newShift;
        middle = newMiddle;
        slopeX = newSlopeX;
        slopeZ = newSlopeZ;
    }

    public void set(DepthFrame other) {
        set(other.texel, other.shift, other.middle, other.slopeX, other.slopeZ);
    }

    /** Returns the ray through a point, along X for axis 0 and along Z for axis 1. */
    public double ray(int axis, double across, double y) {
        return (across + slope(axis) * y - shift) / texel;
    }

    /** Returns where a ray is, along X or Z, at a height of the world. */
    public double across(int axis, double ray, double y) {
        return ray * texel + shift - slope(axis) * y;
    }

    public double slope(int axis) {
        return axis == 0 ? slopeX : slopeZ;
    }

    /** Returns the world's height for one in texels. */
    public double y(double height) {
        return middle + height * texel;
    }
}
