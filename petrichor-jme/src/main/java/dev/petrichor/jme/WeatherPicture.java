package dev.petrichor.jme;

import com.jme3.app.Application;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.filters.LateRain;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.jme.internal.material.MaterialHook;
import dev.petrichor.jme.internal.material.WetDraws;
import dev.petrichor.jme.internal.precipitation.Rainfall;
import dev.petrichor.jme.internal.scene.SceneExtent;
import dev.petrichor.jme.internal.scene.SceneLights;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.jme.internal.shelter.ShelterWindow;
import dev.petrichor.jme.internal.water.SurfaceWater;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.surface.RegionalWater;
import dev.petrichor.surface.internal.SurfaceAccess;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.List;

/** All that the weather draws in one viewport. Making one changes the engine's state, and closing it undoes that. */
final class WeatherPicture {
    // When the first bake ends, the weather fades in and does not pop.
    private static final float FADE_IN_SECONDS = 0.5f;
    // Drivers finish a shader only when it first draws. So in these first frames all is drawn, whatever the
    // weather, and the first rain does not hitch. The mirror needs the second, which has a frame before it to look at.
    private static final int REHEARSALS = 2;

    final MaterialHook hook;
    final WetDraws draws;
    final SurfaceWater water;
    final SceneLights lights;

    private final ViewPort viewPort;
    private final float unitsPerMetre;
    private final WeatherFrame frame;
    private final ShelterWindow window;
    private final List<MovingShelter> movingShelters;
    private final RegionalWater regional;
    private final Node scene;
    private final LateRain lateRain;
    private final Rainfall rainfall;
    private final SceneExtent extent;
    private WeatherView view = WeatherView.BEAUTY;
    private float presence;
    private boolean begun;
    private int rehearsals;

    WeatherPicture(
            Application app,
            Vantage vantage,
            SceneLights lights,
            WeatherSettings settings,
            SurfaceChoices choices,
            SceneOrigin origin,
            Shelters shelters) {
        this.lights = lights;
        viewPort = vantage.viewPort();
        regional = vantage.water;
        scene = vantage.scene;
        extent = new SceneExtent(viewPort.getScenes(), scene);
        RenderManager renderManager = app.getRenderManager();
        unitsPerMetre = settings.unitsPerMetre;
        frame = new WeatherFrame(app.getRenderer(), origin);
        window = new ShelterWindow(frame, viewPort.getCamera(), unitsPerMetre, shelters.moving.present);
        movingShelters = shelters.moving.present;
        water = new SurfaceWater(app, viewPort, frame, choices, settings.quality.water, unitsPerMetre);
        draws = new WetDraws(app.getAssetManager(), renderManager, viewPort, frame, water, choices, shelters.moving);
        hook = new MaterialHook(app.getAssetManager(), draws);
        rainfall = new Rainfall(app.getAssetManager(), frame, settings.quality.particleDensity, unitsPerMetre);
        Node falling = new Node("Petrichor particles");
        falling.attachChild(rainfall.scene());
        falling.attachChild(water.drips.spatial());
        lateRain = new LateRain(app.getAssetManager(), renderManager, viewPort, falling);
        scene.attachChild(falling);
        water.attachTo(scene);
        scene.setCullHint(Spatial.CullHint.Never);
        scene.updateGeometricState();
        viewPort.attachScene(scene);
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
    void catchUp(RainShadow shadow) {
        rehearseIfLost();
        window.catchUp(shadow);
        water.completeNextFrame();
        extent.completeNextFrame();
        presence = 1;
        begun = true;
    }

    /** Lets the given seconds pass in the game, and in the weather, whose clock may run at another rate. */
    void advance(float gameSeconds, double weatherSeconds) {
        presence = begun ? Math.min(1, presence + gameSeconds / FADE_IN_SECONDS) : 0;
        rainfall.pass(weatherSeconds);
    }

    void show(WeatherReading weather, WeatherWorld world, RainShadow shadow, Vector3f viewer, boolean urgent) {
        extent.tell(regional, viewer, unitsPerMetre);
        boolean raining = rainfall.follow(world, weather, viewer);
        boolean wet = !SurfaceAccess.get().isViewBare(regional) || view != WeatherView.BEAUTY;
        rehearseIfLost();
        boolean rehearsing = rehearsals > 0;
        begun = window.follow(shadow, raining || wet || rehearsing, urgent);
        if (!begun) {
            hide();
            return;
        }
        rehearsals -= rehearsing ? 1 : 0;
        if (raining || wet || rehearsing) {
            frame.setViewer(viewer, unitsPerMetre);
            frame.setWater(regional, unitsPerMetre, presence);
            frame.setWaterLevel(world.waterLevel() * unitsPerMetre);
            rainfall.surround(viewer, lights);
        }
        if (wet || rehearsing) {
            water.draw(world, regional, weather, shadow, !movingShelters.isEmpty(), viewer);
        } else {
            water.rest();
        }
        keepSceneBehindTheGames();
        draws.begin(wet ? shadow : null);
        rainfall.setVisible(raining && showsParticles());
        if (rehearsing) {
            rehearse();
        }
        lateRain.join();
    }

    private void rehearseIfLost() {
        if (frame.isLost() || water.isLost()) {
            rehearsals = REHEARSALS;
            draws.forgetRehearsals();
        }
    }

    private void rehearse() {
        draws.rehearseDepth();
        if (showsParticles()) {
            rainfall.rehearse();
            water.drips.rehearse();
        }
    }

    /** A game that changes level may clear the viewport's scenes, and the engine's water takes the first for the game's. */
    private void keepSceneBehindTheGames() {
        List<Spatial> scenes = viewPort.getScenes();
        if (scenes.indexOf(scene) == 0 && scenes.size() > 1) {
            viewPort.detachScene(scene);
        }
        if (!scenes.contains(scene)) {
            viewPort.attachScene(scene);
        }
    }

    void hide() {
        lateRain.leave();
        draws.hide();
        extent.pause();
        water.rest();
        rainfall.setVisible(false);
    }

    void close() {
        lateRain.leave();
        hook.undo();
        window.stop();
        // The game may have cleared the viewport already, and the engine throws for a scene that it does not hold.
        if (viewPort.getScenes().contains(scene)) {
            viewPort.detachScene(scene);
        }
        scene.detachAllChildren();
        water.dispose();
        rainfall.dispose();
        frame.dispose();
    }
}
