package dev.petrichor.workshop.level.model;

import com.jme3.math.Matrix3f;
import com.jme3.math.Matrix4f;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A jME transform cannot shear, and one that mirrors turns faces inside out. Such a matrix goes into the vertices. */
final class TransformBaking {
    /** A few roundings of a float. */
    private static final float TOLERANCE = 2e-6f;

    private TransformBaking() {}

    /** Returns the matrix as a translation, rotation and positive scale, if it is one. */
    static Optional<Transform> asTransform(Matrix4f matrix) {
        Matrix3f linear = matrix.toRotationMatrix();
        if (!(linear.determinant() > 0)) {
            return Optional.empty();
        }
        Vector3f scale = matrix.toScaleVector();
        Quaternion rotation = new Quaternion().fromRotationMatrix(linear).normalizeLocal();
        for (int axis = 0; axis < 3; axis++) {
            Vector3f wanted = linear.getColumn(axis).divideLocal(scale.get(axis));
            if (!(wanted.distance(rotation.getRotationColumn(axis)) < TOLERANCE)) {
                return Optional.empty();
            }
        }
        return Optional.of(new Transform(matrix.toTranslationVector(), rotation, scale));
    }

    static Shape apply(Matrix4f matrix, Shape shape) {
        Matrix3f linear = matrix.toRotationMatrix();
        float handedness = linear.determinant() < 0 ? -1 : 1;
        // The cofactors turn normals as the inverse transpose does, and exist for a matrix that squashes flat too.
        Matrix3f cofactors = new Matrix3f();
        for (int axis = 0; axis < 3; axis++) {
            Vector3f across = linear.getColumn((axis + 1) % 3).cross(linear.getColumn((axis + 2) % 3));
            cofactors.setColumn(axis, across.multLocal(handedness));
        }
        float[] positions = Objects.requireNonNull(map(shape.positions(), 3, point -> matrix.mult(point, point)));
        int[] indices = shape.indices().clone();
        for (int at = 0; handedness < 0 && at < indices.length; at += 3) {
            indices[at + 1] = shape.indices()[at + 2];
            indices[at + 2] = shape.indices()[at + 1];
        }
        float[] tangents =
                map(shape.tangents(), 4, along -> linear.multLocal(along).normalizeLocal());
        for (int at = 3; tangents != null && at < tangents.length; at += 4) {
            tangents[at] *= handedness;
        }
        float[] normals =
                map(shape.normals(), 3, out -> cofactors.multLocal(out).normalizeLocal());
        return new Shape(positions, indices, normals, tangents, shape.uv(), shape.occlusionUv(), shape.colours());
    }

    /** Returns a copy in which the first three numbers of each vertex have been changed as a vector. */
    private static float @Nullable [] map(float @Nullable [] values, int width, Consumer<Vector3f> change) {
        if (values == null) {
            return null;
        }
        float[] changed = values.clone();
        Vector3f vector = new Vector3f();
        for (int at = 0; at < changed.length; at += width) {
            change.accept(vector.set(changed[at], changed[at + 1], changed[at + 2]));
            changed[at] = vector.x;
            changed[at + 1] = vector.y;
            changed[at + 2] = vector.z;
        }
        return changed;
    }
}
