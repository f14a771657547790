package dev.petrichor.workshop.editor.model;

import dev.petrichor.internal.Require;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A level's file or sample, and what brings it to metres with Y up. */
public record Model(String name, float scale, boolean zUp) {
    public static final String SAMPLE = "sample:";

    public Model {
        Objects.requireNonNull(name, "name");
        Require.within("the scale", scale, Float.MIN_VALUE, Float.MAX_VALUE);
    }

    /** Returns its file, or null for a sample. */
    public @Nullable Path file() {
        return name.startsWith(SAMPLE) ? null : Path.of(name).toAbsolutePath().normalize();
    }

    /** Returns the same with a name that holds from any working folder. */
    public Model absolute() {
        Path file = file();
        return file == null ? this : new Model(file.toString(), scale, zUp);
    }
}
