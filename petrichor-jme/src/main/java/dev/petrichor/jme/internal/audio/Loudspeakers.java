package dev.petrichor.jme.internal.audio;

import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioKey;
import com.jme3.audio.AudioNode;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioSource;
import dev.petrichor.sound.Clip;
import dev.petrichor.sound.Sound;
import dev.petrichor.sound.Soundscape;
import dev.petrichor.sound.Voice;
import dev.petrichor.world.WeatherWorld;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plays a soundscape on the engine's sources. A voice holds one of the device's channels only while it is heard. */
public final class Loudspeakers {
    /** A loop that is late, because it was still being made or the game had silenced it, takes this long to come in. */
    private static final float FADE_IN_SECONDS = 0.4f;

    private static final class Speaker {
        @Nullable
        AudioNode node;

        // Those that it has played, for a node's sound cannot be changed and a new one is a kilobyte.
        final IdentityHashMap<AudioBuffer, AudioNode> spares = new IdentityHashMap<>();

        int take;
        float presence;
    }

    private final AudioRenderer renderer;
    private final Soundscape soundscape;
    private final ClipLibrary library;
    private final List<Speaker> speakers;

    public Loudspeakers(AudioRenderer renderer, WeatherWorld world, Map<Sound, Clip> replacements) {
        this.renderer = renderer;
        soundscape = new Soundscape(world);
        library = new ClipLibrary(replacements);
        speakers = soundscape.voices().stream().map(voice -> new Speaker()).toList();
    }

    /** Plays what is heard at a point in metres. */
    public void update(double x, double y, double z, float seconds, float volume) {
        soundscape.update(x, y, z, seconds);
        library.poll();
        for (int i = 0; i < speakers.size(); i++) {
            play(soundscape.voices().get(i), speakers.get(i), seconds, volume);
        }
        if (library.tidy()) {
            speakers.forEach(speaker -> speaker.spares.clear());
        }
    }

    private void play(Voice voice, Speaker speaker, float seconds, float volume) {
        AudioBuffer buffer = library.get(voice.sound(), voice.isMuffled());
        boolean loops = voice.sound().loops();
        boolean wanted = loops ? voice.gain() > 0 : voice.take() != speaker.take;
        speaker.take = voice.take();
        AudioNode node = speaker.node;
        if (node != null && (wanted != loops || !node.getAudioData().equals(buffer))) {
            stop(speaker);
            node = null;
        }
        speaker.presence = loops ? Math.min(1, speaker.presence + seconds / FADE_IN_SECONDS) : 1;
        if (node == null && wanted && buffer != null) {
            speaker.presence = loops ? 0 : 1;
            node = speaker.spares.computeIfAbsent(buffer, data -> new AudioNode(data, new AudioKey()));
            node.setPositional(false);
            node.setLooping(loops);
            node.setPitch(voice.pitch());
            node.setVolume(voice.gain() * volume * speaker.presence);
            renderer.playSource(node);
            speaker.node = node;
        } else if (node != null && node.getStatus() == AudioSource.Status.Playing) {
            float level = voice.gain() * volume * speaker.presence;
            if (level != node.getVolume()) {
                node.setVolume(level);
            }
        }
    }

    private void stop(Speaker speaker) {
        if (speaker.node != null) {
            renderer.stopSource(speaker.node);
            speaker.node = null;
        }
    }

    /** Stops everything until the next update. */
    public void hush() {
        speakers.forEach(this::stop);
    }

    public void close() {
        hush();
        soundscape.close();
        library.close();
    }
}
