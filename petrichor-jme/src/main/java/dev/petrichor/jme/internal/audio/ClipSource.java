package dev.petrichor.jme.internal.audio;

import com.jme3.audio.AudioData;
import com.jme3.audio.AudioParam;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import com.jme3.audio.Filter;
import com.jme3.math.Vector3f;
import com.jme3.system.JmeVersion;
import dev.petrichor.render.internal.sound.SoundSource;
import org.jspecify.annotations.Nullable;

/**
 * One source of the engine's, with no place. When the engine restarts OpenAL on its own thread it tells no source, and
 * gives their channels to other sounds. This one then answers that it has stopped and has no channel. The engine asks
 * under the lock that it restarts under, so no call can reach another sound.
 */
public final class ClipSource implements AudioSource, SoundSource<ClipBuffer> {
    // Across a restart this version keeps a channel for its source, which must still be stopped to give it back.
    private static final boolean KEEPS_CHANNELS = JmeVersion.VERSION_NUMBER.startsWith("3.8.");

    private final AudioRenderer renderer;
    private volatile @Nullable ClipBuffer clip;
    private volatile Status status = Status.Stopped;
    private volatile int channel = -1;
    private volatile int dropsAtStart;
    private boolean looping;
    private float pitch = 1;
    private float volume;

    public ClipSource(AudioRenderer renderer) {
        this.renderer = renderer;
    }

    @Override
    public boolean play(ClipBuffer next, boolean loops, float atPitch, float atVolume) {
        stop();
        clip = next;
        looping = loops;
        pitch = atPitch;
        volume = atVolume;
        dropsAtStart = next.drops();
        renderer.playSource(this);
        return status == Status.Playing;
    }

    @Override
    public boolean isPlaying(@Nullable ClipBuffer wanted) {
        return wanted != null && wanted.equals(clip) && status == Status.Playing && !isLost();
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
            status = Status.Stopped;
            channel = -1;
            clip = null;
        }
    }

    private boolean isLost() {
        ClipBuffer played = clip;
        return played != null && played.drops() != dropsAtStart;
    }

    @Override
    public void setChannel(int value) {
        ClipBuffer played = clip;
        // A restart may have come between the call to play and the engine's lock.
        if (value >= 0 && played != null) {
            dropsAtStart = played.drops();
        }
        channel = value;
    }

    @Override
    public void setStatus(Status value) {
        status = value;
    }

    @Override
    public int getChannel() {
        return isLost() && !KEEPS_CHANNELS ? -1 : channel;
    }

    @Override
    public Status getStatus() {
        return isLost() && !KEEPS_CHANNELS ? Status.Stopped : status;
    }

    @Override
    public @Nullable AudioData getAudioData() {
        return clip;
    }

    @Override
    public boolean isLooping() {
        return looping;
    }

    @Override
    public float getPitch() {
        return pitch;
    }

    @Override
    public float getVolume() {
        return volume;
    }

    @Override
    public float getPlaybackTime() {
        return renderer.getSourcePlaybackTime(this);
    }

    @Override
    public float getTimeOffset() {
        return 0;
    }

    @Override
    public @Nullable Filter getDryFilter() {
        return null;
    }

    @Override
    public boolean isReverbEnabled() {
        return false;
    }

    @Override
    public @Nullable Filter getReverbFilter() {
        return null;
    }

    @Override
    public boolean isPositional() {
        return false;
    }

    @Override
    public Vector3f getPosition() {
        return Vector3f.ZERO;
    }

    @Override
    public Vector3f getVelocity() {
        return Vector3f.ZERO;
    }

    @Override
    public float getMaxDistance() {
        return 1;
    }

    @Override
    public float getRefDistance() {
        return 1;
    }

    @Override
    public boolean isDirectional() {
        return false;
    }

    @Override
    public Vector3f getDirection() {
        return Vector3f.UNIT_Z;
    }

    @Override
    public float getInnerAngle() {
        return 360;
    }

    @Override
    public float getOuterAngle() {
        return 360;
    }
}
