package dev.petrichor.jme;

import com.jme3.app.Application;
import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioData;
import com.jme3.audio.AudioRenderer;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeSystem;
import dev.petrichor.internal.Require;
import dev.petrichor.jme.internal.audio.ClipBuffer;
import dev.petrichor.jme.internal.audio.ClipSource;
import dev.petrichor.render.internal.sound.ClipCache;
import dev.petrichor.render.internal.sound.SoundPlayer;
import dev.petrichor.sound.Clip;
import dev.petrichor.sound.Sound;
import dev.petrichor.world.WeatherWorld;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The sound of a {@link WeatherState}: rain, wind and thunder as they are heard at the viewer. It plays by itself. With
 * no audio device, or on a server, it is silent.
 */
public final class WeatherSound {
    private final WeatherWorld world;
    private final Map<Sound, Clip> replacements = new EnumMap<>(Sound.class);
    private float volume = 1;
    private @Nullable SoundPlayer<ClipBuffer> player;

    WeatherSound(WeatherWorld world) {
        this.world = world;
    }

    /**
     * Switches the engine's audio off in these settings if the machine has no audio device. Call it before the
     * application starts: the engine itself would otherwise fail there.
     */
    public static void muteIfNoDevice(AppSettings settings) {
        if (settings.getAudioRenderer() == null) {
            return;
        }
        try {
            AudioRenderer probe = JmeSystem.newAudioRenderer(settings);
            probe.initialize();
            probe.cleanup();
        } catch (RuntimeException | LinkageError e) {
            // LWJGL has no exception of its own for this, and trips over the null device.
            settings.setAudioRenderer(null);
        }
    }

    /** Sets the volume, from 0 to 4. At 1, the default, nothing can clip; at 0 no sound is made or played. */
    public void setVolume(float value) {
        volume = (float) Require.within("the volume", value, 0, 4);
    }

    /** Returns the volume, from 0 (off) to 4. */
    public float volume() {
        return volume;
    }

    /**
     * Plays the game's own sound in place of a built-in one. Cover muffles it in the same way.
     *
     * @param data as from {@code assetManager.loadAudio}, which is not changed: mono or stereo, of 8, 16 or 24 bits
     * @throws IllegalArgumentException if it is a stream, or of another format
     */
    public void replace(Sound sound, AudioData data) {
        if (!(data instanceof AudioBuffer buffer) || buffer.getData() == null) {
            throw new IllegalArgumentException("the sound for " + sound + " must be loaded whole, and not as a stream");
        }
        int size = data.getBitsPerSample() / Byte.SIZE;
        if (size < 1 || size > 3) {
            throw new IllegalArgumentException("the sound for " + sound + " has " + data.getBitsPerSample()
                    + " bits a sample, but must have 8, 16 or 24");
        }
        ByteBuffer bytes = buffer.getData().duplicate().clear().order(ByteOrder.LITTLE_ENDIAN);
        short[] samples = new short[bytes.capacity() / size];
        for (int i = 0; i < samples.length; i++) {
            // Only samples of 8 bits are unsigned.
            samples[i] = size == 1 ? (short) ((bytes.get(i) ^ 0x80) << 8) : bytes.getShort(size * i + size - 2);
        }
        replacements.put(
                Objects.requireNonNull(sound, "sound"), new Clip(samples, data.getChannels(), data.getSampleRate()));
    }

    /** Goes back to the built-in sound after {@link #replace}. */
    public void restore(Sound sound) {
        replacements.remove(sound);
    }

    /** Plays what is heard at a point in metres. */
    void update(Application app, double x, double y, double z, float seconds) {
        AudioRenderer renderer = app.getAudioRenderer();
        if (renderer == null || volume == 0) {
            close();
            return;
        }
        if (player == null) {
            ClipCache<ClipBuffer> clips = new ClipCache<>(replacements, ClipBuffer::new, ClipBuffer::dispose);
            player = new SoundPlayer<>(world, clips, () -> new ClipSource(renderer));
        }
        player.update(x, y, z, seconds, volume);
    }

    void hush() {
        if (player != null) {
            player.stop();
        }
    }

    void close() {
        if (player != null) {
            player.close();
            player = null;
        }
    }
}
