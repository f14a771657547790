package dev.petrichor.render.internal.snow;

import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.glsl.InGlsl;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.render.internal.scene.SceneBox;

/** How one chunk of a terrain rises under snow. Lengths are in world units. */
public final class RiseUniforms extends UniformBlock {
    /** Terrain rises out to this far from the camera, and needs its finest mesh there. */
    @InGlsl
    static final float RISE_METRES = 40;

    // Feet and wheels stand on the true ground, and would be buried by all of it. Tuned by eye.
    @InGlsl
    static final float RISE_SHARE = 0.7f;

    @InGlsl
    static final float RISE_LEAST_METRES = 0.02f;
    // Beside a wider cell, a small house could not be told from open ground.
    private static final float WIDEST_CELL_METRES = 4;
    // Chunks are made fine this much farther out than they rise, so that a moving camera finds them ready.
    private static final float AHEAD = 1.3f;

    /** 0 for a chunk that stays as it is, and otherwise 1. */
    final Uniform lifted = scalar();

    final Uniform cell = scalar();

    public RiseUniforms() {
        super("Rise");
    }

    /** Returns whether snow of a depth in metres lifts a chunk now. One that is too coarse is asked to become fine. */
    public static boolean lifts(RisesUnderSnow chunk, SceneBox box, Frame frame, float depth) {
        double apartX = Math.abs(frame.focus[0] - frame.origin.x() - box.x) - box.halfX;
        double apartZ = Math.abs(frame.focus[2] - frame.origin.z() - box.z) - box.halfZ;
        return depth > RISE_LEAST_METRES
                && chunk.cellSize() <= WIDEST_CELL_METRES * frame.unitsPerMetre
                && Math.max(apartX, apartZ) < AHEAD * RISE_METRES * frame.unitsPerMetre
                && chunk.keepFinest();
    }

    public void set(boolean rises, float cellUnits) {
        lifted.set(rises);
        cell.set(cellUnits);
    }
}
