package dev.petrichor.render.internal.atlas;

import dev.petrichor.render.internal.depth.DepthPainter;
import java.util.Arrays;

/** Rectangles of texels that wait for the texture's thread. */
final class TexelBatch implements DepthPainter.Canvas {
    private static final int HEADER = 4;

    // Each rectangle's left, bottom, width and height, and then its texels.
    private int[] values = new int[0];
    private int length;

    void clear() {
        length = 0;
    }

    /** Returns about the number of texels. */
    int size() {
        return length;
    }

    @Override
    public void put(int left, int bottom, int width, int height, int[] texels, int first) {
        int end = length + HEADER + width * height;
        values = end > values.length ? Arrays.copyOf(values, end + end / 4) : values;
        values[length] = left;
        values[length + 1] = bottom;
        values[length + 2] = width;
        values[length + 3] = height;
        System.arraycopy(texels, first, values, length + HEADER, width * height);
        length = end;
    }

    void sendTo(DepthPainter.Canvas upload) {
        for (int at = 0; at < length; at += HEADER + values[at + 2] * values[at + 3]) {
            upload.put(values[at], values[at + 1], values[at + 2], values[at + 3], values, at + HEADER);
        }
    }
}
