package dev.petrichor.workshop.editor.model;

import dev.petrichor.workshop.io.OutputFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A document that is one immutable value and is saved as text. Changes between two calls of {@link #endStep} undo as one. */
public final class TextDocument<T> extends Document {

    private final Function<T, String> format;
    private final BackgroundTasks tasks;
    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();
    private T value;
    private @Nullable T saved;

    private boolean stepOpen;

    public TextDocument(Kind kind, T first, Function<T, String> format, BackgroundTasks tasks) {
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
        tasks.write(to, progress -> write(written, to), () -> {
            saved = written;
            file = to;
            then.run();
        });
    }

    @Override
    public void copyTo(Path to, Consumer<Boolean> then) {
        T written = value;
        tasks.attempt(() -> write(written, to), then);
    }

    private Path write(T written, Path to) {
        OutputFile.write(to, out -> out.write(format.apply(written).getBytes(StandardCharsets.UTF_8)));
        return to;
    }
}
