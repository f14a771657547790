package dev.petrichor.workshop.lab.desk;

import dev.petrichor.workshop.lab.window.Dock;
import dev.petrichor.workshop.lab.work.Document;
import org.jspecify.annotations.Nullable;

/** One job of the designer's: a set of docked panels. */
public interface Workspace {
    String title();

    /** Returns one line on what to do here, for the status bar. */
    String hint();

    /** Docks the panels where they belong at first. */
    void layOut(Dock space);

    void draw();

    /** Returns what Save, Undo and Redo act on, if anything. */
    @Nullable
    Document document();
}
