package dev.petrichor.render.internal.terrain;

import dev.petrichor.internal.Curves;

/** The textures of a square PBR material that tiles, as three bytes for each texel. Threads may set different texels. */
public final class PbrMaps {
    public final int size;
    /** In sRGB. */
    public final byte[] albedo;
    /** Ambient occlusion, roughness and metalness, packed as glTF does. */
    public final byte[] finish;

    private final float[] heights;
    private final double texelMetres;

    public PbrMaps(int size, double metres) {
        this.size = size;
        albedo = new byte[3 * size * size];
        finish = new byte[3 * size * size];
        heights = new float[size * size];
        texelMetres = metres / size;
    }

    /** Takes each channel from 0 to 1. */
    public void setColor(int x, int y, double red, double green, double blue) {
        put(albedo, x, y, red, green, blue);
    }

    /** Takes a height in metres, and the rest from 0 to 1. */
    public void setSurface(int x, int y, double height, double openness, double roughness) {
        heights[y * size + x] = (float) height;
        put(finish, x, y, openness, roughness, 0);
    }

    /** Returns the normals of the heights, with green pointing up. */
    public byte[] normals() {
        byte[] normals = new byte[3 * size * size];
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                double across = (height(x - 1, y) - height(x + 1, y)) / (2 * texelMetres);
                double up = (height(x, y - 1) - height(x, y + 1)) / (2 * texelMetres);
                double half = 0.5 / Math.sqrt(across * across + up * up + 1);
                put(normals, x, y, 0.5 + across * half, 0.5 + up * half, 0.5 + half);
            }
        }
        return normals;
    }

    private double height(int x, int y) {
        return heights[Math.floorMod(y, size) * size + Math.floorMod(x, size)];
    }

    private void put(byte[] texels, int x, int y, double red, double green, double blue) {
        int at = 3 * (y * size + x);
        texels[at] = (byte) Math.round(255 * Curves.clamp(red));
        texels[at + 1] = (byte) Math.round(255 * Curves.clamp(green));
        texels[at + 2] = (byte) Math.round(255 * Curves.clamp(blue));
    }
}
