package dev.petrichor.jme.internal.wind;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.BufferUtils;
import dev.petrichor.internal.plant.Rig;
import dev.petrichor.jme.internal.frame.GpuCopies;
import dev.petrichor.jme.internal.scene.BufferChecksums;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One mesh's part of a {@link Rig}, in its own space, as buffers that are drawn beside it and never put into it. */
final class RiggedMesh {
    private static final int BLOCKS_PER_FRAME = 2;

    final List<VertexBuffer> buffers = new ArrayList<>();
    final int[] plantOf;

    /** Each plant's root in the mesh's space, and its height in units of {@link #up}. */
    final float[] plants;

    /** One unit of the rig's height, in the mesh's space. */
    final Vector3f up;

    /** In units of {@link #up}. */
    final float reach;

    final float tallest;

    /** Whether it, or another mesh of its plant, has been rewritten and is to be rigged again. */
    boolean stale;

    private final BufferChecksums positions;
    private double firstSeenAt = Double.NaN;
    private long lookedInFrame = -1;

    RiggedMesh(Rig rig, int first, int count, Matrix4f toRig, BufferChecksums positions) {
        this.positions = positions;
        Matrix4f toMesh = toRig.invert();
        up = toMesh.multNormal(Vector3f.UNIT_Y, null);
        reach = rig.reach();
        plantOf = Arrays.copyOfRange(rig.plantOf, first, first + count);
        plants = transformed(rig.plants(), toMesh, true);
        float highest = 0;
        for (int i = 3; i < plants.length; i += 4) {
            highest = Math.max(highest, plants[i]);
        }
        tallest = highest;
        // Sway.glsllib names these.
        add(VertexBuffer.Type.TexCoord5, transformed(slice(rig.roots, first, count), toMesh, true));
        add(VertexBuffer.Type.TexCoord6, slice(rig.weights, first, count));
        if (rig.leaves.length > 0) {
            add(VertexBuffer.Type.TexCoord7, transformed(slice(rig.leaves, first, count), toMesh, false));
        }
    }

    /** It is looked at once a frame, however many clones share it. */
    boolean awaitsLook(Moment now) {
        return lookedInFrame != now.frame;
    }

    /** Looks at a little more of the mesh. */
    void lookForRewrites(Moment now) {
        lookedInFrame = now.frame;
        firstSeenAt = Double.isNaN(firstSeenAt) ? now.seconds : firstSeenAt;
        stale |= positions.isRewritten(BLOCKS_PER_FRAME) && now.seconds - firstSeenAt >= positions.pauseSeconds();
    }

    void dispose() {
        buffers.forEach(GpuCopies::free);
    }

    private void add(VertexBuffer.Type type, float[] values) {
        VertexBuffer buffer = new VertexBuffer(type);
        buffer.setupData(
                VertexBuffer.Usage.Static, 4, VertexBuffer.Format.Float, BufferUtils.createFloatBuffer(values));
        buffers.add(buffer);
    }

    private static float[] slice(float[] values, int first, int count) {
        return Arrays.copyOfRange(values, 4 * first, 4 * (first + count));
    }

    private static float[] transformed(float[] values, Matrix4f matrix, boolean points) {
        Vector3f vector = new Vector3f();
        for (int i = 0; i < values.length; i += 4) {
            vector.set(values[i], values[i + 1], values[i + 2]);
            Vector3f moved = points ? matrix.mult(vector, vector) : matrix.multNormal(vector, vector);
            values[i] = moved.x;
            values[i + 1] = moved.y;
            values[i + 2] = moved.z;
        }
        return values;
    }
}
