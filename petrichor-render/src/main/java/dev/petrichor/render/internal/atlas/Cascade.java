package dev.petrichor.render.internal.atlas;

import dev.petrichor.render.internal.depth.DepthFrame;
import dev.petrichor.render.internal.depth.DepthPage;
import dev.petrichor.render.internal.depth.DepthPainter;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.internal.exposure.Scatter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The depth around the eye at one size of texel, along the rain and straight down. Each cascade has twice the texel of the
 * one before. The rays are fixed in the world, so a place looks the same whatever way the viewer came.
 */
final class Cascade {
    static final int COUNT = 14;
    static final int SIDE = AtlasLayout.FIRST_PAGE.width();
    static final double FINEST_METRES = 0.025;

    /** Shaders read a cascade out to this many texels from the eye, across the rain and up and down. */
    static final int REACH = 208;

    // How far the eye may be from the middle, in texels, before the window moves and before it no longer serves.
    private static final int DRIFT = 20;
    private static final int MOST_DRIFT = SIDE / 2 - REACH - 4;
    private static final int CLIMB = 60;
    private static final int MOST_CLIMB = DepthFrame.RANGE - REACH - 4;

    // A whole number of stored steps of height, so that those too are fixed in the world.
    private static final int MIDDLE_STEP = 40;

    // In texels. It keeps rays off the round coordinates where walls stand.
    private static final double SHIFT = 0.371;

    /** Along the rain, and straight down. */
    final DepthPage[] pages = new DepthPage[2];

    final double texel;

    /** What the pages show, or null before they are drawn. */
    @Nullable
    ShelterMap map;

    /** Whether parts of the pages may show another map than that, so that all must be drawn again. */
    boolean torn;

    RainDirection direction = RainDirection.DOWN;

    private final double widestSoftEdge;

    Cascade(int number, float unitsPerMetre) {
        double metres = Math.scalb(FINEST_METRES, number);
        texel = metres * unitsPerMetre;
        widestSoftEdge = Scatter.WIDEST_METRES / metres;
        for (int i = 0; i < pages.length; i++) {
            pages[i] = AtlasLayout.page(AtlasLayout.FIRST_PAGE, 2 * number + i, metres);
        }
    }

    void set(Cascade other) {
        map = other.map;
        torn = other.torn;
        direction = other.direction;
        for (int i = 0; i < pages.length; i++) {
            pages[i].set(other.pages[i]);
        }
    }

    double middle() {
        return pages[0].frame.middle;
    }

    /** Returns whether the pages hold all that a shader reads of them around the eye. */
    boolean serves(AtlasView view) {
        return isWithin(view, MOST_DRIFT, MOST_CLIMB);
    }

    boolean isCurrent(AtlasView view) {
        return !torn
                && view.map.equals(map)
                && (view.shown ? direction.equals(view.direction) && isWithin(view, DRIFT, CLIMB) : serves(view));
    }

    private boolean isWithin(AtlasView view, int drift, int climb) {
        return map != null
                && Math.abs(view.y - middle()) <= climb * texel
                && pages[0].drift(view.x, view.y, view.z) <= drift
                && pages[1].drift(view.x, view.y, view.z) <= drift;
    }

    /**
     * Moves to a view, and marks what has to be drawn for that.
     *
     * @param changes boxes around all that differs in the view's map, or null if that may be anything
     */
    void moveTo(AtlasView view, @Nullable List<double[]> changes) {
        boolean anew = map == null || torn || changes == null || Math.abs(view.y - middle()) > CLIMB * texel;
        double middle = anew ? Math.rint(view.y / (MIDDLE_STEP * texel)) * MIDDLE_STEP * texel : middle();
        pages[0].frame.set(texel, SHIFT * texel, middle, view.direction.slopeX(), view.direction.slopeZ());
        pages[1].frame.set(texel, SHIFT * texel, middle, 0, 0);
        for (DepthPage page : pages) {
            page.centreOn(view.x, view.y, view.z);
        }
        if (anew || !direction.equals(view.direction)) {
            pages[0].markAll();
        }
        if (anew || changes == null) {
            pages[1].markAll();
        } else {
            mark(changes);
        }
        direction = view.direction;
        torn = false;
    }

    /** Marks what some changes alter, and returns the number of cells that have to be drawn. */
    int mark(List<double[]> changes) {
        int cells = 0;
        for (DepthPage page : pages) {
            for (int i = 0; i < changes.size(); i++) {
                page.mark(changes.get(i), DepthPainter.reach(widestSoftEdge));
            }
            cells += page.staleCells();
        }
        return cells;
    }

    void markNone() {
        for (DepthPage page : pages) {
            page.markNone();
        }
    }

    /** Draws what is marked, after which the pages show this map. */
    void paint(ShelterMap shown, DepthPainter painter, DepthPainter.Canvas canvas) {
        for (DepthPage page : pages) {
            painter.paint(page, shown.occluder(), widestSoftEdge, canvas);
        }
        map = shown;
    }
}
