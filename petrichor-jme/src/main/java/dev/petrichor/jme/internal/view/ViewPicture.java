package dev.petrichor.jme.internal.view;

import com.jme3.app.Application;
import com.jme3.asset.AssetManager;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.device.DrawCallback;
import dev.petrichor.jme.internal.device.JmeDevice;
import dev.petrichor.jme.internal.filters.GameFilters;
import dev.petrichor.jme.internal.filters.LateRain;
import dev.petrichor.jme.internal.material.MaterialHook;
import dev.petrichor.jme.internal.material.Sway;
import dev.petrichor.jme.internal.material.WetDraws;
import dev.petrichor.jme.internal.scene.SceneExtent;
import dev.petrichor.jme.internal.scene.SceneLights;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.jme.internal.snow.SceneDrifts;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.view.Particles;
import dev.petrichor.render.internal.view.ViewRenderer;
import dev.petrichor.weather.WeatherReading;
import java.util.List;
import java.util.Locale;

/** The rain and the wet materials of one viewport. Making one changes the engine's state, and closing it undoes that. */
final class ViewPicture {
    private static final Particles[] PARTICLES = Particles.values();

    final MaterialHook hook;
    final ViewRenderer renderer;

    private final JmeDevice device = new JmeDevice();
    private final ViewPort viewPort;
    private final Node scene;
    private final Node falling = new Node("Petrichor particles");
    private final Node beforeGlass = new Node("Petrichor particles before glass");
    private final Geometry reflections;
    private final Geometry glassPass;
    private final Geometry lens;
    private final GlassDepth glass;
    private final WetDraws draws;
    private final LateRain lateRain;
    private final GameFilters filters;
    private final SceneExtent extent;
    private final SceneDrifts snow;

    /** It fills the scene, which is the weather's own, and adds that to the viewport. */
    ViewPicture(Application app, ViewPort viewPort, Node scene, Viewer viewer, Shared shared, Sway sway) {
        this.viewPort = viewPort;
        this.scene = scene;
        AssetManager assets = app.getAssetManager();
        SurfaceChoices choices = shared.choices();
        device.open(app, viewPort);
        renderer = new ViewRenderer(
                device,
                shared.world(),
                viewer,
                shared.detail(),
                shared.moving(),
                shared.tracks(),
                choices.effects::contains,
                () -> choices.look);
        extent = new SceneExtent(viewPort.getScenes(), scene);
        snow = new SceneDrifts(viewPort.getScenes(), shared.origin(), choices, shared.meshes(), this::showsSnow);
        renderer.showDriftsIn(snow);
        draws = new WetDraws(app, viewPort, device, renderer, choices, sway, snow);
        hook = new MaterialHook(assets, draws);
        lateRain = new LateRain(app, viewPort, device, falling);
        for (Particles kind : PARTICLES) {
            String name = "Petrichor " + kind.name().toLowerCase(Locale.ROOT);
            falling.attachChild(DrawCallback.geometry(
                    name, assets, DrawCallback.WITH_THE_RAIN, camera -> draw(kind, camera, false)));
            beforeGlass.attachChild(DrawCallback.geometry(
                    name, assets, DrawCallback.AFTER_THE_GLASS, camera -> draw(kind, camera, true)));
        }
        reflections =
                DrawCallback.geometry("Petrichor reflections", assets, DrawCallback.BEFORE_THE_RAIN, this::traceScene);
        scene.attachChild(falling);
        filters = new GameFilters(viewPort);
        glass = new GlassDepth(app, viewPort, device);
        glassPass =
                DrawCallback.geometry("Petrichor glass depth", assets, DrawCallback.BEFORE_THE_RAIN, this::findGlass);
        lens = DrawCallback.geometry("Petrichor lens", assets, DrawCallback.AFTER_THE_GLASS, this::drawLens);
        scene.attachChild(snow.node);
        scene.attachChild(beforeGlass);
        scene.attachChild(reflections);
        scene.attachChild(glassPass);
        cullWhatIsNotShown();
        scene.setCullHint(Spatial.CullHint.Never);
        scene.updateGeometricState();
        viewPort.attachScene(scene);
    }

    private boolean showsSnow(Geometry geometry) {
        return draws.takesDrifts(
                geometry, hook.verdictOn(geometry.getMaterial()).kind());
    }

    private void draw(Particles kind, Camera camera, boolean front) {
        GpuTexture depth = viewPort.getCamera().equals(camera) ? glass.texture() : null;
        if (renderer.shows(kind) && (depth != null || !front)) {
            draws.useCamera(camera);
            renderer.draw(kind, depth, front);
        }
    }

    private void findGlass(Camera camera) {
        // After the engine's filters, all drops are drawn over the glass.
        if (viewPort.getCamera().equals(camera) && !lateRain.isDrawing()) {
            glass.draw();
        }
    }

    private void drawLens(Camera camera) {
        if (renderer.showsLens()) {
            draws.useCamera(camera);
            renderer.drawLens();
        }
    }

    private void traceScene(Camera camera) {
        if (viewPort.getCamera().equals(camera)) {
            draws.useCamera(camera);
            renderer.traceScene();
            device.resume();
        }
    }

    /** Makes the next frame complete, with no fade. */
    void catchUp() {
        device.readAhead(renderer.frame.camera);
        renderer.catchUp();
        extent.completeNextFrame();
    }

    void show(WeatherReading weather, SceneLights lights, ViewSky sky, boolean urgent) {
        Frame frame = renderer.frame;
        device.readAhead(frame.camera);
        extent.measure();
        renderer.setExtent(extent.top(frame.viewer), extent.reach(frame.viewer));
        renderer.setSeaLevel(filters.seaLevel());
        lights.write(frame.lights);
        renderer.reflect(sky.renderer, frame.lights, weather);
        renderer.flashOutdoors(sky.daylight().flashLight(), sky.withholdsFlash() ? 1 : 0);
        renderer.keepAtlasCurrent(sky.readsShelter());
        renderer.update(weather, urgent);
        device.end();
        if (!renderer.isReady()) {
            hide();
            return;
        }
        sky.setShelter(frame);
        keepSceneBehindTheGames();
        draws.begin();
        cullWhatIsNotShown();
        lateRain.join();
        if (renderer.showsLens()) {
            sky.drawLast(lens);
        }
    }

    private void cullWhatIsNotShown() {
        boolean any = false;
        for (int i = 0; i < PARTICLES.length; i++) {
            boolean shown = renderer.shows(PARTICLES[i]);
            showIf(falling.getChild(i), shown);
            showIf(beforeGlass.getChild(i), shown);
            any |= shown;
        }
        glass.forget();
        showIf(glassPass, any);
        showIf(reflections, renderer.wantsScene());
        // Snow may have come or gone.
        scene.updateGeometricState();
    }

    private static void showIf(Spatial spatial, boolean shown) {
        spatial.setCullHint(shown ? Spatial.CullHint.Never : Spatial.CullHint.Always);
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
        renderer.hide();
        draws.begin();
        extent.pause();
        cullWhatIsNotShown();
    }

    void close() {
        lateRain.leave();
        renderer.hide();
        hook.undo();
        // The game may have cleared the viewport already, and the engine throws for a scene that it does not hold.
        if (viewPort.getScenes().contains(scene)) {
            viewPort.detachScene(scene);
        }
        scene.detachAllChildren();
        renderer.stop();
        device.close();
    }
}
