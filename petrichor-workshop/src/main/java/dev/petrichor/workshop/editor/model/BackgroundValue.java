package dev.petrichor.workshop.editor.model;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value that is worked out in the background from a key. However fast the key changes, one task runs at a time. */
public final class BackgroundValue<K, V> {
    private final BackgroundTasks tasks;
    private final Function<K, V> work;
    private BackgroundTasks.@Nullable Task task;
    private @Nullable K asked;
    private @Nullable K answered;
    private @Nullable V value;

    public BackgroundValue(BackgroundTasks tasks, Function<K, V> work) {
        this.tasks = tasks;
        this.work = work;
    }

    /** Asks for the value of a key, and returns the newest that there is, which may be an earlier key's. */
    public @Nullable V get(K key) {
        if (!key.equals(asked) && (task == null || !task.isRunning())) {
            asked = key;
            task = tasks.start("", progress -> work.apply(key), result -> {
                        answered = key;
                        value = result;
                    })
                    .about(this);
        }
        return value;
    }

    /** Like {@link #get}, but returns nothing until the value is this very key's. */
    public @Nullable V exactly(K key) {
        V newest = get(key);
        return key.equals(answered) ? newest : null;
    }
}
