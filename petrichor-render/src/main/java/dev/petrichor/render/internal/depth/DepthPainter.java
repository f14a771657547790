package dev.petrichor.render.internal.depth;

import static dev.petrichor.render.internal.depth.DepthPage.CELL;

import dev.petrichor.shelter.geometry.Occluder;
import java.util.Arrays;

/** Draws the stale cells of pages. It has scratch memory, so each thread needs its own, and then allocates nothing. */
public final class DepthPainter {
    /** The most cells along a side of what is drawn at once. Pages wrap at multiples of it. */
    public static final int CHUNK = 16;

    private static final int WIDEST_APRON = 32;
    private static final int CAPACITY = (CHUNK * CELL + 2 * WIDEST_APRON) * (CHUNK * CELL + 2 * WIDEST_APRON);

    // The radius of the blur under cutouts, as a share of the widest soft edge. Tuned by eye.
    private static final double BLUR_SHARE = 0.375;

    /** Takes a rectangle of the texture's texels, by rows from an index of the array. */
    public interface Canvas {
        void put(int left, int bottom, int width, int height, int[] texels, int first);
    }

    private final DepthRaster raster = new DepthRaster(CAPACITY);
    private final DepthEdges edges = new DepthEdges(raster, CAPACITY);
    private final CutoutBlur cutouts = new CutoutBlur(CAPACITY);
    private final int[] texels = new int[CHUNK * CELL * CHUNK * CELL];

    /** Returns how many rays away a change can alter a texel, where soft edges are up to this many wide. */
    public static int reach(double widest) {
        return DepthEdges.reach(widest);
    }

    /**
     * Draws a page's stale cells, which then are no longer.
     *
     * @param widest the greatest width of a soft edge, from 0 to 17 texels
     */
    public void paint(DepthPage page, Occluder occluder, double widest, Canvas canvas) {
        int[] stale = page.stale;
        for (int row = 0; row < page.cells; row++) {
            while (stale[row] != 0) {
                int column = Integer.numberOfTrailingZeros(stale[row]);
                int run = Integer.numberOfTrailingZeros(~(stale[row] >>> column));
                int columns = Math.min(run, CHUNK - Math.floorMod(page.first[0] + column, CHUNK));
                int bits = page.span(column, column + columns - 1L);
                int most = Math.min(page.cells - row, CHUNK - Math.floorMod(page.first[1] + row, CHUNK));
                int rows = 0;
                while (rows < most && (stale[row + rows] & bits) == bits) {
                    stale[row + rows++] &= ~bits;
                }
                long u = page.first[0] + column;
                long v = page.first[1] + row;
                draw(page, occluder, widest, u * CELL, v * CELL, columns * CELL, rows * CELL);
                canvas.put(
                        page.left + Math.floorMod(u, page.cells) * CELL,
                        page.bottom + Math.floorMod(v, page.cells) * CELL,
                        columns * CELL,
                        rows * CELL,
                        texels,
                        0);
            }
        }
    }

    private void draw(DepthPage page, Occluder occluder, double widest, long u, long v, int width, int depth) {
        int apron = reach(widest);
        raster.draw(occluder, page.frame, u - apron, v - apron, width + 2 * apron, depth + 2 * apron);
        if (raster.isEmpty()) {
            Arrays.fill(texels, 0, width * depth, 0);
            return;
        }
        edges.find(occluder, page, widest);
        if (raster.hasCutouts()) {
            cutouts.blur(raster, (int) Math.round(BLUR_SHARE * widest));
        }
        for (int row = 0; row < depth; row++) {
            encode((row + apron) * raster.width + apron, row * width, width);
        }
    }

    private void encode(int from, int to, int count) {
        boolean any = raster.hasCutouts();
        for (int at = from; at < from + count; at++) {
            boolean terrain = raster.isTerrain(raster.owners[at]);
            texels[to + at - from] = any && raster.resistances[at] > 0
                    ? DepthTexel.underCutout(
                            raster.cutoutTops[at], cutouts.shares[at], raster.heights[at], edges.nearness[at], terrain)
                    : DepthTexel.solid(raster.heights[at], edges.nearness[at], edges.scattered[at], terrain);
        }
    }
}
