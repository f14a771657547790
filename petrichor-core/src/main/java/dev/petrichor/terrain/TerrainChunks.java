package dev.petrichor.terrain;

import dev.petrichor.internal.trace.Coordinates;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A terrain cut into chunks of 64 by 64 cells, for a renderer. Level 0 has every sample, and each further level every
 * second one of the last. Chunks are numbered row by row, and always show the terrain as it now is.
 *
 * <p>Between two edits, any number of threads may use it. Choosing levels and writing meshes allocate nothing.
 */
public final class TerrainChunks {
    /** Cells along a chunk's side. Those at the far edges may have fewer. */
    public static final int CELLS = ChangeStamps.CHUNK;

    /** The level at which a chunk is two triangles. */
    public static final int COARSEST = Chunk.COARSEST;

    private final Terrain terrain;
    private final int across;
    private final Chunk[] chunks;

    /** Does no work until a chunk is asked about. */
    public TerrainChunks(Terrain terrain) {
        this.terrain = terrain;
        across = terrain.stamps.across;
        chunks = IntStream.range(0, across * terrain.stamps.down)
                .mapToObj(number -> new Chunk(terrain, number))
                .toArray(Chunk[]::new);
    }

    /** Returns the number of chunks. They are numbered from 0, and levels from 0 to {@link #COARSEST}. */
    public int count() {
        return chunks.length;
    }

    /** Returns a number that changes whenever a chunk's vertices must be written again. */
    public long revision(int chunk) {
        return terrain.stamps.looks[chunk];
    }

    /** Returns a number that changes only with the chunk's own heights. */
    public long heightRevision(int chunk) {
        return terrain.stamps.shapes[chunk];
    }

    /** Returns the box that holds a chunk at every level. */
    public Bounds bounds(int chunk) {
        return chunks[chunk].bounds();
    }

    /**
     * Returns the coarsest level that looks right from a place in the terrain's own space.
     *
     * @param tolerance the error allowed for each unit of distance: the angle of a pixel or two, in radians
     */
    public int levelFor(int chunk, float x, float y, float z, float tolerance) {
        Coordinates.checkPoint(x, y, z);
        Bounds box = bounds(chunk);
        float awayX = Math.max(0, Math.max(box.minX() - x, x - box.maxX()));
        float awayY = Math.max(0, Math.max(box.minY() - y, y - box.maxY()));
        float awayZ = Math.max(0, Math.max(box.minZ() - z, z - box.maxZ()));
        return levelWithin(chunk, tolerance * (float) Math.sqrt(awayX * awayX + awayY * awayY + awayZ * awayZ));
    }

    /**
     * Returns the coarsest level that strays no more than this from the full chunk, in terrain units. That counts both
     * the error in height and how far paint may have moved, so a thin path keeps its detail until it is too thin to
     * see.
     */
    public int levelWithin(int chunk, float error) {
        float[] errors = chunks[chunk].errors();
        int level = 0;
        while (level < COARSEST && errors[level + 1] <= error) {
            level++;
        }
        return level;
    }

    /** Returns the most vertices that a chunk has at a level. It has fewer than six indices for each. */
    public static int mostVertices(int level) {
        int side = (CELLS >> Objects.checkIndex(level, COARSEST + 1)) + 1;
        return side * side;
    }

    /**
     * Appends a chunk's vertices, in the terrain's own space. A sample has the same values in every chunk and at every
     * level, so no seam shows in the light.
     *
     * @param positions takes three floats for each
     * @param normals takes three floats for each
     * @param colors takes the four weights as RGBA
     * @param hollows takes one float for each, from -1 on a mound to 1 in a hollow
     */
    public void writeVertices(
            int chunk, int level, FloatBuffer positions, FloatBuffer normals, ByteBuffer colors, FloatBuffer hollows) {
        chunks[chunk].writeVertices(level, positions, normals, colors, hollows);
    }

    /**
     * Appends a chunk's triangles, anticlockwise from above. An edge beside a coarser chunk uses only that chunk's
     * vertices, so no crack opens, however far their levels differ.
     *
     * @param levels the level of every chunk
     */
    public void writeIndices(int chunk, int[] levels, ShortBuffer indices) {
        chunks[chunk].writeIndices(stitching(chunk, levels), indices);
    }

    /** Returns a number that changes exactly when {@link #writeIndices} must be called again. */
    public int stitching(int chunk, int[] levels) {
        int own = levels[chunk];
        int west = chunk % across > 0 ? levels[chunk - 1] : 0;
        int east = chunk % across < across - 1 ? levels[chunk + 1] : 0;
        int north = chunk >= across ? levels[chunk - across] : 0;
        int south = chunk + across < chunks.length ? levels[chunk + across] : 0;
        return Chunk.stitching(
                own, Math.max(own, west), Math.max(own, east), Math.max(own, north), Math.max(own, south));
    }

    /** Returns a copy of a chunk's heights, which a shelter map takes without making triangles of them. */
    public HeightGrid heights(int chunk) {
        return chunks[chunk].heights();
    }

    /** Returns a copy of the whole surface, for {@code ShelterMap.bake}. */
    public List<TriangleMesh> surface() {
        return IntStream.range(0, chunks.length)
                .mapToObj(chunk -> new TriangleMesh(heights(chunk)))
                .toList();
    }
}
