package dev.petrichor.workshop.samples.kit;

import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.util.stream.IntStream;

/**
 * The textures painted from one pattern.
 *
 * @param finish ambient occlusion, roughness and metalness, packed as glTF does
 */
record Maps(Texture2D albedo, Texture2D normal, Texture2D finish) {
    /** Describes the point (u, v) of the unit square. */
    @FunctionalInterface
    interface Pattern {
        void paint(float u, float v, Texel texel);
    }

    /** Paints square maps, {@code size} texels across, for a repeat that is {@code metres} long. */
    static Maps paint(Pattern pattern, int size, float metres) {
        byte[] albedo = new byte[3 * size * size];
        byte[] finish = new byte[3 * size * size];
        float[] heights = new float[size * size];
        IntStream.range(0, size).parallel().forEach(y -> {
            Texel texel = new Texel();
            for (int x = 0; x < size; x++) {
                int index = y * size + x;
                pattern.paint((x + 0.5f) / size, (y + 0.5f) / size, texel);
                put(albedo, index, texel.red, texel.green, texel.blue);
                put(finish, index, texel.openness, texel.roughness, 0);
                heights[index] = texel.height;
            }
        });
        return new Maps(
                texture(albedo, size, ColorSpace.sRGB),
                texture(normals(heights, size, metres / size), size, ColorSpace.Linear),
                texture(finish, size, ColorSpace.Linear));
    }

    private static byte[] normals(float[] heights, int size, float step) {
        byte[] normals = new byte[3 * size * size];
        IntStream.range(0, size).parallel().forEach(y -> {
            int row = y * size;
            int below = (y + size - 1) % size * size;
            int above = (y + 1) % size * size;
            for (int x = 0; x < size; x++) {
                float nx = (heights[row + (x + size - 1) % size] - heights[row + (x + 1) % size]) / (2 * step);
                float ny = (heights[below + x] - heights[above + x]) / (2 * step);
                float half = 0.5f / (float) Math.sqrt(nx * nx + ny * ny + 1);
                put(normals, row + x, 0.5f + nx * half, 0.5f + ny * half, 0.5f + half);
            }
        });
        return normals;
    }

    private static void put(byte[] texels, int index, float red, float green, float blue) {
        texels[3 * index] = toByte(red);
        texels[3 * index + 1] = toByte(green);
        texels[3 * index + 2] = toByte(blue);
    }

    private static byte toByte(float value) {
        return (byte) Math.max(0, Math.min(255, (int) (value * 255 + 0.5f)));
    }

    private static Texture2D texture(byte[] texels, int size, ColorSpace space) {
        Texture2D texture =
                new Texture2D(new Image(Image.Format.RGB8, size, size, BufferUtils.createByteBuffer(texels), space));
        texture.setWrap(Texture.WrapMode.Repeat);
        texture.setMinFilter(Texture.MinFilter.Trilinear);
        return texture;
    }
}
