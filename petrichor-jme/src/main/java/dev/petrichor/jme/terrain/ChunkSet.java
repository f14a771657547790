package dev.petrichor.jme.terrain;

import com.jme3.material.Material;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import dev.petrichor.render.internal.terrain.ChunkDetail;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainChunks;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A terrain's geometries, each kept at the detail that the cameras need. */
final class ChunkSet {
    // Chunks hang in squares of this side, so that culling and new bounds pass over most of a large terrain.
    private static final int GROUP = 8;

    final Node node = new Node("chunks");

    private final TerrainChunks chunks;
    private final ChunkGeometry[] geometries;
    private final int[] levels;
    private final List<Deque<ChunkMesh>> spare = Stream.<Deque<ChunkMesh>>generate(ArrayDeque::new)
            .limit(TerrainChunks.COARSEST + 1)
            .toList();
    /** For each chunk, the revision that its mesh shows. */
    private final long[] meshed;

    private final ChunkDetail detail;
    private final Vector3f eye = new Vector3f();
    private final Quaternion scratch = new Quaternion();

    ChunkSet(Terrain terrain, Material material) {
        chunks = new TerrainChunks(terrain);
        geometries = new ChunkGeometry[chunks.count()];
        levels = new int[chunks.count()];
        meshed = new long[chunks.count()];
        detail = new ChunkDetail(chunks);
        Arrays.fill(levels, TerrainChunks.COARSEST);
        Arrays.fill(meshed, -1);
        Map<List<Integer>, Node> groups = new LinkedHashMap<>();
        for (int i = 0; i < geometries.length; i++) {
            geometries[i] =
                    new ChunkGeometry(chunks, detail, i, terrain.spacing(), new ChunkMesh(TerrainChunks.COARSEST));
            geometries[i].setMaterial(material);
            int across = (terrain.columns() - 2) / TerrainChunks.CELLS + 1;
            groups.computeIfAbsent(List.of(i % across / GROUP, i / across / GROUP), place -> new Node("group"))
                    .attachChild(geometries[i]);
        }
        groups.values().forEach(node::attachChild);
        followEdits();
    }

    void followEdits() {
        for (int i = 0; i < meshed.length; i++) {
            if (meshed[i] != chunks.revision(i)) {
                meshed[i] = chunks.revision(i);
                geometries[i].updateBox();
                geometries[i].updateMesh(levels);
            }
        }
    }

    /** Gives each chunk the finest level that any camera needs. */
    void refine(List<Camera> cameras, Transform place, float pixelError) {
        detail.clearViewers();
        for (int i = 0; i < cameras.size(); i++) {
            addViewer(cameras.get(i), place, pixelError);
        }
        boolean exchanged = false;
        for (int i = 0; i < levels.length; i++) {
            int level = detail.levelFor(i, levels[i]);
            if (level != levels[i]) {
                ChunkMesh next = spare.get(level).pollLast();
                spare.get(levels[i]).addLast(geometries[i].exchange(next == null ? new ChunkMesh(level) : next));
                levels[i] = level;
                exchanged = true;
            }
        }
        for (int i = 0; exchanged && i < geometries.length; i++) {
            geometries[i].updateMesh(levels);
        }
    }

    private void addViewer(Camera camera, Transform place, float pixelError) {
        Vector3f scale = place.getScale();
        float most = Math.max(Math.abs(scale.x), Math.max(Math.abs(scale.y), Math.abs(scale.z)));
        float least = Math.min(Math.abs(scale.x), Math.min(Math.abs(scale.y), Math.abs(scale.z)));
        boolean parallel = camera.isParallelProjection();
        float pixels = camera.getHeight() * (camera.getViewPortTop() - camera.getViewPortBottom());
        float error = pixelError * (camera.getFrustumTop() - camera.getFrustumBottom()) / pixels / most;
        LocalSpace.point(place, eye.set(camera.getLocation()), scratch);
        detail.addViewer(eye.x, eye.y, eye.z, parallel ? error : error * least / camera.getFrustumNear(), parallel);
    }
}
