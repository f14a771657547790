package dev.petrichor.mesh;

import dev.petrichor.internal.Require;
import java.util.BitSet;

/**
 * Where a texture is opaque, for leaves, fences and other meshes whose alpha cuts them out. It is immutable, and may serve
 * any number of meshes.
 */
public final class Cutout {
    private static final int LARGEST_SIDE = 32_768;

    /** Says which texels are drawn. */
    @FunctionalInterface
    public interface Texels {
        /** Returns whether a texel is opaque. Column 0 and row 0 lie at the texture coordinates (0, 0). */
        boolean isOpaque(int column, int row);
    }

    /** What a texture shows outside the coordinates 0 to 1. */
    public enum Wrap {
        /** It starts again. */
        REPEAT,
        /** It runs backward, then forward again. */
        MIRROR,
        /** Its edge goes on. */
        CLAMP
    }

    private final int width;
    private final int height;
    private final Wrap alongU;
    private final Wrap alongV;
    private final BitSet opaque;

    /**
     * Reads a texture, and keeps one bit of each texel.
     *
     * @param width from 1 to 32,768 texels, as is the height
     */
    public Cutout(int width, int height, Wrap alongU, Wrap alongV, Texels texels) {
        this.width = (int) Require.within("the width", width, 1, LARGEST_SIDE);
        this.height = (int) Require.within("the height", height, 1, LARGEST_SIDE);
        this.alongU = alongU;
        this.alongV = alongV;
        opaque = new BitSet(width * height);
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                if (texels.isOpaque(column, row)) {
                    opaque.set(row * width + column);
                }
            }
        }
    }

    /**
     * Returns what the texture leaves of a mesh. Opaque parts stay solid and clear parts go. Where the two mix within
     * the grain, the piece lets the clear share of the rain through, since drops scatter by more than a leaf's width.
     *
     * @param textureCoordinates u and v of each vertex
     * @param grain in the mesh's units, above 0; about 0.25 m
     * @throws IllegalArgumentException if there are not two coordinates for each vertex
     */
    public TriangleMesh applyTo(TriangleMesh mesh, float[] textureCoordinates, float grain) {
        float[] positions = mesh.positions();
        int needed = positions.length / 3 * 2;
        Require.within("the number of texture coordinates", textureCoordinates.length, needed, needed);
        Require.within("the grain", grain, Float.MIN_VALUE, Float.MAX_VALUE);
        if (opaque.nextClearBit(0) >= width * height) {
            return mesh;
        }
        return new CutoutSplitter(this::isOpaque, width, height, positions, textureCoordinates, grain)
                .split(mesh.indices());
    }

    private boolean isOpaque(double u, double v) {
        return opaque.get(texel(v, height, alongV) * width + texel(u, width, alongU));
    }

    private static int texel(double coordinate, int side, Wrap wrap) {
        double share =
                switch (wrap) {
                    case REPEAT -> coordinate - Math.floor(coordinate);
                    case MIRROR -> Math.abs(coordinate - 2 * Math.rint(coordinate / 2));
                    case CLAMP -> coordinate;
                };
        return Math.max(0, Math.min(side - 1, (int) (share * side)));
    }
}
