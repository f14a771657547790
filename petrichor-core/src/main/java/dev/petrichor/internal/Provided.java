package dev.petrichor.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lets a package lend its package-private members to the library's other packages, without making them API and without
 * reflection on them, which a code shrinker would break. One of its classes sets the value in a static initializer.
 */
public final class Provided<T> {
    private final Class<?> provider;
    private volatile @Nullable T value;

    public Provided(Class<?> provider) {
        this.provider = provider;
    }

    public void set(T provided) {
        value = provided;
    }

    /** Returns the value, and first initializes the class that provides it if nothing has yet. */
    public T get() {
        if (value == null) {
            try {
                Class.forName(provider.getName(), true, provider.getClassLoader());
            } catch (ClassNotFoundException e) {
                throw new IllegalStateException(provider + " cannot be found by its own name", e);
            }
        }
        return Objects.requireNonNull(value);
    }
}
