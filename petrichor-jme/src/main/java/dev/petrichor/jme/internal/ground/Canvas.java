package dev.petrichor.jme.internal.ground;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.internal.Curves;
import java.nio.ByteBuffer;

/** A square of ground that wraps round, with a depth buffer, so that things strewn on it overlap as real ones do. */
final class Canvas {
    static final int SIZE = 512;

    private static final int TEXELS = SIZE * SIZE;
    private static final int SHADE_REACH = 3;

    /** The side of a texel, in metres. */
    final double texel;

    private final float[] heights = new float[TEXELS];
    private final int[] colours = new int[TEXELS];
    private final float[] roughness = new float[TEXELS];

    Canvas(double metres) {
        texel = metres / SIZE;
    }

    /** Blends two sRGB colours. */
    static int blend(int from, int to, double amount) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            rgb |= (int) Math.round(Curves.mix(from >> shift & 255, to >> shift & 255, amount)) << shift;
        }
        return rgb;
    }

    static int shade(int rgb, double brightness) {
        int shaded = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            shaded |= (int) Math.max(0, Math.min(255, (rgb >> shift & 255) * brightness + 0.5)) << shift;
        }
        return shaded;
    }

    private static int index(int x, int y) {
        return (y & (SIZE - 1)) * SIZE + (x & (SIZE - 1));
    }

    double height(int x, int y) {
        return heights[index(x, y)];
    }

    /** Sets a texel. Height is in metres. */
    void set(int x, int y, double height, int rgb, double rough) {
        heights[index(x, y)] = (float) height;
        colours[index(x, y)] = rgb;
        roughness[index(x, y)] = (float) rough;
    }

    /** Covers a share of a texel, unless something higher is there. */
    void lay(int x, int y, double height, int rgb, double rough, double cover) {
        int at = index(x, y);
        if (height > heights[at]) {
            double blended = Curves.mix(heights[at], height, cover);
            set(x, y, blended, blend(colours[at], rgb, cover), Curves.mix(roughness[at], rough, cover));
        }
    }

    Texture2D albedo() {
        ByteBuffer texels = BufferUtils.createByteBuffer(3 * TEXELS);
        for (int rgb : colours) {
            texels.put((byte) (rgb >> 16)).put((byte) (rgb >> 8)).put((byte) rgb);
        }
        return texture(texels, ColorSpace.sRGB);
    }

    Texture2D normals() {
        ByteBuffer texels = BufferUtils.createByteBuffer(3 * TEXELS);
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                double across = (height(x - 1, y) - height(x + 1, y)) / (2 * texel);
                double up = (height(x, y - 1) - height(x, y + 1)) / (2 * texel);
                double half = 0.5 / Math.sqrt(across * across + up * up + 1);
                texels.put(toByte(0.5 + across * half)).put(toByte(0.5 + up * half));
                texels.put(toByte(0.5 + half));
            }
        }
        return texture(texels, ColorSpace.Linear);
    }

    /** Returns ambient occlusion, roughness and metalness, packed as glTF does. */
    Texture2D finish() {
        ByteBuffer texels = BufferUtils.createByteBuffer(3 * TEXELS);
        for (int y = 0; y < SIZE; y++) {
            for (int x = 0; x < SIZE; x++) {
                double around = height(x - SHADE_REACH, y)
                        + height(x + SHADE_REACH, y)
                        + height(x, y - SHADE_REACH)
                        + height(x, y + SHADE_REACH);
                double sunken = (around / 4 - height(x, y)) / (SHADE_REACH * texel);
                texels.put(toByte(Math.max(0.35, 0.9 - 0.9 * sunken))).put(toByte(roughness[index(x, y)]));
                texels.put((byte) 0);
            }
        }
        return texture(texels, ColorSpace.Linear);
    }

    private static byte toByte(double value) {
        return (byte) Math.round(255 * Curves.clamp(value));
    }

    private static Texture2D texture(ByteBuffer texels, ColorSpace space) {
        Texture2D texture = new Texture2D(new Image(Image.Format.RGB8, SIZE, SIZE, texels.flip(), space));
        texture.setWrap(Texture.WrapMode.Repeat);
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }
}
