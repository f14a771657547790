package dev.petrichor.render.internal.scene;

import java.lang.ref.WeakReference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Finds out, a little at a time, that the game has rewritten values inside a buffer. The engine's own flag is cleared by
 * the next draw, and on a server never.
 */
public final class BufferChecksums {
    private static final int BLOCK = 32;

    // Copying or rigging a mesh again costs the render thread, so a larger one waits longer.
    private static final double LEAST_PAUSE_SECONDS = 2;
    private static final double VALUES_PER_SECOND_OF_PAUSE = 30_000;

    private final WeakReference<Buffer> buffer;
    private final int length;
    private final int[] sums;
    private int next;
    private boolean rewritten;

    /** Null is a buffer that never changes. */
    public BufferChecksums(@Nullable Buffer values) {
        buffer = new WeakReference<>(values);
        length = values == null ? 0 : values.limit();
        sums = new int[(length + BLOCK - 1) / BLOCK];
        for (int i = 0; values != null && i < sums.length; i++) {
            sums[i] = sumOf(values, i);
        }
    }

    /** Returns whether it would read no other buffer than this. The game may have freed one that it has replaced. */
    @SuppressWarnings("ReferenceEquality") // The equals of a buffer compares its values.
    public boolean readsOnly(@Nullable Buffer values) {
        return length == 0 || buffer.get() == values;
    }

    /** Returns how many blocks it has. */
    public int blocks() {
        return sums.length;
    }

    /** Returns how long to wait between two readings of a buffer that is rewritten again and again. */
    public double pauseSeconds() {
        return LEAST_PAUSE_SECONDS + length / VALUES_PER_SECOND_OF_PAUSE;
    }

    /** Looks at up to this many more blocks, and returns whether any that it has looked at so far has changed. */
    public boolean isRewritten(int blocks) {
        Buffer values = rewritten || blocks == 0 ? null : buffer.get();
        for (int i = Math.min(blocks, sums.length); values != null && i > 0 && !rewritten; i--) {
            next = (next + 1) % sums.length;
            rewritten = values.limit() < length || sumOf(values, next) != sums[next];
        }
        return rewritten;
    }

    private int sumOf(Buffer values, int block) {
        int sum = 0;
        for (int i = block * BLOCK, end = Math.min(length, i + BLOCK); i < end; i++) {
            // The rotation keeps changes of sign, which touch only the top bit, from cancelling in pairs.
            sum = Integer.rotateLeft((sum + bitsAt(values, i)) * 0x9E3779B1, 15);
        }
        return sum;
    }

    private static int bitsAt(Buffer values, int index) {
        if (values instanceof FloatBuffer floats) {
            return Float.floatToRawIntBits(floats.get(index));
        }
        if (values instanceof ShortBuffer shorts) {
            return shorts.get(index);
        }
        if (values instanceof IntBuffer ints) {
            return ints.get(index);
        }
        return values instanceof ByteBuffer bytes ? bytes.get(index) : 0;
    }
}
