package dev.petrichor.workshop.view.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.view.Blocks;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ViewpointFinderTest {
    @Test
    void aCourtyardIsSeenFromItsFloorFacingItsArcadeAndNotFromItsRoofs() {
        Blocks yard = new Blocks()
                .box(-25, -1, -25, 25, 0, 25)
                .box(-25, 0, -25, -10, 6, 25)
                .box(10, 0, -25, 25, 6, 25)
                .box(-10, 0, 10, 10, 6, 25)
                .box(-10, 0, -25, 10, 6, -16)
                .box(-10, 3, -16, 10, 6, -6);
        Viewpoint view = ViewpointFinder.choose(yard.level(), 16 / 9f);
        assertThat(view.eye().y).isCloseTo(Walker.EYE_HEIGHT, within(0.01f));
        assertThat(view.eye().x).isBetween(-10f, 10f);
        assertThat(view.eye().z).isBetween(-6f, 10f);
        Vector3f ahead = view.target().subtract(view.eye()).normalizeLocal();
        assertThat(Stream.of(-8, 0, 8)
                        .map(x ->
                                new Vector3f(x, 0, -8).subtractLocal(view.eye()).normalizeLocal()))
                .as("the floor of the arcade")
                .anyMatch(toward -> toward.angleBetween(ahead) < 35 * FastMath.DEG_TO_RAD);
    }

    @ParameterizedTest
    @CsvSource({"0.01, 1.78", "1, 1.78", "1, 0.5", "300, 1.78"})
    void aLoneObjectFillsThePictureWithoutLeavingIt(float side, float aspect) {
        Viewpoint view = ViewpointFinder.choose(
                new Blocks().box(0, 0, 0, side, side, side).level(), aspect);
        Camera camera = new Camera(100, 100);
        camera.setFrustumPerspective(ViewpointFinder.FIELD_OF_VIEW, aspect, side / 100, side * 100);
        camera.setLocation(view.eye());
        camera.lookAt(view.target(), Vector3f.UNIT_Y);
        float farthest = 0;
        for (int corner = 0; corner < 8; corner++) {
            Vector3f at =
                    camera.getScreenCoordinates(new Vector3f(corner & 1, corner >> 1 & 1, corner >> 2).multLocal(side));
            farthest = Math.max(farthest, Math.max(Math.abs(at.x - 50), Math.abs(at.y - 50)));
        }
        assertThat(farthest).isBetween(40f, 50f);
    }
}
