package dev.petrichor.jme.terrain;

import com.jme3.texture.Image;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Decodes the colour of DXT textures, which are common on terrain and which the engine's raster cannot read. */
final class BlockCompression {
    private BlockCompression() {}

    static boolean covers(Image image) {
        return switch (image.getFormat()) {
            case DXT1, DXT1A, DXT3, DXT5 -> true;
            default -> false;
        };
    }

    static int[] decode(Image image) {
        ByteBuffer data = image.getData(0).duplicate().clear().order(ByteOrder.LITTLE_ENDIAN);
        // The larger formats put eight bytes of alpha before each block's colour.
        int alphaBytes = image.getFormat().getBitsPerPixel() == 4 ? 0 : 8;
        int width = image.getWidth();
        int[] texels = new int[width * image.getHeight()];
        for (int i = 0; i < texels.length; i++) {
            int x = i % width;
            int y = i / width;
            int block = (y / 4 * ((width + 3) / 4) + x / 4) * (8 + alphaBytes) + alphaBytes;
            int first = data.getChar(block);
            int second = data.getChar(block + 2);
            int code = data.get(block + 4 + y % 4) >> (2 * (x % 4)) & 3;
            boolean thirds = alphaBytes > 0 || first > second;
            double share = code < 2 ? code : thirds ? (code - 1) / 3.0 : 0.5;
            texels[i] = code == 3 && !thirds ? 0xFF : mix(first, second, share);
        }
        return texels;
    }

    private static int mix(int first, int second, double share) {
        return Texels.pack(
                Texels.toByte(((first >> 11) * (1 - share) + (second >> 11) * share) / 31),
                Texels.toByte(((first >> 5 & 63) * (1 - share) + (second >> 5 & 63) * share) / 63),
                Texels.toByte(((first & 31) * (1 - share) + (second & 31) * share) / 31),
                0xFF);
    }
}
