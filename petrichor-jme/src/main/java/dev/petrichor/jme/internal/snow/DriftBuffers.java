package dev.petrichor.jme.internal.snow;

import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import dev.petrichor.render.internal.drift.DriftMesh;
import java.nio.FloatBuffer;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the engine's mesh of some snow, with all the attributes that its source's material may read. */
final class DriftBuffers {
    private static final Set<VertexBuffer.Type> COPIED = EnumSet.of(
            VertexBuffer.Type.Color,
            VertexBuffer.Type.Tangent,
            VertexBuffer.Type.Binormal,
            VertexBuffer.Type.TexCoord,
            VertexBuffer.Type.TexCoord2,
            VertexBuffer.Type.TexCoord3,
            VertexBuffer.Type.TexCoord4,
            VertexBuffer.Type.TexCoord5,
            VertexBuffer.Type.TexCoord6,
            VertexBuffer.Type.TexCoord7,
            VertexBuffer.Type.TexCoord8);

    private DriftBuffers() {}

    /** Returns null if the source is no longer what the snow was cut from. */
    static @Nullable Mesh meshOf(DriftMesh snow, Mesh source) {
        VertexBuffer positions = source.getBuffer(VertexBuffer.Type.Position);
        DriftMesh.Attribute places = floatsOf(positions);
        if (places == null || !snow.fits(places, positions.getNumElements())) {
            return null;
        }
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, snow.positions);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, snow.indices);
        DriftMesh.Attribute normals =
                isWhole(source, VertexBuffer.Type.Normal) ? floatsOf(source.getBuffer(VertexBuffer.Type.Normal)) : null;
        float[] untilted = normals == null ? new float[snow.positions.length] : snow.interpolate(normals, 3);
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, snow.tilt(untilted));
        for (VertexBuffer.Type type : COPIED) {
            if (isWhole(source, type)) {
                copy(source.getBuffer(type), snow, mesh);
            }
        }
        mesh.updateBound();
        mesh.setStatic();
        return mesh;
    }

    private static boolean isWhole(Mesh mesh, VertexBuffer.Type type) {
        VertexBuffer buffer = mesh.getBuffer(type);
        return buffer != null
                && buffer.getData() != null
                && buffer.getNumElements()
                        >= mesh.getBuffer(VertexBuffer.Type.Position).getNumElements();
    }

    private static DriftMesh.@Nullable Attribute floatsOf(@Nullable VertexBuffer buffer) {
        if (buffer == null || !(buffer.getData() instanceof FloatBuffer data)) {
            return null;
        }
        int components = buffer.getNumComponents();
        return (vertex, component) -> component < components ? data.get(vertex * components + component) : 0;
    }

    private static void copy(VertexBuffer from, DriftMesh snow, Mesh mesh) {
        int components = from.getNumComponents();
        DriftMesh.Attribute floats = floatsOf(from);
        if (floats != null) {
            mesh.setBuffer(from.getBufferType(), components, snow.interpolate(floats, components));
            return;
        }
        VertexBuffer to = new VertexBuffer(from.getBufferType());
        to.setupData(
                VertexBuffer.Usage.Static,
                components,
                from.getFormat(),
                VertexBuffer.createBuffer(from.getFormat(), components, snow.vertexCount()));
        to.setNormalized(from.isNormalized());
        for (int vertex = 0; vertex < snow.vertexCount(); vertex++) {
            from.copyElement(snow.nearest(vertex), to, vertex);
        }
        mesh.setBuffer(to);
    }
}
