package dev.petrichor.workshop.editor.ui;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.petrichor.internal.HeldFiles;
import dev.petrichor.workshop.io.Failure;
import imgui.ImGui;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/**
 * Tells a program that drives the window where each widget is and what it shows, as an accessibility tree would. It
 * writes them as JSON to the file that the system property {@code petrichor.probe} names, and otherwise does nothing.
 */
public final class WidgetLog {
    private static final @Nullable String FILE = System.getProperty("petrichor.probe");
    private static final Map<String, List<Object>> ITEMS = new LinkedHashMap<>();
    private static List<List<Object>> lastPlaces = List.of();

    private WidgetLog() {}

    /** Notes the widget that was drawn last. */
    public static void item(String name, Object value) {
        if (FILE != null) {
            ITEMS.put(
                    name,
                    List.of(
                            String.valueOf(value),
                            ImGui.getItemRectMinX(),
                            ImGui.getItemRectMinY(),
                            ImGui.getItemRectSizeX(),
                            ImGui.getItemRectSizeY()));
        }
    }

    static void dropPass() {
        ITEMS.clear();
    }

    static void endFrame(long window, boolean inputWaiting) {
        if (FILE == null) {
            return;
        }
        int[] x = {0};
        int[] y = {0};
        GLFW.glfwGetWindowPos(window, x, y);
        // A window that has just appeared is still finding its place.
        List<List<Object>> places =
                ITEMS.values().stream().map(item -> item.subList(1, 3)).toList();
        boolean moving = !places.equals(lastPlaces);
        lastPlaces = places;
        ITEMS.put(
                "window",
                List.of(
                        inputWaiting || moving ? "busy" : "idle",
                        x[0],
                        y[0],
                        ImGui.getMousePosX(),
                        ImGui.getMousePosY()));
        try {
            Path draft = Files.write(Path.of(FILE + ".draft"), Json.MAPPER.writeValueAsBytes(ITEMS));
            HeldFiles.replace(draft, Path.of(FILE));
        } catch (IOException e) {
            throw new Failure(FILE + ": cannot write it: " + e.getMessage(), e);
        }
        ITEMS.clear();
    }

    /** Loaded only if it is needed. */
    private static final class Json {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }
}
