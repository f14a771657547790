package dev.petrichor.jme.internal.wind;

import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One geometry that sways, with all that its draws need. */
final class SwayingPart {
    final Geometry geometry;
    final RiggedMesh rigged;
    final Stand stand;
    final Shares shares;

    /** Where it is filed, and its place in the list of all parts. */
    Groves.@Nullable Grove grove;

    int number;

    private final Buffer positions;
    private final int vertices;
    private VertexBuffer[] buffers = new VertexBuffer[0];
    private VertexBuffer @Nullable [] instanceBuffers;
    private @Nullable VertexBuffer shareBuffer;

    SwayingPart(Geometry geometry, RiggedMesh rigged, Stand stand) {
        this.geometry = geometry;
        this.rigged = rigged;
        this.stand = stand;
        shares = new Shares(geometry, rigged);
        positions = Rigger.positionsOf(geometry.getMesh());
        vertices = geometry.getMesh().getVertexCount();
    }

    /** Returns whether the geometry still has the vertices that were rigged. */
    @SuppressWarnings("ReferenceEquality") // Buffer.equals would compare every vertex.
    boolean isCurrent() {
        Mesh mesh = geometry.getMesh();
        VertexBuffer buffer = mesh.getBuffer(VertexBuffer.Type.Position);
        return !rigged.stale && buffer != null && buffer.getData() == positions && mesh.getVertexCount() == vertices;
    }

    /** Returns what is drawn beside the mesh's own buffers. */
    @SuppressWarnings("ReferenceEquality")
    VertexBuffer[] buffers() {
        VertexBuffer[] ofInstances = geometry instanceof InstancedGeometry all ? all.getAllInstanceData() : null;
        if (buffers.length == 0 || ofInstances != instanceBuffers || shares.buffer() != shareBuffer) {
            instanceBuffers = ofInstances;
            shareBuffer = shares.buffer();
            List<VertexBuffer> all = new ArrayList<>(rigged.buffers);
            if (ofInstances != null) {
                all.addAll(List.of(ofInstances));
            }
            if (shareBuffer != null) {
                all.add(shareBuffer);
            }
            buffers = all.toArray(VertexBuffer[]::new);
        }
        return buffers;
    }

    /** Returns how far it may sway out of its bound. For instances this is a guess, until they are padded. */
    float reach() {
        return reachOf(Family.spokesman(geometry));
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
        return rigged.reach
                * rigged.up.length()
                * Math.max(Math.abs(scale.x), Math.max(Math.abs(scale.y), Math.abs(scale.z)));
    }
}
