package dev.petrichor.render.internal.texture;

import java.nio.ByteBuffer;

/** Decodes DXT textures, as EXT_texture_compression_s3tc describes them. Each buffer must be little-endian. */
public enum BlockCompression {
    DXT1,
    DXT3,
    DXT5;

    /** Returns the colours as {@link Texels}. */
    public int[] colors(ByteBuffer data, int width, int height) {
        // The larger formats put eight bytes of alpha before each block's colour.
        int alphaBytes = this == DXT1 ? 0 : 8;
        int[] texels = new int[width * height];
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

    /** Returns one texel's alpha, from 0 to 1. */
    public float alpha(ByteBuffer data, int width, int x, int y) {
        int block = y / 4 * ((width + 3) / 4) + x / 4;
        int texel = y % 4 * 4 + x % 4;
        if (this == DXT1) {
            int code = data.getInt(8 * block + 4) >> (2 * texel) & 3;
            return code == 3 && data.getChar(8 * block) <= data.getChar(8 * block + 2) ? 0 : 1;
        }
        long bits = data.getLong(16 * block);
        if (this == DXT3) {
            return (bits >> (4 * texel) & 15) / 15f;
        }
        float first = (bits & 0xFF) / 255f;
        float second = (bits >> 8 & 0xFF) / 255f;
        int code = (int) (bits >> (16 + 3 * texel) & 7);
        int steps = first > second ? 7 : 5;
        if (code > steps) {
            return code - 6;
        }
        return first + (second - first) * (code < 2 ? code : (code - 1f) / steps);
    }
}
