package dev.petrichor.gdx.internal.scene;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.render.internal.scene.MeshShape;
import dev.petrichor.render.internal.scene.ShellForm;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The triangles of one part of a mesh, with the vertices from the first that it uses to the last. */
public final class MeshCopy {
    public final int firstVertex;
    public final TriangleMesh triangles;
    /** The copy's positions again, for a rig, which knows a mesh by its buffer. */
    public final FloatBuffer positions;

    final MeshShape whole;
    /** What each cutout leaves of it at each scale. */
    final Map<Object, MeshShape> cuts = new HashMap<>();

    private final int size;
    private final int meshVertices;
    private final int vertices;
    // These are the game's memory, which a shape only refers to weakly.
    private final FloatBuffer watchedVertices;
    private final @Nullable ShortBuffer watchedIndices;
    private @Nullable ShellForm form;

    /** Throws IllegalArgumentException or IndexOutOfBoundsException for a malformed one. */
    public MeshCopy(MeshPart part) {
        Mesh mesh = part.mesh;
        size = part.size;
        meshVertices = mesh.getNumVertices();
        watchedIndices = mesh.getNumIndices() == 0
                ? null
                : narrowed(mesh.getIndicesBuffer(false).duplicate(), part.offset, size)
                        .slice();
        int[] indices = triangulate(part);
        int first = indices.length == 0 ? 0 : Integer.MAX_VALUE;
        int last = -1;
        for (int index : indices) {
            first = Math.min(first, index);
            last = Math.max(last, index);
        }
        for (int i = 0; i < indices.length; i++) {
            indices[i] -= first;
        }
        firstVertex = first;
        vertices = last - first + 1;
        int stride = mesh.getVertexSize() / Float.BYTES;
        watchedVertices = narrowed(mesh.getVerticesBuffer(false).duplicate(), stride * first, stride * vertices)
                .slice();
        float[] points = read(mesh, mesh.getVertexAttribute(Usage.Position), 3);
        if (points == null) {
            throw new IllegalArgumentException("its positions are not floats");
        }
        triangles = new TriangleMesh(points, indices);
        positions = FloatBuffer.wrap(points);
        whole = new MeshShape(triangles, watchedVertices, watchedIndices);
    }

    private static <T extends Buffer> T narrowed(T buffer, int from, int count) {
        if (from < 0 || count < 0 || count > buffer.limit() - from) {
            throw new IllegalArgumentException("it reaches past the end of its mesh");
        }
        buffer.limit(from + count).position(from);
        return buffer;
    }

    private int[] triangulate(MeshPart part) {
        boolean separate = part.primitiveType == GL20.GL_TRIANGLES;
        int[] indices = new int[3 * (separate ? size / 3 : Math.max(0, size - 2))];
        for (int i = 0; i < indices.length; i++) {
            boolean hub = part.primitiveType == GL20.GL_TRIANGLE_FAN && i % 3 == 0;
            int at = separate ? i : hub ? 0 : i / 3 + i % 3;
            indices[i] = watchedIndices == null ? part.offset + at : watchedIndices.get(at) & 0xffff;
        }
        return indices;
    }

    /** Reads an attribute of its vertices, or returns null if that is missing or not of floats. */
    float @Nullable [] read(Mesh mesh, @Nullable VertexAttribute attribute, int components) {
        if (attribute == null || attribute.type != GL20.GL_FLOAT) {
            return null;
        }
        int stride = mesh.getVertexSize() / Float.BYTES;
        float[] values = new float[components * vertices];
        for (int vertex = 0; vertex < vertices; vertex++) {
            for (int i = 0; i < Math.min(components, attribute.numComponents); i++) {
                values[components * vertex + i] = watchedVertices.get(stride * vertex + attribute.offset / 4 + i);
            }
        }
        return values;
    }

    /** Goes by the sizes, and by what the search for rewritten values has found so far. */
    public boolean isOf(MeshPart part) {
        return size == part.size && meshVertices == part.mesh.getNumVertices() && !whole.isRewritten(0);
    }

    ShellForm form() {
        form = form != null ? form : ShellForm.of(triangles.positions(), triangles::indices);
        return form;
    }
}
