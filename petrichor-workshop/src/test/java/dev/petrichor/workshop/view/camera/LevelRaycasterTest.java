package dev.petrichor.workshop.view.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.workshop.view.ViewSetup;
import java.util.List;
import org.junit.jupiter.api.Test;

class LevelRaycasterTest {
    @Test
    void aWalkerFollowsAPlacedTerrainByItsHeights() {
        float[] ramp = new float[65 * 65];
        for (int i = 0; i < ramp.length; i++) {
            ramp[i] = 0.2f * (i % 65);
        }
        TerrainNode terrain =
                new TerrainNode(ViewSetup.newAssets(), Terrain.of(65, 65, 1, ramp, List.of(TerrainLayer.SAND), null));
        terrain.setLocalTranslation(100, 5, 0);
        terrain.setLocalScale(2);
        Node scene = new Node();
        scene.attachChild(terrain);
        scene.updateGeometricState();
        LevelRaycaster solids = LevelRaycaster.of(scene);
        assertThat(solids.cast(120, 50, 30, 0, -1, 0)).isCloseTo(41, within(1e-3f));
        assertThat(solids.cast(90, 50, 30, 0, -1, 0)).isInfinite();

        Walker walker = new Walker(solids);
        Vector3f eye = new Vector3f(120, 9 + Walker.EYE_HEIGHT, 30);
        for (int step = 0; step < 200; step++) {
            walker.walk(eye, step < 100 ? 0.1f : 0, 0, 0.05f);
        }
        assertThat(eye.x).isCloseTo(130, within(0.01f));
        assertThat(eye.y).isCloseTo(11 + Walker.EYE_HEIGHT, within(0.05f));
    }
}
