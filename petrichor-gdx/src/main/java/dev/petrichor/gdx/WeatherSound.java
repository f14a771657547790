package dev.petrichor.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.AudioDevice;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.petrichor.internal.Require;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.sound.SoundStream;
import dev.petrichor.sound.Clip;
import dev.petrichor.world.WeatherWorld;
import org.jspecify.annotations.Nullable;

/**
 * The sound of a {@link Weather}: rain, wind and thunder as they are heard at the camera. It plays by itself, on one {@code
 * AudioDevice}, and fades a second after the last update, as when the game is paused.
 */
public final class WeatherSound {
    private final WeatherWorld world;
    private float volume = 1;
    private @Nullable SoundStream stream;
    private boolean refused;

    WeatherSound(WeatherWorld world) {
        this.world = world;
    }

    /** Sets the volume, from 0 to 4. At 1, the default, nothing can clip; at 0 no sound is made or played. */
    public void setVolume(float value) {
        volume = (float) Require.within("the volume", value, 0, 4);
    }

    /** Returns the volume, from 0 (off) to 4. */
    public float volume() {
        return volume;
    }

    void update(Viewer listener, float seconds) {
        if (volume == 0 || Gdx.audio == null || refused) {
            close();
            return;
        }
        if (stream == null) {
            open();
        }
        if (stream != null) {
            stream.update(listener.metresX(), listener.metresY(), listener.metresZ(), seconds, volume);
        }
    }

    private void open() {
        try {
            AudioDevice device = Gdx.audio.newAudioDevice(Clip.RATE, false);
            // The desktop's device takes its channel at the first write, from a list that belongs to this thread.
            device.writeSamples(new short[2], 0, 2);
            stream = new SoundStream(world, block -> device.writeSamples(block, 0, block.length), device::dispose);
        } catch (GdxRuntimeException | IllegalStateException e) {
            refused = true;
            Gdx.app.error("Petrichor", "The weather is silent: " + e.getMessage());
        }
    }

    void close() {
        if (stream != null) {
            stream.close();
            stream = null;
        }
    }
}
