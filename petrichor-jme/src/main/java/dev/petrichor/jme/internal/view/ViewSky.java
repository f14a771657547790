package dev.petrichor.jme.internal.view;

import com.jme3.app.Application;
import com.jme3.material.Material;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.device.DrawCallback;
import dev.petrichor.jme.internal.device.JmeDevice;
import dev.petrichor.jme.internal.filters.GameFilters;
import dev.petrichor.jme.internal.filters.RainFog;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.sky.SkyRenderer;
import dev.petrichor.sky.Daylight;
import dev.petrichor.weather.WeatherReading;
import org.jspecify.annotations.Nullable;

/** One viewport's sky, bolt and fog. The first two go straight into a frame's queue, and are in none of the game's scenes. */
public final class ViewSky {
    final SkyRenderer renderer;

    private final JmeDevice device = new JmeDevice();
    private final Shared shared;
    private final FogMaterials materials;
    private float dimming = 1;
    private @Nullable Attached attached;
    private @Nullable ViewPort mirror;

    private record Attached(ViewPort viewPort, GameFilters filters, Geometry dome, Geometry bolt, RainFog fog) {}

    ViewSky(Shared shared, Viewer viewer) {
        this.shared = shared;
        renderer = new SkyRenderer(device, shared.world(), viewer, shared.sky(), shared.detail());
        materials = new FogMaterials(renderer);
    }

    public Daylight daylight() {
        return renderer.daylight;
    }

    public float flash() {
        return renderer.flash();
    }

    /** Gives a material what {@code SkyFrame.glsllib} reads. */
    public void bind(Material material) {
        materials.bind(material);
    }

    void attach(Application app, ViewPort viewPort) {
        device.open(app, viewPort);
        renderer.start();
        Geometry dome = callback("Petrichor sky", app, renderer::drawDome);
        dome.setQueueBucket(RenderQueue.Bucket.Sky);
        dome.setCullHint(Spatial.CullHint.Never);
        Geometry bolt = callback("Petrichor bolt", app, renderer::drawBolt);
        RainFog fog = new RainFog(app, viewPort, device, renderer);
        attached = new Attached(viewPort, new GameFilters(viewPort), dome, bolt, fog);
    }

    private Geometry callback(String name, Application app, Runnable draw) {
        return DrawCallback.geometry(name, app.getAssetManager(), DrawCallback.BEFORE_THE_RAIN, camera -> {
            // The weather may have been detached since this was queued.
            if (attached != null) {
                device.read(camera, renderer.camera);
                draw.run();
            }
        });
    }

    /** Readies a frame, and sets the lent lights by the weather here. */
    void beginFrame(WeatherReading weather, boolean drawn) {
        // The picture lends its shelter afresh in each frame that has one.
        renderer.setShelter(null);
        renderer.light(weather);
        dimming = weather.light();
        takeLights();
        if (attached == null || !drawn) {
            hide();
            return;
        }
        renderer.update();
        materials.copySky();
        if (renderer.hasBolt()) {
            attached.viewPort.getQueue().addToQueue(attached.bolt, RenderQueue.Bucket.Transparent);
        }
        if (!shared.sky().shown) {
            hide();
            return;
        }
        attached.viewPort.getQueue().addToQueue(attached.dome, RenderQueue.Bucket.Sky);
        showInMirror(attached.dome, attached.filters.waterReflection());
        if (shared.sky().fogged) {
            attached.fog.join();
        } else {
            attached.fog.leave();
        }
    }

    /** Has a geometry drawn over the coming frame's finished picture, which the GUI's viewport then covers. */
    void drawLast(Geometry geometry) {
        if (attached != null) {
            attached.fog.drawLast(geometry);
        }
    }

    /** Returns whether anything draws a fog that asks for the shelter. */
    boolean readsShelter() {
        return renderer.isFogged() || materials.readShelter();
    }

    void setShelter(Frame frame) {
        renderer.setShelter(frame);
        materials.copyShelter(frame);
    }

    /** Returns whether the lent lights lack a flash that the scene outside should have. */
    boolean withholdsFlash() {
        return renderer.isIndoors() && !shared.lentLights().isEmpty();
    }

    private void takeLights() {
        shared.lentLights().take(renderer.daylight, shared.sky().shown, dimming, !renderer.isIndoors());
        if (attached != null) {
            // The fog's pass gives back as soft shade what the shadows lose, in a room too.
            float indoors = renderer.isFogged() ? 0 : renderer.indoors();
            renderer.uniforms.softShade.set(shared.lentLights()
                    .takeFilters(attached.filters, renderer.daylight, shared.sky().shown, dimming, indoors));
        }
    }

    /** Sets the lent lights for this viewport, which is about to be drawn, if another's weather has set them. */
    void relight() {
        if (shared.lentLights().isTakenForAnother(renderer.daylight)) {
            takeLights();
        }
    }

    /** Shows the dome in the reflection of the engine's water too, which would otherwise be black; or in none, for null. */
    private void showInMirror(Geometry dome, @Nullable ViewPort reflection) {
        if (mirror != null && !mirror.equals(reflection) && mirror.getScenes().contains(dome)) {
            mirror.detachScene(dome);
        }
        mirror = reflection;
        if (reflection != null && !reflection.getScenes().contains(dome)) {
            reflection.attachScene(dome);
        }
        // The engine outdates a geometry that it attaches or detaches.
        dome.updateGeometricState();
    }

    /** Undoes what lasts from frame to frame. */
    void hide() {
        if (attached != null) {
            showInMirror(attached.dome, null);
            attached.fog.leave();
        }
    }

    void detach() {
        hide();
        attached = null;
        renderer.setShelter(null);
        materials.dropShelter();
        renderer.stop();
        device.close();
    }
}
