package dev.petrichor.workshop.lab.work;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Something that the designer edits and saves as one file. Use it on the window's thread. */
public interface Document {
    /** What a document holds. */
    enum Kind {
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

    Kind kind();

    /** Returns where it was opened from or last saved. */
    @Nullable
    Path file();

    boolean isModified();

    /** Returns a number that grows with every change. */
    long revision();

    boolean canUndo();

    boolean canRedo();

    void undo();

    void redo();

    /** Saves it in the background, and goes on only if that succeeds. */
    void save(Path file, Runnable then);

    /** Writes a copy in the background, which does not count as saving, and then tells whether that succeeded. */
    void copyTo(Path file, Consumer<Boolean> then);

    /** Returns its name as the window shows it. */
    default String title() {
        Path file = file();
        return file == null ? "Untitled " + kind().noun() : String.valueOf(file.getFileName());
    }
}
