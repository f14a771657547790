package dev.petrichor.render.internal.scene;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that the first thread to need it makes, so that the render thread can leave that to the background. */
public final class Deferred<T> implements Supplier<T> {
    private @Nullable Supplier<T> maker;
    private volatile @Nullable T value;
    private volatile boolean leftOut;

    public Deferred(Supplier<T> maker) {
        this.maker = maker;
    }

    boolean isMade() {
        return value != null;
    }

    /** Notes that a bake could not use it, so that whoever asked for it can ask again. */
    void leaveOut() {
        leftOut = true;
    }

    boolean wasLeftOut() {
        return leftOut;
    }

    @Override
    public synchronized T get() {
        T made = value;
        if (made == null) {
            made = Objects.requireNonNull(maker).get();
            value = made;
            maker = null;
        }
        return made;
    }
}
