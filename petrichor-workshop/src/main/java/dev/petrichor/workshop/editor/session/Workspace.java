package dev.petrichor.workshop.editor.session;

import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.editor.ui.Dock;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One job of the designer's: a set of docked panels. */
public abstract class Workspace {
    public final String title;

    /** One line on what to do here, for the status bar. */
    public final String hint;

    protected final Session session;

    protected Workspace(Session session, String title, String hint) {
        this.session = session;
        this.title = title;
        this.hint = hint;
    }

    /** Docks the panels where they belong at first. */
    public abstract void layOut(Dock space);

    public abstract void draw();

    /** Returns what Save, Undo and Redo act on, if anything. */
    public abstract @Nullable Document document();

    /** Returns all the documents that are edited here. */
    public List<Document> documents() {
        return Stream.ofNullable(document()).toList();
    }
}
