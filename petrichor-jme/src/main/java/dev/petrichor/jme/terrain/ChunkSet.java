package dev.petrichor.jme.terrain;

import com.jme3.material.Material;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainChunks;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** A terrain's geometries, each kept at the detail that the cameras need. */
final class ChunkSet {
    final Node node = new Node("chunks");

    private final Terrain terrain;
    private final TerrainChunks chunks;
    private final ChunkGeometry[] geometries;
    private final int[] levels;
    private final List<Deque<ChunkMesh>> spare = Stream.<Deque<ChunkMesh>>generate(ArrayDeque::new)
            .limit(TerrainChunks.COARSEST + 1)
            .toList();
    private final Vector3f eye = new Vector3f();
    private final Quaternion unturn = new Quaternion();
    private long revision = -1;

    ChunkSet(Terrain terrain, Material material) {
        this.terrain = terrain;
        chunks = new TerrainChunks(terrain);
        geometries = new ChunkGeometry[chunks.count()];
        levels = new int[chunks.count()];
        Arrays.fill(levels, TerrainChunks.COARSEST);
        for (int i = 0; i < geometries.length; i++) {
            geometries[i] = new ChunkGeometry(chunks, i, new ChunkMesh(TerrainChunks.COARSEST));
            geometries[i].setMaterial(material);
            node.attachChild(geometries[i]);
        }
        followEdits();
    }

    void followEdits() {
        if (revision != terrain.revision()) {
            revision = terrain.revision();
            for (ChunkGeometry geometry : geometries) {
                geometry.updateBox();
                geometry.updateMesh(levels);
            }
        }
    }

    /** Gives each chunk the finest level that any of the cameras needs. */
    void refine(List<Camera> cameras, Transform place, float pixelError) {
        Arrays.fill(levels, TerrainChunks.COARSEST);
        for (int i = 0; i < cameras.size(); i++) {
            refineFor(cameras.get(i), place, pixelError);
        }
        for (int i = 0; i < geometries.length; i++) {
            if (geometries[i].level() != levels[i]) {
                ChunkMesh next = spare.get(levels[i]).pollLast();
                ChunkMesh old = geometries[i].exchange(next == null ? new ChunkMesh(levels[i]) : next);
                spare.get(old.level).addLast(old);
            }
            geometries[i].updateMesh(levels);
        }
    }

    private void refineFor(Camera camera, Transform place, float pixelError) {
        Vector3f scale = place.getScale();
        float most = Math.max(Math.abs(scale.x), Math.max(Math.abs(scale.y), Math.abs(scale.z)));
        float least = Math.min(Math.abs(scale.x), Math.min(Math.abs(scale.y), Math.abs(scale.z)));
        float pixels = camera.getHeight() * (camera.getViewPortTop() - camera.getViewPortBottom());
        float error = pixelError * (camera.getFrustumTop() - camera.getFrustumBottom()) / pixels / most;
        LocalSpace.point(place, eye.set(camera.getLocation()), unturn);
        for (int i = 0; i < levels.length; i++) {
            int level = camera.isParallelProjection()
                    ? chunks.levelWithin(i, error)
                    : chunks.levelFor(i, eye.x, eye.y, eye.z, error * least / camera.getFrustumNear());
            levels[i] = Math.min(levels[i], level);
        }
    }
}
