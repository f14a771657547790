package dev.petrichor.render.internal.water;

import java.nio.ByteBuffer;
import java.util.Random;

/**
 * The texture from which {@code Ripples.glsl} makes the rings of rain, for an engine's adapter. It has 4 by 4 cells,
 * each with discs of its own that do not cross its edge, so that cells can be laid in any order.
 *
 * <p>Red is a ring's strength, green its progress from the centre, blue the moment of the cycle at which its drop falls,
 * and alpha the bearing from the centre. Read it unfiltered.
 */
public final class RippleSheet {
    /** The texels along each side. */
    public static final int SIDE = 512;

    private static final int CELL = SIDE / 4;
    private static final double SMALLEST_RADIUS = 0.1 * CELL;
    private static final double LARGEST_RADIUS = 0.22 * CELL;
    private static final int TRIES = 300;

    private RippleSheet() {}

    /** Returns the RGBA8 texels, row by row, in a direct buffer. They are the same on every call. */
    public static ByteBuffer texels() {
        ByteBuffer texels = ByteBuffer.allocateDirect(4 * SIDE * SIDE);
        Random random = new Random(1);
        for (int bottom = 0; bottom < SIDE; bottom += CELL) {
            for (int left = 0; left < SIDE; left += CELL) {
                fillCell(texels, left, bottom, random);
            }
        }
        return texels;
    }

    /** Throws discs at the cell, the large ones first, and keeps those that touch no other. */
    private static void fillCell(ByteBuffer texels, int left, int bottom, Random random) {
        double[][] discs = new double[TRIES][];
        int count = 0;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            double radius = LARGEST_RADIUS + (SMALLEST_RADIUS - LARGEST_RADIUS) * Math.sqrt(attempt / (double) TRIES);
            double x = left + radius + random.nextDouble() * (CELL - 2 * radius);
            double y = bottom + radius + random.nextDouble() * (CELL - 2 * radius);
            boolean free = true;
            for (int i = 0; i < count; i++) {
                free &= Math.hypot(x - discs[i][0], y - discs[i][1]) >= radius + discs[i][2];
            }
            if (free) {
                discs[count++] = new double[] {x, y, radius};
                drawDisc(texels, x, y, radius, random.nextDouble());
            }
        }
    }

    private static void drawDisc(ByteBuffer texels, double centreX, double centreY, double radius, double moment) {
        for (int y = (int) (centreY - radius); y < centreY + radius; y++) {
            for (int x = (int) (centreX - radius); x < centreX + radius; x++) {
                double progress = Math.hypot(x + 0.5 - centreX, y + 0.5 - centreY) / radius;
                if (progress < 1) {
                    double bearing = StrictMath.atan2(y + 0.5 - centreY, x + 0.5 - centreX) / (2 * Math.PI);
                    double strength = (1 - progress * progress) * (0.5 + 0.5 * radius / LARGEST_RADIUS);
                    texels.putInt(
                            4 * (y * SIDE + x),
                            level(strength) << 24
                                    | level(progress) << 16
                                    | level(0.99 * moment) << 8
                                    | level(bearing - Math.floor(bearing)));
                }
            }
        }
    }

    private static int level(double share) {
        return (int) Math.round(255 * share);
    }
}
