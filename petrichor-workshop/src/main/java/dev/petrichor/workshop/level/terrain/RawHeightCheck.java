package dev.petrichor.workshop.level.terrain;

import dev.petrichor.terrain.internal.Heightmap;
import java.nio.ByteOrder;
import java.util.Optional;

/** A raw file says neither its byte order nor its width. Land is smooth, so a wrong guess at either shows. */
final class RawHeightCheck {
    private static final int LEAST_SIDE = 16;

    /** How many times rougher one reading must be than another to be doubted. */
    private static final int FAR_ROUGHER = 6;

    private RawHeightCheck() {}

    /** Returns advice if the heights look misread. */
    static Optional<String> doubt(Heightmap heights, ByteOrder order) {
        if (Math.min(heights.columns(), heights.rows()) < LEAST_SIDE) {
            return Optional.empty();
        }
        long along = 0;
        long swapped = 0;
        long across = 0;
        for (int row = 1; row < heights.rows(); row++) {
            for (int column = 1; column < heights.columns(); column++) {
                char here = (char) heights.value(column, row);
                char left = (char) heights.value(column - 1, row);
                along += Math.abs(here - left);
                swapped += Math.abs(Character.reverseBytes(here) - Character.reverseBytes(left));
                across += Math.abs(here - heights.value(column, row - 1));
            }
        }
        if (along > FAR_ROUGHER * swapped) {
            return Optional.of("it looks like noise in this byte order; try it "
                    + (order.equals(ByteOrder.BIG_ENDIAN) ? "without" : "with") + " --big-endian");
        }
        // Rows that are quite level are a ramp, and not a misreading.
        if (along > 0 && across > FAR_ROUGHER * along) {
            return Optional.of("its rows do not line up at " + heights.columns() + "x" + heights.rows()
                    + "; if that is not its size, give --raw-size");
        }
        return Optional.empty();
    }
}
