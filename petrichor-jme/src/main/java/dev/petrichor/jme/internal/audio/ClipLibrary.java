package dev.petrichor.jme.internal.audio;

import dev.petrichor.jme.internal.shelter.Background;
import dev.petrichor.sound.Clip;
import dev.petrichor.sound.Sound;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The engine's buffers for each sound, clear and muffled, which are made one after another in the background. */
final class ClipLibrary {
    private static final Sound[] SOUNDS = Sound.values();

    private record Made(Sound sound, @Nullable Clip from, ClipBuffer clear, ClipBuffer muffled) {}

    private final Background<Made> background = new Background<>("Petrichor sounds");
    private final Map<Sound, Clip> replacements;
    private final Map<Sound, Made> made = new EnumMap<>(Sound.class);
    private final List<ClipBuffer> retired = new ArrayList<>();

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
    ClipBuffer get(Sound sound, boolean muffled) {
        Made ready = made.get(sound);
        return ready == null ? null : muffled ? ready.muffled : ready.clear;
    }

    /** Frees the buffers that have been replaced. No source may be playing them. */
    void tidy() {
        retired.forEach(ClipBuffer::dispose);
        retired.clear();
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
        return new Made(sound, own, new ClipBuffer(clip), new ClipBuffer(clip.muffled(sound.loops())));
    }
}
