package dev.petrichor.internal.trace;

import dev.petrichor.internal.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Takes triangles in a space of its own, in which X and Z run across a picture and Y is height. It belongs to one thread.
 */
public abstract class TriangleSink {
    /** From the world to the sink's space. The subclass sets it. */
    protected final double[] view = Affine.IDENTITY.clone();

    /** The triangle that is being handed over: X, Y and Z of each corner, in the sink's space. */
    protected final double[] corners = new double[9];

    // The box of the world outside which triangles do not count.
    private double @Nullable [] bounds;

    private final double[] posed = new double[Affine.LENGTH];
    private final double[] placed = new double[Affine.LENGTH];
    private double[] outer = view;
    private double[] current = view;

    /** Returns whether anything in a box of the sink's space may matter. */
    protected abstract boolean wants(double minX, double minZ, double maxX, double maxZ, double maxY);

    /**
     * Takes the triangle in {@link #corners}.
     *
     * @param terrain whether it belongs to a grid of heights
     */
    public abstract void triangle(int opacity, boolean terrain);

    /** Writes the least and greatest X and Z of the world that can matter between two heights: four numbers. */
    public abstract void footprint(double minY, double maxY, double[] out);

    /** Takes what follows from the space of something that moves, until {@link #leavePose}. */
    public final void enterPose(double[] pose) {
        outer = Affine.multiply(view, pose, posed);
        current = outer;
    }

    public final void leavePose() {
        outer = view;
        current = view;
    }

    final void enterPlacement(double[] transform) {
        current = Affine.multiply(outer, transform, placed);
    }

    final void leavePlacement() {
        current = outer;
    }

    /** Says that what follows counts only within a box of the world, or with null everywhere. */
    public final void setBounds(double @Nullable [] box) {
        bounds = box;
    }

    protected final boolean isBounded() {
        return bounds != null;
    }

    protected final boolean isInBounds(double x, double y, double z) {
        return bounds == null || Slabs.meets(bounds, x, y, z, 1, 1, 1, 0);
    }

    /** Returns whether anything in a box may matter. */
    public final boolean wantsBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        double[] m = current;
        double halfX = (maxX - minX) / 2;
        double halfY = (maxY - minY) / 2;
        double halfZ = (maxZ - minZ) / 2;
        double x = Affine.point(m, 0, minX + halfX, minY + halfY, minZ + halfZ);
        double z = Affine.point(m, 2, minX + halfX, minY + halfY, minZ + halfZ);
        double reachX = Affine.reach(m, 0, halfX, halfY, halfZ);
        double reachZ = Affine.reach(m, 2, halfX, halfY, halfZ);
        double top =
                Affine.point(m, 1, minX + halfX, minY + halfY, minZ + halfZ) + Affine.reach(m, 1, halfX, halfY, halfZ);
        return wants(x - reachX, z - reachZ, x + reachX, z + reachZ, top);
    }

    /** Sets corner 0, 1 or 2 of the next triangle. */
    public final void corner(int corner, double x, double y, double z) {
        corners[3 * corner] = Affine.point(current, 0, x, y, z);
        corners[3 * corner + 1] = Affine.point(current, 1, x, y, z);
        corners[3 * corner + 2] = Affine.point(current, 2, x, y, z);
    }

    /** Returns the least coordinate of the triangle's corners along an axis. */
    protected final double least(int axis) {
        return Math.min(corners[axis], Math.min(corners[3 + axis], corners[6 + axis]));
    }

    protected final double most(int axis) {
        return Math.max(corners[axis], Math.max(corners[3 + axis], corners[6 + axis]));
    }
}
