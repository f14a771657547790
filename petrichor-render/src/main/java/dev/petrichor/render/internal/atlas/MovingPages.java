package dev.petrichor.render.internal.atlas;

import dev.petrichor.render.internal.depth.DepthFrame;
import dev.petrichor.render.internal.depth.DepthPage;
import dev.petrichor.render.internal.depth.DepthPainter;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.geometry.Occluder;
import dev.petrichor.shelter.geometry.TriangleSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The depth of all the shelters that move, in pages of their own beside each cascade's, with every second ray. They hold
 * nothing of the level, so a frame can afford to draw the cells in which something has moved.
 */
final class MovingPages {
    private static final int CELLS = AtlasLayout.FIRST_MOVING_PAGE.width() / DepthPage.CELL;

    // After this many cells in one frame, the other pages wait for the next.
    private static final int CELLS_PER_FRAME = 400;

    // A shelter is drawn again when some part of it has moved by about one such share of a texel.
    private static final double STEPS_PER_TEXEL = 8;

    private static final long MIX = 0x9E3779B97F4A7C15L;

    private final DepthPage[] pages = new DepthPage[2 * Cascade.COUNT];

    // For each page and each cell of its texture, a hash of the shelters that it shows and of their poses. 0 is none.
    private final long[][] drawn = new long[pages.length][CELLS * CELLS];
    private final long[] wanted = new long[CELLS * CELLS];
    private final double[] box = new double[6];
    private final double[] corners = new double[12];
    private final Group group = new Group();
    private final DepthPainter painter;
    private boolean cleared;
    private int next;

    MovingPages(DepthPainter painter) {
        this.painter = painter;
        for (int i = 0; i < pages.length; i++) {
            pages[i] = AtlasLayout.page(AtlasLayout.FIRST_MOVING_PAGE, i, Math.scalb(2 * Cascade.FINEST_METRES, i / 2));
        }
    }

    void forget() {
        cleared = false;
        group.clear();
    }

    /** Draws what has moved: one frame's share, or all. Shaders read no cascade below the finest. */
    void update(
            List<MovingShelter> shelters,
            Cascade[] cascades,
            int finest,
            AtlasView view,
            DepthPainter.Canvas upload,
            boolean all) {
        for (int i = 0; i < pages.length && !cleared; i++) {
            pages[i].frame.set(1, 0, 0, 0, 0);
            pages[i].markAll();
            painter.paint(pages[i], group, 0, upload);
            Arrays.fill(drawn[i], 0);
        }
        cleared = true;
        int cells = 0;
        // The finest pages that are read show the inside of what the viewer rides in, so they never wait. Nor does one
        // whose rays have changed, since shaders read it by its cascade's.

        for (int i = 2 * finest; i < pages.length; i++) {
            DepthFrame own = pages[i].frame;
            DepthFrame still = cascades[i / 2].pages[i % 2].frame;
            if (i < 2 * finest + 4
                    || own.middle != still.middle
                    || own.slopeX != still.slopeX
                    || own.slopeZ != still.slopeZ) {
                cells += update(i, shelters, cascades[i / 2], view, upload);
            }
        }
        for (int turn = 0; turn < pages.length && (all || turn == 0 || cells < CELLS_PER_FRAME); turn++) {
            next = (next + 1) % pages.length;
            cells += update(next, shelters, cascades[next / 2], view, upload);
        }
    }

    private int update(
            int number, List<MovingShelter> shelters, Cascade cascade, AtlasView view, DepthPainter.Canvas upload) {
        if (cascade.map == null) {
            return 0;
        }
        DepthPage page = pages[number];
        DepthFrame still = cascade.pages[number % 2].frame;
        page.frame.set(2 * still.texel, still.shift, still.middle, still.slopeX, still.slopeZ);
        page.centreOn(view.x, view.y, view.z);
        page.markNone();
        hashCells(page, shelters);
        long ofFrame = mix(mix(mix(1, still.middle / still.texel), 1024 * still.slopeX), 1024 * still.slopeZ);
        for (int cell = 0; cell < wanted.length; cell++) {
            long u = page.first[0] + cell % CELLS;
            long v = page.first[1] + cell / CELLS;
            long hash = wanted[cell] == 0 ? 0 : mix(mix(wanted[cell] ^ ofFrame, (double) u), (double) v);
            int at = Math.floorMod(v, CELLS) * CELLS + Math.floorMod(u, CELLS);
            if (drawn[number][at] != hash) {
                drawn[number][at] = hash;
                page.mark(cell % CELLS, cell / CELLS);
            }
        }
        int cells = page.staleCells();
        painter.paint(page, group, 0, upload);
        group.clear();
        return cells;
    }

    private void hashCells(DepthPage page, List<MovingShelter> shelters) {
        Arrays.fill(wanted, 0);
        for (int i = 0; i < shelters.size(); i++) {
            MovingShelter shelter = shelters.get(i);
            shelter.box(box);
            int columns = page.cellsUnder(0, box, DepthPainter.reach(0));
            int rows = columns == 0 ? 0 : page.cellsUnder(1, box, DepthPainter.reach(0));
            // Something under half a texel across seldom meets a ray, and would be drawn in each frame in vain.
            if (rows == 0 || Math.max(box[3] - box[0], box[5] - box[2]) < page.frame.texel / 2) {
                continue;
            }
            group.members.add(shelter);
            long hash = hashOf(shelter, STEPS_PER_TEXEL / page.frame.texel);
            for (; rows != 0; rows &= rows - 1) {
                for (int rest = columns; rest != 0; rest &= rest - 1) {
                    wanted[Integer.numberOfTrailingZeros(rows) * CELLS + Integer.numberOfTrailingZeros(rest)] += hash;
                }
            }
        }
    }

    /** Hashes a shelter and its pose. */
    private long hashOf(MovingShelter shelter, double stepsPerUnit) {
        long hash = System.identityHashCode(shelter);
        for (double at : shelter.corners(corners)) {
            hash = mix(hash, at * stepsPerUnit);
        }
        return hash;
    }

    private static long mix(long hash, double value) {
        return (Long.rotateLeft(hash, 29) + Math.round(value)) * MIX;
    }

    /** The shelters in one page's window. Rays ask only those that the last rectangle wanted. */
    private static final class Group implements Occluder {
        final List<MovingShelter> members = new ArrayList<>();
        private final List<MovingShelter> near = new ArrayList<>();

        private final double[] box = new double[6];

        void clear() {
            members.clear();
            near.clear();
        }

        @Override
        public void gather(TriangleSink sink) {
            near.clear();
            for (int i = 0; i < members.size(); i++) {
                members.get(i).box(box);
                if (sink.wantsBox(box[0], box[1], box[2], box[3], box[4], box[5])) {
                    near.add(members.get(i));
                    members.get(i).occluder().gather(sink);
                }
            }
        }

        @Override
        public double distanceAlong(
                double x, double y, double z, double alongX, double alongY, double alongZ, double far) {
            double first = Double.POSITIVE_INFINITY;
            for (int i = 0; i < near.size(); i++) {
                first = Math.min(first, near.get(i).occluder().distanceAlong(x, y, z, alongX, alongY, alongZ, far));
            }
            return first;
        }
    }
}
