package dev.petrichor.jme.internal.shelter;

import com.jme3.math.Vector3f;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.internal.ShelterAtlas;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Keeps the GPU's window on the shelter map up with the viewer, the wind and the map. Viewers are in the scene. */
public final class ShelterWindow {
    private static final float REACH_METRES = 150;
    // The middle cascade reaches 512 rays from its centre, which lags the viewer by up to 64, and drops need 200.
    private static final float OUTRUN_RAYS = 240;

    private final Background<ShelterAtlas> background = new Background<>("Petrichor shelter window");
    private final ShelterAtlas atlas;
    private final WeatherFrame frame;
    private final SceneOrigin origin;
    private final List<MovingShelter> moving;
    private final Callable<ShelterAtlas> drawing = this::draw;
    // Places in the map, as x, y and z. The first, and the shadow, are the background's while it is busy.
    private final double[] drawingFor = new double[3];
    private final double[] sentFor = new double[3];
    private @Nullable RainShadow drawn;

    /** The list of moving shelters is live. */
    public ShelterWindow(WeatherFrame frame, float unitsPerMetre, List<MovingShelter> moving) {
        this.frame = frame;
        this.moving = moving;
        origin = frame.origin();
        atlas = ShelterAtlas.of(REACH_METRES * unitsPerMetre);
    }

    /**
     * Takes in edits at once, and keeps up with the rest in the background. After a teleport it holds up this one frame,
     * rather than rain indoors for several.
     */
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
                raysMoved(shadow, viewer) > OUTRUN_RAYS / 2
                        || drawn == null
                        || !shadow.map().equals(drawn.map()));
    }

    private void keepUp(RainShadow shadow, Vector3f viewer, boolean wanted) {
        if (background.isDone()) {
            frame.receive(background.take(), frame.isLost());
            System.arraycopy(drawingFor, 0, sentFor, 0, 3);
        }
        if (frame.isLost()) {
            return;
        }
        show(shadow, viewer);
        if (wanted
                && !background.isBusy()
                && atlas.isStale(shadow, origin.x() + viewer.x, viewer.y, origin.z() + viewer.z)) {
            aimAt(shadow, viewer);
            background.start(drawing);
        }
    }

    private void show(RainShadow shadow, Vector3f viewer) {
        atlas.amend(shadow, frame);
        atlas.sendMoving(moving, origin.x() + viewer.x, viewer.y, origin.z() + viewer.z, frame);
        frame.setShelter(atlas);
    }

    private void aimAt(RainShadow shadow, Vector3f viewer) {
        drawingFor[0] = origin.x() + viewer.x;
        drawingFor[1] = viewer.y;
        drawingFor[2] = origin.z() + viewer.z;
        drawn = shadow;
    }

    /** Makes the window current before returning. */
    public void catchUp(RainShadow shadow, Vector3f viewer) {
        if (background.isBusy()) {
            background.take();
        }
        aimAt(shadow, viewer);
        frame.receive(draw(), frame.isLost());
        // Only trying tells whether the map is too far from the last to be amended, and has to be drawn anew.
        atlas.amend(shadow, frame);
        frame.receive(draw(), false);
        show(shadow, viewer);
        System.arraycopy(drawingFor, 0, sentFor, 0, 3);
    }

    public void stop() {
        background.stop();
    }

    private ShelterAtlas draw() {
        atlas.refresh(Objects.requireNonNull(drawn), drawingFor[0], drawingFor[1], drawingFor[2]);
        return atlas;
    }

    private double raysMoved(RainShadow shadow, Vector3f viewer) {
        double rise = viewer.y - sentFor[1];
        double alongX =
                origin.x() + viewer.x - sentFor[0] + rise * shadow.direction().slopeX();
        double alongZ =
                origin.z() + viewer.z - sentFor[2] + rise * shadow.direction().slopeZ();
        return Math.max(Math.abs(alongX), Math.abs(alongZ))
                / shadow.map().settings().voxelSize();
    }
}
