package dev.petrichor.jme.internal.audio;

import com.jme3.audio.AudioRenderer;
import dev.petrichor.internal.TimeStep;
import dev.petrichor.sound.Clip;
import dev.petrichor.sound.Sound;
import dev.petrichor.sound.Soundscape;
import dev.petrichor.sound.Voice;
import dev.petrichor.world.WeatherWorld;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plays a soundscape on the engine's sources. A voice holds one of the device's channels only while it is heard. */
public final class Loudspeakers {
    /** A loop that is late, because it was still being made or had no channel, takes this long to come in. */
    private static final float FADE_IN_SECONDS = 0.4f;

    // The engine logs a warning each time that it has no channel.
    private static final float RETRY_SECONDS = 0.5f;

    private final Soundscape soundscape;
    private final ClipLibrary library;
    private final List<Speaker> speakers;
    private final int[] takes;
    private final float[] presences;
    private float untilRetry;

    public Loudspeakers(AudioRenderer renderer, WeatherWorld world, Map<Sound, Clip> replacements) {
        soundscape = new Soundscape(world);
        library = new ClipLibrary(replacements);
        speakers =
                soundscape.voices().stream().map(voice -> new Speaker(renderer)).toList();
        takes = new int[speakers.size()];
        presences = new float[speakers.size()];
    }

    /** Plays what is heard at a point in metres. */
    public void update(double x, double y, double z, float seconds, float volume) {
        float passed = TimeStep.of(seconds);
        soundscape.update(x, y, z, passed);
        library.poll();
        untilRetry = Math.max(0, untilRetry - passed);
        for (int i = 0; i < speakers.size(); i++) {
            Voice voice = soundscape.voices().get(i);
            ClipBuffer clip = library.get(voice.sound(), voice.isMuffled());
            if (voice.sound().loops()) {
                playLoop(i, clip, voice.gain() * volume, passed);
            } else {
                playThunder(i, clip, voice, volume);
            }
        }
        library.tidy();
    }

    private void playLoop(int index, @Nullable ClipBuffer clip, float gain, float seconds) {
        Speaker speaker = speakers.get(index);
        if (gain > 0 && speaker.isPlaying(clip)) {
            presences[index] = Math.min(1, presences[index] + seconds / FADE_IN_SECONDS);
            speaker.setVolume(gain * presences[index]);
            return;
        }
        speaker.stop();
        presences[index] = 0;
        if (gain > 0 && clip != null && untilRetry == 0 && !speaker.play(clip, true, 1, 0)) {
            untilRetry = RETRY_SECONDS;
        }
    }

    /** Thunder that finds no channel is not played later, when it would no longer match its flash. */
    private void playThunder(int index, @Nullable ClipBuffer clip, Voice voice, float volume) {
        Speaker speaker = speakers.get(index);
        if (voice.take() != takes[index] && clip != null) {
            speaker.play(clip, false, voice.pitch(), voice.gain() * volume);
        } else if (speaker.isPlaying(clip)) {
            speaker.setVolume(voice.gain() * volume);
        } else {
            speaker.stop();
        }
        takes[index] = voice.take();
    }

    /** Stops everything until the next update. */
    public void hush() {
        speakers.forEach(Speaker::stop);
    }

    public void close() {
        hush();
        soundscape.close();
        library.close();
    }
}
