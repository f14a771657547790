package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.jme3.app.LegacyApplication;
import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioContext;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import com.jme3.audio.AudioStream;
import com.jme3.util.BufferUtils;
import dev.petrichor.sound.Clip;
import dev.petrichor.sound.Sound;
import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class WeatherSoundTest {
    private final List<AudioSource> playing = new ArrayList<>();
    private final WeatherWorld world = new WeatherWorld(1);
    private final WeatherSound sound = new WeatherSound(world);
    private final AudioRenderer device = (AudioRenderer) Proxy.newProxyInstance(
            getClass().getClassLoader(), new Class<?>[] {AudioRenderer.class}, (proxy, method, arguments) -> {
                if (method.getName().equals("playSource")) {
                    playing.add((AudioSource) arguments[0]);
                    ((AudioSource) arguments[0]).setStatus(AudioSource.Status.Playing);
                } else if (method.getName().equals("stopSource")) {
                    playing.remove(arguments[0]);
                }
                return null;
            });
    private final LegacyApplication game = new LegacyApplication() {
        @Override
        public AudioRenderer getAudioRenderer() {
            return device;
        }
    };

    @BeforeEach
    void plugIn() {
        AudioContext.setAudioRenderer(device);
    }

    @AfterEach
    void closingStopsEverySource() {
        sound.close();
        AudioContext.setAudioRenderer(null);
        assertThat(playing).isEmpty();
    }

    private void runUntil(BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            world.advance(0.05);
            sound.update(game, 0, 0, 0, 0.05f);
            Thread.sleep(1);
        }
    }

    @Test
    void rainLoopsThunderPlaysOnceAndSilenceHoldsNoChannel() throws InterruptedException {
        world.director().settle(Preset.STORM);
        runUntil(() -> playing.stream().anyMatch(source -> source.isLooping() && source.getVolume() > 0.2f));
        runUntil(() -> playing.stream().anyMatch(source -> !source.isLooping() && source.getVolume() > 0));
        assertThat(playing).noneMatch(AudioSource::isPositional);
        world.director().settle(Preset.CLEAR.withWind(0, 0));
        runUntil(() -> playing.stream().noneMatch(AudioSource::isLooping));
    }

    @Test
    void aGamesOwnSoundTakesTheBuiltInOnesPlaceWhileItPlays() throws InterruptedException {
        world.director().settle(Preset.DRIZZLE.withWind(0, 0));
        runUntil(() -> !playing.isEmpty());
        AudioBuffer own = new AudioBuffer();
        own.setupFormat(1, 8, 8000);
        own.updateData(BufferUtils.createByteBuffer((byte) 128, (byte) 192, (byte) 0));
        sound.replace(Sound.LIGHT_RAIN, own);
        runUntil(() -> playing.size() == 1 && playing.get(0).getAudioData().getSampleRate() == 8000);
        short[] samples = new short[3];
        ((AudioBuffer) playing.get(0).getAudioData()).getData().asShortBuffer().get(samples);
        assertThat(samples).containsExactly(0, 16_384, -32_768);
        sound.restore(Sound.LIGHT_RAIN);
        runUntil(() -> playing.size() == 1 && playing.get(0).getAudioData().getSampleRate() == Clip.RATE);
        sound.setVolume(0);
        runUntil(playing::isEmpty);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> sound.replace(Sound.GALE, new AudioStream()))
                .withMessageContaining("stream");
    }
}
