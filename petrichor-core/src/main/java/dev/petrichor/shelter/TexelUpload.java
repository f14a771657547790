package dev.petrichor.shelter;

import dev.petrichor.internal.depth.DepthPainter;
import dev.petrichor.shelter.internal.ShelterAtlas;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** Hands rectangles of up to 512 by 512 texels, each 0xAABBGGRR, straight to the engine's texture. */
final class TexelUpload implements DepthPainter.Canvas {
    ShelterAtlas.Texture texture = (left, bottom, width, height, rgba) -> {};

    private final ByteBuffer bytes = ByteBuffer.allocateDirect(Cascade.SIDE * Cascade.SIDE * Integer.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
    private final IntBuffer ints = bytes.asIntBuffer();

    @Override
    public void put(int left, int bottom, int width, int height, int[] texels) {
        put(left, bottom, width, height, texels, 0);
    }

    void put(int left, int bottom, int width, int height, int[] texels, int first) {
        ints.put(0, texels, first, width * height);
        texture.replace(left, bottom, width, height, bytes.clear().limit(width * height * Integer.BYTES));
    }
}
