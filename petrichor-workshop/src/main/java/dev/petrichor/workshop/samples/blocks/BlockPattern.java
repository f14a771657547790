package dev.petrichor.workshop.samples.blocks;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.workshop.samples.kit.Noise;
import java.nio.ByteBuffer;

/**
 * The grey patterns of the blocks, which vertex colours tint. They lie one above the other in a sheet that repeats
 * sideways, so that a stock material can draw a face of many blocks as one quad.
 */
enum BlockPattern {
    PLAIN,
    TURF,
    GRIT,
    FURROWS,
    BRICKS,
    STRATA,
    COBBLES,
    BARK,
    PLANKS,
    LEAVES;

    /** The most blocks that a quad may span along the sheet. */
    static final int TALLEST = 6;

    /** The blocks after which the sheet repeats sideways. */
    static final int ACROSS = 4;

    private static final int TEXELS = 16;
    // One more block at either end keeps a neighbour out of the smaller mipmaps.
    private static final int BAND = TALLEST + 2;
    private static final int BANDS = 16;

    /** Returns the texture's V for a number of blocks up this pattern. */
    @SuppressWarnings("EnumOrdinal") // The sheet is painted from the same order.
    float v(float blocks) {
        return (ordinal() * BAND + 1 + blocks) / (BANDS * BAND);
    }

    static Texture2D sheet() {
        int width = ACROSS * TEXELS;
        int height = BANDS * BAND * TEXELS;
        BlockPattern[] all = values();
        ByteBuffer texels = BufferUtils.createByteBuffer(3 * width * height);
        for (int i = 0; i < width * height; i++) {
            BlockPattern grain = all[Math.min(all.length - 1, i / width / (BAND * TEXELS))];
            byte grey = (byte) Math.round(255 * Math.min(1, 0.93f * grain.shade(i % width, i / width)));
            texels.put(grey).put(grey).put(grey);
        }
        Texture2D sheet = new Texture2D(new Image(Image.Format.RGB8, width, height, texels.flip(), ColorSpace.sRGB));
        sheet.setWrap(Texture.WrapMode.Repeat);
        sheet.setMagFilter(Texture.MagFilter.Nearest);
        sheet.setMinFilter(Texture.MinFilter.Trilinear);
        sheet.setAnisotropicFilter(1);
        return sheet;
    }

    private float shade(int x, int y) {
        float speck = Noise.hash(x, y, 1) - 0.5f;
        float block = Noise.hash(x / TEXELS, y / TEXELS, 2) - 0.5f;
        return switch (this) {
            case PLAIN -> 1 + 0.07f * speck + 0.03f * block;
            case TURF -> 0.98f + 0.16f * speck + 0.1f * patch(x, y, 2, 2) + 0.07f * block;
            case GRIT -> 0.98f + 0.14f * speck + 0.14f * patch(x, y, 2, 2) + 0.05f * block;
            case FURROWS -> (x % 4 == 0 ? 0.72f : 1) + 0.14f * speck;
            case BRICKS -> courses(x, y, 16, 8, 0.8f) + 0.06f * speck;
            case STRATA -> 0.97f + 0.07f * speck + 0.17f * patch(x + y / 2 * 3, y, 8, 2) + 0.08f * block;
            case COBBLES -> courses(x + y / 4 % 3, y, 8, 4, 0.66f) + 0.13f * speck;
            case BARK -> 0.94f + 0.1f * speck + 0.3f * patch(x, y + 5 * x, 1, 8);
            case PLANKS -> courses(x, y, 32, 4, 0.7f) + 0.1f * patch(x + 3 * y, y, 8, 1);
            case LEAVES -> 0.9f + 0.34f * speck + 0.3f * patch(x, y, 2, 2);
        };
    }

    private static float patch(int x, int y, int width, int height) {
        return Noise.hash(x % (ACROSS * TEXELS) / width, y / height, 3) - 0.5f;
    }

    /** Rows of pieces, each shifted by half a piece, with darker joints. */
    private static float courses(int x, int y, int width, int height, float joint) {
        int along = x + y / height % 2 * width / 2;
        return y % height == 0 || along % width == 0 ? joint : 1 + 0.14f * patch(along, y, width, height);
    }
}
