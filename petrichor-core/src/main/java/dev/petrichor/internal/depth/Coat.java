package dev.petrichor.internal.depth;

/**
 * Artists float decals and the shells of toon outlines a centimetre or two over a surface. Such a coat is no roof, so the
 * surface's rays start beyond it. {@code Shelter.glsl} has the twins of these numbers.
 */
public final class Coat {
    public static final double METRES = 0.03;

    /** In texels: what is left of a shader's own slack where a height has been rounded up the most. */
    static final double LEAST_SLACK = 0.2;

    private Coat() {}
}
