package dev.petrichor.jme.mesh;

import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import dev.petrichor.mesh.CrossSection;
import dev.petrichor.mesh.Extruder;
import java.nio.FloatBuffer;
import org.jspecify.annotations.Nullable;

/** An {@link Extruder} that writes into an ordinary engine mesh: a pipe, a rail, a road, a ribbon. */
public final class Extrusion {
    private final Extruder extruder;
    private final Mesh mesh = new Mesh();

    /** Makes room for paths of up to a number of points, at least 2. Until the first sweep nothing shows. */
    public Extrusion(CrossSection section, Extruder.Hold hold, int capacity) {
        extruder = new Extruder(section, hold, capacity);
        mesh.setBuffer(VertexBuffer.Type.Position, 3, extruder.positions());
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, extruder.normals());
        mesh.setBuffer(VertexBuffer.Type.Tangent, 4, extruder.tangents());
        mesh.setBuffer(VertexBuffer.Type.TexCoord, 2, extruder.texCoords());
        mesh.setDynamic();
        mesh.setBuffer(VertexBuffer.Type.Index, 3, extruder.indices());
        mesh.updateBound();
    }

    /** Returns the mesh, which is the same object, with the same buffers, after every sweep. */
    public Mesh mesh() {
        return mesh;
    }

    /**
     * Does {@link Extruder#sweep} and updates the mesh, allocating nothing. Then call {@code updateModelBound} on the
     * geometry that shows it.
     */
    public void sweep(float[] path, float @Nullable [] scales, int points) {
        extruder.sweep(path, scales, points);
        fill(mesh, VertexBuffer.Type.Position, extruder.positions());
        fill(mesh, VertexBuffer.Type.Normal, extruder.normals());
        fill(mesh, VertexBuffer.Type.Tangent, extruder.tangents());
        fill(mesh, VertexBuffer.Type.TexCoord, extruder.texCoords());
        mesh.clearCollisionData();
    }

    static void fill(Mesh mesh, VertexBuffer.Type type, float[] values) {
        VertexBuffer buffer = mesh.getBuffer(type);
        ((FloatBuffer) buffer.getData()).clear().put(values).flip();
        buffer.setUpdateNeeded();
    }
}
