package dev.petrichor.workshop.samples.blocks;

import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import dev.petrichor.workshop.samples.kit.MeshBatch;
import java.util.Arrays;

/** Gathers faces along the axes into one mesh, whose vertices carry each block's colour and how it takes water. */
final class Faces {
    // The last attribute holds the weather's four settings.
    private static final VertexBuffer.Type[] ATTRIBUTES = {
        VertexBuffer.Type.Position,
        VertexBuffer.Type.Normal,
        VertexBuffer.Type.TexCoord,
        VertexBuffer.Type.Color,
        VertexBuffer.Type.TexCoord8
    };
    private static final int[] WIDTHS = {3, 3, 2, 4, 4};
    private static final int STRIDE = 16;

    private float[] data = new float[STRIDE * 1024];
    private int length;
    private Block block = Block.AIR;
    private ColorRGBA color = block.color();

    /** Returns the axis along which a face's texture runs sideways, for the axis that it faces along. */
    static int across(int axis) {
        return axis == 0 ? 2 : 0;
    }

    /** Returns the axis along which it runs up. */
    static int along(int axis) {
        return axis == 1 ? 2 : 1;
    }

    /** Frees the GPU's copy of a geometry's mesh now, and not at some later collection. */
    static void release(Geometry geometry) {
        for (VertexBuffer buffer : geometry.getMesh().getBufferList()) {
            buffer.dispose();
        }
    }

    void use(Block kind) {
        if (kind != block) {
            use(kind, kind.color());
        }
    }

    void use(Block kind, ColorRGBA tint) {
        block = kind;
        color = tint;
    }

    /** Adds the face that lies at {@code plane} on an axis, looks toward {@code sign}, and spans a rectangle. */
    void add(int axis, int sign, float plane, float u, float v, float width, float height) {
        if (length + 4 * STRIDE > data.length) {
            data = Arrays.copyOf(data, 2 * data.length);
        }
        float shown = Math.min(height, BlockPattern.TALLEST);
        // The pattern goes on from face to face where it fits.
        float start = Math.min(
                Math.floorMod((int) Math.floor(v), BlockPattern.TALLEST), (int) (BlockPattern.TALLEST - shown));
        boolean clockwise = (axis == 2) != (sign > 0);
        for (int corner = 0; corner < 4; corner++) {
            int turned = clockwise ? 3 - corner : corner;
            float right = turned == 1 || turned == 2 ? width : 0;
            boolean up = turned >= 2;
            data[length + axis] = plane;
            data[length + across(axis)] = u + right;
            data[length + along(axis)] = up ? v + height : v;
            float lean = axis == 1 ? 0 : up ? block.shoulder() : Math.max(0, block.shoulder() - 0.6f);
            data[length + 4] = lean;
            data[length + 3 + axis] = sign * (float) Math.sqrt(1 - lean * lean);
            data[length + 6] = (u + right) / BlockPattern.ACROSS;
            data[length + 7] = block.grain.v(up ? start + shown : start);
            data[length + 8] = color.r;
            data[length + 9] = color.g;
            data[length + 10] = color.b;
            data[length + 11] = 1;
            data[length + 12] = block.wetResponse;
            data[length + 13] = block.porosity;
            data[length + 14] = 1;
            data[length + 15] = block.isFoliage() ? 1 : 0;
            length += STRIDE;
        }
    }

    /** Adds the sides and the top of an upright post. */
    void post(float x, float y, float z, float side, float height) {
        add(1, 1, y + height, x, z, side, side);
        add(0, -1, x, z, y, side, height);
        add(0, 1, x + side, z, y, side, height);
        add(2, -1, z, x, y, side, height);
        add(2, 1, z + side, x, y, side, height);
    }

    Mesh mesh() {
        int[] indices = new int[length / STRIDE / 4 * 6];
        int[] quad = {0, 1, 2, 0, 2, 3};
        Arrays.setAll(indices, i -> i / 6 * 4 + quad[i % 6]);
        return MeshBatch.toMesh(data, length / STRIDE, ATTRIBUTES, WIDTHS, indices);
    }
}
