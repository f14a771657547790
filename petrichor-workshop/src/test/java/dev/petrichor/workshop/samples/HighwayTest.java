package dev.petrichor.workshop.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.light.SpotLight;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.petrichor.jme.SceneTriangles;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.samples.highway.Drive;
import dev.petrichor.workshop.view.Blocks;
import java.util.Objects;
import org.junit.jupiter.api.Test;

class HighwayTest {
    private static final Level HIGHWAY = Samples.load("highway", new Blocks().assets);
    private static final Drive DRIVE = Objects.requireNonNull(Drive.in(HIGHWAY.scene()));

    private static Camera chaseFrom(Viewpoint viewpoint) {
        Camera camera = new Camera(16, 9);
        camera.setLocation(viewpoint.eye());
        DRIVE.startAheadOf(camera);
        return camera;
    }

    @Test
    void aChaseBeginsAtItsViewpoint() {
        for (Viewpoint viewpoint : HIGHWAY.viewpoints().subList(0, 2)) {
            assertThat(viewpoint.kind()).isEqualTo(Viewpoint.Kind.CHASE);
            assertThat(chaseFrom(viewpoint).getLocation().distance(viewpoint.eye()))
                    .isLessThan(0.01f);
        }
    }

    @Test
    void cameraAndHeadlightsKeepUpWithTheCarForMoreThanALap() {
        Camera camera = chaseFrom(HIGHWAY.viewpoints().get(0));
        Vector3f car = DRIVE.getSpatial().getLocalTranslation();
        SpotLight headlight = (SpotLight) HIGHWAY.scene().getLocalLightList().get(0);
        for (int step = 0; step < 500; step++) {
            Vector3f before = car.clone();
            HIGHWAY.scene().updateLogicalState(0.1f);
            Vector3f moved = car.subtract(before);
            assertThat(moved.length()).isCloseTo(4, within(0.01f));
            assertThat(camera.getLocation().distance(car)).isBetween(7f, 9f);
            assertThat(headlight.getPosition().distance(car)).isBetween(2f, 3f);
            assertThat(headlight.getDirection().dot(moved.normalize())).isGreaterThan(0.99f);
        }
    }

    @Test
    void rainReachesTheRoadButNotInTheTunnel() {
        DRIVE.park();
        HIGHWAY.scene().updateGeometricState();
        ShelterMap map = ShelterMap.bake(SceneTriangles.solid(HIGHWAY.scene()), ShelterSettings.of(0.5f));
        assertThat(HIGHWAY.viewpoints().stream()
                        .filter(view -> map.coverAt(view.eye().x, view.eye().y, view.eye().z) != Cover.OPEN)
                        .map(Viewpoint::name))
                .containsExactly("tunnel");
    }
}
