package dev.petrichor.jme.internal.shelter;

import com.jme3.math.Vector3f;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterAtlas;
import dev.petrichor.shelter.ShelterMap;
import org.jspecify.annotations.Nullable;

/** Moves the GPU's window on the shelter map with the viewer and the wind. */
public final class ShelterWindow {
    private static final float REACH_METRES = 150;
    // The middle cascade reaches 512 rays from its centre, which lags the viewer by up to 64, and drops need 200.
    private static final float OUTRUN_RAYS = 240;

    private final Background<ShelterAtlas> background = new Background<>("Petrichor shelter window");
    private final ShelterAtlas atlas;
    private final WeatherFrame frame;
    private final Vector3f drawingFor = new Vector3f();
    private final Vector3f sentFor = new Vector3f();
    private @Nullable ShelterMap drawnMap;

    public ShelterWindow(WeatherFrame frame, float unitsPerMetre) {
        this.frame = frame;
        atlas = new ShelterAtlas(REACH_METRES * unitsPerMetre);
    }

    /** Keeps up in the background. After a teleport it holds up this one frame, rather than rain indoors for several. */
    public void follow(RainShadow shadow, Vector3f viewer) {
        if (frame.isLost() || raysMoved(shadow, viewer) > OUTRUN_RAYS) {
            catchUp(shadow, viewer);
        } else {
            keepUp(shadow, viewer, true);
        }
    }

    /** While nothing is drawn, keeps just near enough that the first rain needs no wait and meets the right roofs. */
    public void idle(RainShadow shadow, Vector3f viewer) {
        keepUp(
                shadow,
                viewer,
                raysMoved(shadow, viewer) > OUTRUN_RAYS / 2 || !shadow.map().equals(drawnMap));
    }

    private void keepUp(RainShadow shadow, Vector3f viewer, boolean wanted) {
        if (background.isDone()) {
            frame.receive(background.take(), frame.isLost());
            sentFor.set(drawingFor);
        }
        if (wanted && !background.isBusy() && atlas.isStale(shadow, viewer.x, viewer.y, viewer.z)) {
            aimAt(shadow, viewer);
            background.start(() -> draw(shadow));
        }
    }

    private void aimAt(RainShadow shadow, Vector3f viewer) {
        drawingFor.set(viewer);
        drawnMap = shadow.map();
    }

    /** Makes the window current before returning. */
    public void catchUp(RainShadow shadow, Vector3f viewer) {
        if (background.isBusy()) {
            background.take();
        }
        aimAt(shadow, viewer);
        frame.receive(draw(shadow), frame.isLost());
        sentFor.set(viewer);
    }

    public void stop() {
        background.stop();
    }

    private ShelterAtlas draw(RainShadow shadow) {
        atlas.refresh(shadow, drawingFor.x, drawingFor.y, drawingFor.z);
        return atlas;
    }

    private float raysMoved(RainShadow shadow, Vector3f viewer) {
        float rise = viewer.y - sentFor.y;
        float alongX = viewer.x - sentFor.x + rise * shadow.direction().slopeX();
        float alongZ = viewer.z - sentFor.z + rise * shadow.direction().slopeZ();
        return Math.max(Math.abs(alongX), Math.abs(alongZ))
                / shadow.map().settings().voxelSize();
    }
}
