package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Looks over a little of the scene in each frame, since the engine announces no change to it. */
public final class SceneSurvey {
    // So few that a large scene at rest costs a frame little more than a small one. What has come, gone or changed does
    // not count toward them, so a level is taken in at the greater rate.
    private static final int SPATIALS_PER_FRAME = 48;
    private static final int MOST_PER_FRAME = 256;

    // What each part of the survey may take of a frame while a level comes in.
    private static final long MOST_NANOS = 6_000_000;

    private final SceneWalk walk;
    private final Node ownScene;
    private final @Nullable ShelteringGeometry sheltering;
    private final @Nullable ViewWatch view;
    private final Consumer<Geometry> geometries;
    private final SceneLights lights;
    private boolean hurried = true;
    private boolean whole;

    /**
     * Surveys a live list of scenes, all but the weather's own.
     *
     * @param sheltering null where the shelter map does not come from the scene
     * @param geometries told of each one that has a material, again and again
     */
    public SceneSurvey(
            List<Spatial> scenes,
            Node ownScene,
            @Nullable ShelteringGeometry sheltering,
            SceneLights lights,
            Consumer<Geometry> geometries) {

        walk = new SceneWalk(scenes);
        this.ownScene = ownScene;
        this.sheltering = sheltering;
        this.lights = lights;
        lights.setScenes(scenes);
        this.geometries = geometries;
        view = sheltering == null ? null : new ViewWatch(sheltering, ownScene);
    }

    /** Returns whether it has been over all of the scene once. */
    public boolean hasSeenAll() {
        return whole;
    }

    /** Starts again, and goes over everything in as few frames as will not show. */
    public void hurry() {
        walk.restart();
        lights.beginRound();
        hurried = true;
    }

    /** Lets go of the game's objects, since no step may come to find that they have left the scene. */
    public void pause() {
        walk.restart();
        lights.pause();
        if (view != null) {
            view.pause();
        }
    }

    /** Does the share of a frame that took some seconds. */
    public void step(float seconds) {
        lights.resume();
        // This comes first, so that what is new has a frame in which to show that it moves.
        if (sheltering != null && view != null && whole) {
            sheltering.beginFrame(seconds, System.nanoTime() + MOST_NANOS);
            sheltering.checkSome(SPATIALS_PER_FRAME, MOST_PER_FRAME);
            view.step(seconds, System.nanoTime() + MOST_NANOS);
        }
        long deadline = System.nanoTime() + MOST_NANOS;
        do {
            walk(hurried ? MOST_PER_FRAME : SPATIALS_PER_FRAME);
        } while (hurried && System.nanoTime() < deadline);
    }

    /** Goes over everything now. */
    public void complete() {
        lights.resume();
        hurry();
        while (hurried) {
            walk(MOST_PER_FRAME);
        }
        if (sheltering != null) {
            sheltering.checkAll();
        }
    }

    private void walk(int usual) {
        int knownBefore = known();
        for (int i = 0; i < MOST_PER_FRAME && i - (known() - knownBefore) < usual; i++) {
            Spatial spatial = walk.next();
            if (spatial == null) {
                lights.endRound();
                hurried = false;
                whole = true;
                return;
            }
            lights.meet(spatial);
            if (spatial instanceof Geometry geometry && !geometry.hasAncestor(ownScene)) {
                meet(geometry);
            }
        }
    }

    private int known() {
        return sheltering == null ? 0 : sheltering.size();
    }

    private void meet(Geometry geometry) {
        if (geometry.getMaterial() != null) {
            geometries.accept(geometry);
        }
        if (sheltering != null) {
            sheltering.meet(geometry, !whole);
        }
    }
}
