package dev.petrichor.jme.internal.audio;

import com.jme3.audio.AudioBuffer;
import com.jme3.util.BufferUtils;
import dev.petrichor.sound.Clip;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;

/** A clip for the engine. That it drops its buffers is the only sign that the engine gives of restarting OpenAL. */
public final class ClipBuffer extends AudioBuffer {
    private final AtomicInteger drops = new AtomicInteger();

    public ClipBuffer(Clip clip) {
        short[] samples = clip.samples();
        ByteBuffer bytes = BufferUtils.createByteBuffer(Short.BYTES * samples.length);
        bytes.asShortBuffer().put(samples);
        setupFormat(clip.channels(), Short.SIZE, clip.rate());
        updateData(bytes);
    }

    /** Returns how often the device has lost its copy. */
    int drops() {
        return drops.get();
    }

    @Override
    public void resetObject() {
        super.resetObject();
        drops.incrementAndGet();
    }

    @Override
    public void dispose() {
        // The engine warns of one that a restart has deleted already.
        if (getId() != INVALID_ID) {
            super.dispose();
        }
    }
}
