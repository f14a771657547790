package dev.petrichor.workshop.lab.work;

import dev.petrichor.workshop.io.AtomicFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A document that is one immutable value and is saved as text. Changes between two calls of {@link #rest} undo as one. */
public final class Draft<T> implements Document {
    private final Kind kind;
    private final Function<T, String> format;
    private final Errands errands;
    private final Deque<T> past = new ArrayDeque<>();
    private final Deque<T> future = new ArrayDeque<>();
    private T value;
    private @Nullable T saved;
    private @Nullable Path file;
    private boolean stepOpen;
    private long revision;

    public Draft(Kind kind, T first, Function<T, String> format, Errands errands) {
        this.kind = kind;
        this.format = format;
        this.errands = errands;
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
    public void rest() {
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
    public Kind kind() {
        return kind;
    }

    @Override
    public @Nullable Path file() {
        return file;
    }

    @Override
    public boolean isModified() {
        return !value.equals(saved);
    }

    @Override
    public long revision() {
        return revision;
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
        errands.write(to, progress -> write(written, to), () -> {
            saved = written;
            file = to;
            then.run();
        });
    }

    @Override
    public void copyTo(Path to, Consumer<Boolean> then) {
        T written = value;
        errands.attempt(() -> write(written, to), then);
    }

    private Path write(T written, Path to) {
        AtomicFile.write(to, out -> out.write(format.apply(written).getBytes(StandardCharsets.UTF_8)));
        return to;
    }
}
