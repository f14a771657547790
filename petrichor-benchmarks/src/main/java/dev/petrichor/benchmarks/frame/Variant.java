package dev.petrichor.benchmarks.frame;

import com.jme3.app.state.AppStateManager;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.WeatherState;
import java.util.function.IntConsumer;

/**
 * One way to draw a scene.
 *
 * @param aim the most that its figure should be, or NaN if it is only reported
 * @param view its own viewport, from {@link FrameTimer#viewOf}
 * @param states what runs with it, such as the weather; empty for the stock engine
 * @param beforeFrame moves the camera, and whatever else the frame's number decides
 */
record Variant(String name, double aim, ViewPort view, AppStateManager states, IntConsumer beforeFrame) {
    /** Returns the scene as the engine alone draws it. It needs an asset manager that no weather has hooked. */
    static Variant stock(FrameTimer frameTimer, ViewPort view, IntConsumer beforeFrame) {
        return new Variant("stock", Double.NaN, view, new AppStateManager(frameTimer), beforeFrame);
    }

    /** Returns the scene in a weather that was made for this viewport, with its shelter ready. */
    static Variant in(
            WeatherState weather,
            String name,
            double aim,
            FrameTimer frameTimer,
            ViewPort view,
            IntConsumer beforeFrame) {
        Variant variant = new Variant(name, aim, view, new AppStateManager(frameTimer), beforeFrame);
        variant.states.attach(weather);
        variant.update(0);
        weather.awaitShelter();
        return variant;
    }

    private void update(int frame) {
        beforeFrame.accept(frame);
        states.update(FrameTimer.FRAME_SECONDS);
        Spatial scene = view.getScenes().get(0);
        scene.updateLogicalState(FrameTimer.FRAME_SECONDS);
        scene.updateGeometricState();
    }

    void draw(RenderManager renderManager, int frame) {
        // Another variant's weather must cost this one nothing. Its own puts its filter back.
        renderManager.setRenderFilter(null);
        update(frame);
        states.render(renderManager);
        renderManager.renderViewPort(view, FrameTimer.FRAME_SECONDS);
        states.postRender();
        renderManager.getRenderer().postFrame();
    }

    /** Detaches its states. */
    void close() {
        states.cleanup();
    }
}
