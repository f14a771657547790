package dev.petrichor.render.internal.scene;

import dev.petrichor.render.internal.Background;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Supplies the shelter map: loaded once, or made from the scene and edited as the scene changes. */
public final class ShelterBaker {
    private static final Logger LOG = Logger.getLogger(ShelterBaker.class.getName());

    // Memory that ran out may be back after this many polls, which come once a frame.
    private static final int PAUSE_AFTER_FAILURE = 300;

    private final Background<ShelterMap> background = new Background<>("Petrichor shelter bake");
    private final @Nullable FromScene fromScene;
    private @Nullable ShelterMap map;
    private @Nullable IllegalStateException failure;
    private @Nullable MapChanges underWay;
    private int pause;
    private boolean warned;

    private record FromScene(ShelterTracker<?> tracker, ShelterMap empty) {}

    /** Starts loading a finished map. */
    public ShelterBaker(Callable<ShelterMap> load) {
        fromScene = null;
        background.start(load);
    }

    /** Bakes from the scene. */
    public ShelterBaker(ShelterTracker<?> tracker, ShelterSettings settings) {
        // One core stays with the game.
        fromScene = new FromScene(tracker, ShelterMap.empty(settings.withThreads(Math.max(1, settings.threads() - 1))));
    }

    /** Returns the newest map, or null before the first. */
    public @Nullable ShelterMap map() {
        return map;
    }

    /** Takes a finished job and starts the next. If the changes are urgent it waits for them, but not for a first bake. */
    public void poll(boolean urgent) {
        pause = Math.max(0, pause - 1);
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
        boolean failedBefore = failure != null;
        take();
        if (failure != null && !failedBefore) {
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
        pause = 0;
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
            pause = PAUSE_AFTER_FAILURE;
        }
        MapChanges taken = underWay;
        underWay = null;
        if (fromScene == null || taken == null) {
            return;
        }
        if (failure != null) {
            taken.abandon();
            return;
        }
        fromScene.tracker.noteBaked();
        if (taken.failure() != null && !warned) {
            warned = true;
            LOG.warning("Some geometry may not shelter until another try succeeds: " + taken.failure());
        }
    }

    private void startIfChanged() {
        boolean due = failure == null ? map == null : pause == 0;
        if (fromScene != null && !background.isBusy() && (due || fromScene.tracker.hasChanged())) {
            // A failed job has lost its list of changes, so the next starts from nothing.
            ShelterMap old = failure == null && map != null ? map : fromScene.empty;
            MapChanges changes = fromScene.tracker.takeChanges(failure != null);
            underWay = changes;
            background.start(() -> changes.applyTo(old));
        }
    }
}
