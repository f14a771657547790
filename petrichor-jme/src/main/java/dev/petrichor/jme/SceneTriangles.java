package dev.petrichor.jme;

import com.jme3.math.Matrix4f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.scene.mesh.IndexBuffer;
import dev.petrichor.mesh.TriangleMesh;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;

/** Copies a scene's triangles into world space, for baking a shelter map ahead of time or on a server. */
public final class SceneTriangles {
    private SceneTriangles() {}

    /**
     * Returns every triangle under the spatial once, at rest: skinned meshes are in their bind pose, and batched or
     * instanced geometry is not counted twice. Lines and points are left out.
     *
     * @throws IllegalArgumentException if a mesh is malformed; the message names its geometry
     */
    public static List<TriangleMesh> of(Spatial scene) {
        List<TriangleMesh> meshes = new ArrayList<>();
        scene.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry && hasOwnTriangles(geometry)) {
                meshes.add(copy(geometry));
            }
        });
        return meshes;
    }

    /** False for lines and points, and for geometry whose triangles another geometry stands for. */
    static boolean hasOwnTriangles(Geometry geometry) {
        Mesh mesh = geometry.getMesh();
        if (mesh == null
                || geometry instanceof InstancedGeometry
                || mesh.getBuffer(VertexBuffer.Type.Position) == null) {
            return false;
        }
        // A batch is drawn in place of its members, and only the batch survives saving with its final shape.
        if (geometry.isGrouped() && !isInstance(geometry)) {
            return false;
        }
        return switch (mesh.getMode()) {
            case Triangles, TriangleStrip, TriangleFan -> mesh.getTriangleCount() > 0;
            default -> false;
        };
    }

    private static boolean isInstance(Geometry geometry) {
        Spatial group = geometry.getParent();
        while (group != null && !(group instanceof com.jme3.scene.GeometryGroupNode)) {
            group = group.getParent();
        }
        return group instanceof com.jme3.scene.instancing.InstancedNode;
    }

    static TriangleMesh copy(Geometry geometry) {
        try {
            return new TriangleMesh(worldPositions(geometry), indices(geometry.getMesh()));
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
