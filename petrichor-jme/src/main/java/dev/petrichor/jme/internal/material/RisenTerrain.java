package dev.petrichor.jme.internal.material;

import com.jme3.bounding.BoundingBox;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.render.internal.snow.RiseUniforms;
import dev.petrichor.render.internal.snow.RisesUnderSnow;
import dev.petrichor.render.internal.view.ViewRenderer;

/** Lifts the weather's own terrain by its snow, in every pass of one view that must match the picture's depth. */
final class RisenTerrain {
    private final SceneBox bounds = new SceneBox();
    private final RiseUniforms uniforms = new RiseUniforms();
    private final ViewRenderer renderer;

    RisenTerrain(ViewRenderer renderer) {
        this.renderer = renderer;
    }

    boolean lifts(Geometry geometry) {
        if (!(geometry instanceof RisesUnderSnow chunk) || !(geometry.getWorldBound() instanceof BoundingBox box)) {
            return false;
        }
        Vector3f centre = box.getCenter();
        bounds.set(centre.x, centre.y, centre.z, box.getXExtent(), box.getYExtent(), box.getZExtent());
        return RiseUniforms.lifts(chunk, bounds, renderer.frame, renderer.snowDepth());
    }

    void sendTo(GpuProgram program, Geometry geometry, boolean lifted) {
        if (geometry instanceof RisesUnderSnow chunk) {
            uniforms.set(lifted, chunk.cellSize());
            uniforms.sendTo(program);
        }
    }
}
