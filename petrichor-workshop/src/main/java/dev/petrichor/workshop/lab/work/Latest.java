package dev.petrichor.workshop.lab.work;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value that is worked out in the background from a key. However fast the key changes, one errand runs at a time. */
public final class Latest<K, V> {
    private final Errands errands;
    private final Function<K, V> work;
    private Errands.@Nullable Errand errand;
    private @Nullable K asked;
    private @Nullable K answered;
    private @Nullable V value;

    public Latest(Errands errands, Function<K, V> work) {
        this.errands = errands;
        this.work = work;
    }

    /** Asks for the value of a key, and returns the newest that there is, which may be an earlier key's. */
    public @Nullable V get(K key) {
        if (!key.equals(asked) && (errand == null || !errand.isRunning())) {
            asked = key;
            errand = errands.start("", progress -> work.apply(key), result -> {
                answered = key;
                value = result;
            });
        }
        return value;
    }

    /** Like {@link #get}, but returns nothing until the value is this very key's. */
    public @Nullable V exactly(K key) {
        V newest = get(key);
        return key.equals(answered) ? newest : null;
    }
}
