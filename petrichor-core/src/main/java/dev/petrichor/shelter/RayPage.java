package dev.petrichor.shelter;

/**
 * A cascade beyond the volume: the shadow's own rays, one to a texel. Unlike coarser voxels it has no limit of height
 * and puts every wet edge where the volume does, so nothing shifts as the viewer comes near.
 *
 * <p>Red and green are the low and high byte of the ray's stop, counted from the centre's layer plus 32768. Blue and
 * alpha are the highest stop among the nine rays around it.
 */
final class RayPage extends AtlasPage {
    private final int[] stops;
    private final int[] row;
    private final float leastSpan;

    /** Rays from one texel to the next. */
    int stride = 1;

    /** Rays are skipped as needed for the page to span {@code leastSpan} world units. */
    RayPage(int left, int bottom, int side, float leastSpan) {
        super(left, bottom, side);
        this.leastSpan = leastSpan;
        stops = new int[(side + 2) * (side + 2)];
        row = new int[side];
    }

    @Override
    boolean serves(RainShadow current, int x, int y, int z) {
        return drift(current, x, y, z) <= side / 16 * stride && Math.abs(y - centreY) <= VoxelSpace.MOST_LAYERS / 16;
    }

    private int drift(RainShadow current, int x, int y, int z) {
        return Math.max(
                Math.abs(current.rayU(x, y) - current.rayU(centreX, centreY)),
                Math.abs(current.rayV(z, y) - current.rayV(centreZ, centreY)));
    }

    @Override
    void draw(RainShadow current) {
        double needed = Math.ceil(leastSpan / current.map().settings().voxelSize() / side - 0.1);
        stride = leastSpan == 0 ? 1 : (int) Math.min(1024, Math.max(4, needed));
        int span = side + 2;
        int firstU = current.rayU(centreX, centreY) - span / 2 * stride + stride / 2;
        int firstV = current.rayV(centreZ, centreY) - span / 2 * stride + stride / 2;
        if (stride == 1) {
            current.copyStops(firstU, firstV, span, stops);
        } else {
            for (int i = 0; i < stops.length; i++) {
                stops[i] = current.stop(firstU + i % span * stride, firstV + i / span * stride);
            }
        }
        for (int v = 0; v < side; v++) {
            for (int u = 0; u < side; u++) {
                int at = (v + 1) * span + u + 1;
                int highest =
                        Math.max(highestOfThree(at), Math.max(highestOfThree(at - span), highestOfThree(at + span)));
                row[u] = encode(stops[at]) | (encode(highest) << 16);
            }
            texels.put(v * side, row);
        }
    }

    private int highestOfThree(int at) {
        return Math.max(stops[at], Math.max(stops[at - 1], stops[at + 1]));
    }

    private int encode(int stop) {
        return Math.max(0, Math.min(0xFFFF, stop - centreY + 0x8000));
    }
}
