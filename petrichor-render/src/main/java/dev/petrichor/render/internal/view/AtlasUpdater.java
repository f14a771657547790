package dev.petrichor.render.internal.view;

import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.atlas.ShelterAtlas;
import dev.petrichor.render.internal.frame.ViewCamera;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.glsl.TexelSink;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainShadow;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Keeps the atlas's shelter up with a camera, the wind and the map. */
final class AtlasUpdater {
    // Its queue takes a job without allocating. One that the render thread has done itself may still be in it.
    private final ThreadPoolExecutor background = new ThreadPoolExecutor(
            ShelterAtlas.JOBS,
            ShelterAtlas.JOBS,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(16 * ShelterAtlas.JOBS),
            AtlasUpdater::newThread,
            new ThreadPoolExecutor.DiscardOldestPolicy());

    final ShelterAtlas atlas;
    /** Where the finest texels lie, in the world: at the camera, or at what a parallel one looks at. */
    final double[] focus = new double[3];

    private final List<MovingShelter> moving;
    // The camera's last place within the world.
    private final Viewer eye;
    private boolean restarted;

    /** The list of moving shelters is live. */
    AtlasUpdater(SceneOrigin origin, List<MovingShelter> moving) {
        this.moving = moving;
        eye = new Viewer(origin);
        atlas = new ShelterAtlas(origin.unitsPerMetre(), background);
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "Petrichor shelter atlas");
        thread.setDaemon(true);
        return thread;
    }

    /** Says that the texels are gone with their context. */
    void forget() {
        // A wet picture then waits, as it would otherwise flash dry.
        restarted = atlas.isReady();
        atlas.forget();
    }

    /**
     * Does one frame's work, and returns whether shaders may read the atlas yet.
     *
     * @param shown false while all is dry
     * @param urgent whether the game has asked for a change to show in this very frame
     */
    boolean follow(TexelSink texture, ViewCamera camera, RainShadow shadow, boolean shown, boolean urgent) {
        aim(camera, shadow);
        if (restarted || (urgent && shown && atlas.isReady())) {
            atlas.catchUp(texture, restarted);
        }
        restarted = false;
        atlas.update(texture, shown);
        return atlas.isReady();
    }

    /** Makes all of it current before returning. */
    void catchUp(TexelSink texture, ViewCamera camera, RainShadow shadow) {
        aim(camera, shadow);
        atlas.catchUp(texture, true);
    }

    private void aim(ViewCamera camera, RainShadow shadow) {
        eye.moveTo(camera.position.x(), camera.position.y(), camera.position.z());
        double x = eye.origin.x() + eye.x();
        double y = eye.y();
        double z = eye.origin.z() + eye.z();
        // A parallel camera may stand anywhere along its axis, so the finest texels go to what that axis meets.
        if (camera.isParallel() && Float.isFinite(camera.ahead(0) + camera.ahead(1) + camera.ahead(2))) {
            double distance = shadow.map().distanceAlong(x, y, z, camera.ahead(0), camera.ahead(1), camera.ahead(2));
            distance = distance < camera.far() ? distance : 0;
            x += distance * camera.ahead(0);
            y += distance * camera.ahead(1);
            z += distance * camera.ahead(2);
        }
        focus[0] = x;
        focus[1] = y;
        focus[2] = z;
        atlas.aim(shadow, moving, x, y, z, camera.reach());
    }

    void stop() {
        background.shutdownNow();
    }
}
