package dev.petrichor.jme.internal.wind;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.internal.device.GpuCopies;
import dev.petrichor.render.internal.plant.RiggedMesh;
import dev.petrichor.render.internal.plant.SwayFrame;
import dev.petrichor.render.internal.plant.WindShares;
import dev.petrichor.render.internal.scene.SceneBox;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One geometry that sways, with all that its draws need. */
final class SwayingPart {
    // As Sway.glsllib names them.
    private static final List<VertexBuffer.Type> RIG_TYPES =
            List.of(VertexBuffer.Type.TexCoord5, VertexBuffer.Type.TexCoord6, VertexBuffer.Type.TexCoord7);

    final Geometry geometry;
    final RiggedMesh<VertexBuffer> rigged;
    final PlantGroup group;
    final WindShares shares;

    /** Where it is filed, and its place in the list of all parts. */
    CullTree.@Nullable Entry entry;

    int number;

    private final Buffer positions;
    private final int vertices;
    private final Matrix4f place = new Matrix4f();
    private VertexBuffer[] buffers = new VertexBuffer[0];
    private VertexBuffer @Nullable [] instanceBuffers;
    private @Nullable VertexBuffer shareBuffer;
    private @Nullable VertexBuffer drawnShares;

    SwayingPart(Geometry geometry, RiggedMesh<VertexBuffer> rigged, PlantGroup group) {
        this.geometry = geometry;
        this.rigged = rigged;
        this.group = group;
        shares = new WindShares(rigged, geometry instanceof InstancedGeometry);
        positions = geometry.getMesh().getBuffer(VertexBuffer.Type.Position).getData();
        vertices = geometry.getMesh().getVertexCount();
    }

    static VertexBuffer rigBuffer(int attribute, float[] values) {
        VertexBuffer buffer = new VertexBuffer(RIG_TYPES.get(attribute));
        buffer.setupData(
                VertexBuffer.Usage.Static, 4, VertexBuffer.Format.Float, BufferUtils.createFloatBuffer(values));
        return buffer;
    }

    /** Returns whether the geometry still has the vertices that were rigged. */
    @SuppressWarnings("ReferenceEquality") // Buffer.equals would compare every vertex.
    boolean isCurrent() {
        Mesh mesh = geometry.getMesh();
        VertexBuffer buffer = mesh.getBuffer(VertexBuffer.Type.Position);
        return !rigged.isStale()
                && buffer != null
                && buffer.getData() == positions
                && mesh.getVertexCount() == vertices;
    }

    /** Brings the shares of the wind up to date for a draw. The scratch buffer has room for a matrix. */
    void updateShares(SwayFrame frame, SceneBox bound, FloatBuffer scratch) {
        if (!place.equals(geometry.getWorldMatrix())) {
            place.set(geometry.getWorldMatrix());
            shares.invalidate();
        }
        InstancedGeometry instances = geometry instanceof InstancedGeometry all ? all : null;
        FloatBuffer matrices = instances != null
                ? (FloatBuffer) instances.getTransformUserInstanceData().getData()
                : (geometry.isIgnoreTransform() ? Matrix4f.IDENTITY : place).fillFloatBuffer(scratch.clear(), true);
        int count = instances == null ? 1 : instances.getNumVisibleInstances();
        if (shares.update(frame, bound, matrices, count, group.motion().uniforms) && shares.differ()) {
            if (shareBuffer == null || shareBuffer.getNumElements() != shares.size()) {
                dispose();
                shareBuffer = new VertexBuffer(VertexBuffer.Type.TexCoord4);
                shareBuffer.setInstanced(instances != null);
                shareBuffer.setupData(
                        VertexBuffer.Usage.Dynamic,
                        1,
                        VertexBuffer.Format.Float,
                        BufferUtils.createFloatBuffer(shares.size()));
            }
            shares.write((FloatBuffer) shareBuffer.getData());
            shareBuffer.setUpdateNeeded();
        }
    }

    void dispose() {
        if (shareBuffer != null) {
            GpuCopies.free(shareBuffer);
        }
    }

    /** Returns what is drawn beside the mesh's own buffers. */
    @SuppressWarnings("ReferenceEquality")
    VertexBuffer[] buffers() {
        VertexBuffer[] ofInstances = geometry instanceof InstancedGeometry all ? all.getAllInstanceData() : null;
        VertexBuffer ofShares = shares.differ() ? shareBuffer : null;
        if (buffers.length == 0 || ofInstances != instanceBuffers || ofShares != drawnShares) {
            instanceBuffers = ofInstances;
            drawnShares = ofShares;
            List<VertexBuffer> all = new ArrayList<>(rigged.buffers);
            if (ofInstances != null) {
                all.addAll(List.of(ofInstances));
            }
            if (ofShares != null) {
                all.add(ofShares);
            }
            buffers = all.toArray(VertexBuffer[]::new);
        }
        return buffers;
    }

    /** Returns how far it may sway out of its bound. For instances this is a guess, until they are padded. */
    float reach() {
        return reachOf(PlantParts.representative(geometry));
    }

    /** Widens the bounds of its instances, if it has any, and returns how far its own must be widened. */
    float padInstances(PaddedBounds bounds) {
        float reach = reachOf(geometry);
        if (geometry instanceof InstancedGeometry instances && instances.getGeometries() != null) {
            reach = 0;
            for (Geometry instance : instances.getGeometries()) {
                if (instance != null) {
                    float own = reachOf(instance);
                    bounds.pad(instance, own);
                    reach = Math.max(reach, own);
                }
            }
        }
        return reach;
    }

    private float reachOf(Geometry placed) {
        Vector3f scale = placed.getWorldScale();
        return rigged.reach * Math.max(Math.abs(scale.x), Math.max(Math.abs(scale.y), Math.abs(scale.z)));
    }
}
