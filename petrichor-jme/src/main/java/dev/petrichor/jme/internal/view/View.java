package dev.petrichor.jme.internal.view;

import com.jme3.app.Application;
import com.jme3.material.MaterialDef;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.jme.internal.material.MaterialHook;
import dev.petrichor.jme.internal.material.Sway;
import dev.petrichor.jme.internal.scene.SceneLights;
import dev.petrichor.jme.internal.scene.SceneWalk;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.view.DebugView;
import dev.petrichor.render.internal.water.Drips;
import dev.petrichor.weather.WeatherReading;
import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One viewport with weather: whom it follows, its sky and its picture. A split screen has several. */
public final class View {
    public final Viewer viewer;
    public final ViewSky sky;
    /** A scene of its own keeps the weather out of the game's graph and its saves. */
    public final Node scene;

    private final Shared shared;
    private final WeatherReading reading = new WeatherReading();
    // Null for the application's main one, until the weather is attached.
    private @Nullable ViewPort viewPort;
    private @Nullable ViewPicture picture;
    private WeakReference<Spatial> player = new WeakReference<>(null);
    private boolean playerWasInScene;
    private boolean awaitsDrawing;

    View(Shared shared, @Nullable ViewPort viewPort) {
        this.shared = shared;
        this.viewPort = viewPort;
        viewer = new Viewer(shared.origin());
        sky = new ViewSky(shared, viewer);
        scene = new Node("Petrichor weather") {
            @Override
            public void runControlRender(RenderManager renders, ViewPort drawn) {
                sky.relight();
                awaitsDrawing &= !isOf(drawn);
            }
        };
    }

    public ViewPort viewPort() {
        return Objects.requireNonNull(viewPort, "the weather is not attached");
    }

    boolean isOf(ViewPort other) {
        return other.equals(viewPort);
    }

    void moveTo(ViewPort other) {
        viewPort = other;
    }

    /** The camera is all that the engine tells a material of where it is being drawn. */
    void requireAnotherCameraIn(ViewPort other) {
        if (viewPort != null && viewPort.getCamera().equals(other.getCamera())) {
            throw new IllegalArgumentException("the viewport " + other.getName() + " has the camera of "
                    + viewPort.getName() + ", but each with weather needs its own");
        }
    }

    public void follow(@Nullable Spatial spatial) {
        if (!player.refersTo(spatial)) {
            player = new WeakReference<>(spatial);
            playerWasInScene = false;
        }
    }

    @Nullable
    Spatial player() {
        return player.get();
    }

    /** Catches up with the player or the camera. */
    void locate() {
        Spatial followed = player.get();
        boolean inScene = followed != null && SceneWalk.isIn(viewPort().getScenes(), followed);
        playerWasInScene |= inScene;
        // One that has never been in the scene is a marker that the game moves by hand.
        Vector3f now = followed != null && (inScene || !playerWasInScene)
                ? followed.getWorldTranslation()
                : viewPort().getCamera().getLocation();
        viewer.moveTo(now.x, now.y, now.z);
        sky.renderer.followViewer();
    }

    /** Fills the same object again with each call. */
    public WeatherReading reading() {
        return shared.world().sample(viewer.metresX(), viewer.metresY(), viewer.metresZ(), reading);
    }

    /** Makes the picture if there is none, and returns its hook. */
    MaterialHook openPicture(Application app, Sway sway, DebugView shown) {
        if (picture == null) {
            picture = new ViewPicture(app, viewPort(), scene, viewer, shared, sway);
            picture.renderer.setView(shown);
        }
        return picture.hook;
    }

    void meet(MaterialDef definition) {
        if (picture != null) {
            picture.hook.meet(definition);
        }
    }

    void setView(DebugView shown) {
        if (picture != null) {
            picture.renderer.setView(shown);
        }
    }

    void disturb(Vector3f point, float radius, float strength) {
        if (picture != null) {
            picture.renderer.disturb(point.x, point.y, point.z, radius, strength);
        }
    }

    void advance(float seconds) {
        if (picture != null) {
            picture.renderer.advance(seconds);
        }
        sky.renderer.advance(seconds);
    }

    void catchUp() {
        sky.renderer.catchUp();
        if (picture != null) {
            picture.catchUp();
        }
    }

    /** Readies the sky and the lent lights for a frame, and returns whether the viewport will be drawn. */
    boolean beginFrame(boolean drawable, DebugView shown) {
        Camera camera = viewPort().getCamera();
        Vector3f eye = camera.getLocation();
        boolean seen = drawable
                && viewPort().isEnabled()
                && camera.getWidth() > 0
                && camera.getHeight() > 0
                && viewer.origin.isInWorld(eye.x, eye.y, eye.z)
                && Float.isFinite(camera.getRotation().norm());
        renewQueue(seen);
        sky.beginFrame(reading(), seen && shown == DebugView.BEAUTY);
        return seen;
    }

    /**
     * Says whether the coming frame's sky and bolt go into the viewport's queue. The last frame's are still there if the
     * game has not drawn the viewport since, and would pile up for as long as it does not.
     */
    private void renewQueue(boolean filled) {
        if (awaitsDrawing) {
            viewPort().getQueue().clear();
        }
        // Only its own scene tells that the viewport has been drawn.
        awaitsDrawing = filled && viewPort().getScenes().contains(scene);
    }

    /** Follows {@link #beginFrame}. The dripper adds the moving sources near the viewer. */
    void showPicture(SceneLights lights, BiConsumer<Viewer, Drips> dripper, ArtDirection art, boolean urgent) {
        if (picture != null) {
            picture.renderer.frame.art = art;
            dripper.accept(viewer, picture.renderer.water.drips);
            picture.show(reading, lights, sky, urgent);
        }
    }

    void hidePicture() {
        if (picture != null) {
            picture.hide();
        }
    }

    void close() {
        renewQueue(false);
        if (picture != null) {
            picture.close();
            picture = null;
        }
        sky.detach();
    }
}
