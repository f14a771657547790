package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.plugins.FileLocator;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Dome;
import com.jme3.scene.shape.Sphere;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.shelter.ShelterFile;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jme3tools.optimize.GeometryBatchFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game's sky, and a map in other units than the game's, need no setting. */
class DefaultShelterTest extends ServerTestBase {
    private boolean shelters(Mesh mesh, Material material) {
        return shelters(mesh, material, Vector3f.UNIT_XYZ);
    }

    private boolean shelters(Mesh mesh, Material material, Vector3f scale) {
        Geometry shell = server.add(mesh, 0, 0, 0);
        shell.setLocalScale(scale);
        shell.setMaterial(material);
        weather.awaitShelter();
        shell.removeFromParent();
        return isDry(0, 0);
    }

    @Test
    void anUnlitShellThatIsSeenFromInsideIsASkyAndOtherLargeThingsAreRoofs() {
        start();
        Material twoSided = server.plain.clone();
        twoSided.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);
        Material lit = new Material(server.getAssetManager(), "Common/MatDefs/Light/Lighting.j3md");

        assertThat(shelters(new Sphere(16, 16, 400, false, true), server.plain)).isFalse();
        assertThat(shelters(new Dome(Vector3f.ZERO, 8, 16, 200, true), server.plain))
                .isFalse();
        assertThat(shelters(new Box(300, 300, 300), twoSided)).isFalse();

        assertThat(shelters(new Dome(Vector3f.ZERO, 8, 16, 200, true), lit))
                .as("a stadium")
                .isTrue();
        assertThat(shelters(new Dome(Vector3f.ZERO, 8, 16, 10, true), server.plain))
                .as("a tent")
                .isTrue();
        assertThat(shelters(new Box(100, 50, 100), twoSided)).as("a hangar").isTrue();
        assertThat(shelters(new Sphere(16, 16, 400), server.plain)).as("a moon").isTrue();
    }

    @Test
    void aCubeThatIsScaledIntoAHallIsARoofAndAFlattenedDomeIsStillASky() {
        start();
        Material twoSided = server.plain.clone();
        twoSided.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);

        assertThat(shelters(new Box(1, 1, 1), twoSided, new Vector3f(120, 4, 120)))
                .isTrue();
        assertThat(shelters(new Box(1, 1, 1), twoSided, new Vector3f(300, 300, 300)))
                .isFalse();
        assertThat(shelters(new Dome(Vector3f.ZERO, 8, 16, 1, true), server.plain, new Vector3f(400, 100, 400)))
                .isFalse();
    }

    @Test
    void aMirroredShellIsSeenFromTheSameSideAsBefore() {
        start();
        Vector3f mirror = new Vector3f(-1, 1, 1);
        assertThat(shelters(new Sphere(16, 16, 400, false, true), server.plain, mirror))
                .isFalse();
        assertThat(shelters(new Sphere(16, 16, 400), server.plain, mirror)).isTrue();
    }

    @Test
    void aMapWhoseBlocksAreTheGamesIsNotScaled() {
        ShelterMap map = ShelterMap.empty(ShelterSettings.of(1).withBlocks()).withBlock(10, 3, 0, true);
        WeatherSettings halfMetres =
                WeatherSettings.defaults().withUnitsPerMetre(2).withBlocks(1);
        weather = rainy(new WeatherState(1, halfMetres.withShelter(map)));
        weather.shelters().setBlock(-10, 3, 0, true);
        start();
        assertThat(new boolean[] {isDry(10.5f, 0.5f), isDry(-9.5f, 0.5f), isDry(21, 1)})
                .containsExactly(true, true, false);
    }

    @Test
    void aLevelInOneUnlitMeshIsNoSky() {
        start();
        Material twoSided = server.plain.clone();
        twoSided.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);
        Mesh cavern = new Mesh();
        GeometryBatchFactory.mergeGeometries(
                List.of(new Geometry("walls", new Box(300, 300, 300)), new Geometry("hut", new Box(1, 0.1f, 1))),
                cavern);
        cavern.updateBound();
        assertThat(shelters(cavern, twoSided)).isTrue();
    }

    @Test
    void aMapInMetresSuitsAGameInCentimetres(@TempDir Path folder) throws IOException {
        roof(4, 0);
        roof(20, 0);
        ShelterSettings grid = ShelterSettings.of(1).withBlocks().withBounds(new Bounds(-10, -10, -10, 10, 10, 10));
        ShelterMap map =
                ShelterMap.bake(SceneTriangles.solid(server.level), grid).withBlock(-5, 3, 0, true);
        server.level.detachAllChildren();
        try (OutputStream out = Files.newOutputStream(folder.resolve("level.shelter"))) {
            ShelterFile.write(map, out);
        }
        server.getAssetManager().registerLocator(folder.toString(), FileLocator.class);

        WeatherSettings centimetres = WeatherSettings.defaults().withUnitsPerMetre(100);
        for (WeatherSettings settings :
                new WeatherSettings[] {centimetres.withShelter(map), centimetres.withShelterAsset("level.shelter")}) {
            weather = rainy(new WeatherState(1, settings));
            server.getStateManager().attach(weather);
            weather.shelters().setBlock(-8, 3, 0, true);
            start();
            assertThat(new boolean[] {isDry(400, 0), isDry(-450, 50), isDry(-750, 50), isDry(4, 0), isDry(2000, 0)})
                    .containsExactly(true, true, true, false, false);
        }
    }
}
