package dev.petrichor.workshop.editor.viewport;

import dev.petrichor.jme.Quality;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.workshop.editor.model.Conditions;
import dev.petrichor.workshop.level.Viewpoint;
import java.util.Set;

/**
 * All that decides a picture, but for edits to the level.
 *
 * @param width in pixels
 */
record FrameRequest(
        OpenLevel level,
        Quality quality,
        Conditions conditions,
        double clock,
        boolean playing,
        double hour,
        SurfaceSheet sheet,
        Set<SurfaceEffect> effects,
        Viewpoint viewpoint,
        int width,
        int height) {
    /** Returns whether one view can draw both. A weather's quality and the place of its shelter are fixed. */
    boolean sharesApplicationWith(FrameRequest other) {
        return level.equals(other.level)
                && quality == other.quality
                && conditions.x() == other.conditions.x()
                && conditions.z() == other.conditions.z();
    }
}
