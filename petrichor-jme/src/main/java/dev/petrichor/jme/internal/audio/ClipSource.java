package dev.petrichor.jme.internal.audio;

import com.jme3.audio.AudioData;
import com.jme3.audio.AudioNode;
import com.jme3.audio.AudioParam;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import com.jme3.system.JmeVersion;
import dev.petrichor.render.internal.sound.SoundSource;
import org.jspecify.annotations.Nullable;

/**
 * One source of the engine's, with no place. When the engine restarts OpenAL on its own thread it tells no source, and
 * gives their channels to other sounds. This one then answers that it has stopped and has no channel. The engine asks
 * under the lock that it restarts under, so no call can reach another sound.
 */
public final class ClipSource extends AudioNode implements SoundSource<ClipBuffer> {
    // Across a restart this version keeps a channel for its source, which must still be stopped to give it back.
    private static final boolean KEEPS_CHANNELS = JmeVersion.VERSION_NUMBER.startsWith("3.8.");

    private final AudioRenderer renderer;
    private volatile @Nullable ClipBuffer clip;
    private volatile int dropsAtStart;

    public ClipSource(AudioRenderer renderer) {
        this.renderer = renderer;
        positional = false;
    }

    @Override
    public boolean play(ClipBuffer next, boolean loops, float atPitch, float atVolume) {
        stop();
        clip = next;
        loop = loops;
        pitch = atPitch;
        volume = atVolume;
        dropsAtStart = next.drops();
        renderer.playSource(this);
        return status == AudioSource.Status.Playing;
    }

    @Override
    public boolean isPlaying(@Nullable ClipBuffer wanted) {
        return wanted != null && wanted.equals(clip) && status == AudioSource.Status.Playing && !isLost();
    }

    @Override
    public void setVolume(float value) {
        if (value != volume) {
            volume = value;
            renderer.updateSourceParam(this, AudioParam.Volume);
        }
    }

    @Override
    public void stop() {
        if (clip != null) {
            renderer.stopSource(this);
            status = AudioSource.Status.Stopped;
            channel = -1;
            clip = null;
        }
    }

    private boolean isLost() {
        ClipBuffer played = clip;
        return played != null && played.drops() != dropsAtStart;
    }

    @Override
    public int getChannel() {
        return isLost() && !KEEPS_CHANNELS ? -1 : channel;
    }

    @Override
    public AudioSource.Status getStatus() {
        return isLost() && !KEEPS_CHANNELS ? AudioSource.Status.Stopped : status;
    }

    @Override
    public @Nullable AudioData getAudioData() {
        ClipBuffer played = clip;
        // The engine asks as it starts the source. A restart may have come between the call to play and its lock.
        if (status == AudioSource.Status.Stopped && played != null) {
            dropsAtStart = played.drops();
        }
        return played;
    }
}
