package dev.petrichor.jme.internal.shelter;

import dev.petrichor.jme.internal.scene.MapChanges;
import dev.petrichor.jme.internal.scene.ShelteringGeometry;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Supplies the shelter map: loaded once, or made from the scene and edited as the scene changes. */
public final class ShelterBakery {
    private static final Logger LOG = Logger.getLogger(ShelterBakery.class.getName());

    private final Background<ShelterMap> background = new Background<>("Petrichor shelter bake");
    private final @Nullable FromScene fromScene;
    private @Nullable ShelterMap map;
    private @Nullable IllegalStateException failure;

    private record FromScene(ShelteringGeometry geometry, ShelterMap empty) {}

    /** Starts loading a finished map. */
    public ShelterBakery(Callable<ShelterMap> load) {
        fromScene = null;
        background.start(load);
    }

    /** Bakes from the scene. */
    public ShelterBakery(ShelteringGeometry geometry, ShelterSettings settings) {
        // One core stays with the game.
        fromScene =
                new FromScene(geometry, ShelterMap.empty(settings.withThreads(Math.max(1, settings.threads() - 1))));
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
            if (fromScene != null) {
                fromScene.geometry.noteBaked();
            }
        } catch (IllegalStateException e) {
            failure = e;
        }
    }

    private void startIfChanged() {
        boolean untried = map == null && failure == null;
        if (fromScene != null && !background.isBusy() && (untried || fromScene.geometry.hasChanged())) {
            // A failed job has lost its list of changes, so the next starts from nothing.
            ShelterMap old = failure == null && map != null ? map : fromScene.empty;
            MapChanges changes = fromScene.geometry.takeChanges(failure != null);
            background.start(() -> {
                changes.runPreparations();
                return old.edited(changes.removed(), changes.added());
            });
        }
    }
}
