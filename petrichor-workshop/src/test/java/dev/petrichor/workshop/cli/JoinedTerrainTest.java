package dev.petrichor.workshop.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.terrain.geomipmap.TerrainPatch;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainFile;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import dev.petrichor.workshop.level.terrain.QuadCopy;
import dev.petrichor.workshop.level.terrain.TerrainAssets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A terrain together with a model. */
class JoinedTerrainTest {
    @TempDir
    Path folder;

    @Test
    void aCopyOfTheEnginesTerrainLiesWhereThatDidWithItsPaint() throws IOException {
        TerrainQuad quad = Hamlet.saveIn(folder);
        List<String> warnings = new ArrayList<>();
        Terrain copy = QuadCopy.of(quad, warnings::add);
        TerrainNode node = new TerrainNode(Levels.assets(), copy);

        node.placeIn(quad.getParent());

        quad.getParent().updateGeometricState();
        int clay = 0;
        for (TerrainPatch patch : quad.descendantMatches(TerrainPatch.class)) {
            assertThat(patch.getCullHint()).isEqualTo(Spatial.CullHint.Always);
            Vector3f[] points = BufferUtils.getVector3Array(patch.getMesh().getFloatBuffer(VertexBuffer.Type.Position));
            Vector2f[] uv = BufferUtils.getVector2Array(patch.getMesh().getFloatBuffer(VertexBuffer.Type.TexCoord));
            for (int i = 0; i < points.length; i++) {
                Vector3f at = node.worldToLocal(patch.localToWorld(points[i], null), null);
                if (uv[i].x > 0 && uv[i].x < 1 && uv[i].y > 0 && uv[i].y < 1 && uv[i].x != 0.25f && uv[i].y != 0.5f) {
                    assertThat(copy.heightAt(at.x, at.z)).isCloseTo(at.y, within(1e-3));
                    int expected = uv[i].x < 0.25f && uv[i].y > 0.5f ? 1 : 0;
                    assertThat(copy.weightAt(at.x, at.z, 1)).isCloseTo(expected, within(0.01));
                    clay += expected;
                }
            }
        }
        assertThat(clay).isPositive();
        assertThat(copy.layers().get(1))
                .isEqualTo(TerrainLayer.of("Textures/clay.png").withRepeat(8));
        assertThat(warnings).isEmpty();
    }

    @Test
    void aTerrainReplacesALevelsOwnOrLiesAroundItsOrigin() throws IOException {
        Hamlet.saveIn(folder);
        Path terrain = folder.resolve("ground.terrain");
        TerrainFile.write(Terrain.flat(5, 3, 10, TerrainLayer.BUILT_IN), terrain);
        Path roof = Files.writeString(folder.resolve("roof.obj"), Levels.ROOF_OBJ);

        Levels.assertBounds(Levels.inspect(roof, "--terrain", terrain), -20, 0, -10, 20, 2, 10);
        assertThat(Levels.inspect(folder.resolve(Hamlet.SCENE), "--terrain", terrain)
                        .get("triangles")
                        .asInt())
                .isEqualTo(2 * 12 + 2 * 4 * 2);

        Node scene = new Node();
        scene.attachChild(
                new TerrainNode(Levels.assets(), Terrain.flat(9, 9, 1, TerrainLayer.BUILT_IN)).move(100, 1, 0));
        Path saved = folder.resolve("own.j3o");
        BinaryExporter.getInstance().save(scene, saved.toFile());
        JsonNode report = Levels.inspect(saved, "--terrain", terrain);
        Levels.assertBounds(report, 100, 1, 0, 140, 1, 20);
        assertThat(report.get("triangles").asInt()).isEqualTo(2 * 4 * 2);
    }

    @Test
    void aLayersPathStartsAtTheAssetFolderWhereverTheTerrainIs() throws IOException {
        Path textures = Files.createDirectories(folder.resolve("assets/Textures"));
        Path picture = Files.createFile(textures.resolve("moss.png"));

        for (Path terrain : List.of(textures.resolve("a.terrain"), folder.resolve("a.terrain"))) {
            assertThat(TerrainAssets.pathOf(picture, new ReferencedFiles(terrain)))
                    .isEqualTo("Textures/moss.png");
        }
    }
}
