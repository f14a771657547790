package dev.petrichor.benchmarks.gallery;

import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.LevelFile;
import dev.petrichor.workshop.level.model.Purpose;
import dev.petrichor.workshop.samples.kit.Paints;
import java.nio.file.Path;

/** A shooter's level before it has been textured: one grey PBR material, where faults have nowhere to hide. */
final class Zdm2Scene implements Scene {
    private static final Vector3f EYE = new Vector3f(-12.5f, 1.3f, 14.5f);
    private static final Vector3f TARGET = new Vector3f(4, -0.6f, 12.5f);

    private final Stage stage;

    Zdm2Scene(Stage stage, Path file) {
        this.stage = stage;
        Level level = new LevelFile(file).read(stage.assets, Purpose.DRAW, warning -> {});
        Material grey = Paints.matt(stage.assets, "grey", 0.8f);
        grey.setColor("BaseColor", Paints.colour(0xa8a6a0));
        level.scene().setMaterial(grey);
        stage.add(level.scene());
        stage.addLamp(new Vector3f(1, 1, 16.5f), 2, 14);
        stage.addLamp(new Vector3f(-4, 1, 10.5f), 2, 14);
        stage.addProbe();
        stage.perspective(0.1f, 300);
        stage.addFilters(stage.shadowFilter(60), stage.occlusionFilter());
    }

    @Override
    public void pose(String view, float seconds) {
        stage.walk(EYE, TARGET, seconds);
    }
}
