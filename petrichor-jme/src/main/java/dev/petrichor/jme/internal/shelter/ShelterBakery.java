package dev.petrichor.jme.internal.shelter;

import dev.petrichor.jme.internal.scene.ShelteringGeometry;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Supplies the shelter map: loaded once, or baked from the scene and redone where the scene changes. */
public final class ShelterBakery {
    private static final Logger LOG = Logger.getLogger(ShelterBakery.class.getName());
    // A chosen voxel size is kept until it is this far off, since a new one means a whole new bake.
    private static final float SIZE_TOLERANCE = 1.5f;

    private final Background<ShelterMap> background = new Background<>("Petrichor shelter bake");
    private final @Nullable FromScene fromScene;
    private @Nullable ShelterMap map;
    private @Nullable IllegalStateException failure;

    /** Starts loading a finished map. */
    public ShelterBakery(Callable<ShelterMap> load) {
        fromScene = null;
        background.start(load);
    }

    /** Bakes from the scene, with the settings that suit its meshes. */
    public ShelterBakery(ShelteringGeometry geometry, Function<List<TriangleMesh>, ShelterSettings> settings) {
        fromScene = new FromScene(geometry, settings);
    }

    /** Returns the newest map, or null before the first. */
    public @Nullable ShelterMap map() {
        return map;
    }

    /** Takes a finished job and starts the next. If the changes are urgent it waits for them, but not for a first bake. */
    public void poll(boolean urgent) {
        if (background.isDone()) {
            takeAndWarn();
        }
        startIfChanged();
        while (urgent
                && map != null
                && background.isBusy()
                && !Thread.currentThread().isInterrupted()) {
            takeAndWarn();
            startIfChanged();
        }
    }

    private void takeAndWarn() {
        take();
        if (failure != null) {
            String effect = map == null ? "there will be no rain" : "rain follows the old one";
            LOG.log(Level.WARNING, "No shelter map could be made, so " + effect + ": " + failure.getMessage());
        }
    }

    /**
     * Waits until the map is current.
     *
     * @throws IllegalStateException if it could not be made
     */
    public void finish() {
        startIfChanged();
        while (background.isBusy() && !Thread.currentThread().isInterrupted()) {
            take();
            startIfChanged();
        }
        if (failure != null) {
            throw failure;
        }
    }

    public void stop() {
        background.stop();
    }

    private void take() {
        try {
            map = background.take();
            failure = null;
        } catch (IllegalStateException e) {
            failure = e;
        }
    }

    private void startIfChanged() {
        boolean untried = map == null && failure == null;
        if (fromScene != null && !background.isBusy() && (untried || fromScene.geometry.hasChanged())) {
            // A failed job has lost its list of changes, so the next starts from nothing.
            background.start(fromScene.job(failure == null ? map : null));
        }
    }

    private static final class FromScene {
        final ShelteringGeometry geometry;
        private final Function<List<TriangleMesh>, ShelterSettings> settings;
        // The triangles when the level was last measured, and those that have come or gone since. Jobs run one by one.
        private long measured;
        private long changedSince;

        FromScene(ShelteringGeometry geometry, Function<List<TriangleMesh>, ShelterSettings> settings) {
            this.geometry = geometry;
            this.settings = settings;
        }

        Callable<ShelterMap> job(@Nullable ShelterMap old) {
            List<TriangleMesh> changes = geometry.takeChanges();
            List<TriangleMesh> meshes = geometry.meshes();
            return () -> old != null && stillSuits(old, meshes, changes)
                    ? old.rebake(meshes, changes)
                    : ShelterMap.bake(meshes, measure(meshes));
        }

        private boolean stillSuits(ShelterMap old, List<TriangleMesh> meshes, List<TriangleMesh> changes) {
            float used = old.settings().voxelSize();
            changedSince += triangles(changes);
            // Measuring the whole level is worth it when something large has come or gone, or much has, bit by bit.
            if (Bounds.around(changes).longestSide() < 256 * used && changedSince < measured / 2) {
                return true;
            }
            float ratio = measure(meshes).voxelSize() / used;
            return ratio < SIZE_TOLERANCE && ratio > 1 / SIZE_TOLERANCE;
        }

        private ShelterSettings measure(List<TriangleMesh> meshes) {
            measured = triangles(meshes);
            changedSince = 0;
            ShelterSettings suited = settings.apply(meshes);
            // One core stays with the game.
            return suited.withThreads(Math.max(1, suited.threads() - 1));
        }

        private static long triangles(List<TriangleMesh> meshes) {
            return meshes.stream().mapToLong(TriangleMesh::triangleCount).sum();
        }
    }
}
