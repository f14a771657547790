package dev.petrichor.workshop.editor.viewport;

import dev.petrichor.jme.terrain.LayerDiagnostic;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.terrain.Brush;
import dev.petrichor.terrain.TerrainEditor;
import dev.petrichor.terrain.TerrainFile;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.terrain.Tool;
import dev.petrichor.workshop.editor.model.BackgroundTasks;
import dev.petrichor.workshop.editor.model.Document;
import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import dev.petrichor.workshop.level.terrain.TerrainAssets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A terrain as a document. The window's thread asks for edits, and the render thread makes them in that order. */
public final class TerrainDocument extends Document {
    /** How the terrain stood after the last edit that was made. There is a thumbnail for each layer, once they are loaded. */
    public record Status(
            boolean modified,
            boolean canUndo,
            boolean canRedo,
            List<TerrainLayer> layers,
            List<Thumbnail> thumbnails,
            List<LayerDiagnostic> diagnostics) {}

    private volatile OpenLevel level;

    private final TerrainEditor editor;
    private final RenderThread scene;
    private final BackgroundTasks tasks;
    private final AtomicInteger waiting = new AtomicInteger();
    private final Map<String, Thumbnail> thumbnails = new HashMap<>();
    private volatile Status status;

    private boolean neverSaved;
    private boolean stroking;

    /** Takes a level's first terrain. One that is {@code unsaved} counts as modified from the start. */
    public TerrainDocument(
            OpenLevel level, @Nullable Path file, boolean unsaved, RenderThread scene, BackgroundTasks tasks) {
        super(Kind.TERRAIN, file);
        this.level = level;
        editor = new TerrainEditor(level.terrains.get(0).terrain());

        this.scene = scene;
        this.tasks = tasks;
        neverSaved = unsaved;
        status = new Status(false, false, false, editor.terrain().layers(), List.of(), List.of());
        scene.change(this::report);
    }

    /** Goes on, with its history, in another level that shows the same terrain. */
    public void moveTo(OpenLevel other) {
        level = other;
        reload();
    }

    /** Returns the node, only to read its heights. During an edit these are partly old, which a cursor can bear. */
    public TerrainNode node() {
        return level.terrains.get(0);
    }

    public Status status() {
        return status;
    }

    /** Returns whether edits are still to be made. */
    public boolean isBehind() {
        return waiting.get() > 0;
    }

    public boolean isStroking() {
        return stroking;
    }

    /** Makes one step of history. It does nothing during a stroke. */
    public void edit(Consumer<TerrainEditor> step) {
        if (!stroking) {
            send(step, false);
        }
    }

    public void beginStroke(Tool tool, Brush brush, float x, float z) {
        edit(target -> target.beginStroke(tool, brush, x, z));
        stroking = true;
    }

    /** Moves or holds the open stroke, if there is one. */
    public void continueStroke(Consumer<TerrainEditor> motion) {
        if (stroking) {
            send(
                    target -> {
                        if (target.isStroking()) {
                            motion.accept(target);
                        }
                    },
                    false);
        }
    }

    /** Ends the open stroke, if there is one, and keeps it or not. */
    public void endStroke(boolean keep, boolean sculpted) {
        if (stroking) {
            stroking = false;
            send(keep ? TerrainEditor::endStroke : TerrainEditor::cancelStroke, sculpted);
        }
    }

    /** Gives a layer another material, or adds one past the last. The material is looked for from its {@link #home}. */
    public void setLayer(int index, TerrainLayer layer) {
        Path from = home();
        edit(target -> {
            locate(List.of(layer), from);
            if (index < target.terrain().layers().size()) {
                target.setLayer(index, layer);
            } else {
                target.addLayer(layer);
            }
        });
    }

    /** Reads the layers' materials from their files again. */
    public void reload() {
        Path from = home();
        scene.change(() -> {
            locate(editor.terrain().layers(), from);
            editor.terrain().layers().forEach(layer -> node().layerMaterials().reload(layer.material()));
            thumbnails.clear();
            report();
        });
    }

    /** Returns the file from which materials are found: its own, or until it has one the level's. */
    public @Nullable Path home() {
        return file != null ? file : level.file;
    }

    private void locate(List<TerrainLayer> layers, @Nullable Path from) {
        if (from != null) {
            TerrainAssets.locate(layers, new ReferencedFiles(from), level.assets);
        }
    }

    private void send(Consumer<TerrainEditor> step, boolean reshapes) {
        revision++;
        waiting.incrementAndGet();
        scene.change(() -> {
            try {
                step.accept(editor);
                if (reshapes) {
                    scene.reshadow();
                }
            } finally {
                report();
                waiting.decrementAndGet();
            }
        });
    }

    private void report() {
        List<TerrainLayer> layers = editor.terrain().layers();
        List<Thumbnail> pictures = layers.stream()
                .map(layer -> thumbnails.computeIfAbsent(
                        layer.material(),
                        path -> new Thumbnail(node().layerMaterials().get(path).orElse(null))))
                .toList();
        status = new Status(
                editor.isModified(),
                editor.canUndo(),
                editor.canRedo(),
                layers,
                pictures,
                List.copyOf(node().diagnostics()));
    }

    @Override
    public boolean isModified() {
        return neverSaved || stroking || isBehind() || status.modified();
    }

    @Override
    public boolean canUndo() {
        return !stroking && (isBehind() || status.canUndo());
    }

    @Override
    public boolean canRedo() {
        return !stroking && (isBehind() || status.canRedo());
    }

    @Override
    public void undo() {
        if (canUndo()) {
            send(TerrainEditor::undo, true);
        }
    }

    @Override
    public void redo() {
        if (canRedo()) {
            send(TerrainEditor::redo, true);
        }
    }

    @Override
    public void save(Path to, Runnable then) {
        endStroke(true, true);
        Supplier<Path> saved = scene.ask(() -> {
            write(to);
            editor.markSaved();
            report();
            return to;
        });
        tasks.write(to, progress -> Objects.requireNonNull(saved.get()), () -> {
                    file = to;
                    neverSaved = false;
                    then.run();
                })
                .about(kind());
    }

    @Override
    public void copyTo(Path to, Consumer<Boolean> then) {
        tasks.attempt(scene.ask(() -> write(to)), then);
    }

    private Path write(Path to) {
        OutputFile.write(to, out -> TerrainFile.write(editor.terrain(), out));
        return to;
    }
}
