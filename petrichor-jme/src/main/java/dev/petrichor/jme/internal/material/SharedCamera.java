package dev.petrichor.jme.internal.material;

import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import java.util.List;

/**
 * A draw is known by its camera, but an overlay of markers or hands may use the same one. Only then is it worth asking
 * which scene each geometry is in.
 */
final class SharedCamera {
    private final ViewPort viewPort;
    // The engine's lists are live, and asking for one allocates.
    private final List<List<ViewPort>> stages;
    private boolean shared;

    SharedCamera(RenderManager renderManager, ViewPort viewPort) {
        this.viewPort = viewPort;
        stages = List.of(renderManager.getPreViews(), renderManager.getMainViews(), renderManager.getPostViews());
    }

    /** Call it in each frame. */
    void look() {
        shared = false;
        for (int stage = 0; stage < stages.size(); stage++) {
            for (int i = 0; i < stages.get(stage).size(); i++) {
                ViewPort other = stages.get(stage).get(i);
                shared |= !other.equals(viewPort) && other.getCamera().equals(viewPort.getCamera());
            }
        }
    }

    /** Returns whether something that is drawn through the camera belongs to another viewport. */
    boolean isAnothers(Spatial drawn) {
        for (Spatial at = drawn; shared && at != null; at = at.getParent()) {
            if (viewPort.getScenes().contains(at)) {
                return false;
            }
        }
        return shared;
    }
}
