package dev.petrichor.internal.trace;

import dev.petrichor.internal.Affine;
import dev.petrichor.shelter.geometry.TriangleSink;
import org.jspecify.annotations.Nullable;

/**
 * Takes triangles in a space of its own, in which X and Z run across a picture and Y is height. It belongs to one thread.
 */
public abstract class TransformingSink implements TriangleSink {
    /** From the world to the sink's space. The subclass sets it. */
    protected final double[] view = Affine.IDENTITY.clone();

    /** The triangle that is being handed over: X, Y and Z of each corner, in the sink's space. */
    protected final double[] corners = new double[9];

    // The box of the world outside which triangles do not count.
    private double @Nullable [] bounds;

    // The view, then with a moving shelter's pose, then with a mesh's placement.
    private final double[][] transforms = {view, new double[Affine.LENGTH], new double[Affine.LENGTH]};
    private int pushed;
    private double[] current = view;

    /** Returns whether anything in a box of the sink's space may matter. */
    protected abstract boolean wants(double minX, double minZ, double maxX, double maxZ, double maxY);

    /** Drops the transforms and the bounds that a gathering which failed halfway has left. */
    protected final void reset() {
        pushed = 0;
        current = view;
        bounds = null;
    }

    @Override
    public final void pushTransform(double[] matrix) {
        current = Affine.multiply(current, matrix, transforms[++pushed]);
    }

    @Override
    public final void popTransform() {
        current = transforms[--pushed];
    }

    @Override
    public final void setBounds(double @Nullable [] box) {
        bounds = box;
    }

    protected final boolean isBounded() {
        return bounds != null;
    }

    protected final boolean isInBounds(double x, double y, double z) {
        return bounds == null || Affine.contains(bounds, x, y, z);
    }

    @Override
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

    @Override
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
