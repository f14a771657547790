package dev.petrichor.shelter;

/**
 * A cascade: the shadow's own rays, one to a texel. Unlike coarser voxels it has no limit of height and puts every wet
 * edge where the volume does, so nothing shifts as the viewer comes near. Heights count from the centre's layer.
 *
 * <p>It is two squares, one above the other. In the lower, red and green are the low and high byte of the ray's stop
 * plus 32768, and blue and alpha the highest stop among the nine rays around it. In the upper, the four channels are
 * the stops of four rays in a row, from the one before, in a byte each: that makes a soft edge four reads, not sixteen.
 */
final class RayPage extends AtlasPage {
    // A byte counts single strides of height this far from the centre, and eights beyond.
    private static final int FINE_LAYERS = 64;
    private static final int COARSE_STEP = 8;
    private static final int APRON = 2;

    private final int[] stops;
    private final int[] row;
    private final float leastSpan;

    /** Rays from one texel to the next. */
    int stride = 1;

    /** Rays are skipped as needed for the page to span {@code leastSpan} world units; with 0, none are. */
    RayPage(int left, int bottom, int side, float leastSpan) {
        super(left, bottom, side, 2 * side);
        this.leastSpan = leastSpan;
        stops = new int[(side + 2 * APRON) * (side + 2 * APRON)];
        row = new int[side];
    }

    @Override
    boolean serves(RainShadow current, int x, int y, int z) {
        int drift = Math.max(
                Math.abs(current.rayU(x, y) - current.rayU(centreX, centreY)),
                Math.abs(current.rayV(z, y) - current.rayV(centreZ, centreY)));
        return drift <= width / 16 * stride && Math.abs(y - centreY) <= FINE_LAYERS / 3 * stride;
    }

    @Override
    void draw(RainShadow current) {
        double needed = Math.ceil(leastSpan / current.map().settings().voxelSize() / width - 0.1);
        stride = leastSpan == 0 ? 1 : (int) Math.min(1024, Math.max(4, needed));
        gatherStops(current);
        int span = width + 2 * APRON;
        for (int v = 0; v < width; v++) {
            drawExactRow((v + APRON) * span + APRON, span);
            texels.put(v * width, row);
            drawSoftRow((v + APRON) * span + APRON);
            texels.put((width + v) * width, row);
        }
    }

    private void gatherStops(RainShadow current) {
        // The same rays are picked wherever the centre is, so that a far edge stays put when the page moves.
        centreX -= Math.floorMod(current.rayU(centreX, centreY), stride);
        centreZ -= Math.floorMod(current.rayV(centreZ, centreY), stride);
        int span = width + 2 * APRON;
        int firstU = current.rayU(centreX, centreY) - span / 2 * stride;
        int firstV = current.rayV(centreZ, centreY) - span / 2 * stride;
        if (stride == 1) {
            current.copyStops(firstU, firstV, span, stops);
        } else {
            for (int i = 0; i < stops.length; i++) {
                stops[i] = current.stop(firstU + i % span * stride, firstV + i / span * stride);
            }
        }
    }

    private void drawExactRow(int first, int span) {
        for (int u = 0; u < width; u++) {
            int at = first + u;
            int highest = Math.max(highestOfThree(at), Math.max(highestOfThree(at - span), highestOfThree(at + span)));
            row[u] = inTwoBytes(stops[at]) | (inTwoBytes(highest) << 16);
        }
    }

    private void drawSoftRow(int first) {
        int four = 0;
        for (int u = -3; u < width; u++) {
            four = (four >>> 8) | (inOneByte(stops[first + u + 2]) << 24);
            row[Math.max(0, u)] = four;
        }
    }

    private int highestOfThree(int at) {
        return Math.max(stops[at], Math.max(stops[at - 1], stops[at + 1]));
    }

    private int inTwoBytes(int stop) {
        return Math.max(0, Math.min(0xFFFF, stop - centreY + 0x8000));
    }

    // Rounded down, so that ground never shades itself.
    private int inOneByte(int stop) {
        int rise = stride == 1 ? stop - centreY : Math.floorDiv(stop - centreY, stride);
        int fine = Math.max(-FINE_LAYERS, Math.min(FINE_LAYERS, rise));
        return Math.max(0, Math.min(0xFF, 0x80 + fine + Math.floorDiv(rise - fine, COARSE_STEP)));
    }
}
