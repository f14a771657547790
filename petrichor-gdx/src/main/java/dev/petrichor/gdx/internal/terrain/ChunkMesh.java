package dev.petrichor.gdx.internal.terrain;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.VertexAttribute;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainChunks;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;

/** Fills meshes with chunks: positions, normals, the blend of the layers' colours, and coordinates for one texture. */
public final class ChunkMesh {
    private static final int MOST = TerrainChunks.mostVertices(0);
    private static final int STRIDE = 12;

    private final TerrainChunks chunks;
    private final Color[] colors;
    private final float repeat;
    private final FloatBuffer positions = FloatBuffer.allocate(3 * MOST);
    private final FloatBuffer normals = FloatBuffer.allocate(3 * MOST);
    private final ByteBuffer weights = ByteBuffer.allocate(Terrain.MOST_LAYERS * MOST);
    private final FloatBuffer hollows = FloatBuffer.allocate(MOST);
    private final ShortBuffer indices = ShortBuffer.allocate(6 * MOST);
    private final float[] vertices = new float[STRIDE * MOST];

    /** The colours are live. The texture repeats over a length. */
    public ChunkMesh(TerrainChunks chunks, Color[] colors, float repeat) {
        this.chunks = chunks;
        this.colors = colors;
        this.repeat = repeat;
    }

    /** Makes one that fits any chunk at a level. gdx-gltf's shader refuses packed colours. */
    public static Mesh create(int level) {
        int most = TerrainChunks.mostVertices(level);
        return new Mesh(
                false,
                most,
                6 * most,
                VertexAttribute.Position(),
                VertexAttribute.Normal(),
                VertexAttribute.ColorUnpacked(),
                VertexAttribute.TexCoords(0));
    }

    public void writeVertices(int chunk, int level, Mesh mesh) {
        rewind(positions, normals);
        rewind(weights, hollows);
        chunks.writeVertices(chunk, level, positions, normals, weights, hollows);
        for (int i = 0; i < hollows.position(); i++) {
            int at = STRIDE * i;
            System.arraycopy(positions.array(), 3 * i, vertices, at, 3);
            System.arraycopy(normals.array(), 3 * i, vertices, at + 3, 3);
            vertices[at + 6] = 0;
            vertices[at + 7] = 0;
            vertices[at + 8] = 0;
            vertices[at + 9] = 1;
            for (int layer = 0; layer < colors.length; layer++) {
                float weight = (weights.get(Terrain.MOST_LAYERS * i + layer) & 0xff) / 255f;
                vertices[at + 6] += weight * colors[layer].r;
                vertices[at + 7] += weight * colors[layer].g;
                vertices[at + 8] += weight * colors[layer].b;
            }
            vertices[at + 10] = vertices[at] / repeat;
            vertices[at + 11] = vertices[at + 2] / repeat;
        }
        mesh.setVertices(vertices, 0, STRIDE * hollows.position());
    }

    private static void rewind(Buffer first, Buffer second) {
        first.clear();
        second.clear();
    }

    public void writeIndices(int chunk, int[] levels, Mesh mesh) {
        ((Buffer) indices).clear();
        chunks.writeIndices(chunk, levels, indices);
        mesh.setIndices(indices.array(), 0, indices.position());
    }
}
