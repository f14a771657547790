package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.AssetManager;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Spatial;
import com.jme3.terrain.geomipmap.TerrainPatch;
import dev.petrichor.workshop.view.EngineLog;
import dev.petrichor.workshop.view.ViewSetup;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The engine's own sample scenes, saved by every version of it since before 3.0. */
class EngineModelsTest {
    @Test
    void everySceneOfTheEnginesTestDataOpensWithTheTrianglesThatTheEngineFinds(@TempDir Path folder) throws Exception {
        AssetManager engine = ViewSetup.newAssets();
        List<String> opened = new ArrayList<>();
        try (EngineLog unused = new EngineLog(warning -> {})) {
            for (String name : unpack(folder)) {
                Path file = folder.resolve(name);
                if (name.endsWith("Probe.j3o")) {
                    // A light probe alone has nothing to rain on.
                    Levels.assertRefused(file, " no ");
                    continue;
                }
                int triangles = Levels.inspect(file).get("triangles").asInt();
                if (name.endsWith("/TerrainGrid.j3o")) {
                    assertThat(triangles).isEqualTo(4 * 2 * 128 * 128);
                } else if (name.contains("/testgrid_") && !name.endsWith("_0_0_0.j3o")) {
                    // The tiles are all of one size, so the engine is asked about only one.
                    assertThat(triangles).as(name).isEqualTo(2 * 128 * 128);
                } else {
                    Spatial scene = engine.loadModel(name);
                    int expected = Levels.geometries(scene).stream()
                            .filter(geometry -> geometry.getQueueBucket() != Bucket.Sky)
                            .mapToInt(geometry -> geometry instanceof TerrainPatch patch
                                    ? 2 * (patch.getSize() - 1) * (patch.getSize() - 1)
                                    : geometry.getTriangleCount())
                            .sum();
                    assertThat(triangles).as(name).isEqualTo(expected);
                }
                opened.add(name);
            }
        }
        assertThat(opened).hasSize(34).contains("Models/Sponza/Sponza.j3o");
    }

    private static List<String> unpack(Path folder) throws Exception {
        JarURLConnection jar = (JarURLConnection)
                EngineModelsTest.class.getResource("/Models/Sponza/Sponza.j3o").openConnection();
        List<String> names = jar.getJarFile().stream()
                .map(ZipEntry::getName)
                .filter(name -> name.endsWith(".j3o"))
                .toList();
        for (String name : names) {
            Files.createDirectories(folder.resolve(name).getParent());
            try (InputStream in = EngineModelsTest.class.getResourceAsStream("/" + name)) {
                Files.copy(in, folder.resolve(name));
            }
        }
        return names;
    }
}
