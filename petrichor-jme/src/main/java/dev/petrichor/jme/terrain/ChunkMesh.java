package dev.petrichor.jme.terrain;

import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.petrichor.terrain.TerrainChunks;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;

/** Buffers that fit any chunk at one level. They are passed from chunk to chunk as the camera moves. */
final class ChunkMesh {
    final Mesh mesh = new CountedMesh();

    final int level;
    private final FloatBuffer positions;
    private final FloatBuffer normals;
    private final ByteBuffer colors;
    private final FloatBuffer hollows;
    private final ShortBuffer indices;

    ChunkMesh(int level) {
        this.level = level;
        int vertices = TerrainChunks.mostVertices(level);
        positions = BufferUtils.createFloatBuffer(3 * vertices);
        normals = BufferUtils.createFloatBuffer(3 * vertices);
        colors = BufferUtils.createByteBuffer(4 * vertices);
        hollows = BufferUtils.createFloatBuffer(vertices);
        indices = BufferUtils.createShortBuffer(6 * vertices);
        mesh.setBuffer(VertexBuffer.Type.Position, 3, positions);
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, normals);
        mesh.setBuffer(VertexBuffer.Type.Color, 4, colors);
        mesh.getBuffer(VertexBuffer.Type.Color).setNormalized(true);
        mesh.setBuffer(VertexBuffer.Type.TexCoord2, 1, hollows);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices);
    }

    void writeVertices(TerrainChunks chunks, int chunk) {
        chunks.writeVertices(chunk, level, positions.clear(), normals.clear(), colors.clear(), hollows.clear());
        send(VertexBuffer.Type.Position, positions);
        send(VertexBuffer.Type.Normal, normals);
        send(VertexBuffer.Type.Color, colors);
        send(VertexBuffer.Type.TexCoord2, hollows);
    }

    void writeIndices(TerrainChunks chunks, int chunk, int[] levels) {
        chunks.writeIndices(chunk, levels, indices.clear());
        send(VertexBuffer.Type.Index, indices);
    }

    private void send(VertexBuffer.Type type, Buffer data) {
        VertexBuffer buffer = mesh.getBuffer(type);
        buffer.updateData(data.flip());
    }

    /** Takes its counts from its buffers, since the engine's updateCounts allocates. */
    private static final class CountedMesh extends Mesh {
        @Override
        public int getVertexCount() {
            return getBuffer(VertexBuffer.Type.Position).getNumElements();
        }

        @Override
        public int getTriangleCount() {
            return getBuffer(VertexBuffer.Type.Index).getNumElements();
        }

        @Override
        public int getTriangleCount(int lod) {
            return getTriangleCount();
        }
    }
}
