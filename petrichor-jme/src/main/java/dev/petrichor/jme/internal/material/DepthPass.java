package dev.petrichor.jme.internal.material;

import com.jme3.asset.AssetManager;
import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.light.LightList;
import com.jme3.material.MatParamOverride;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.material.Technique;
import com.jme3.material.TechniqueDef;
import com.jme3.math.FastMath;
import com.jme3.post.SceneProcessor;
import com.jme3.profile.AppProfiler;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.GeometryList;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.texture.FrameBuffer;
import dev.petrichor.jme.internal.scene.EngineFields;
import dev.petrichor.render.internal.frame.Occluders;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws the depth of a few large solids before a wet frame, so that the wet shaders do not run for what those hide. The
 * engine sorts by material first, and so shades a street's pixels several times over. The depth is pushed back a
 * little, so every pixel of the picture is still won by the game's own draw.
 */
final class DepthPass implements SceneProcessor {
    private static final LightList NO_LIGHTS = new LightList(null);

    private final RenderManager renderManager;
    private final ViewPort viewPort;
    private final Sway sway;
    private final DepthMaterials materials;
    private boolean enabled;

    DepthPass(AssetManager assets, RenderManager renderManager, ViewPort viewPort, Sway sway) {
        this.renderManager = renderManager;
        this.viewPort = viewPort;
        this.sway = sway;
        materials = new DepthMaterials(assets);
    }

    /** Call it in each frame. It goes last, since another processor may draw the queue elsewhere, or in another way. */
    void install(boolean drawn) {
        enabled = drawn;
        SceneProcessor[] processors = viewPort.getProcessors().getArray();
        if (processors.length == 0 || !equals(processors[processors.length - 1])) {
            viewPort.removeProcessor(this);
            viewPort.addProcessor(this);
        }
    }

    void uninstall() {
        viewPort.removeProcessor(this);
    }

    @Override
    public void postQueue(RenderQueue queue) {
        GeometryList opaque = enabled && !isForced() ? EngineFields.opaqueIn(queue) : null;
        if (opaque == null || dependsOnOrder(opaque)) {
            return;
        }
        try {
            for (int i = 0, drawn = 0; i < opaque.size() && drawn < Occluders.MOST_DRAWS; i++) {
                Geometry geometry = opaque.get(i);
                boolean wanted = hidesMuch(geometry, viewPort.getCamera()) && sway.variant(geometry) == 0;
                Material depthOnly = wanted ? materials.of(geometry) : null;
                if (depthOnly != null) {
                    renderManager.setForcedMaterial(depthOnly);
                    renderManager.renderGeometry(geometry, NO_LIGHTS);
                    drawn++;
                }
            }
        } finally {
            renderManager.setForcedMaterial(null);
            materials.release();
        }
    }

    private static boolean hidesMuch(Geometry geometry, Camera camera) {
        BoundingVolume bound = geometry.getWorldBound();
        float outline;
        if (bound instanceof BoundingBox box) {
            outline = Occluders.outlineOf(box.getXExtent(), box.getYExtent(), box.getZExtent());
        } else if (bound instanceof BoundingSphere sphere) {
            outline = FastMath.PI * sphere.getRadius() * sphere.getRadius();
        } else {
            return false;
        }
        return Occluders.hidesMuch(
                outline,
                camera.isParallelProjection() ? 1 : bound.getCenter().distanceSquared(camera.getLocation()),
                camera.getProjectionMatrix().m00 * camera.getProjectionMatrix().m11,
                camera.getWidth() * camera.getHeight(),
                geometry.getTriangleCount());
    }

    /**
     * The pass hides things early. That would change a picture that depends on the order of drawing: a hole that a mask
     * cuts in the ground, or what shows through a blended pane.
     */
    private static boolean dependsOnOrder(GeometryList opaque) {
        for (int i = 0; i < opaque.size(); i++) {
            Material material = opaque.get(i).getMaterial();
            if (dependsOnOrder(EngineFields.stateOf(material)) || dependsOnOrder(stateOfTechnique(material))) {
                return true;
            }
        }
        return false;
    }

    private static boolean dependsOnOrder(@Nullable RenderState state) {
        return state != null
                && (!state.isColorWrite()
                        || state.isStencilTest()
                        || state.getBlendMode() != RenderState.BlendMode.Off);
    }

    /** A material has no technique until it is first drawn. */
    private static @Nullable RenderState stateOfTechnique(Material material) {
        Technique active = material.getActiveTechnique();
        if (active != null) {
            return active.getDef().getRenderState();
        }
        List<TechniqueDef> listed = material.getMaterialDef().getTechniqueDefs(TechniqueDef.DEFAULT_TECHNIQUE_NAME);
        return listed == null || listed.isEmpty() ? null : listed.get(0).getRenderState();
    }

    private boolean isForced() {
        for (MatParamOverride forced : renderManager.getForcedMatParams().getArray()) {
            if (forced.isEnabled() && DepthMaterials.heeds(forced.getName())) {
                return true;
            }
        }
        return renderManager.getForcedMaterial() != null
                || renderManager.getForcedTechnique() != null
                || renderManager.getForcedRenderState() != null;
    }

    @Override
    public void initialize(RenderManager manager, ViewPort view) {}

    @Override
    public boolean isInitialized() {
        return true;
    }

    @Override
    public void reshape(ViewPort view, int width, int height) {}

    @Override
    public void preFrame(float seconds) {}

    @Override
    public void postFrame(@Nullable FrameBuffer out) {}

    @Override
    public void cleanup() {}

    @Override
    public void setProfiler(@Nullable AppProfiler profiler) {}
}
