package dev.petrichor.jme.internal.shelter;

import dev.petrichor.jme.internal.scene.ShelteringGeometry;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.List;
import java.util.concurrent.Callable;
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

    /** Bakes from the scene. A voxel size of 0 is chosen from the level. */
    public ShelterBakery(ShelteringGeometry geometry, float voxelSize, Bounds bounds, float unitsPerMetre) {
        fromScene = new FromScene(geometry, voxelSize, bounds, unitsPerMetre);
    }

    /** Returns the newest map, or null before the first. */
    public @Nullable ShelterMap map() {
        return map;
    }

    /** Takes a finished job and starts the next, without waiting. */
    public void poll() {
        if (background.isDone()) {
            take();
            if (failure != null) {
                String effect = map == null ? "there will be no rain" : "rain follows the old one";
                LOG.log(Level.WARNING, "No shelter map could be made, so " + effect + ": " + failure.getMessage());
            }
        }
        startIfChanged();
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

    private record FromScene(ShelteringGeometry geometry, float voxelSize, Bounds bounds, float unitsPerMetre) {
        Callable<ShelterMap> job(@Nullable ShelterMap old) {
            List<TriangleMesh> changes = geometry.takeChanges();
            List<TriangleMesh> meshes = geometry.meshes();
            return () -> old != null && stillSuits(old, meshes, changes)
                    ? old.rebake(meshes, changes)
                    : ShelterMap.bake(meshes, settings(meshes));
        }

        private boolean stillSuits(ShelterMap old, List<TriangleMesh> meshes, List<TriangleMesh> changes) {
            float used = old.settings().voxelSize();
            // Measuring the whole level is worth it only when something large has come or gone.
            if (voxelSize > 0 || Bounds.around(changes).longestSide() < 256 * used) {
                return true;
            }
            float ratio = ShelterSettings.suggestVoxelSize(meshes, bounds, unitsPerMetre) / used;
            return ratio < SIZE_TOLERANCE && ratio > 1 / SIZE_TOLERANCE;
        }

        private ShelterSettings settings(List<TriangleMesh> meshes) {
            float size = voxelSize > 0 ? voxelSize : ShelterSettings.suggestVoxelSize(meshes, bounds, unitsPerMetre);
            ShelterSettings defaults = ShelterSettings.of(size, unitsPerMetre).withBounds(bounds);
            // One core stays with the game.
            return defaults.withThreads(Math.max(1, defaults.threads() - 1));
        }
    }
}
