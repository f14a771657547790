package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.app.LegacyApplication;
import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioContext;
import com.jme3.audio.AudioKey;
import com.jme3.audio.AudioNode;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.openal.ALAudioRenderer;
import com.jme3.util.BufferUtils;
import dev.petrichor.sound.Sound;
import dev.petrichor.weather.Preset;
import dev.petrichor.world.WeatherWorld;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The weather's sound on the engine's own audio renderer, whose channels run out and whose device is lost. */
class AudioDeviceTest {
    private static final Logger ENGINE_LOG = Logger.getLogger(ALAudioRenderer.class.getName());
    private static final float GAMES_VOLUME = 0.77f;

    private final FakeOpenAl device = new FakeOpenAl();
    private final AudioRenderer audio = device.newRenderer();
    private final WeatherWorld world = new WeatherWorld(1);
    private final WeatherSound sound = new WeatherSound(world);
    private final LegacyApplication game = new LegacyApplication() {
        @Override
        public AudioRenderer getAudioRenderer() {
            return audio;
        }
    };

    @BeforeEach
    void drizzle() {
        ENGINE_LOG.setLevel(Level.SEVERE);
        audio.initialize();
        AudioContext.setAudioRenderer(audio);
        world.director().settle(Preset.DRIZZLE.withWind(0, 0));
        // Short clips spare the time that the built-in ones take to make.
        for (Sound each : Sound.values()) {
            sound.replace(each, clip());
        }
    }

    @AfterEach
    void unplug() {
        sound.close();
        audio.cleanup();
        AudioContext.setAudioRenderer(null);
        ENGINE_LOG.setLevel(null);
    }

    private static AudioBuffer clip() {
        AudioBuffer clip = new AudioBuffer();
        clip.setupFormat(1, 16, 8000);
        clip.updateData(BufferUtils.createByteBuffer(1600));
        return clip;
    }

    private List<AudioNode> playTheGames(int count) {
        List<AudioNode> nodes = Stream.generate(() -> new AudioNode(clip(), new AudioKey()))
                .limit(count)
                .toList();
        for (AudioNode node : nodes) {
            node.setVolume(GAMES_VOLUME);
            audio.playSource(node);
        }
        return nodes;
    }

    private void run(float seconds) {
        sound.update(game, 0, 0, 0, seconds);
        audio.update(seconds);
    }

    private void runUntil(BooleanSupplier done) throws InterruptedException {
        for (int frame = 0; !done.getAsBoolean(); frame++) {
            assertThat(frame).as("it never happened").isLessThan(3000);
            run(0.05f);
            Thread.sleep(1);
        }
    }

    private boolean rainIsHeard() {
        return device.gains().stream().anyMatch(gain -> gain > 0.05f && gain != GAMES_VOLUME);
    }

    @Test
    void aLoopThatFindsNoChannelStartsWhenOneIsFree() throws InterruptedException {
        List<AudioNode> games = playTheGames(64);
        for (int frame = 0; frame < 100; frame++) {
            run(0.05f);
            Thread.sleep(1);
        }
        assertThat(rainIsHeard()).isFalse();
        audio.stopSource(games.get(7));
        runUntil(this::rainIsHeard);
    }

    @Test
    void afterTheDeviceIsLostTheRainReturnsAndTheGamesSoundsAreLeftAlone() throws InterruptedException {
        runUntil(this::rainIsHeard);
        device.disconnectAndAwaitRestart(audio);
        playTheGames(3);
        sound.setVolume(0.9f);
        run(0.05f);
        assertThat(device.gains()).filteredOn(gain -> gain == GAMES_VOLUME).hasSize(3);
        runUntil(this::rainIsHeard);

        device.disconnectAndAwaitRestart(audio);
        playTheGames(3);
        sound.hush();
        assertThat(device.gains()).containsExactly(GAMES_VOLUME, GAMES_VOLUME, GAMES_VOLUME);
    }

    @Test
    void aLostDeviceCostsTheGameNoChannel() throws InterruptedException {
        runUntil(this::rainIsHeard);
        device.disconnectAndAwaitRestart(audio);
        runUntil(this::rainIsHeard);
        sound.hush();
        playTheGames(64);
        assertThat(device.gains()).hasSize(64);
    }

    @Test
    void aTimeStepThatIsNoTimeLeavesTheVolume() throws InterruptedException {
        runUntil(this::rainIsHeard);
        run(1);
        List<Float> before = device.gains();
        for (float seconds : new float[] {Float.NaN, -100, Float.NEGATIVE_INFINITY}) {
            run(seconds);
            run(0.05f);
            assertThat(device.gains()).isEqualTo(before);
        }
    }
}
