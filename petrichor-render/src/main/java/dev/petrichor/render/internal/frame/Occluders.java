package dev.petrichor.render.internal.frame;

/** Chooses the solids whose depth is worth drawing before a wet frame, to spare the wet shaders what those hide. */
public final class Occluders {
    /** Draws cost the render thread, whatever they save the GPU. */
    public static final int MOST_DRAWS = 64;

    private static final float LEAST_SHARE_OF_PICTURE = 0.02f;
    // Below this, the triangles cost more than the pixels that they might hide.
    private static final float LEAST_PIXELS_PER_TRIANGLE = 8;

    private Occluders() {}

    /** Returns the mean area of a box's outline, which is a quarter of its surface, from half its sides. */
    public static float outlineOf(float halfX, float halfY, float halfZ) {
        return 2 * (halfX * halfY + halfY * halfZ + halfZ * halfX);
    }

    /**
     * Goes by the bounds, and so errs toward yes.
     *
     * @param rangeSquared of its distance, or 1 for a parallel camera
     * @param zoom the product of the projection's scales along X and Y
     */
    public static boolean hidesMuch(float outline, float rangeSquared, float zoom, int pixels, int triangles) {
        float share = Math.min(1, zoom * outline / (4 * rangeSquared));
        return share >= LEAST_SHARE_OF_PICTURE && share * pixels >= LEAST_PIXELS_PER_TRIANGLE * triangles;
    }
}
