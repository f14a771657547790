package dev.petrichor.benchmarks.gallery;

import com.jme3.post.filters.BloomFilter;
import com.jme3.scene.Node;
import dev.petrichor.jme.Surfaces;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.samples.highway.Drive;
import dev.petrichor.workshop.samples.highway.Highway;
import java.util.List;
import java.util.Objects;

/** A driving game: the highway sample, with a probe, a shadow filter and bloom. */
final class CarScene implements Scene {
    private static final String PARKED = "car-parked";
    private static final String TUNNEL = "car-tunnel";
    static final List<String> VIEWS = List.of(PARKED, "car-fast", TUNNEL);

    private final Stage stage;
    private final Drive drive;
    private final Viewpoint roadside;

    CarScene(Stage stage) {
        this.stage = stage;
        Level level = Highway.build(stage.assets);
        Node highway = level.scene();
        roadside = level.viewpoints().stream()
                .filter(view -> view.name().equals("parked"))
                .findFirst()
                .orElseThrow();
        drive = Objects.requireNonNull(Drive.in(highway));
        // The pose alone moves the car.
        drive.setEnabled(false);
        stage.add(highway);
        stage.addProbe();
        stage.perspective(0.3f, 1000);
        BloomFilter bloom = new BloomFilter();
        bloom.setDownSamplingFactor(2);
        bloom.setBloomIntensity(0.4f);
        bloom.setExposurePower(2);
        bloom.setExposureCutOff(1);
        stage.addFilters(stage.shadowFilter(110), bloom);
    }

    @Override
    public void pose(String view, float seconds) {
        if (view.equals(PARKED)) {
            drive.park();
            stage.look(roadside.eye(), roadside.target());
        } else {
            drive.place(
                    (view.equals(TUNNEL) ? Highway.IN_TUNNEL : Highway.APPROACH) + Drive.SPEED * seconds, Drive.SPEED);
            drive.chase(stage.camera);
        }
    }

    @Override
    public void disturb(Surfaces surfaces, float seconds, float step) {
        drive.disturb(surfaces);
    }

    @Override
    public float leadIn() {
        return 1.6f;
    }
}
