package dev.petrichor.workshop.editor.model;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Something that the designer edits and saves as one file. Use it on the window's thread. */
public abstract class Document {
    /** What a document holds. */
    public enum Kind {
        WEATHER("untitled.weather"),
        TIMELINE("untitled.timeline"),
        CLIMATE("climate.properties"),
        SURFACES("surfaces.properties"),
        TERRAIN("ground.terrain");

        /** The name that a new one is saved under. */
        public final String fileName;

        Kind(String fileName) {
            this.fileName = fileName;
        }

        public String noun() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Kind kind;
    protected @Nullable Path file;
    protected long revision;

    protected Document(Kind kind, @Nullable Path file) {
        this.kind = kind;
        this.file = file;
    }

    public final Kind kind() {
        return kind;
    }

    /** Returns where it was opened from or last saved. */
    public final @Nullable Path file() {
        return file;
    }

    /** Returns a number that grows with every change. */
    public final long revision() {
        return revision;
    }

    public abstract boolean isModified();

    public abstract boolean canUndo();

    public abstract boolean canRedo();

    public abstract void undo();

    public abstract void redo();

    /** Saves it in the background, and goes on only if that succeeds. */
    public abstract void save(Path file, Runnable then);

    /** Writes a copy in the background, which does not count as saving, and then tells whether that succeeded. */
    public abstract void copyTo(Path file, Consumer<Boolean> then);

    /** Returns its name as the window shows it. */
    public final String title() {
        return file == null ? "Untitled " + kind().noun() : String.valueOf(file.getFileName());
    }
}
