package dev.petrichor.benchmarks.gallery;

import com.jme3.math.Vector3f;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.LevelFile;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.level.model.Purpose;
import dev.petrichor.workshop.view.camera.ViewpointFinder;
import java.nio.file.Path;

/** A shooter's level before it has been textured: one grey Phong material, where faults have nowhere to hide. */
final class Zdm2Scene implements Scene {
    private final Stage stage;
    private final Viewpoint start;

    Zdm2Scene(Stage stage, Path file) {
        this.stage = stage;
        Level level = new LevelFile(file).read(stage.assets, Purpose.DRAW, warning -> {});
        level.scene().setMaterial(stage.phong(0xa8a6a0));
        start = ViewpointFinder.choose(level, 16 / 9f);
        stage.add(level.scene());
        Vector3f ahead = start.target().subtract(start.eye()).normalizeLocal();
        Vector3f right = ahead.cross(Vector3f.UNIT_Y);
        stage.addLamp(start.eye().add(ahead.mult(6)).addLocal(right.mult(-2)).addLocal(0, 1.2f, 0), 2, 14);
        stage.addLamp(start.eye().add(ahead.mult(13)).addLocal(right.mult(2)).addLocal(0, 1.2f, 0), 2, 14);
        stage.perspective(0.1f, 300);
        stage.addFilters(stage.shadowFilter(60));
    }

    @Override
    public void pose(String view, float seconds) {
        stage.walk(start.eye(), start.target(), seconds);
    }
}
