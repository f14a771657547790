package dev.petrichor.shelter;

import dev.petrichor.shelter.AtlasPage.View;

/**
 * A cascade: the shadow's own rays, one to a texel. Unlike coarser voxels it has no limit of height and puts every wet
 * edge where the volume does, so nothing shifts as the viewer comes near. Heights count from the centre's layer.
 *
 * <p>It is two squares, one above the other. In the lower, red and green are the low and high byte of the ray's stop
 * plus 32768, and blue and alpha the highest stop among the sixteen rays that a soft edge there would ask: one before it, and two after. In the upper, the four channels are
 * the stops of four rays in a row, from the one before, in a byte each: that makes a soft edge four reads, not sixteen.
 */
final class RayPage implements AtlasPage.Painter {
    // A byte counts single strides of height this far from the centre, and eights beyond.
    private static final int FINE_LAYERS = 64;
    private static final int COARSE_STEP = 8;
    private static final int APRON = 2;
    // Rows painted at a time, which keeps the scratch memory small.
    private static final int BAND = 32;

    private final int side;
    private final float leastSpan;
    private final int[] stops;
    private final int[] band;

    /** Rays are skipped as needed for the page to span {@code leastSpan} world units; with 0, none are. */
    RayPage(int side, float leastSpan) {
        this.side = side;
        this.leastSpan = leastSpan;
        stops = new int[(side + 2 * APRON) * (BAND + 2 * APRON)];
        band = new int[side * BAND];
    }

    @Override
    public Area cells() {
        return Area.square(0, 0, side);
    }

    @Override
    public View centredOn(RainShadow shadow, int x, int y, int z) {
        double needed = Math.ceil(leastSpan / shadow.map().settings().voxelSize() / side - 0.1);
        int stride = leastSpan == 0 ? 1 : (int) Math.min(1024, Math.max(4, needed));
        // The same rays are picked wherever the centre is, so that a far edge stays put when the page moves.
        int centreX = x - Math.floorMod(shadow.rayU(x, y), stride);
        return new View(shadow, centreX, y, z - Math.floorMod(shadow.rayV(z, y), stride), stride);
    }

    @Override
    public boolean serves(View view, RainShadow current, int x, int y, int z) {
        int drift = Math.max(
                Math.abs(current.rayU(x, y) - current.rayU(view.x(), view.y())),
                Math.abs(current.rayV(z, y) - current.rayV(view.z(), view.y())));
        return view.shadow().direction().equals(current.direction())
                && drift <= side / 16 * view.stride()
                && Math.abs(y - view.y()) <= FINE_LAYERS / 3 * view.stride();
    }

    @Override
    public Area cellsAltered(View view, VoxelBox changed) {
        return Area.raysThrough(changed, view.shadow())
                .moved(-rayU(view, 0), -rayV(view, 0))
                .inCellsOf(view.stride())
                .grown(APRON);
    }

    @Override
    public void paint(View view, Area cells, AtlasPage.Canvas canvas) {
        int width = cells.width();
        int span = width + 2 * APRON;
        for (int first = cells.minZ(); first < cells.endZ(); first += BAND) {
            int rows = Math.min(BAND, cells.endZ() - first);
            gatherStops(view, rayU(view, cells.minX() - APRON), rayV(view, first - APRON), span, rows + 2 * APRON);
            for (int row = 0; row < rows; row++) {
                drawExactRow(view, (row + APRON) * span + APRON, width, row * width);
            }
            canvas.put(cells.minX(), first, width, rows, band);
            for (int row = 0; row < rows; row++) {
                drawSoftRow(view, (row + APRON) * span + APRON, width, row * width);
            }
            canvas.put(cells.minX(), side + first, width, rows, band);
        }
    }

    private int rayU(View view, int texel) {
        return view.shadow().rayU(view.x(), view.y()) + (texel - side / 2) * view.stride();
    }

    private int rayV(View view, int texel) {
        return view.shadow().rayV(view.z(), view.y()) + (texel - side / 2) * view.stride();
    }

    private void gatherStops(View view, int firstU, int firstV, int span, int rows) {
        if (view.stride() == 1) {
            view.shadow().copyStops(firstU, firstV, span, rows, stops);
        } else {
            for (int i = 0; i < span * rows; i++) {
                stops[i] = view.shadow().stop(firstU + i % span * view.stride(), firstV + i / span * view.stride());
            }
        }
    }

    private void drawExactRow(View view, int first, int width, int to) {
        int span = width + 2 * APRON;
        for (int u = 0; u < width; u++) {
            int at = first + u;
            int highest = Math.max(
                    Math.max(highestOfFour(at - span), highestOfFour(at)),
                    Math.max(highestOfFour(at + span), highestOfFour(at + 2 * span)));
            band[to + u] = inTwoBytes(stops[at] - view.y()) | (inTwoBytes(highest - view.y()) << 16);
        }
    }

    private void drawSoftRow(View view, int first, int width, int to) {
        int four = 0;
        for (int u = -3; u < width; u++) {
            four = (four >>> 8) | (inOneByte(stops[first + u + 2] - view.y(), view.stride()) << 24);
            band[to + Math.max(0, u)] = four;
        }
    }

    private int highestOfFour(int at) {
        return Math.max(Math.max(stops[at - 1], stops[at]), Math.max(stops[at + 1], stops[at + 2]));
    }

    private static int inTwoBytes(int layersUp) {
        return Math.max(0, Math.min(0xFFFF, layersUp + 0x8000));
    }

    // Rounded down, so that ground never shades itself.
    private static int inOneByte(int layersUp, int stride) {
        int rise = stride == 1 ? layersUp : Math.floorDiv(layersUp, stride);
        int fine = Math.max(-FINE_LAYERS, Math.min(FINE_LAYERS, rise));
        return Math.max(0, Math.min(0xFF, 0x80 + fine + Math.floorDiv(rise - fine, COARSE_STEP)));
    }
}
