package dev.petrichor.render.internal.plant;

import dev.petrichor.internal.Affine;
import dev.petrichor.render.internal.scene.BufferChecksums;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;

/**
 * One mesh's part of a {@link Rig}, in its own space, as buffers that are drawn beside it and never put into it.
 *
 * @param <B> the engine's vertex buffer
 */
public final class RiggedMesh<B> {
    private static final int BLOCKS_PER_FRAME = 2;

    /** The roots, the weights and, for a tree, the leaves. */
    public final List<B> buffers = new ArrayList<>();
    /** How far it may sway, in the mesh's units. */
    public final float reach;
    /** In units of {@link #up}. */
    public final float tallest;

    final int[] plantOf;
    /** Each plant's root in the mesh's space, and its height in units of {@link #up}. */
    final float[] plants;
    /** One unit of the rig's height, in the mesh's space. */
    final float[] up;
    /** Whether it, or another mesh of its plant, has been rewritten and is to be rigged again. */
    boolean stale;

    private final BufferChecksums positions;
    private double firstSeenAt = Double.NaN;
    private long checkedInFrame = -1;

    RiggedMesh(
            Rig rig,
            int first,
            int count,
            double[] toMesh,
            BufferChecksums positions,
            BiFunction<Integer, float[], B> create) {
        this.positions = positions;
        up = transformed(new float[] {0, 1, 0, 0}, toMesh, 0);
        reach = rig.reach() * MeshPieces.length(up[0], up[1], up[2]);
        plantOf = Arrays.copyOfRange(rig.plantOf, first, first + count);
        plants = transformed(rig.plants(), toMesh, 1);
        float highest = 0;
        for (int i = 3; i < plants.length; i += 4) {
            highest = Math.max(highest, plants[i]);
        }
        tallest = highest;
        buffers.add(create.apply(0, transformed(slice(rig.roots, first, count), toMesh, 1)));
        buffers.add(create.apply(1, slice(rig.weights, first, count)));
        if (rig.leaves.length > 0) {
            buffers.add(create.apply(2, transformed(slice(rig.leaves, first, count), toMesh, 0)));
        }
    }

    public boolean isStale() {
        return stale;
    }

    /** It is checked once a frame, however many clones share it. */
    public boolean awaitsCheck(SwayFrame frame) {
        return checkedInFrame != frame.number;
    }

    /** Reads a little more of the mesh. */
    public void checkForRewrites(SwayFrame frame) {
        checkedInFrame = frame.number;
        firstSeenAt = Double.isNaN(firstSeenAt) ? frame.seconds : firstSeenAt;
        stale |= positions.isRewritten(BLOCKS_PER_FRAME) && frame.seconds - firstSeenAt >= positions.pauseSeconds();
    }

    private static float[] slice(float[] values, int first, int count) {
        return Arrays.copyOfRange(values, 4 * first, 4 * (first + count));
    }

    /** Transforms points, whose w is 1, or directions in place. Each keeps its fourth float. */
    private static float[] transformed(float[] values, double[] matrix, int w) {
        for (int i = 0; i < values.length; i += 4) {
            float x = values[i];
            float y = values[i + 1];
            float z = values[i + 2];
            for (int row = 0; row < 3; row++) {
                values[i + row] = (float) (Affine.direction(matrix, row, x, y, z) + w * matrix[4 * row + 3]);
            }
        }
        return values;
    }
}
