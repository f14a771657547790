package dev.petrichor.terrain;

import dev.petrichor.internal.Require;
import dev.petrichor.internal.Weights;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Paints and sculpts a terrain in place, with undo and redo. A stroke, a fill and a change of layer are one step each.
 *
 * <p>Give a terrain one editor, and use it on the thread that draws the terrain. While a stroke is open, starting any
 * other step, undoing and redoing throw {@link IllegalStateException}.
 */
public final class TerrainEditor {
    private static final long DEFAULT_HISTORY_BYTES = 256L << 20;

    private record Step(Edit edit, long number) {}

    private final Terrain terrain;
    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private @Nullable Stroke stroke;
    private long historyBytes;
    private long historyLimit = DEFAULT_HISTORY_BYTES;
    private long steps;
    private long lastForgotten;
    private long saved;

    /** Starts with no history, and with the terrain counted as saved. */
    public TerrainEditor(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Returns the terrain that this changes. */
    public Terrain terrain() {
        return terrain;
    }

    /**
     * Opens a stroke with its first dab, at a place in the terrain's own space. That may be off its edge, by up to a
     * million samples from the origin.
     *
     * @throws IllegalArgumentException if the tool names a layer that the terrain lacks
     */
    public void beginStroke(Tool tool, Brush brush, double x, double z) {
        checkIdle();
        checkLayer(tool.layer);
        stroke = new Stroke(terrain, tool, brush, x, z);
    }

    /**
     * Draws the stroke on in a straight line, with a dab at every quarter of the radius.
     *
     * @throws IllegalStateException if no stroke is open
     */
    public void moveTo(double x, double z) {
        open().moveTo(x, z);
    }

    /**
     * Keeps the brush working where it is for 0 to 3600 seconds, at 30 dabs a second.
     *
     * @throws IllegalStateException if no stroke is open
     */
    public void hold(double seconds) {
        open().hold(seconds);
    }

    /** Closes the stroke as one step. One that changed nothing leaves no step. With none open, this does nothing. */
    public void endStroke() {
        if (stroke != null) {
            record(stroke.edit.finish());
            stroke = null;
        }
    }

    /** Puts back exactly what was there before the open stroke, if any. What could be redone still can. */
    public void cancelStroke() {
        if (stroke != null) {
            stroke.edit.finish().undo(terrain);
            stroke = null;
        }
    }

    /** Returns whether a stroke is open. */
    public boolean isStroking() {
        return stroke != null;
    }

    /** Paints one of the terrain's layers, counted from 0, wherever the rule says. */
    public void fill(int layer, FillRule rule) {
        checkIdle();
        checkLayer(layer);
        Transaction edit = new Transaction(terrain, false);
        double[] scratch = new double[Weights.LAYERS];
        for (int row = 0; row < terrain.rows; row++) {
            for (int column = 0; column < terrain.columns; column++) {
                double share = rule.share(terrain, column, row);
                if (share > 0) {
                    edit.write(column, row, Weights.mix(edit.current(column, row), Weights.all(layer), share, scratch));
                }
            }
        }
        record(edit.finish());
    }

    /** Replaces one of the terrain's layers, counted from 0, and keeps its weights. */
    public void setLayer(int index, TerrainLayer layer) {
        checkLayer(index);
        List<TerrainLayer> layers = new ArrayList<>(terrain.layers);
        layers.set(index, layer);
        record(withLayers(layers).finish());
    }

    /** Adds a layer, as yet unpainted. A fifth is refused with {@link IllegalArgumentException}. */
    public void addLayer(TerrainLayer layer) {
        List<TerrainLayer> layers = new ArrayList<>(terrain.layers);
        layers.add(layer);
        record(withLayers(layers).finish());
    }

    /** Erases a layer everywhere, and moves the later ones up. The only layer cannot be removed. */
    public void removeLayer(int index) {
        checkLayer(index);
        List<TerrainLayer> layers = new ArrayList<>(terrain.layers);
        layers.remove(index);
        Transaction edit = withLayers(layers);
        double[] shares = new double[Weights.LAYERS];
        for (int row = 0; row < terrain.rows; row++) {
            for (int column = 0; column < terrain.columns; column++) {
                for (int layer = 0; layer < shares.length; layer++) {
                    int from = layer < index ? layer : layer + 1;
                    shares[layer] = from < shares.length ? Weights.of(edit.current(column, row), from) : 0;
                }
                edit.write(column, row, Weights.quantize(shares));
            }
        }
        record(edit.finish());
    }

    private Transaction withLayers(List<TerrainLayer> layers) {
        checkIdle();
        Transaction edit = new Transaction(terrain, false);
        terrain.layers = Terrain.checked(layers);
        return edit;
    }

    /** Returns whether there is a step to undo, and no open stroke. */
    public boolean canUndo() {
        return stroke == null && !done.isEmpty();
    }

    /** Returns whether there is a step to redo, and no open stroke. */
    public boolean canRedo() {
        return stroke == null && !undone.isEmpty();
    }

    /** Undoes the latest step, and returns whether there was one. */
    public boolean undo() {
        checkIdle();
        Step step = done.pollLast();
        if (step != null) {
            step.edit.undo(terrain);
            undone.addLast(step);
        }
        return step != null;
    }

    /** Redoes the step that was last undone, and returns whether there was one. */
    public boolean redo() {
        checkIdle();
        Step step = undone.pollLast();
        if (step != null) {
            step.edit.redo(terrain);
            done.addLast(step);
        }
        return step != null;
    }

    /** Notes that the terrain, as it now is, has been saved. No stroke may be open. */
    public void markSaved() {
        checkIdle();
        saved = position();
    }

    /** Returns whether there is work to lose. Undoing back to what was saved makes it false again. */
    public boolean isModified() {
        return stroke != null || position() != saved;
    }

    /** Returns the memory that history takes: about 4 bytes for each sample that each step changed. */
    long historyBytes() {
        return historyBytes;
    }

    /**
     * Sets the memory above which a new step makes the oldest be forgotten. The newest always stays. A step takes about
     * 4 bytes for each sample that it changed.
     *
     * @param bytes from 0 up; 256 MB by default
     */
    public void setHistoryLimit(long bytes) {
        historyLimit = (long) Require.within("the history's limit", (double) bytes, 0, Double.POSITIVE_INFINITY);
    }

    private long position() {
        return done.isEmpty() ? lastForgotten : done.getLast().number;
    }

    private void record(Edit edit) {
        if (edit.isEmpty()) {
            return;
        }
        undone.forEach(step -> historyBytes -= step.edit.bytes());
        undone.clear();
        done.addLast(new Step(edit, ++steps));
        historyBytes += edit.bytes();
        while (historyBytes > historyLimit && done.size() > 1) {
            Step oldest = done.removeFirst();
            historyBytes -= oldest.edit.bytes();
            lastForgotten = oldest.number;
        }
    }

    private Stroke open() {
        if (stroke == null) {
            throw new IllegalStateException("no stroke is open; call beginStroke first");
        }
        return stroke;
    }

    private void checkIdle() {
        if (stroke != null) {
            throw new IllegalStateException("a stroke is open; end or cancel it first");
        }
    }

    private void checkLayer(int layer) {
        if (layer == Terrain.MOST_LAYERS) {
            Terrain.checkLayerCount(layer + 1);
        }
        Require.within("the layer", layer, 0, terrain.layers.size() - 1);
    }
}
