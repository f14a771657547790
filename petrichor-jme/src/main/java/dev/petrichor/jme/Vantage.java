package dev.petrichor.jme;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.jme.internal.scene.Places;
import dev.petrichor.jme.internal.sky.SkyView;
import dev.petrichor.jme.internal.wind.Foliage;
import dev.petrichor.surface.RegionalWater;
import dev.petrichor.surface.internal.SurfaceAccess;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.lang.ref.WeakReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One viewer: the viewport, the place, and the weather as it is there. A split screen has several. */
final class Vantage {
    /** In the scene, in world units. */
    final Vector3f place = new Vector3f();

    final RegionalWater water;
    final SkyView sky;

    /** A scene of its own keeps the weather out of the game's graph and its saves. */
    final Node scene;

    /** Null for the application's main one, until the weather is attached. */
    @Nullable
    ViewPort viewPort;

    @Nullable
    WeatherPicture picture;

    private final WeatherWorld world;
    private final SceneOrigin origin;
    private final double unitsPerMetre;
    private final WeatherReading reading = new WeatherReading();
    private WeakReference<Spatial> player = new WeakReference<>(null);
    private boolean playerWasInScene;
    private boolean awaitsDrawing;

    Vantage(
            WeatherWorld world,
            SceneOrigin origin,
            float unitsPerMetre,
            RegionalWater water,
            WeatherSky skies,
            SkyView sky) {
        this.world = world;
        this.origin = origin;
        this.unitsPerMetre = unitsPerMetre;
        this.water = water;
        this.sky = sky;
        scene = new Node("Petrichor weather") {
            @Override
            public void runControlRender(RenderManager renders, ViewPort drawn) {
                skies.relight(sky);
                awaitsDrawing &= !drawn.equals(viewPort);
            }
        };
    }

    void follow(@Nullable Spatial spatial) {
        if (!player.refersTo(spatial)) {
            player = new WeakReference<>(spatial);
            playerWasInScene = false;
        }
    }

    @Nullable
    Spatial player() {
        return player.get();
    }

    ViewPort viewPort() {
        return Objects.requireNonNull(viewPort, "the weather is not attached");
    }

    /** Returns whether the viewport will be drawn, has pixels, and has its camera in the world. */
    boolean isSeen() {
        Camera camera = viewPort().getCamera();
        return viewPort().isEnabled()
                && camera.getWidth() > 0
                && camera.getHeight() > 0
                && Places.isInWorld(camera.getLocation(), origin, unitsPerMetre)
                && Float.isFinite(camera.getRotation().norm());
    }

    /**
     * Says whether the coming frame's sky and bolt go into the viewport's queue. The last frame's are still there if the
     * game has not drawn the viewport since, and would pile up for as long as it does not.
     */
    void renewQueue(boolean filled) {
        if (awaitsDrawing) {
            viewPort().getQueue().clear();
        }
        // Only its own scene tells that the viewport has been drawn.
        awaitsDrawing = filled && viewPort().getScenes().contains(scene);
    }

    /** Catches up with the player or the camera, and stays behind while that is out of the world. */
    void locate() {
        Spatial followed = player.get();
        boolean inScene = followed != null && Foliage.isIn(viewPort().getScenes(), followed);
        playerWasInScene |= inScene;
        // One that has never been in the scene is a marker that the game moves by hand.
        Vector3f now = followed != null && (inScene || !playerWasInScene)
                ? followed.getWorldTranslation()
                : viewPort().getCamera().getLocation();
        if (Places.isInWorld(now, origin, unitsPerMetre)) {
            place.set(now);
        }
        SurfaceAccess.get().centreOn(water, metresX(), metresZ());
        sky.moveTo(place, metresX(), metresY(), metresZ());
    }

    /** Fills the same object again with each call. */
    WeatherReading reading() {
        return world.sample(metresX(), metresY(), metresZ(), reading);
    }

    double metresX() {
        return origin.metresX(place.x);
    }

    double metresY() {
        return place.y / unitsPerMetre;
    }

    double metresZ() {
        return origin.metresZ(place.z);
    }
}
