package dev.petrichor.workshop.editor.ui;

import dev.petrichor.workshop.editor.model.BackgroundTasks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.util.nfd.NFDFilterItem;
import org.lwjgl.util.nfd.NativeFileDialog;

/**
 * Asks for a file with the system's dialog. Where there is none, as on Linux without GTK, or where the system property
 * {@code petrichor.ownDialogs} is true, it asks inside the window.
 */
public final class FileChooser {
    /**
     * What to ask for.
     *
     * @param extensions without their dots
     * @param name what to offer for a file to be written, or null to open one
     */
    public record Request(
            String title, List<String> extensions, @Nullable String name) {}

    private record Reply(boolean shown, @Nullable String path) {}

    private final Dialogs dialogs;
    private final BackgroundTasks tasks;
    private boolean own = Boolean.getBoolean("petrichor.ownDialogs");
    private Path folder = Path.of("").toAbsolutePath();

    public FileChooser(Dialogs dialogs, BackgroundTasks tasks) {
        this.dialogs = dialogs;
        this.tasks = tasks;
    }

    /** Makes the next dialog start beside a file. */
    public void startBeside(Path file) {
        folder = Objects.requireNonNullElse(file.toAbsolutePath().getParent(), folder);
    }

    /** Goes on with the file, unless the user cancels. */
    public void choose(Request request, Consumer<Path> then) {
        if (own) {
            FileBrowser browser = new FileBrowser(request, folder, tasks, file -> accept(request, file, false, then));
            dialogs.show(request.title(), 38, browser::draw);
            return;
        }
        Consumer<Reply> answer = reply -> {
            own = !reply.shown();
            if (own) {
                choose(request, then);
            } else if (reply.path() != null) {
                accept(request, Path.of(reply.path()), true, then);
            }
        };
        Path start = folder;
        if (Platform.get() == Platform.MACOSX) {
            // Cocoa shows its panels only from the first thread.
            tasks.later(() -> answer.accept(askSystem(request, start)));
        } else {
            BackgroundTasks.Task asking = tasks.start("", progress -> askSystem(request, start), answer);
            dialogs.show(request.title(), 22, () -> {
                Ui.paragraph(Theme.FAINT, "Choose a file in the system's dialog.");
                return !asking.isRunning();
            });
        }
    }

    private void accept(Request request, Path given, boolean replacingAllowed, Consumer<Path> then) {
        startBeside(given);
        String ending = "." + request.extensions().get(0);
        boolean bare = request.name() != null
                && !given.toString().toLowerCase(Locale.ROOT).endsWith(ending);
        Path file = bare ? Path.of(given + ending) : given;
        if (request.name() != null && Files.exists(file) && (bare || !replacingAllowed)) {
            dialogs.ask(
                    "Replace the file?",
                    file + " exists already.",
                    new Dialogs.Answer("Replace", () -> then.accept(file)),
                    new Dialogs.Answer("Cancel", () -> {}));
        } else {
            then.accept(file);
        }
    }

    private static synchronized Reply askSystem(Request request, Path start) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            if (NativeFileDialog.NFD_Init() != NativeFileDialog.NFD_OKAY) {
                return new Reply(false, null);
            }
            NFDFilterItem.Buffer filter = NFDFilterItem.malloc(1, stack);
            filter.get(0).name(stack.UTF8("Files")).spec(stack.UTF8(String.join(",", request.extensions())));
            PointerBuffer out = stack.mallocPointer(1);
            int result = request.name() == null
                    ? NativeFileDialog.NFD_OpenDialog(out, filter, start.toString())
                    : NativeFileDialog.NFD_SaveDialog(out, filter, start.toString(), request.name());
            String path = null;
            if (result == NativeFileDialog.NFD_OKAY) {
                path = out.getStringUTF8(0);
                NativeFileDialog.NFD_FreePath(out.get(0));
            }
            NativeFileDialog.NFD_Quit();
            return new Reply(result != NativeFileDialog.NFD_ERROR, path);
        } catch (LinkageError noLibrary) {
            return new Reply(false, null);
        }
    }
}
