package dev.petrichor.render.internal.sound;

import dev.petrichor.render.internal.Background;
import dev.petrichor.sound.Clip;
import dev.petrichor.sound.Sound;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The engine's buffers for each sound, clear and muffled, which are made one after another in the background. */
public final class ClipCache<B> {
    private static final Sound[] SOUNDS = Sound.values();

    private record Made<B>(Sound sound, @Nullable Clip from, B clear, B muffled) {}

    private final Background<Made<B>> background = new Background<>("Petrichor sounds");
    private final Function<Clip, B> create;
    private final Consumer<B> free;
    private final Map<Sound, Clip> replacements;
    private final Map<Sound, Made<B>> made = new EnumMap<>(Sound.class);
    private final List<B> retired = new ArrayList<>();

    /** The map is live. Buffers are created on the background thread. */
    public ClipCache(Map<Sound, Clip> replacements, Function<Clip, B> create, Consumer<B> free) {
        this.create = create;
        this.free = free;
        this.replacements = replacements;
    }

    /** Takes up what is ready, and starts on the next sound that is missing or has been replaced. */
    void poll() {
        if (background.isDone()) {
            Made<B> ready = background.take();
            retire(made.put(ready.sound, ready));
        }
        for (int i = 0; i < SOUNDS.length && !background.isBusy(); i++) {
            Sound sound = SOUNDS[i];
            Clip own = replacements.get(sound);
            Made<B> known = made.get(sound);
            if (known == null || !Objects.equals(known.from, own)) {
                background.start(() -> make(sound, own));
            }
        }
    }

    /** Returns null until it is ready. */
    @Nullable
    B get(Sound sound, boolean muffled) {
        Made<B> ready = made.get(sound);
        return ready == null ? null : muffled ? ready.muffled : ready.clear;
    }

    /** Frees the buffers that have been replaced. No source may be playing them. */
    void tidy() {
        retired.forEach(free);
        retired.clear();
    }

    void close() {
        background.stop();
        made.values().forEach(this::retire);
        tidy();
    }

    private void retire(@Nullable Made<B> old) {
        if (old != null) {
            retired.add(old.clear);
            retired.add(old.muffled);
        }
    }

    private Made<B> make(Sound sound, @Nullable Clip own) {
        Clip clip = own == null ? sound.synthesize() : own;
        return new Made<>(sound, own, create.apply(clip), create.apply(clip.muffled(sound.loops())));
    }
}
