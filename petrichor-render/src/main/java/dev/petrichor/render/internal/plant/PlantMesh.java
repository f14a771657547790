package dev.petrichor.render.internal.plant;

import dev.petrichor.internal.Affine;
import dev.petrichor.internal.Curves;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One mesh of a plant, in the game's own buffers.
 *
 * @param drawn the positions that are drawn, which tell one mesh from another
 * @param resting the positions at rest, {@code stride} floats each
 * @param painted weights that the mesh brings, with {@code channels} for each vertex
 * @param toRig from the mesh's space to the plant's, with Y up
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record PlantMesh(
        String name,
        int vertices,
        Buffer drawn,
        Buffer resting,
        int stride,
        Supplier<int[]> indices,
        @Nullable Buffer painted,
        int channels,
        double[] toRig) {

    /** Returns the matrix that turns into Y whichever of a plant's own axes is nearest to up. Models come with Z up too. */
    public static double[] upright(float... up) {
        int axis = Math.abs(up[0]) > Math.abs(up[2]) ? 0 : 2;
        axis = Math.abs(up[axis]) > 1.5f * Math.abs(up[1]) ? axis : 1;
        double[] turn = new double[Affine.LENGTH];
        turn[(axis + 2) % 3] = 1;
        turn[4 + axis] = up[axis] < 0 ? -1 : 1;
        turn[8 + (axis + 1) % 3] = 1;
        return turn;
    }

    /** Adds its vertices, from a first one on, and its triangles to those of the whole plant. */
    void read(float[] positions, int first, IntStream.Builder triangles) {
        if (!(resting instanceof FloatBuffer floats) || stride < 3 || floats.limit() < stride * vertices) {
            throw new IllegalArgumentException("the positions of \"" + name + "\" are not three floats each");
        }
        for (int vertex = 0; vertex < vertices; vertex++) {
            float x = floats.get(stride * vertex);
            float y = floats.get(stride * vertex + 1);
            float z = floats.get(stride * vertex + 2);
            for (int axis = 0; axis < 3; axis++) {
                float value = (float) Affine.point(toRig, axis, x, y, z);
                if (!Float.isFinite(value)) {
                    throw new IllegalArgumentException(
                            "vertex " + vertex + " of \"" + name + "\" is (" + x + ", " + y + ", " + z + ")");
                }
                positions[3 * (first + vertex) + axis] = value;
            }
        }
        for (int index : indices.get()) {
            if (index < 0 || index >= vertices) {
                throw new IllegalArgumentException("\"" + name + "\" lacks its vertex " + index);
            }
            triangles.add(first + index);
        }
    }

    void paint(Rig rig, int first) {
        for (int i = 0; painted != null && i < Math.min(vertices, painted.limit() / channels); i++) {
            rig.paint(first + i, channel(i, 0), channel(i, 1), channel(i, 2), channel(i, 3));
        }
    }

    /** Reads a weight from 0 to 1, stored as a float or as a normalized whole number. A missing channel is 0. */
    private float channel(int vertex, int channel) {
        int at = vertex * channels + channel;
        Buffer data = channel < channels ? painted : null;
        if (data instanceof FloatBuffer floats) {
            return (float) Curves.clamp(floats.get(at));
        }
        if (data instanceof ShortBuffer shorts) {
            return Short.toUnsignedInt(shorts.get(at)) / 65_535f;
        }
        return data instanceof ByteBuffer bytes ? Byte.toUnsignedInt(bytes.get(at)) / 255f : 0;
    }
}
