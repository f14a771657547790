package dev.petrichor.jme.terrain;

import com.jme3.bounding.BoundingBox;
import com.jme3.collision.Collidable;
import com.jme3.collision.CollisionResults;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import dev.petrichor.jme.internal.scene.StandsForSurface;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.render.internal.snow.RisesUnderSnow;
import dev.petrichor.render.internal.terrain.ChunkDetail;
import dev.petrichor.terrain.TerrainChunks;
import org.jspecify.annotations.Nullable;

/** One chunk in the scene. Its box, its collisions and its shelter are those of the full heights, whatever is drawn. */
final class ChunkGeometry extends Geometry implements StandsForSurface, RisesUnderSnow {
    private final TerrainChunks chunks;
    private final ChunkDetail detail;
    private final int number;
    private final BoundingBox box = new BoundingBox();
    private final float spacing;
    private ChunkMesh drawn;
    private @Nullable Mesh collider;
    private long boxRevision = -1;
    private long vertexRevision = -1;
    private int stitching = -1;

    ChunkGeometry(TerrainChunks chunks, ChunkDetail detail, int number, float spacing, ChunkMesh first) {
        super("chunk " + number, first.mesh);
        this.chunks = chunks;
        this.detail = detail;
        this.number = number;
        this.spacing = spacing;
        drawn = first;
        mesh.setBound(box);
    }

    /** Follows height edits. This changes the scene's bounds, so it must not happen while the scene is drawn. */
    void updateBox() {
        if (boxRevision != surfaceRevision()) {
            boxRevision = surfaceRevision();
            Bounds now = chunks.bounds(number);
            box.setMinMax(
                    new Vector3f(now.minX(), now.minY(), now.minZ()), new Vector3f(now.maxX(), now.maxY(), now.maxZ()));
            collider = null;
            setBoundRefresh();
        }
    }

    /** Takes other buffers, and returns the old ones. The box stays, so this is safe while the scene is drawn. */
    ChunkMesh exchange(ChunkMesh next) {
        ChunkMesh old = drawn;
        drawn = next;
        mesh = next.mesh;
        mesh.setBound(box);
        vertexRevision = -1;
        stitching = -1;
        return old;
    }

    void updateMesh(int[] levels) {
        if (vertexRevision != chunks.revision(number)) {
            vertexRevision = chunks.revision(number);
            drawn.writeVertices(chunks, number);
        }
        if (stitching != chunks.stitching(number, levels)) {
            stitching = chunks.stitching(number, levels);
            drawn.writeIndices(chunks, number, levels);
        }
    }

    /** The box is already right, and one fitted to a coarse mesh would be too small. */
    @Override
    public void updateModelBound() {}

    @Override
    public int collideWith(Collidable other, CollisionResults results) {
        if (!(other instanceof Ray ray
                ? getWorldBound().intersects(ray)
                : getWorldBound().collideWith(other) > 0)) {
            return 0;
        }
        if (collider == null) {
            ChunkMesh full = new ChunkMesh(0);
            full.writeVertices(chunks, number);
            full.writeIndices(chunks, number, new int[chunks.count()]);
            full.mesh.setBound(box);
            collider = full.mesh;
        }
        Mesh shown = mesh;
        mesh = collider;
        try {
            return super.collideWith(other, results);
        } finally {
            mesh = shown;
        }
    }

    @Override
    public float cellSize() {
        return spacing * Math.max(Math.abs(getWorldScale().x), Math.abs(getWorldScale().z));
    }

    @Override
    public boolean keepFinest() {
        detail.keepFinest(number);
        return drawn.level == 0;
    }

    @Override
    public long surfaceRevision() {
        return chunks.heightRevision(number);
    }

    @Override
    public TriangleMesh copySurface() {
        return new TriangleMesh(chunks.heights(number));
    }
}
