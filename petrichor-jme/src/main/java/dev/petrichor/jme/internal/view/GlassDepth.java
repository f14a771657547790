package dev.petrichor.jme.internal.view;

import com.jme3.app.Application;
import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.Matrix4f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.GeometryList;
import com.jme3.scene.Geometry;
import com.jme3.scene.instancing.InstancedGeometry;
import dev.petrichor.jme.internal.device.DrawCallback;
import dev.petrichor.jme.internal.device.JmeDevice;
import dev.petrichor.jme.internal.scene.EngineFields;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.render.device.GpuTexture;
import org.jspecify.annotations.Nullable;

/**
 * The depth of the nearest blended surfaces, which tells the drops in front of them from those behind. It only decides
 * the order of drawing, so it need not be as fine as the picture.
 */
final class GlassDepth {
    private static final int WIDTH = 768;
    private static final int HEIGHT = 432;
    // A pane as clear as this dims a drop in front of it too little to be seen, or to be worth a second draw of them
    // all.
    private static final float CLEAR = 0.25f;
    private static final LightList NO_LIGHTS = new LightList(null);

    private final JmeDevice device;
    private final RenderManager renders;
    private final ViewPort viewPort;
    private final GpuTexture target;
    private final Material depthOnly;
    private boolean drawn;

    GlassDepth(Application app, ViewPort viewPort, JmeDevice device) {
        this.device = device;
        this.viewPort = viewPort;
        renders = app.getRenderManager();
        target = device.createDepthTarget(WIDTH, HEIGHT);
        depthOnly = new Material(app.getAssetManager(), "Petrichor/Hook/Depth.j3md");
        depthOnly.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);
    }

    /** Call it from the start of the transparent bucket. */
    void draw() {
        GeometryList blended = EngineFields.transparentIn(viewPort.getQueue());
        for (int i = 0; blended != null && i < blended.size(); i++) {
            Geometry geometry = blended.get(i);
            if (isGlass(geometry) && !DrawCallback.isOne(geometry)) {
                if (!drawn) {
                    drawn = true;
                    device.setTarget(target, 0, 0, WIDTH, HEIGHT);
                    renders.getRenderer().clearBuffers(false, true, false);
                }
                renders.setWorldMatrix(geometry.isIgnoreTransform() ? Matrix4f.IDENTITY : geometry.getWorldMatrix());
                depthOnly.render(geometry, NO_LIGHTS, renders);
            }
        }
        if (drawn) {
            device.resume();
        }
    }

    /** Instances are placed by a shader that this lacks. */
    private static boolean isGlass(Geometry geometry) {
        return SurfaceChoices.isSurface(geometry)
                && !(geometry instanceof InstancedGeometry)
                && SurfaceChoices.opacityOf(geometry.getMaterial()) > CLEAR;
    }

    void forget() {
        drawn = false;
    }

    /** Returns null in a frame that shows no blended surface. */
    @Nullable
    GpuTexture texture() {
        return drawn ? target : null;
    }
}
