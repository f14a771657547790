package dev.petrichor.jme.internal.audio;

import com.jme3.audio.AudioBuffer;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.internal.shelter.Background;
import dev.petrichor.sound.Clip;
import dev.petrichor.sound.Sound;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The engine's buffers for each sound, clear and muffled, which are made one after another in the background. */
final class ClipLibrary {
    private static final Sound[] SOUNDS = Sound.values();

    private record Made(Sound sound, @Nullable Clip from, AudioBuffer clear, AudioBuffer muffled) {}

    private final Background<Made> background = new Background<>("Petrichor sounds");
    private final Map<Sound, Clip> replacements;
    private final Map<Sound, Made> made = new EnumMap<>(Sound.class);
    private final List<AudioBuffer> retired = new ArrayList<>();

    ClipLibrary(Map<Sound, Clip> replacements) {
        this.replacements = replacements;
    }

    /** Takes up what is ready, and starts on the next sound that is missing or has been replaced. */
    void poll() {
        if (background.isDone()) {
            Made ready = background.take();
            retire(made.put(ready.sound, ready));
        }
        for (int i = 0; i < SOUNDS.length && !background.isBusy(); i++) {
            Sound sound = SOUNDS[i];
            Clip own = replacements.get(sound);
            Made known = made.get(sound);
            if (known == null || !Objects.equals(known.from, own)) {
                background.start(() -> make(sound, own));
            }
        }
    }

    /** Returns null until it is ready. */
    @Nullable
    AudioBuffer get(Sound sound, boolean muffled) {
        Made ready = made.get(sound);
        return ready == null ? null : muffled ? ready.muffled : ready.clear;
    }

    /** Frees the buffers that have been replaced, and returns whether there were any. No source may be playing them. */
    boolean tidy() {
        boolean any = !retired.isEmpty();
        retired.forEach(AudioBuffer::dispose);
        retired.clear();
        return any;
    }

    void close() {
        background.stop();
        made.values().forEach(this::retire);
        tidy();
    }

    private void retire(@Nullable Made old) {
        if (old != null) {
            retired.add(old.clear);
            retired.add(old.muffled);
        }
    }

    private static Made make(Sound sound, @Nullable Clip own) {
        Clip clip = own == null ? sound.synthesize() : own;
        return new Made(sound, own, buffer(clip), buffer(clip.muffled(sound.loops())));
    }

    private static AudioBuffer buffer(Clip clip) {
        short[] samples = clip.samples();
        ByteBuffer bytes = BufferUtils.createByteBuffer(Short.BYTES * samples.length);
        bytes.asShortBuffer().put(samples);
        AudioBuffer buffer = new AudioBuffer();
        buffer.setupFormat(clip.channels(), Short.SIZE, clip.rate());
        buffer.updateData(bytes);
        return buffer;
    }
}
