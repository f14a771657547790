package dev.petrichor.benchmarks.gallery;

import com.jme3.math.Vector3f;
import dev.petrichor.workshop.samples.town.Town;
import java.util.List;

/** A strategy game: the town sample from above, while the camera pans. */
final class TownScene implements Scene {
    static final List<String> VIEWS = List.of("town-120", "town-300", "town-iso-120", "town-iso-300");

    /** In m/s. */
    private static final float PAN = 10;

    private final Stage stage;

    TownScene(Stage stage) {
        this.stage = stage;
        stage.add(Town.build(stage.assets).scene());
        stage.addProbe();
        stage.addShadowRenderer(0);
        stage.addFilters();
    }

    @Override
    public void pose(String view, float seconds) {
        float height = view.endsWith("120") ? 120 : 300;
        Vector3f target = new Vector3f(PAN * seconds, 0, 0);
        if (view.contains("iso")) {
            float half = 0.4f * height;
            float wide = half * stage.aspect();
            stage.camera.setParallelProjection(true);
            stage.camera.setFrustum(1, 2.6f * height, -wide, wide, half, -half);
            stage.look(target.add(height, height, height), target);
        } else {
            stage.perspective(5, 2.6f * height);
            stage.look(target.add(0.3f * height, height, 0.6f * height), target);
        }
    }
}
