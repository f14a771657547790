package dev.petrichor.workshop.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.asset.AssetManager;
import com.jme3.light.Light;
import com.jme3.scene.Geometry;
import dev.petrichor.jme.SceneTriangles;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.view.Blocks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class SamplesTest {
    private static final AssetManager ASSETS = new Blocks().assets;
    private static final Level VILLAGE = Samples.load("village", ASSETS);
    private static final List<TriangleMesh> MESHES = SceneTriangles.solid(VILLAGE.scene());

    @Test
    void anUnknownSampleIsRefusedWithTheKnownOnes() {
        assertThatThrownBy(() -> Samples.load("castle", ASSETS))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("sample:castle", "sample:village");
    }

    @Test
    void theVillageIsTheSameEveryTime() {
        List<TriangleMesh> again =
                SceneTriangles.solid(Samples.load("village", ASSETS).scene());
        assertThat(again).hasSameSizeAs(MESHES);
        for (int i = 0; i < again.size(); i++) {
            assertThat(Arrays.mismatch(again.get(i).positions(), MESHES.get(i).positions()))
                    .isEqualTo(-1);
        }
    }

    @Test
    void theVillageIsModestAndMadeOfStockMaterials() {
        int outskirts = VILLAGE.scene().getChild("outskirts").getTriangleCount();
        assertThat(VILLAGE.scene().getTriangleCount() - outskirts).isLessThan(120_000);
        assertThat(outskirts).isLessThan(200_000);
        List<Light> lights = new ArrayList<>();
        VILLAGE.scene().depthFirstTraversal(spatial -> {
            spatial.getLocalLightList().forEach(lights::add);
            if (spatial instanceof Geometry geometry) {
                assertThat(geometry.getMaterial().getMaterialDef().getAssetName())
                        .isEqualTo("Common/MatDefs/Light/PBRLighting.j3md");
            }
        });
        assertThat(lights).hasSizeBetween(1, 6);
    }

    @Test
    void eachViewpointStandsUnderTheCoverThatItIsNamedFor() {
        ShelterMap map = ShelterMap.bake(MESHES, ShelterSettings.of(0.15f));
        assertThat(VILLAGE.viewpoints().stream()
                        .map(view -> view.name() + " " + map.coverAt(view.eye().x, view.eye().y, view.eye().z)))
                .containsExactly(
                        "street OPEN",
                        "porch OVERHANG",
                        "doorway INTERIOR",
                        "bridge OVERHANG",
                        "glass-roof OVERHANG",
                        "meadow OPEN");
    }
}
