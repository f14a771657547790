package dev.petrichor.workshop.level.model;

import com.jme3.math.Matrix3f;
import com.jme3.math.Matrix4f;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import java.util.Optional;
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
        float[] positions = shape.positions().clone();
        Vector3f point = new Vector3f();
        for (int at = 0; at < positions.length; at += 3) {
            matrix.mult(point.set(positions[at], positions[at + 1], positions[at + 2]), point);
            positions[at] = point.x;
            positions[at + 1] = point.y;
            positions[at + 2] = point.z;
        }
        int[] indices = shape.indices().clone();
        for (int at = 0; handedness < 0 && at < indices.length; at += 3) {
            indices[at + 1] = shape.indices()[at + 2];
            indices[at + 2] = shape.indices()[at + 1];
        }
        float[] tangents = turn(shape.tangents(), 4, linear);
        for (int at = 3; tangents != null && at < tangents.length; at += 4) {
            tangents[at] *= handedness;
        }
        float[] normals = turn(shape.normals(), 3, cofactors);
        return new Shape(positions, indices, normals, tangents, shape.uv(), shape.occlusionUv(), shape.colours());
    }

    private static float @Nullable [] turn(float @Nullable [] directions, int width, Matrix3f matrix) {
        if (directions == null) {
            return null;
        }
        float[] turned = directions.clone();
        Vector3f direction = new Vector3f();
        for (int at = 0; at < turned.length; at += width) {
            matrix.multLocal(direction.set(turned[at], turned[at + 1], turned[at + 2]))
                    .normalizeLocal();
            turned[at] = direction.x;
            turned[at + 1] = direction.y;
            turned[at + 2] = direction.z;
        }
        return turned;
    }
}
