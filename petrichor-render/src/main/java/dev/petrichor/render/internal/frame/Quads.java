package dev.petrichor.render.internal.frame;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.GpuMesh;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Meshes whose quads a vertex shader puts where they belong. */
public final class Quads {
    private static final int[] TRIANGLES = {0, 1, 2, 0, 2, 3};

    private Quads() {}

    /** Returns the triangles of quads that have four vertices each. */
    public static int[] indices(int count) {
        int[] indices = new int[count * TRIANGLES.length];
        Arrays.setAll(indices, i -> 4 * (i / TRIANGLES.length) + TRIANGLES[i % TRIANGLES.length]);
        return indices;
    }

    /** A position holds the corner, from -1 to 1 across and from the given bottom to 1 up, and the quad's number. */
    public static GpuMesh numbered(Device device, int count, float bottom) {
        float[] positions = new float[count * 4 * 3];
        for (int vertex = 0; vertex < 4 * count; vertex++) {
            int quad = vertex / 4;
            positions[3 * vertex] = vertex % 4 == 0 || vertex % 4 == 3 ? -1 : 1;
            positions[3 * vertex + 1] = vertex % 4 < 2 ? bottom : 1;
            positions[3 * vertex + 2] = quad;
        }
        return device.createMesh(positions, null, indices(count));
    }

    /** Returns room for texels of four floats, which is how numbered quads are told their places. */
    public static ByteBuffer floatTexels(int count) {
        return ByteBuffer.allocateDirect(count * 4 * Float.BYTES).order(ByteOrder.nativeOrder());
    }

    /** Adds one such texel. */
    public static void put(ByteBuffer texels, double x, double y, double z, double w) {
        texels.putFloat((float) x).putFloat((float) y).putFloat((float) z).putFloat((float) w);
    }
}
