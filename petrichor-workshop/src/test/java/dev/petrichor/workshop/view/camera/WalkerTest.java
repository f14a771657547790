package dev.petrichor.workshop.view.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.Vector3f;
import dev.petrichor.jme.SceneTriangles;
import dev.petrichor.workshop.view.Blocks;
import org.junit.jupiter.api.Test;

class WalkerTest {
    private static Vector3f walk(Blocks blocks, float fromHeight, float strideX, float strideZ) {
        Walker walker = new Walker(new TriangleBvh(
                SceneTriangles.of(blocks.box(-20, -1, -20, 20, 0, 20).level().scene())));
        Vector3f eye = new Vector3f(0, fromHeight + Walker.EYE_HEIGHT, 0);
        for (int frame = 0; frame < 100; frame++) {
            walker.walk(eye, strideX, strideZ, 0.02f);
        }
        return eye;
    }

    @Test
    void aWalkerSlidesAlongAWall() {
        Vector3f eye = walk(new Blocks().box(2, 0, -20, 2.01f, 3, 20), 0, 0.05f, 0.05f);
        assertThat(eye.x).isBetween(1.5f, 1.9f);
        assertThat(eye.z).isCloseTo(5, within(0.01f));
    }

    @Test
    void aWalkerClimbsAStep() {
        Vector3f eye = walk(new Blocks().box(2, 0, -20, 20, 0.3f, 20), 0, 0.05f, 0);
        assertThat(eye.y).isCloseTo(0.3f + Walker.EYE_HEIGHT, within(0.01f));
    }

    @Test
    void aWalkerFallsFromALedgeToTheGround() {
        Vector3f eye = walk(new Blocks().box(-1, 0, -1, 1, 3, 1), 3, 0.05f, 0);
        assertThat(eye.y).isCloseTo(Walker.EYE_HEIGHT, within(0.01f));
    }
}
