package dev.petrichor.workshop.lab;

import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.weather.Climate;
import dev.petrichor.workshop.lab.desk.Desk;
import dev.petrichor.workshop.lab.desk.TerrainForms;
import dev.petrichor.workshop.lab.window.Input;
import dev.petrichor.workshop.lab.window.Probe;
import dev.petrichor.workshop.lab.window.Window;
import dev.petrichor.workshop.lab.work.Document;
import dev.petrichor.workshop.samples.Samples;
import imgui.ImGui;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Platform;

/** The commands: their places in the menu bar, and their shortcuts. */
final class Menus {
    private static final int NO_KEY = -1;
    private static final String CONTROL = Platform.get() == Platform.MACOSX ? "Cmd+" : "Ctrl+";

    /** A command. Its key is the character pressed with Ctrl, which for these is also GLFW's code. */
    private record Item(String label, int key, boolean shift, boolean enabled, Runnable action) {
        Item(String label, Runnable action) {
            this(label, NO_KEY, false, true, action);
        }
    }

    private final Desk desk;
    private final Window window;
    private final Runnable resetLayout;
    private final Runnable quit;

    Menus(Desk desk, Window window, Runnable resetLayout, Runnable quit) {
        this.desk = desk;
        this.window = window;
        this.resetLayout = resetLayout;
        this.quit = quit;
    }

    /** Draws the menus, for the document in front if there is one, and takes their shortcuts. */
    void draw(@Nullable Document document) {
        String noun = document == null ? "" : " " + document.kind().noun();
        Optional<Document> front = Optional.ofNullable(document);
        menu(
                "File",
                List.of(
                        List.of(
                                new Item("Open\u2026", 'O', false, true, desk::browse),
                                new Item("Import heightmap\u2026", desk::browseHeightmap)),
                        List.of(
                                new Item("New terrain\u2026", 'N', false, true, () -> TerrainForms.creating(desk)),
                                new Item("New climate", () -> desk.replace(desk.climate, Climate.STANDARD, null)),
                                new Item(
                                        "New surface settings",
                                        () -> desk.replace(desk.surfaces, SurfaceSheet.EMPTY, null))),
                        Samples.names().stream()
                                .map(name -> new Item("Sample: " + name, () -> desk.open("sample:" + name)))
                                .toList(),
                        List.of(
                                new Item(
                                        "Save" + noun,
                                        'S',
                                        false,
                                        front.isPresent(),
                                        () -> desk.save(front.orElseThrow(), false, () -> {})),
                                new Item(
                                        "Save" + noun + " as\u2026",
                                        'S',
                                        true,
                                        front.isPresent(),
                                        () -> desk.save(front.orElseThrow(), true, () -> {})),
                                new Item("Save all", () -> desk.saveAll(desk.documents(), () -> {}))),
                        List.of(new Item("Quit", 'Q', false, true, quit))));
        // A text field has an undo of its own.
        boolean typing = ImGui.getIO().getWantTextInput();
        Item redo = new Item(
                "Redo",
                'Y',
                false,
                !typing && front.filter(Document::canRedo).isPresent(),
                () -> front.ifPresent(Document::redo));
        menu(
                "Edit",
                List.of(List.of(
                        new Item(
                                "Undo",
                                'Z',
                                false,
                                !typing && front.filter(Document::canUndo).isPresent(),
                                () -> front.ifPresent(Document::undo)),
                        redo)));
        listen(new Item("Redo", 'Z', true, redo.enabled(), redo.action()));
        menu(
                "Window",
                List.of(List.of(
                        new Item("Larger text", '=', false, true, () -> window.zoom(1)),
                        new Item("Smaller text", '-', false, true, () -> window.zoom(-1)),
                        new Item("Reset layout", resetLayout))));
    }

    private void menu(String title, List<List<Item>> groups) {
        groups.forEach(group -> group.forEach(this::listen));
        if (!ImGui.beginMenu(title)) {
            Probe.item("menu " + title, "");
            return;
        }
        for (int i = 0; i < groups.size(); i++) {
            if (i > 0) {
                ImGui.separator();
            }
            for (Item item : groups.get(i)) {
                String keys = item.key() == NO_KEY ? "" : CONTROL + (item.shift() ? "Shift+" : "") + (char) item.key();
                if (ImGui.menuItem(item.label(), keys, false, item.enabled())) {
                    item.action().run();
                }
                Probe.item(title + "/" + item.label(), item.enabled());
            }
        }
        ImGui.endMenu();
    }

    private void listen(Item item) {
        if (item.enabled()
                && item.key() != NO_KEY
                && !desk.dialogs.isOpen()
                && Input.command(item.key())
                && ImGui.getIO().getKeyShift() == item.shift()) {
            item.action().run();
        }
    }
}
