package dev.petrichor.jme.internal.shelter;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.jme.internal.scene.Cameras;
import dev.petrichor.jme.internal.scene.Places;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.internal.ShelterAtlas;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Keeps the GPU's window on the shelter up with a camera, the wind and the map. */
public final class ShelterWindow {
    // Its queue takes a job without allocating. One that the render thread has done itself may still be in it.
    private final ThreadPoolExecutor background = new ThreadPoolExecutor(
            ShelterAtlas.JOBS,
            ShelterAtlas.JOBS,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(16 * ShelterAtlas.JOBS),
            ShelterWindow::newThread,
            new ThreadPoolExecutor.DiscardOldestPolicy());
    private final ShelterAtlas atlas;
    private final WeatherFrame frame;
    private final Camera camera;
    private final float unitsPerMetre;
    private final List<MovingShelter> moving;
    private final Vector3f middle = new Vector3f();
    private final Vector3f ahead = new Vector3f();

    /** The list of moving shelters is live. */
    public ShelterWindow(WeatherFrame frame, Camera camera, float unitsPerMetre, List<MovingShelter> moving) {
        this.frame = frame;
        this.camera = camera;
        this.unitsPerMetre = unitsPerMetre;
        this.moving = moving;
        atlas = ShelterAtlas.of(unitsPerMetre, background);
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "Petrichor shelter window");
        thread.setDaemon(true);
        return thread;
    }

    /**
     * Does one frame's work, and returns whether shaders may read the window yet.
     *
     * @param shown false while all is dry
     * @param urgent whether the game has asked for a change to show in this very frame
     */
    public boolean follow(RainShadow shadow, boolean shown, boolean urgent) {
        // After a restart of the context a wet picture waits, as it would otherwise flash dry.
        boolean restarted = frame.isLost() && atlas.isReady();
        aim(shadow);
        if (restarted || (urgent && shown && atlas.isReady())) {
            atlas.catchUp(frame, restarted);
        }
        atlas.update(frame, shown);
        frame.setShelter(atlas);
        return atlas.isReady();
    }

    /** Makes the window current before returning. */
    public void catchUp(RainShadow shadow) {
        aim(shadow);
        atlas.catchUp(frame, true);
        frame.setShelter(atlas);
    }

    private void aim(RainShadow shadow) {
        if (frame.isLost()) {
            atlas.forget();
            frame.create();
        }
        SceneOrigin origin = frame.origin();
        if (Places.isInWorld(camera.getLocation(), origin, unitsPerMetre)) {
            middle.set(camera.getLocation());
        }
        // A parallel camera may stand anywhere along its axis, so the finest texels go to what that axis meets.
        if (camera.isParallelProjection() && Vector3f.isValidVector(camera.getDirection(ahead))) {
            double distance = shadow.map()
                    .distanceAlong(origin.x() + middle.x, middle.y, origin.z() + middle.z, ahead.x, ahead.y, ahead.z);
            middle.addLocal(ahead.multLocal(distance < camera.getFrustumFar() ? (float) distance : 0));
        }
        atlas.aim(shadow, moving, origin.x() + middle.x, middle.y, origin.z() + middle.z, Cameras.reach(camera));
    }

    public void stop() {
        background.shutdownNow();
    }
}
