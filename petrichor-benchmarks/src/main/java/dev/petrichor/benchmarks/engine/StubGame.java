package dev.petrichor.benchmarks.engine;

import com.jme3.app.LegacyApplication;
import com.jme3.app.state.AppStateManager;
import com.jme3.audio.AudioContext;
import com.jme3.material.TechniqueDef;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Node;
import com.jme3.system.NullContext;
import dev.petrichor.workshop.view.ViewSetup;

/** A game that runs every line of the engine above its renderer, a frame at a time on the caller's thread. */
final class StubGame extends LegacyApplication {
    static final float FRAME_SECONDS = 1 / 60f;

    final Node root = new Node("root");
    final StubRenderer graphics = new StubRenderer();
    final StubAudioRenderer speakers = new StubAudioRenderer();

    StubGame() {
        assetManager = ViewSetup.newAssets();
        context = new NullContext();
        renderer = graphics;
        audioRenderer = speakers;
        stateManager = new AppStateManager(this);
        renderManager = new RenderManager(renderer);
        renderManager.setTimer(timer);
        renderManager.setPreferredLightMode(TechniqueDef.LightMode.SinglePass);
        cam = new Camera(1280, 720);
        cam.setFrustumPerspective(50, 1280 / 720f, 0.1f, 1000);
        viewPort = renderManager.createMainView("main", cam);
        viewPort.attachScene(root);
    }

    void unplugSpeakers() {
        audioRenderer = null;
    }

    void frame() {
        frame(FRAME_SECONDS);
    }

    /** Does what the engine's own loop does. */
    void frame(float seconds) {
        AudioContext.setAudioRenderer(speakers);
        stateManager.update(seconds);
        root.updateLogicalState(seconds);
        root.updateGeometricState();
        stateManager.render(renderManager);
        renderManager.render(seconds, true);
        stateManager.postRender();
    }
}
