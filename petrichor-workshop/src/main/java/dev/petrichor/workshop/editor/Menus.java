package dev.petrichor.workshop.editor;

import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.session.TerrainForms;
import dev.petrichor.workshop.editor.ui.Input;
import dev.petrichor.workshop.editor.ui.WidgetLog;
import dev.petrichor.workshop.editor.ui.Window;
import dev.petrichor.workshop.samples.Samples;
import imgui.ImGui;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;

/** The commands: their places in the menu bar, and their shortcuts. */
final class Menus {
    private static final int NO_KEY = -1;
    private static final int LONGEST_PATH = 60;
    private static final String CONTROL = Platform.get() == Platform.MACOSX ? "Cmd+" : "Ctrl+";

    /** A command. Its key is the character pressed with Ctrl, which for these is also GLFW's code. */
    private record Item(String label, int key, boolean shift, boolean enabled, Runnable action) {
        Item(String label, Runnable action) {
            this(label, NO_KEY, action);
        }

        Item(String label, int key, Runnable action) {
            this(label, key, false, true, action);
        }
    }

    private final Session session;
    private final Window window;
    private final Runnable resetLayout;
    private final Runnable quit;

    Menus(Session session, Window window, Runnable resetLayout, Runnable quit) {
        this.session = session;
        this.window = window;
        this.resetLayout = resetLayout;
        this.quit = quit;
    }

    /** Draws the menus, for the document in front if there is one, and takes their shortcuts. */
    void draw(@Nullable Document document) {
        Item save = new Item("Save", 'S', false, false, () -> {});
        Item saveAs = new Item("Save as\u2026", 'S', true, false, () -> {});
        Item undo = new Item("Undo", 'Z', false, false, () -> {});
        Item redo = new Item("Redo", 'Y', false, false, () -> {});
        if (document != null) {
            String verb = "Save " + document.kind().noun();
            save = new Item(verb, 'S', () -> session.save(document, false, () -> {}));
            saveAs = new Item(verb + " as\u2026", 'S', true, true, () -> session.save(document, true, () -> {}));
            // A text field has an undo of its own.
            boolean typing = ImGui.getIO().getWantTextInput();
            undo = new Item("Undo", 'Z', false, !typing && document.canUndo(), document::undo);
            redo = new Item("Redo", 'Y', false, !typing && document.canRedo(), document::redo);
        }
        List<Item> opening = List.of(
                new Item("Open\u2026", 'O', session::browse),
                new Item("Import heightmap\u2026", session::browseHeightmap));
        List<Item> creating = List.of(
                new Item("New terrain\u2026", 'N', () -> TerrainForms.creating(session)),
                new Item("New weather", () -> session.replace(session.weather, Preset.RAIN, null)),
                new Item("New timeline", () -> session.replace(session.timeline, Session.NO_STEPS, null)),
                new Item("New climate", () -> session.replace(session.climate, Climate.STANDARD, null)),
                new Item("New surface settings", () -> session.replace(session.surfaces, SurfaceSheet.EMPTY, null)));
        List<Item> samples = Samples.names().stream()
                .map(name -> new Item("Sample: " + name, () -> session.open("sample:" + name)))
                .toList();
        List<Item> saving =
                List.of(save, saveAs, new Item("Save all", () -> session.saveAll(session.documents(), () -> {})));
        List<Item> recent = session.recent.names().stream()
                .map(name -> new Item(shortened(name), () -> session.tasks.later(() -> session.open(name))))
                .toList();
        boolean both = session.stage.hasBoth();
        List<Item> closing = List.of(
                new Item("Close the model", NO_KEY, false, both, session.stage::closeModel),
                new Item("Close the terrain", NO_KEY, false, both, session.stage::closeTerrain));
        menu(
                "File",
                List.of(opening, recent, creating, samples, saving, closing, List.of(new Item("Quit", 'Q', quit))));
        menu("Edit", List.of(List.of(undo, redo)));
        listen(new Item("Redo", 'Z', true, redo.enabled(), redo.action()));
        Item larger = new Item("Larger text", '=', () -> window.zoom(1));
        Item smaller = new Item("Smaller text", '-', () -> window.zoom(-1));
        menu("Window", List.of(List.of(larger, smaller, new Item("Reset layout", resetLayout))));
    }

    private static String shortened(String path) {
        return path.length() <= LONGEST_PATH ? path : "\u2026" + path.substring(path.length() - LONGEST_PATH);
    }

    private void menu(String title, List<List<Item>> groups) {
        groups.forEach(group -> group.forEach(this::listen));
        if (!ImGui.beginMenu(title)) {
            WidgetLog.item("menu " + title, "");
            return;
        }
        for (int i = 0; i < groups.size(); i++) {
            if (i > 0 && !groups.get(i).isEmpty()) {
                ImGui.separator();
            }
            for (Item item : groups.get(i)) {
                String keys = item.key() == NO_KEY ? "" : CONTROL + (item.shift() ? "Shift+" : "") + (char) item.key();
                if (ImGui.menuItem(item.label(), keys, false, item.enabled())) {
                    item.action().run();
                }
                WidgetLog.item(title + "/" + item.label(), item.enabled());
            }
        }
        ImGui.endMenu();
    }

    private void listen(Item item) {
        if (item.enabled()
                && item.key() != NO_KEY
                && !session.dialogs.isOpen()
                && Input.command(item.key())
                && ImGui.getIO().getKeyShift() == item.shift()) {
            item.action().run();
        }
    }
}
