package dev.petrichor.workshop.editor.model;

import dev.petrichor.workshop.io.SettingsFormat;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A document that is one immutable value and is saved as text. Changes between two calls of {@link #endStep} undo as one. */
public final class TextDocument<T> extends Document {

    public final SettingsFormat<T> format;

    private final BackgroundTasks tasks;
    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();
    private T value;
    private @Nullable T saved;

    private boolean stepOpen;

    public TextDocument(Kind kind, T first, SettingsFormat<T> format, BackgroundTasks tasks) {
        super(kind, null);
        this.format = format;
        this.tasks = tasks;
        value = first;
        saved = first;
    }

    public T get() {
        return value;
    }

    public void set(T changed) {
        if (changed.equals(value)) {
            return;
        }
        if (!stepOpen) {
            past.push(value);
            future.clear();
            stepOpen = true;
        }
        value = changed;
        revision++;
    }

    /** Ends the step of history that is open. */
    public void endStep() {
        stepOpen = false;
    }

    /** Starts afresh from a value, which a recovered one's file does not hold. */
    public void open(T opened, @Nullable Path from, boolean recovered) {
        past.clear();
        future.clear();
        stepOpen = false;
        value = opened;
        saved = recovered ? null : opened;
        file = from;
        revision++;
    }

    @Override
    public boolean isModified() {
        return !value.equals(saved);
    }

    @Override
    public boolean canUndo() {
        return !past.isEmpty();
    }

    @Override
    public boolean canRedo() {
        return !future.isEmpty();
    }

    @Override
    public void undo() {
        step(past, future);
    }

    @Override
    public void redo() {
        step(future, past);
    }

    private void step(Deque<T> from, Deque<T> to) {
        if (!from.isEmpty()) {
            to.push(value);
            value = from.pop();
            stepOpen = false;
            revision++;
        }
    }

    @Override
    public void save(Path to, Runnable then) {
        T written = value;
        Path from = file;
        tasks.write(to, progress -> format.write(written, to, from), () -> {
                    saved = written;
                    file = to;
                    then.run();
                })
                .about(kind());
    }

    @Override
    public void copyTo(Path to, Consumer<Boolean> then) {
        T written = value;
        tasks.attempt(() -> write(written, to), then);
    }

    private Path write(T written, Path to) {
        format.write(written, to, null);
        return to;
    }
}
