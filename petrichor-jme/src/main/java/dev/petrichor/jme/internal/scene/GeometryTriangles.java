package dev.petrichor.jme.internal.scene;

import com.jme3.math.Matrix4f;
import com.jme3.scene.BatchNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.scene.mesh.IndexBuffer;
import dev.petrichor.mesh.TriangleMesh;
import java.nio.FloatBuffer;

/** Takes the triangles out of one geometry. */
public final class GeometryTriangles {
    private GeometryTriangles() {}

    /** False for lines and points, and for the geometry that draws instances or a batch: its members count instead. */
    public static boolean hasOwn(Geometry geometry) {
        Mesh mesh = geometry.getMesh();
        if (mesh == null || mesh.getBuffer(VertexBuffer.Type.Position) == null || drawsOthers(geometry)) {
            return false;
        }
        return switch (mesh.getMode()) {
            case Triangles, TriangleStrip, TriangleFan -> mesh.getTriangleCount() > 0;
            default -> false;
        };
    }

    // Its name is all that marks a batch's own geometry.
    private static boolean drawsOthers(Geometry geometry) {
        return geometry instanceof InstancedGeometry
                || (geometry.getParent() instanceof BatchNode
                        && geometry.getName() != null
                        && geometry.getName().contains("-batch")
                        && !geometry.isGrouped());
    }

    /** Returns the triangles in world space, with a skinned mesh in its bind pose. */
    public static TriangleMesh copy(Geometry geometry) {
        return copy(geometry, 0, 0);
    }

    /** Returns them likewise, for a scene whose origin lies at this place in the world. */
    static TriangleMesh copy(Geometry geometry, double originX, double originZ) {
        try {
            if (geometry instanceof StandsForSurface standIn) {
                return standIn.copySurface(originX, originZ);
            }
            float[] positions = worldPositions(geometry);
            for (int i = 0; i < positions.length; i += 3) {
                positions[i] = (float) (positions[i] + originX);
                positions[i + 2] = (float) (positions[i + 2] + originZ);
            }
            return new TriangleMesh(positions, indices(geometry.getMesh()));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new IllegalArgumentException("geometry \"" + geometry.getName() + "\": " + e.getMessage(), e);
        }
    }

    private static float[] worldPositions(Geometry geometry) {
        VertexBuffer buffer = geometry.getMesh().getBuffer(VertexBuffer.Type.BindPosePosition);
        if (buffer == null) {
            buffer = geometry.getMesh().getBuffer(VertexBuffer.Type.Position);
        }
        int components = buffer.getNumComponents();
        if (!(buffer.getData() instanceof FloatBuffer local) || components < 3) {
            throw new IllegalArgumentException("its positions are not three floats each");
        }
        Matrix4f m = geometry.isIgnoreTransform()
                ? Matrix4f.IDENTITY
                : geometry.getWorldTransform().toTransformMatrix();
        float[] world = new float[local.limit() / components * 3];
        for (int from = 0, to = 0; to < world.length; from += components, to += 3) {
            float x = local.get(from);
            float y = local.get(from + 1);
            float z = local.get(from + 2);
            world[to] = m.m00 * x + m.m01 * y + m.m02 * z + m.m03;
            world[to + 1] = m.m10 * x + m.m11 * y + m.m12 * z + m.m13;
            world[to + 2] = m.m20 * x + m.m21 * y + m.m22 * z + m.m23;
        }
        return world;
    }

    private static int[] indices(Mesh mesh) {
        IndexBuffer list = mesh.getIndicesAsList();
        int[] indices = new int[list.size() / 3 * 3];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = list.get(i);
        }
        return indices;
    }
}
