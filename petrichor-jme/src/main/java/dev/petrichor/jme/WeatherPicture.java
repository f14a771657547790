package dev.petrichor.jme;

import com.jme3.app.Application;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.frame.SceneExtent;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.jme.internal.material.MaterialHook;
import dev.petrichor.jme.internal.material.WetDraws;
import dev.petrichor.jme.internal.precipitation.Rainfall;
import dev.petrichor.jme.internal.scene.SceneLights;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.jme.internal.shelter.ShelterWindow;
import dev.petrichor.jme.internal.water.SurfaceWater;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.surface.internal.SurfaceAccess;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.List;

/** All that the weather draws in one viewport. Making one changes the engine's state, and closing it undoes that. */
final class WeatherPicture {
    // When the first bake ends, the weather fades in and does not pop.
    private static final float FADE_IN_SECONDS = 0.5f;

    final MaterialHook hook;
    final WetDraws draws;
    final SurfaceWater water;
    final SceneLights lights = new SceneLights();

    private final RenderManager renderManager;
    private final ViewPort viewPort;
    private final float unitsPerMetre;
    private final WeatherFrame frame;
    private final ShelterWindow window;
    private final List<MovingShelter> movingShelters;
    // A scene of its own keeps the weather out of the game's graph and its saves.
    private final Node scene = new Node("Petrichor weather");
    private final Rainfall rainfall;
    private final SceneExtent extent = new SceneExtent();
    private WeatherView view = WeatherView.BEAUTY;
    private float presence;

    WeatherPicture(
            Application app,
            ViewPort viewPort,
            WeatherSettings settings,
            SurfaceChoices choices,
            SceneOrigin origin,
            Shelters shelters) {
        this.viewPort = viewPort;
        renderManager = app.getRenderManager();
        unitsPerMetre = settings.unitsPerMetre;
        frame = new WeatherFrame(app.getRenderer(), origin);
        window = new ShelterWindow(frame, unitsPerMetre, shelters.moving().present());
        movingShelters = shelters.moving().present();
        water = new SurfaceWater(app, viewPort, frame, choices, settings.quality.water, unitsPerMetre);
        draws = new WetDraws(renderManager, viewPort, frame, water, choices, shelters.moving());
        hook = new MaterialHook(app.getAssetManager(), draws);
        rainfall = new Rainfall(app.getAssetManager(), frame, settings.quality.particleDensity, unitsPerMetre);
        scene.attachChild(rainfall.scene());
        water.attachTo(scene);
        scene.setCullHint(Spatial.CullHint.Never);
        scene.updateGeometricState();
        viewPort.attachScene(scene);
    }

    Node ownScene() {
        return scene;
    }

    List<Spatial> gameScenes() {
        return viewPort.getScenes().stream()
                .filter(other -> !other.equals(scene))
                .toList();
    }

    void setView(WeatherView value) {
        view = value;
        draws.setView(value.define);
        rainfall.setPlain(value == WeatherView.PRECIPITATION);
        water.drips.setPlain(value == WeatherView.PRECIPITATION);
        water.setPictureShown(showsParticles());
    }

    private boolean showsParticles() {
        return view == WeatherView.BEAUTY || view == WeatherView.PRECIPITATION;
    }

    void setSky(ColorRGBA zenith, ColorRGBA horizon, float cloudCover) {
        frame.setSky(zenith, horizon, cloudCover);
    }

    /** Makes the next frame complete, with no fade. */
    void catchUp(RainShadow shadow, Vector3f viewer) {
        boolean first = frame.isLost();
        window.catchUp(shadow, viewer);
        water.completeNextFrame();
        extent.completeNextFrame();
        presence = 1;
        if (first) {
            rainfall.preload(renderManager);
        }
    }

    /** Lets the given seconds pass in the game, and in the weather, whose clock may run at another rate. */
    void advance(WeatherReading weather, float gameSeconds, double weatherSeconds) {
        presence = frame.isLost() ? 0 : Math.min(1, presence + gameSeconds / FADE_IN_SECONDS);
        rainfall.advance(weather, weatherSeconds);
    }

    void show(WeatherReading weather, WeatherWorld world, RainShadow shadow, Vector3f viewer) {
        extent.tell(world.water(), viewPort, ownScene(), viewer, unitsPerMetre);
        boolean raining = weather.intensity() > 0;
        boolean wet = !SurfaceAccess.get().isViewBare(world.water()) || view != WeatherView.BEAUTY;
        boolean first = frame.isLost();
        if (raining || wet || first || water.isLost()) {
            window.follow(shadow, viewer);
            frame.setViewer(viewer, unitsPerMetre);
            frame.setWater(world.water(), unitsPerMetre, presence);
            frame.setWaterLevel(world.waterLevel() * unitsPerMetre);
            rainfall.light(lights, viewer);
        } else {
            window.idle(shadow, viewer);
        }
        if (first) {
            rainfall.preload(renderManager);
        }
        if (wet || water.isLost()) {
            water.draw(world, weather, shadow, !movingShelters.isEmpty(), viewer);
        } else {
            water.rest();
        }
        // A game that changes level may clear the viewport's scenes, and ours with them.
        if (!viewPort.getScenes().contains(scene)) {
            viewPort.attachScene(scene);
        }
        draws.begin(wet ? shadow : null);
        rainfall.setVisible(raining && showsParticles());
    }

    void hide() {
        draws.begin(null);
        water.rest();
        rainfall.setVisible(false);
    }

    void close() {
        hook.undo();
        window.stop();
        // The game may have cleared the viewport already, and the engine throws for a scene that it does not hold.
        if (viewPort.getScenes().contains(scene)) {
            viewPort.detachScene(scene);
        }
        water.dispose();
        rainfall.dispose();
        frame.dispose();
    }
}
