package dev.petrichor.benchmarks;

import com.jme3.asset.AssetManager;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.scene.Node;
import dev.petrichor.jme.SceneTriangles;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.workshop.level.LevelFile;
import dev.petrichor.workshop.level.model.Purpose;
import dev.petrichor.workshop.samples.Samples;
import java.nio.file.Path;
import java.util.List;

/** A level that a benchmark's parameter names, as the command line would. */
public record BenchmarkLevel(Node scene, List<TriangleMesh> meshes, Bounds bounds) {
    private static final String SAMPLE = "sample:";

    public static BenchmarkLevel load(String name) {
        AssetManager assets = new DesktopAssetManager(true);
        Node scene = name.startsWith(SAMPLE)
                ? Samples.load(name.substring(SAMPLE.length()), assets).scene()
                : new LevelFile(Path.of(name))
                        .read(assets, Purpose.MEASURE, warning -> {})
                        .scene();
        scene.updateGeometricState();
        // Uncut and in plain arrays, as the peers have them.
        List<TriangleMesh> meshes = SceneTriangles.of(scene).stream()
                .map(mesh -> new TriangleMesh(mesh.positions(), mesh.indices()))
                .toList();
        return new BenchmarkLevel(scene, meshes, TriangleMesh.boundsOf(meshes));
    }

    /** Returns the same triangles as meshes that no map has indexed yet. */
    static List<TriangleMesh> unindexed(List<TriangleMesh> meshes) {
        return meshes.stream()
                .map(mesh -> new TriangleMesh(mesh.positions(), mesh.indices()))
                .toList();
    }
}
