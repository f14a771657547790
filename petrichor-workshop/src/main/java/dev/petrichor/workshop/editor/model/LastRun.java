package dev.petrichor.workshop.editor.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.petrichor.internal.AtomicWrite;
import dev.petrichor.internal.Require;
import dev.petrichor.internal.TextFile;
import dev.petrichor.workshop.io.Failure;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How the designer left the window. It is kept as JSON; paths are absolute.
 *
 * @param documents the settings files that were open
 * @param camera the eye and the target as six numbers, or none
 * @param workspace the title of the one in front
 * @param arranged the titles of those that the layout describes
 * @param layout Dear ImGui's own text
 * @param recent files, the latest first
 */
public record LastRun(
        int version,
        @Nullable Model model,
        @Nullable String terrain,
        List<String> documents,
        List<Float> camera,
        String workspace,
        List<String> arranged,
        String layout,
        float zoom,
        List<String> recent) {
    public static final int VERSION = 1;
    public static final LastRun NONE =
            new LastRun(VERSION, null, null, List.of(), List.of(), "", List.of(), "", 1, List.of());

    private static final ObjectMapper JSON = new ObjectMapper();

    public LastRun {
        documents = List.copyOf(documents);
        camera = List.copyOf(camera);
        arranged = List.copyOf(arranged);
        recent = List.copyOf(recent);
        Objects.requireNonNull(workspace, "workspace");
        Objects.requireNonNull(layout, "layout");
        Require.within("the zoom", zoom, 0.1, 10);
        camera.forEach(metres -> Require.within("the camera's place", metres, -Require.FARTHEST, Require.FARTHEST));
    }

    /** Returns the folder in which this system keeps a user's state of the workshop. */
    public static Path usualFolder() {
        String system = System.getProperty("os.name", "");
        String given = System.getenv(system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_STATE_HOME");
        Path state = given != null && !given.isBlank()
                ? Path.of(given)
                : Path.of(
                        System.getProperty("user.home"),
                        system.startsWith("Mac") ? "Library/Application Support" : ".local/state");
        return state.resolve("petrichor");
    }

    /** Reads a file. Where there is none, or after a warning that it is wrong, it returns {@link #NONE}. */
    public static LastRun read(Path file, Notices notices) {
        if (!Files.exists(file)) {
            return NONE;
        }
        String cause;
        try (BufferedReader text = TextFile.open(file)) {
            JsonNode tree = JSON.readTree(text);
            int version = tree.path("version").asInt();
            if (version == VERSION) {
                return JSON.treeToValue(tree, LastRun.class);
            }
            cause = "its version is " + version + ", and this Petrichor reads version " + VERSION;
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 0 : e.getLocation().getLineNr();
            cause = (line > 0 ? "line " + line + ": " : "") + Failure.shortened(String.valueOf(e.getOriginalMessage()));
        } catch (IOException e) {
            cause = String.valueOf(e.getMessage());
        }
        notices.warn(file, file + ": " + cause + "; starting afresh");
        return NONE;
    }

    public void write(Path file, Notices notices) {
        try {
            Files.createDirectories(file.resolveSibling(""));
            AtomicWrite.to(
                    file, out -> out.write(JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(this)));
            notices.resolve(Notices.Topic.MEMORY);
        } catch (IOException e) {
            notices.warn(Notices.Topic.MEMORY, file + ": cannot note there what is open: " + e.getMessage());
        }
    }
}
