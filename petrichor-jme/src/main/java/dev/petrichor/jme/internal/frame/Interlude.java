package dev.petrichor.jme.internal.frame;

import com.jme3.asset.AssetManager;
import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.material.TechniqueDef;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Quad;
import java.util.function.Consumer;

/** The engine calls nothing between its buckets, so work that belongs there poses as a geometry. */
public final class Interlude {
    private Interlude() {}

    /** Returns one that draws nothing, and runs an action after the opaque scene and the sky. */
    public static Geometry beforeTheRain(String name, AssetManager assets, Consumer<RenderManager> action) {
        Geometry trigger = new Geometry(name, new Quad(1, 1));
        trigger.setMaterial(new Material(assets, "Petrichor/Drips.j3md") {
            @Override
            public void render(Geometry geometry, LightList lights, RenderManager renderManager) {
                // From 3.10 on, the engine asks a material that has been drawn for its technique.
                if (getActiveTechnique() == null) {
                    selectTechnique(TechniqueDef.DEFAULT_TECHNIQUE_NAME, renderManager);
                }
                action.accept(renderManager);
            }
        });
        trigger.getMesh().setBound(Quads.sortedBeforeTheRain());
        trigger.setQueueBucket(RenderQueue.Bucket.Transparent);
        trigger.setShadowMode(RenderQueue.ShadowMode.Off);
        trigger.updateGeometricState();
        return trigger;
    }
}
