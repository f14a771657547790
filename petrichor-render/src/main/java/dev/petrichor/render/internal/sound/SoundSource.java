package dev.petrichor.render.internal.sound;

import org.jspecify.annotations.Nullable;

/** Plays one of an engine's buffers at a time, with no place. It holds a channel only while it plays. */
public interface SoundSource<B> {
    /** Plays a buffer from its start, and returns false if no channel is free. */
    boolean play(B buffer, boolean loops, float pitch, float volume);

    boolean isPlaying(@Nullable B buffer);

    void setVolume(float volume);

    void stop();
}
