package dev.petrichor.render.internal.depth;

import dev.petrichor.render.internal.glsl.InGlsl;

/**
 * The 32 bits of one ray, which {@code petrichor_readRays} unpacks. All zeros is open sky.
 *
 * <pre>
 * red and green: the top height (11 bits), the nearness of an edge (4), and whether that top is a cutout (1)
 * blue and alpha: a second height (11), a share (4), and whether the first solid is terrain (1)
 * </pre>
 *
 * <p>Under a cutout, the second height is the first solid's, and the share is what gets down to there. Under a solid, it
 * is that of the surface which scattered rain creeps along, or 0 for none.
 */
final class DepthTexel {
    /** The greatest nearness and share. */
    @InGlsl
    static final int MOST_SHARE = 15;

    @InGlsl
    static final int HEIGHT_BITS = 11;

    @InGlsl
    static final int FLAG_BIT = 15;

    /** In texels, as are the next two. */
    @InGlsl
    static final float HEIGHT_RANGE = DepthFrame.RANGE;

    @InGlsl
    static final float HEIGHT_STEP = 2 * HEIGHT_RANGE / (1 << HEIGHT_BITS);

    @InGlsl
    static final double FARTHEST_EDGE = 1.5;

    private static final int HIGHEST = (1 << HEIGHT_BITS) - 1;
    private static final float STEPS_PER_TEXEL = 1 / HEIGHT_STEP;

    private static final int FLAG = 1 << FLAG_BIT;

    private DepthTexel() {}

    /** Rounds up, so that nothing under a roof is ever taken to be on it. */
    static int height(float texels) {
        return Math.max(0, Math.min(HIGHEST, (int) ((texels + DepthFrame.RANGE) * STEPS_PER_TEXEL + 0.999f)));
    }

    /** Takes the distance to an edge in texels. */
    static int nearness(double distance) {
        return MOST_SHARE - share(distance / FARTHEST_EDGE);
    }

    private static int share(double share) {
        return Math.max(0, Math.min(MOST_SHARE, (int) (share * MOST_SHARE + 0.5)));
    }

    /** Returns a share and the height that it is for. A greater share gives a greater number. */
    static int scattered(double share, double height) {
        return (share(share) << HEIGHT_BITS) | height((float) height);
    }

    static int solid(float top, int nearness, int scattered, boolean terrain) {
        return height(top) | (nearness << HEIGHT_BITS) | ((scattered | (terrain ? FLAG : 0)) << Short.SIZE);
    }

    static int underCutout(float cutoutTop, double through, float solidTop, int nearness, boolean terrain) {
        return solid(cutoutTop, nearness, scattered(through, solidTop), terrain) | FLAG;
    }
}
