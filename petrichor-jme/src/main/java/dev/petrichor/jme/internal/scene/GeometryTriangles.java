package dev.petrichor.jme.internal.scene;

import com.jme3.math.Matrix4f;
import com.jme3.math.Transform;
import com.jme3.scene.BatchNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.scene.mesh.IndexBuffer;
import com.jme3.util.TempVars;
import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import java.nio.FloatBuffer;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the triangles out of one geometry. */
public final class GeometryTriangles {
    private static final Set<Mesh.Mode> TRIANGLES =
            EnumSet.of(Mesh.Mode.Triangles, Mesh.Mode.TriangleStrip, Mesh.Mode.TriangleFan);

    private GeometryTriangles() {}

    /** False for lines and points, and for the geometry that draws instances or a batch: its members count instead. */
    public static boolean hasOwn(Geometry geometry) {
        return hasAny(geometry) && !drawsOthers(geometry) && geometry.getMesh().getTriangleCount() > 0;
    }

    /** Returns whether a geometry has positions, and draws them as triangles. */
    public static boolean hasAny(Geometry geometry) {
        Mesh mesh = geometry.getMesh();
        return mesh != null && mesh.getBuffer(VertexBuffer.Type.Position) != null && TRIANGLES.contains(mesh.getMode());
    }

    // Its name is all that marks a batch's own geometry.
    private static boolean drawsOthers(Geometry geometry) {
        return geometry instanceof InstancedGeometry
                || (geometry.getParent() instanceof BatchNode
                        && geometry.getName() != null
                        && geometry.getName().contains("-batch")
                        && !geometry.isGrouped());
    }

    /** Returns whether a geometry is part of a terrain, whose mesh is redone for each level of detail. */
    public static boolean isTerrain(Geometry geometry) {
        return geometry instanceof StandsForSurface || isTerrainPatch(geometry);
    }

    // By its name, since a game need not have the engine's terrain module.
    static boolean isTerrainPatch(Geometry geometry) {
        return geometry.getClass().getName().equals("com.jme3.terrain.geomipmap.TerrainPatch");
    }

    /** Returns the buffer of positions: for a skinned mesh, those of its bind pose. */
    public static VertexBuffer positionsOf(Mesh mesh) {
        VertexBuffer buffer = mesh.getBuffer(VertexBuffer.Type.BindPosePosition);
        return buffer != null ? buffer : mesh.getBuffer(VertexBuffer.Type.Position);
    }

    /** Writes the matrix from a geometry's own space to the world, in which the scene's origin lies at a place. */
    public static double[] poseOf(Spatial spatial, double originX, double originZ, double[] out) {
        Transform place = spatial instanceof Geometry geometry && geometry.isIgnoreTransform()
                ? Transform.IDENTITY
                : spatial.getWorldTransform();
        TempVars scratch = TempVars.get();
        rowsOf(place.toTransformMatrix(scratch.tempMat4), out);
        scratch.release();
        out[3] += originX;
        out[11] += originZ;
        return out;
    }

    /** Writes a matrix as {@code Affine} has it. */
    public static double[] rowsOf(Matrix4f matrix, double[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = matrix.get(i / 4, i % 4);
        }
        return out;
    }

    /**
     * Copies the triangles in the geometry's own space, at the finest level of detail.
     *
     * @throws IllegalArgumentException if the mesh is malformed
     */
    static TriangleMesh copy(Geometry geometry) {
        if (geometry instanceof StandsForSurface standIn) {
            return standIn.copySurface();
        }
        return isTerrainPatch(geometry) ? grid(copyPositions(geometry.getMesh())) : copyAsDrawn(geometry.getMesh());
    }

    static TriangleMesh copyAsDrawn(Mesh mesh) {
        return new TriangleMesh(copyPositions(mesh), indices(mesh));
    }

    private static float[] copyPositions(Mesh mesh) {
        float[] positions = floats(positionsOf(mesh), 3);
        if (positions == null) {
            throw new IllegalArgumentException("its positions are not three floats each");
        }
        return positions;
    }

    /** A patch's vertices are a square, by rows. Its cells are cut along the other diagonal than a grid's, so mirror it. */
    private static TriangleMesh grid(float[] positions) {
        int side = (int) Math.round(Math.sqrt(positions.length / 3.0));
        float[] heights = new float[side * side];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = positions[3 * (i - i % side + side - 1 - i % side) + 1];
        }
        int last = positions.length - 3;
        return new TriangleMesh(new HeightGrid(
                        side, side, heights, -positions[last], positions[2], -positions[0], positions[last + 2]))
                .placed(-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0);
    }

    /** Returns the first few components of each vertex, or null if the buffer does not hold that many floats. */
    static float @Nullable [] floats(@Nullable VertexBuffer buffer, int each) {
        if (buffer == null || !(buffer.getData() instanceof FloatBuffer data) || buffer.getNumComponents() < each) {
            return null;
        }
        int components = buffer.getNumComponents();
        float[] values = new float[data.limit() / components * each];
        for (int i = 0; i < values.length / each; i++) {
            for (int component = 0; component < each; component++) {
                values[i * each + component] = data.get(i * components + component);
            }
        }
        return values;
    }

    public static int[] indices(Mesh mesh) {
        IndexBuffer list = mesh.getIndicesAsList();
        int[] indices = new int[list.size() / 3 * 3];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = list.get(i);
        }
        return indices;
    }
}
