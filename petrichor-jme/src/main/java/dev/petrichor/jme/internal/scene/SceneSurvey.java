package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Looks over a little of the scene in each frame, since the engine announces no change to it. */
public final class SceneSurvey {
    // So few that a large scene at rest costs a frame little more than a small one. What has come, gone or changed does
    // not count toward them, so a level is taken in at the greater rate.
    private static final int SPATIALS_PER_FRAME = 48;
    private static final int MOST_PER_FRAME = 256;

    private final List<Spatial> scenes;
    private final SceneWalk walk;
    private final Predicate<Spatial> inScene;
    private final Node ownScene;
    private final @Nullable ShelteringGeometry sheltering;
    private final Consumer<Geometry> geometries;
    private final SceneLights lights;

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
        this.scenes = scenes;
        walk = new SceneWalk(scenes);
        inScene = walk::holds;
        this.ownScene = ownScene;
        this.sheltering = sheltering;
        this.lights = lights;
        this.geometries = geometries;
    }

    /** Returns a test of whether a spatial is in one of the scenes. */
    public Predicate<Spatial> inScene() {
        return inScene;
    }

    /** Does one frame's share. */
    public void step() {
        // Checks come first, so that what is new has a frame in which to show that it moves.
        if (sheltering != null) {
            sheltering.check(SPATIALS_PER_FRAME, MOST_PER_FRAME, inScene);
        }
        walk(SPATIALS_PER_FRAME, MOST_PER_FRAME);
    }

    /** Goes over everything now. */
    public void complete() {
        walk.restart();
        lights.beginRound();
        walk(Integer.MAX_VALUE, Integer.MAX_VALUE);
        if (sheltering != null) {
            sheltering.checkAll(inScene);
        }
    }

    private void walk(int usual, int most) {
        int news = 0;
        for (int i = 0; i < most && i - news < usual; i++) {
            Spatial spatial = walk.next();
            if (spatial == null) {
                meetLightsAbove();
                lights.endRound();
                return;
            }
            lights.meet(spatial);
            if (spatial instanceof Geometry geometry && !geometry.hasAncestor(ownScene)) {
                news += meet(geometry) ? 1 : 0;
            }
        }
    }

    // A scene that is a branch of a larger graph is lit from there too.
    private void meetLightsAbove() {
        for (int i = 0; i < scenes.size(); i++) {
            for (Spatial above = scenes.get(i).getParent(); above != null; above = above.getParent()) {
                lights.meet(above);
            }
        }
    }

    /** Returns whether it is new. */
    private boolean meet(Geometry geometry) {
        if (geometry.getMaterial() != null) {
            geometries.accept(geometry);
        }
        return sheltering != null && sheltering.meet(geometry);
    }
}
