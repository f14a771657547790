package dev.petrichor.jme;

import com.jme3.app.LegacyApplication;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.material.Material;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.system.NullRenderer;

/** Has what a headless application does, with no thread of its own. */
final class Server extends LegacyApplication {
    final Node level = new Node();
    final Material plain;
    float frameSeconds = Game.FRAME_SECONDS;

    Server() {
        assetManager = new DesktopAssetManager(true);
        renderer = new NullRenderer();
        renderManager = new RenderManager(renderer);
        cam = new Camera(8, 8);
        cam.setFrustumPerspective(60, 1, 0.1f, 300);
        viewPort = renderManager.createMainView("main", cam);
        viewPort.attachScene(level);
        plain = new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md");
    }

    Geometry add(Mesh mesh, float x, float y, float z) {
        Geometry geometry = new Geometry("part", mesh);
        geometry.setMaterial(plain);
        level.attachChild(geometry.move(x, y, z));
        return geometry;
    }

    @Override
    public void update() {
        stateManager.update(frameSeconds);
        level.updateLogicalState(frameSeconds);
        level.updateGeometricState();
        stateManager.render(renderManager);
        stateManager.postRender();
    }
}
