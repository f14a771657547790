package dev.petrichor.jme.internal.device;

import com.jme3.asset.AssetManager;
import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.material.TechniqueDef;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Quad;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The engine calls nothing amid its buckets and filters, so the renderer's draws pose as geometries and materials. */
public final class DrawCallback {
    // Transparent things are sorted by their bounds, and from so far off the rain is drawn before them all. So glass
    // tints
    // the rain behind it, and cannot hide it by writing depth.
    public static final float WITH_THE_RAIN = 1e12f;
    public static final float BEFORE_THE_RAIN = 0x1p44f;
    /** The distance to the edge of a sphere is negative from inside it, and so sorts after everything. */
    public static final float AFTER_THE_GLASS = -1e12f;

    private static final String DEFINITION = "Petrichor/DrawCallback.j3md";

    private DrawCallback() {}

    public static boolean isOne(Geometry geometry) {
        return DEFINITION.equals(geometry.getMaterial().getMaterialDef().getAssetName());
    }

    /** Returns a material that runs an action in place of drawing. A chain of filters may give it the scene's textures. */
    public static Material material(AssetManager assets, BiConsumer<Geometry, RenderManager> action) {
        return new Material(assets, DEFINITION) {
            @Override
            public void render(Geometry geometry, LightList lights, RenderManager renders) {
                // From 3.10 on, the engine asks a material that has been drawn for its technique.
                if (getActiveTechnique() == null) {
                    selectTechnique(TechniqueDef.DEFAULT_TECHNIQUE_NAME, renders);
                }
                action.accept(geometry, renders);
            }
        };
    }

    /** Returns a transparent geometry at one of the distances above, whose action is given the camera in use. */
    public static Geometry geometry(String name, AssetManager assets, float distance, Consumer<Camera> action) {
        // It has no size, so a forced material draws nothing of it.
        Geometry geometry = new Geometry(name, new Quad(0, 0));
        geometry.setMaterial(material(assets, (drawn, renders) -> action.accept(renders.getCurrentCamera())));
        geometry.getMesh()
                .setBound(
                        distance > 0
                                ? new BoundingBox(new Vector3f(0, distance, 0), 1, 1, 1)
                                : new BoundingSphere(-distance, new Vector3f()));
        geometry.setQueueBucket(RenderQueue.Bucket.Transparent);
        geometry.setShadowMode(RenderQueue.ShadowMode.Off);
        geometry.updateGeometricState();
        return geometry;
    }
}
