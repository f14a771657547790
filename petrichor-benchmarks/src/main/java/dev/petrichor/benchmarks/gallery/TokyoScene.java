package dev.petrichor.benchmarks.gallery;

import com.jme3.math.Vector3f;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.LevelFile;
import dev.petrichor.workshop.level.Placement;
import dev.petrichor.workshop.level.model.Purpose;
import java.nio.file.Path;

/** A street of Littlest Tokyo, in the PBR materials that its file asks for. */
final class TokyoScene implements Scene {
    private static final Vector3f EYE = new Vector3f(-4.2f, -4.45f, 7.45f);
    private static final Vector3f TARGET = new Vector3f(1.5f, -5.6f, 4.3f);

    private final Stage stage;

    TokyoScene(Stage stage, Path file) {
        this.stage = stage;
        Level level = new LevelFile(file).read(stage.assets, Purpose.DRAW, warning -> {});
        stage.add(new Placement(0.03f, false).apply(level).scene());
        stage.addProbe();
        stage.addLamp(new Vector3f(-1, -3.4f, 6.6f), 2.5f, 10);
        stage.addLamp(new Vector3f(3.5f, -3.2f, 5.6f), 2.5f, 10);
        stage.perspective(0.1f, 200);
        stage.addFilters(stage.shadowFilter(30));
    }

    @Override
    public void pose(String view, float seconds) {
        stage.walk(EYE, TARGET, seconds);
    }
}
