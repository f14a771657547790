package dev.petrichor.jme.internal.material;

import com.jme3.bounding.BoundingBox;
import com.jme3.scene.Geometry;
import dev.petrichor.jme.internal.scene.RisesUnderSnow;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.snow.RiseUniforms;
import dev.petrichor.render.internal.view.ViewRenderer;

/** Lifts the weather's own terrain by its snow, in every pass of one view that must match the picture's depth. */
final class RisenTerrain {
    // Chunks are made fine this much farther out than they rise, so that a moving camera finds them ready.
    private static final float AHEAD = 1.3f;

    private final RiseUniforms uniforms = new RiseUniforms();
    private final ViewRenderer renderer;

    RisenTerrain(ViewRenderer renderer) {
        this.renderer = renderer;
    }

    boolean lifts(Geometry geometry) {
        Frame frame = renderer.frame;
        if (!(geometry instanceof RisesUnderSnow chunk)
                || !(geometry.getWorldBound() instanceof BoundingBox box)
                || !RiseUniforms.lifts(renderer.snowDepth(), chunk.cellSize() / frame.unitsPerMetre)) {
            return false;
        }
        double apartX = Math.abs(frame.focus[0] - frame.origin.x() - box.getCenter().x) - box.getXExtent();
        double apartZ = Math.abs(frame.focus[2] - frame.origin.z() - box.getCenter().z) - box.getZExtent();
        return Math.max(apartX, apartZ) < AHEAD * RiseUniforms.RISE_METRES * frame.unitsPerMetre && chunk.keepFinest();
    }

    void sendTo(GpuProgram program, Geometry geometry, boolean lifted) {
        if (geometry instanceof RisesUnderSnow chunk) {
            uniforms.set(lifted, chunk.cellSize());
            uniforms.sendTo(program);
        }
    }
}
