package dev.petrichor.render.internal.sound;

import dev.petrichor.internal.TimeStep;
import dev.petrichor.sound.Soundscape;
import dev.petrichor.sound.Voice;
import dev.petrichor.world.WeatherWorld;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays a soundscape on an engine's sources, one for each voice. */
public final class SoundPlayer<B> {
    /** A loop that is late, because it was still being made or had no channel, takes this long to come in. */
    private static final float FADE_IN_SECONDS = 0.4f;

    // An engine may log a warning each time that it has no channel.
    private static final float RETRY_SECONDS = 0.5f;

    private final Soundscape soundscape;
    private final ClipCache<B> clips;
    private final List<SoundSource<B>> sources;
    private final int[] takes;
    private final float[] fades;
    private float untilRetry;

    public SoundPlayer(WeatherWorld world, ClipCache<B> clips, Supplier<SoundSource<B>> createSource) {
        soundscape = new Soundscape(world);
        this.clips = clips;
        sources = soundscape.voices().stream().map(voice -> createSource.get()).toList();
        takes = new int[sources.size()];
        fades = new float[sources.size()];
    }

    /** Plays what is heard at a point in metres. */
    public void update(double x, double y, double z, float seconds, float volume) {
        float passed = TimeStep.of(seconds);
        soundscape.update(x, y, z, passed);
        clips.poll();
        untilRetry = Math.max(0, untilRetry - passed);
        for (int i = 0; i < sources.size(); i++) {
            Voice voice = soundscape.voices().get(i);
            B clip = clips.get(voice.sound(), voice.isMuffled());
            if (voice.sound().loops()) {
                playLoop(i, clip, voice.gain() * volume, passed);
            } else {
                playThunder(i, clip, voice, volume);
            }
        }
        clips.tidy();
    }

    private void playLoop(int index, @Nullable B clip, float gain, float seconds) {
        SoundSource<B> source = sources.get(index);
        if (gain > 0 && source.isPlaying(clip)) {
            fades[index] = Math.min(1, fades[index] + seconds / FADE_IN_SECONDS);
            source.setVolume(gain * fades[index]);
            return;
        }
        source.stop();
        fades[index] = 0;
        if (gain > 0 && clip != null && untilRetry == 0 && !source.play(clip, true, 1, 0)) {
            untilRetry = RETRY_SECONDS;
        }
    }

    /** Thunder that finds no channel is not played later, when it would no longer match its flash. */
    private void playThunder(int index, @Nullable B clip, Voice voice, float volume) {
        SoundSource<B> source = sources.get(index);
        if (voice.take() != takes[index] && clip != null) {
            source.play(clip, false, voice.pitch(), voice.gain() * volume);
        } else if (source.isPlaying(clip)) {
            source.setVolume(voice.gain() * volume);
        } else {
            source.stop();
        }
        takes[index] = voice.take();
    }

    /** Stops everything until the next update. */
    public void stop() {
        sources.forEach(SoundSource::stop);
    }

    public void close() {
        stop();
        soundscape.close();
        clips.close();
    }
}
