package dev.petrichor.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Audio;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.AudioDevice;
import com.badlogic.gdx.backends.lwjgl3.audio.mock.MockAudio;
import com.badlogic.gdx.backends.lwjgl3.audio.mock.MockAudioDevice;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;

class SoundTest extends GameTestBase {
    private volatile int peak;
    private volatile boolean released;

    @Test
    void rainIsHeardFadesWhenUpdatesStopAndLetsGoOfItsDevice() throws InterruptedException {
        Audio own = Gdx.audio;
        Gdx.audio = new MockAudio() {
            @Override
            public AudioDevice newAudioDevice(int rate, boolean mono) {
                return new Listener();
            }
        };
        try {
            game.addWeather().sound().setVolume(1);
            game.weather.settle(Game.CALM_RAIN, 0);
            await(() -> peak > 1000, game::update);
            await(() -> peak == 0, () -> {});
            assertThat(released).isFalse();
            game.weather.dispose();
            assertThat(released).isTrue();
        } finally {
            Gdx.audio = own;
        }
    }

    private static void await(BooleanSupplier holds, Runnable meanwhile) throws InterruptedException {
        for (int i = 0; i < 3000 && !holds.getAsBoolean(); i++) {
            meanwhile.run();
            Thread.sleep(20);
        }
        assertThat(holds.getAsBoolean()).isTrue();
    }

    private final class Listener extends MockAudioDevice {
        @Override
        public void writeSamples(short[] samples, int offset, int count) {
            int most = 0;
            for (int i = offset; i < offset + count; i++) {
                most = Math.max(most, Math.abs(samples[i]));
            }
            peak = most;
        }

        @Override
        public void dispose() {
            released = true;
        }
    }
}
