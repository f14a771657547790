package dev.petrichor.workshop.editor.ui;

import dev.petrichor.workshop.editor.model.BackgroundTasks;
import dev.petrichor.workshop.editor.model.BackgroundValue;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.InputFile;
import dev.petrichor.workshop.io.OutputFile;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiMouseButton;
import imgui.flag.ImGuiSelectableFlags;
import imgui.type.ImString;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;

/** The window's own file dialog. */
final class FileBrowser {
    private static final int MOST_LISTED = 2000;

    private record Entry(String name, boolean folder) {}

    private final FileChooser.Request request;
    private final Consumer<Path> chosen;
    private final BackgroundValue<Path, List<Entry>> listing;
    private final ImString name = new ImString(4096);
    private Path folder;
    private String problem = "";

    FileBrowser(FileChooser.Request request, Path folder, BackgroundTasks tasks, Consumer<Path> chosen) {
        this.request = request;
        this.folder = folder;
        this.chosen = chosen;
        listing = new BackgroundValue<>(tasks, this::list);
        name.set(Objects.requireNonNullElse(request.name(), ""));
    }

    private List<Entry> list(Path where) {
        File[] files = Objects.requireNonNullElse(where.toFile().listFiles(), new File[0]);
        return Arrays.stream(files)
                .map(file -> new Entry(file.getName(), file.isDirectory()))
                .filter(entry -> !entry.name().startsWith(".") && (entry.folder() || fits(entry.name())))
                .sorted(Comparator.comparing((Entry entry) -> !entry.folder())
                        .thenComparing(Entry::name, String.CASE_INSENSITIVE_ORDER))
                .limit(MOST_LISTED)
                .toList();
    }

    private boolean fits(String file) {
        return request.extensions().stream()
                .anyMatch(ending -> file.toLowerCase(Locale.ROOT).endsWith("." + ending));
    }

    /** Returns whether the dialog is over. */
    boolean draw() {
        if (Ui.button("Up", "The folder above") && folder.getParent() != null) {
            folder = folder.getParent();
        }
        ImGui.sameLine();
        Ui.text(Theme.FAINT, folder.toString());
        boolean go = drawListing();
        Dialogs.line("File name", name);
        if (!problem.isEmpty()) {
            Ui.paragraph(Theme.BAD, problem);
        }
        ImGui.dummy(0, Ui.em(0.3));
        go |= Ui.cell(request.name() == null ? "Open##file" : "Save##file", 0, 2, true, "") || Dialogs.entered();
        return Ui.cell("Cancel", 1, 2, false, "") || (go && accept());
    }

    /** Returns whether a file was double-clicked. */
    private boolean drawListing() {
        boolean go = false;
        ImGui.pushStyleColor(ImGuiCol.ChildBg, Theme.BACKGROUND);
        ImGui.beginChild("files", 0, Ui.em(15), true);
        for (Entry entry : Objects.requireNonNullElse(listing.exactly(folder), List.<Entry>of())) {
            ImGui.pushStyleColor(ImGuiCol.Text, entry.folder() ? Theme.WARM : Theme.TEXT);
            if (ImGui.selectable(
                    entry.name() + (entry.folder() ? "/" : ""),
                    entry.name().equals(name.get()),
                    ImGuiSelectableFlags.AllowDoubleClick | ImGuiSelectableFlags.DontClosePopups)) {
                boolean twice = ImGui.isMouseDoubleClicked(ImGuiMouseButton.Left);
                if (!entry.folder()) {
                    name.set(entry.name());
                    go = twice;
                } else if (twice) {
                    folder = folder.resolve(entry.name());
                }
            }
            ImGui.popStyleColor();
        }
        ImGui.endChild();
        ImGui.popStyleColor();
        return go;
    }

    private boolean accept() {
        String typed = name.get().strip();
        problem = "";
        try {
            Path file = folder.resolve(
                            typed.startsWith("~/") ? System.getProperty("user.home") + typed.substring(1) : typed)
                    .normalize();
            if (Files.isDirectory(file)) {
                folder = file;
                name.set(Objects.requireNonNullElse(request.name(), ""));
                return false;
            }
            if (request.name() == null) {
                InputFile.checkReadable(file);
            } else {
                OutputFile.checkWritable(file);
            }
            chosen.accept(file);
            return true;
        } catch (Failure | InvalidPathException e) {
            problem = String.valueOf(e.getMessage());
            return false;
        }
    }
}
