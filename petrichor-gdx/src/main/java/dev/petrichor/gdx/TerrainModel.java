package dev.petrichor.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.TextureAttribute;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.Pool;
import dev.petrichor.gdx.internal.scene.Ground;
import dev.petrichor.gdx.internal.terrain.ChunkMesh;
import dev.petrichor.gdx.internal.terrain.LayerLooks;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.render.internal.terrain.ChunkDetail;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainChunks;
import dev.petrichor.terrain.TerrainFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A {@link Terrain} as ordinary renderables, one for each chunk. Its layers are blended in the vertices' colours, under one
 * texture. It shelters by its full heights, whatever detail is drawn, follows edits and rises under snow.
 */
public final class TerrainModel implements RenderableProvider, Disposable {
    private static final float PIXEL_ERROR = 2;

    /** From the terrain's own space to the world. */
    public final Matrix4 transform = new Matrix4();
    /** That of every chunk. Its attributes may be changed. */
    public final Material material;

    private final Terrain terrain;
    private final TerrainChunks chunks;
    private final ChunkDetail detail;
    private final LayerLooks looks;
    private final ChunkMesh writer;
    private final Chunk[] parts;
    private final int[] levels;
    // Meshes are passed from chunk to chunk as the camera moves.
    private final List<Array<Mesh>> spare = new ArrayList<>();
    private final Matrix4 toOwn = new Matrix4();
    private final Vector3 eye = new Vector3();

    private final class Chunk implements Ground {
        final int number;
        final MeshPart part = new MeshPart();
        long meshed = -1;
        int stitching = -1;

        Chunk(int number) {
            this.number = number;
            part.set("chunk " + number, ChunkMesh.create(TerrainChunks.COARSEST), 0, 0, GL20.GL_TRIANGLES);
        }

        @Override
        public long revision() {
            return chunks.heightRevision(number);
        }

        @Override
        public TriangleMesh copySurface() {
            return new TriangleMesh(chunks.heights(number));
        }

        @Override
        public float porosity() {
            return terrain.layers().get(0).porosity();
        }

        @Override
        public float cellSize() {
            return terrain.spacing() * Math.max(transform.getScaleX(), transform.getScaleZ());
        }

        @Override
        public boolean keepFinest() {
            detail.keepFinest(number);
            return levels[number] == 0;
        }
    }

    /** Shows a terrain, at its coarsest until the first {@link #update}. */
    public TerrainModel(Terrain terrain) {
        this.terrain = terrain;
        chunks = new TerrainChunks(terrain);
        detail = new ChunkDetail(chunks);
        looks = new LayerLooks(terrain.layers());
        writer = new ChunkMesh(chunks, looks.colors, terrain.layers().get(0).repeat());
        ColorAttribute brighter = ColorAttribute.createDiffuse(Color.WHITE);
        brighter.color.r = 1 / LayerLooks.GREY;
        brighter.color.g = brighter.color.r;
        brighter.color.b = brighter.color.r;
        material = new Material("terrain", TextureAttribute.createDiffuse(looks.grain), brighter);
        parts = new Chunk[chunks.count()];
        Arrays.setAll(parts, Chunk::new);
        levels = new int[parts.length];
        Arrays.fill(levels, TerrainChunks.COARSEST);
        while (spare.size() <= TerrainChunks.COARSEST) {
            spare.add(new Array<>());
        }
        fillMeshes();
    }

    /**
     * Reads a {@code .terrain} file.
     *
     * @throws GdxRuntimeException if it is missing or damaged
     */
    public static TerrainModel load(FileHandle file) {
        try (InputStream in = file.read()) {
            return new TerrainModel(TerrainFile.read(in));
        } catch (IOException e) {
            throw new GdxRuntimeException(file.path() + ": " + e.getMessage(), e);
        }
    }

    /** Returns the live heights and weights, to query or to edit. */
    public Terrain terrain() {
        return terrain;
    }

    /** Sets the colour of a layer, from the next update on. A built-in layer starts with its own, and any other as dirt. */
    public void setLayerColor(int layer, Color color) {
        looks.colors[layer].set(color);
        for (Chunk chunk : parts) {
            chunk.meshed = -1;
        }
    }

    /** Follows edits, and gives each chunk the detail that a camera needs. Call it in each frame, outside any batch. */
    public void update(Camera camera) {
        float scale = (float) Math.cbrt(Math.abs(transform.det3x3()));
        if (scale > 0) {
            eye.set(camera.position).mul(toOwn.set(transform).inv());
            boolean parallel = camera.projection.val[Matrix4.M32] == 0;
            float error = 2 * PIXEL_ERROR / (camera.projection.val[Matrix4.M11] * Gdx.graphics.getBackBufferHeight());
            detail.clearViewers();
            detail.addViewer(eye.x, eye.y, eye.z, Math.abs(parallel ? error / scale : error), parallel);
            for (Chunk chunk : parts) {
                setLevel(chunk, detail.levelFor(chunk.number, levels[chunk.number]));
            }
        }
        fillMeshes();
    }

    private void setLevel(Chunk chunk, int level) {
        if (level != levels[chunk.number]) {
            spare.get(levels[chunk.number]).add(chunk.part.mesh);
            chunk.part.mesh = spare.get(level).isEmpty()
                    ? ChunkMesh.create(level)
                    : spare.get(level).pop();
            levels[chunk.number] = level;
            chunk.meshed = -1;
            chunk.stitching = -1;
        }
    }

    private void fillMeshes() {
        for (Chunk chunk : parts) {
            MeshPart part = chunk.part;
            if (chunk.meshed != chunks.revision(chunk.number)) {
                chunk.meshed = chunks.revision(chunk.number);
                writer.writeVertices(chunk.number, levels[chunk.number], part.mesh);
                Bounds box = chunks.bounds(chunk.number);
                part.center.set(box.minX(), box.minY(), box.minZ());
                part.halfExtents
                        .set(box.maxX(), box.maxY(), box.maxZ())
                        .sub(part.center)
                        .scl(0.5f);
                part.center.add(part.halfExtents);
                part.radius = part.halfExtents.len();
            }
            if (chunk.stitching != chunks.stitching(chunk.number, levels)) {
                chunk.stitching = chunks.stitching(chunk.number, levels);
                writer.writeIndices(chunk.number, levels, part.mesh);
                part.size = part.mesh.getNumIndices();
            }
        }
    }

    /** Gives every chunk, since those out of view shelter too. A {@link WeatherBatch} leaves those out. */
    @Override
    public void getRenderables(Array<Renderable> renderables, Pool<Renderable> pool) {
        for (Chunk chunk : parts) {
            Renderable renderable = pool.obtain();
            renderable.worldTransform.set(transform);
            renderable.bones = null;
            renderable.material = material;
            renderable.meshPart.set(chunk.part);
            renderable.userData = chunk;
            renderables.add(renderable);
        }
    }

    @Override
    public void dispose() {
        for (Chunk chunk : parts) {
            chunk.part.mesh.dispose();
        }
        spare.forEach(meshes -> meshes.forEach(Mesh::dispose));
        looks.dispose();
    }
}
