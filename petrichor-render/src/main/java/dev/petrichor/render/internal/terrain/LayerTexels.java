package dev.petrichor.render.internal.terrain;

import dev.petrichor.render.internal.texture.Texels;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Packs a layer's textures into one slice of each of the two arrays that {@code Terrain.glsl} reads: albedo with occlusion,
 * and the normal's X and Y with roughness and metalness. All are squares of {@link Texels}, and null is no texture.
 */
public final class LayerTexels {
    private static final int SMALLEST = 16;
    private static final int LARGEST = 2048;
    private static final int MAGENTA = 0xFF00FFFF;
    private static final int NEAR_BLACK = 0x202020FF;

    private LayerTexels() {}

    /** Returns the side of the arrays, given the longest of any layer's textures. */
    public static int sizeFor(int longestSide) {
        return Math.min(LARGEST, Math.max(SMALLEST, longestSide));
    }

    /** Returns what is drawn in place of a material that cannot be used. */
    public static int[] chequer(int size) {
        int[] texels = new int[size * size];
        Arrays.setAll(texels, i -> (i % size < size / 2) == (i / size < size / 2) ? MAGENTA : NEAR_BLACK);
        return texels;
    }

    /** Encodes linear colours in place, for an array that another layer has made sRGB. */
    public static void encodeSrgb(int[] texels) {
        int[] encoded = new int[256];
        Arrays.setAll(encoded, i -> Texels.toByte(Math.pow(i / 255.0, 1 / 2.2)));
        for (int i = 0; i < texels.length; i++) {
            int red = encoded[Texels.channel(texels[i], 0)];
            int green = encoded[Texels.channel(texels[i], 1)];
            texels[i] = Texels.pack(red, green, encoded[Texels.channel(texels[i], 2)], 0xFF);
        }
    }

    public static void packColor(int @Nullable [] color, int @Nullable [] occlusion, ByteBuffer slice) {
        for (int channel = 0; channel < 3; channel++) {
            copy(color, channel, 0xFF, slice, channel);
        }
        copy(occlusion, 0, 0xFF, slice, 3);
    }

    /** With {@code packed}, roughness is in green and metalness in blue, as in glTF. Otherwise each is in red. */
    public static void packSurface(
            int @Nullable [] normal,
            int @Nullable [] roughness,
            int @Nullable [] metallic,
            boolean packed,
            ByteBuffer slice) {
        copy(normal, 0, 128, slice, 0);
        copy(normal, 1, 128, slice, 1);
        copy(roughness, packed ? 1 : 0, 0xFF, slice, 2);
        copy(metallic, packed ? 2 : 0, 0xFF, slice, 3);
    }

    private static void copy(int @Nullable [] texels, int from, int otherwise, ByteBuffer slice, int to) {
        for (int i = 0; i < slice.capacity() / 4; i++) {
            slice.put(4 * i + to, (byte) (texels == null ? otherwise : Texels.channel(texels[i], from)));
        }
    }
}
