package dev.petrichor.render.internal.frame;

import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;

/**
 * A camera in the scene. Its matrices have no translation, which would cost precision far from the scene's origin, so they
 * take offsets from {@link #position}.
 */
public final class ViewCamera extends UniformBlock {
    public final Uniform position = vec3();
    /** From a fragment's window coordinates, divided by their W, to its offset. */
    final Uniform windowToOffset = mat4();
    /** The left, bottom, width and height of the viewport, in pixels. */
    public final Uniform viewport = vec4();

    final Uniform rotation = mat4();
    final Uniform projection = mat4();
    final Uniform clipToOffset = mat4();

    // Gauss-Jordan elimination works on the projection and the identity side by side.
    private final double[][] rows = new double[4][8];

    public ViewCamera() {
        super("Camera");
    }

    /** Takes column-major matrices, and the viewport that was last set. The view's translation is not read. */
    public void set(float x, float y, float z, float[] view, float[] toClip) {
        position.set(x, y, z);
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 4; column++) {
                int identity = row == column ? 1 : 0;
                rotation.setEntry(row, column, row < 3 && column < 3 ? view[4 * column + row] : identity);
                projection.setEntry(row, column, toClip[4 * column + row]);
                rows[row][column] = toClip[4 * column + row];
                rows[row][4 + column] = identity;
            }
        }
        invertProjection();
        double halfWidth = 0.5 * viewport.z();
        double halfHeight = 0.5 * viewport.w();
        for (int row = 0; row < 4; row++) {
            double ofX = unproject(row, 0);
            double ofY = unproject(row, 1);
            double ofZ = unproject(row, 2);
            double shift = ofX * (1 + viewport.x() / halfWidth) + ofY * (1 + viewport.y() / halfHeight) + ofZ;
            windowToOffset.setEntry(row, 0, ofX / halfWidth);
            windowToOffset.setEntry(row, 1, ofY / halfHeight);
            windowToOffset.setEntry(row, 2, 2 * ofZ);
            windowToOffset.setEntry(row, 3, unproject(row, 3) - shift);
        }
    }

    private void invertProjection() {
        for (int column = 0; column < 4; column++) {
            for (int row = column + 1; row < 4; row++) {
                if (Math.abs(rows[row][column]) > Math.abs(rows[column][column])) {
                    double[] larger = rows[row];
                    rows[row] = rows[column];
                    rows[column] = larger;
                }
            }
            for (int row = 0; row < 4; row++) {
                double share = row == column ? 0 : rows[row][column] / rows[column][column];
                for (int i = 0; i < 8; i++) {
                    rows[row][i] -= share * rows[column][i];
                }
            }
        }
    }

    /** Works out and returns one entry of {@link #clipToOffset}. */
    private double unproject(int row, int column) {
        double sum = 0;
        for (int i = 0; i < 4; i++) {
            sum += rotation.entry(i, row) * rows[i][4 + column] / rows[i][i];
        }
        clipToOffset.setEntry(row, column, sum);
        return sum;
    }

    /** Returns one entry of the matrix that takes an offset to clip space. */
    public float offsetToClip(int row, int column) {
        float sum = 0;
        for (int i = 0; i < 4; i++) {
            sum += projection.entry(row, i) * rotation.entry(i, column);
        }
        return sum;
    }

    /** Returns a component of the unit vector along which it looks: 0 is X. */
    public float ahead(int axis) {
        return -rotation.entry(2, axis);
    }

    /** Returns the same of the unit vector toward the picture's right. */
    public float right(int axis) {
        return rotation.entry(0, axis);
    }

    /** Returns the same toward its top. */
    public float up(int axis) {
        return rotation.entry(1, axis);
    }

    /** Returns the angle from the picture's top to the way up, clockwise. */
    public double roll() {
        return Math.atan2(rotation.entry(0, 1), rotation.entry(1, 1) + 1e-3);
    }

    private float halfSize(int row) {
        return (1 + Math.abs(projection.entry(row, isParallel() ? 3 : 2))) / Math.abs(projection.entry(row, row));
    }

    /** Writes the corner and the size of its viewport, in shares of a copy of its target. */
    public void writePartOf(GpuTexture copy, Uniform out) {
        float width = copy.width();
        float height = copy.height();
        out.set(viewport.x() / width, viewport.y() / height, viewport.z() / width, viewport.w() / height);
    }

    public boolean isParallel() {
        return projection.entry(3, 2) == 0;
    }

    /** Returns the distance to the far plane. A float matrix holds that coarsely, so it errs toward farther. */
    public double far() {
        double scale = projection.entry(2, 2);
        double shift = projection.entry(2, 3);
        return isParallel() ? (shift - 1) / scale : shift / Math.min(scale + 1 + 2 * Math.ulp(1f), -1e-12);
    }

    /** Returns the distance from the middle of the picture to its corner: one unit ahead, if it is in perspective. */
    public double halfDiagonal() {
        return Math.hypot(halfSize(0), halfSize(1));
    }

    /** Returns the distance to the farthest corner of the far plane. */
    public double reach() {
        return Math.hypot(far(), halfDiagonal() * (isParallel() ? 1 : far()));
    }
}
