package dev.petrichor.terrain;

import static dev.petrichor.terrain.Grounds.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final Brush BRUSH = new Brush(5, 0.5f, 1);

    private static TerrainEditor edited(Terrain terrain, Random random) {
        TerrainEditor editor = new TerrainEditor(terrain);
        for (int step = random.nextInt(14); step >= 0; step--) {
            int layer = random.nextInt(terrain.layers().size());
            switch (random.nextInt(12)) {
                case 0 -> editor.undo();
                case 1 -> editor.redo();
                case 2 -> editor.fill(layer, FillRule.EVERYWHERE.withSlopes(40, 90, 10));
                case 3 -> editor.setLayer(layer, TerrainLayer.of("Materials/" + step + ".j3m"));
                case 4 -> {
                    if (layer > 0) {
                        editor.removeLayer(layer - 1);
                    }
                }
                default -> {
                    Grounds.scribble(editor, random);
                    editor.endStroke();
                }
            }
        }
        return editor;
    }

    private static Terrain anyTerrain(Random random) {
        return Grounds.rough(random.nextInt(2, 80), random.nextInt(2, 50), random);
    }

    @Property(tries = 60, seed = "1")
    void afterAnyStrokesEveryTupleSumsTo255(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] weights = edited(anyTerrain(random), random).terrain().copyWeights();
        assertThat(IntStream.range(0, weights.length / 4)
                        .map(i -> IntStream.range(4 * i, 4 * i + 4)
                                .map(at -> weights[at] & 0xFF)
                                .sum())
                        .distinct())
                .containsExactly(255);
    }

    @Property(tries = 60, seed = "2")
    void undoingAllGivesBackTheSameBytesAndSoDoesRedoing(@ForAll long seed) {
        Random random = new Random(seed);
        Terrain terrain = anyTerrain(random);
        byte[] before = bytes(terrain);
        TerrainEditor editor = edited(terrain, random);
        byte[] after = bytes(terrain);
        int steps = 0;
        while (editor.undo()) {
            steps++;
        }
        assertThat(bytes(terrain)).isEqualTo(before);
        assertThat(editor.isModified()).isFalse();
        IntStream.range(0, steps).forEach(step -> editor.redo());
        assertThat(bytes(terrain)).isEqualTo(after);
    }

    @Property(tries = 60, seed = "3")
    void cancelRestoresTheBytesAndLeavesAnAbsentArrayAbsent(@ForAll long seed, @ForAll boolean fresh) {
        Random random = new Random(seed);
        Terrain terrain = anyTerrain(random);
        TerrainEditor editor = fresh ? new TerrainEditor(terrain) : edited(terrain, random);
        byte[] before = bytes(terrain);
        boolean couldRedo = editor.canRedo();
        Grounds.scribble(editor, random);
        editor.cancelStroke();
        assertThat(bytes(terrain)).isEqualTo(before);
        assertThat(editor.canRedo()).isEqualTo(couldRedo);
        assertThat(fresh && terrain.hasWeights()).isFalse();
    }

    @Property(tries = 30, seed = "4")
    void loadThenSaveGivesTheSameBytes(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        byte[] saved = bytes(edited(anyTerrain(random), random).terrain());
        assertThat(bytes(TerrainFile.read(new ByteArrayInputStream(saved)))).isEqualTo(saved);
    }

    @Test
    void theArrayComesIntoBeingOnlyWhenAStrokeNeedsIt() {
        TerrainEditor editor = new TerrainEditor(Grounds.flat(33));
        for (Tool idle : List.of(Tool.paint(0), Tool.erase(2), Tool.smoothWeights())) {
            Grounds.press(editor, idle, BRUSH, 16, 16, 1);
        }
        assertThat(editor.terrain().hasWeights()).isFalse();
        assertThat(editor.canUndo()).isFalse();
        editor.beginStroke(Tool.paint(1), BRUSH, 16, 16);
        assertThat(editor.terrain().hasWeights()).isTrue();
        editor.cancelStroke();
        assertThat(editor.terrain().hasWeights()).isFalse();
    }

    @Test
    void historyHoldsOnlyWhatChangedAndForgetsTheOldestAtItsLimit() {
        TerrainEditor editor = new TerrainEditor(Grounds.flat(513));
        Grounds.press(editor, Tool.paint(1), BRUSH, 48, 48, 1);
        assertThat(editor.historyBytes()).isBetween(4 * 60L, 600L);
        editor.setHistoryLimit(2 * editor.historyBytes());
        Grounds.press(editor, Tool.paint(2), BRUSH, 48, 48, 1);
        Grounds.press(editor, Tool.paint(3), BRUSH, 48, 48, 1);
        assertThat(List.of(editor.undo(), editor.undo(), editor.undo())).containsExactly(true, true, false);
        assertThat(editor.terrain().weight(48, 48, 1)).isEqualTo(255);
        assertThat(editor.isModified()).isTrue();
    }

    @Test
    void workCountsAsModifiedUnlessItIsAtTheSavedStep() {
        TerrainEditor editor = new TerrainEditor(Grounds.flat(33));
        Grounds.press(editor, Tool.raise(), BRUSH, 9, 9, 0);
        editor.markSaved();
        assertThat(editor.isModified()).isFalse();
        editor.undo();
        assertThat(editor.isModified()).isTrue();
        Grounds.press(editor, Tool.lower(), BRUSH, 9, 9, 0);
        assertThat(editor.isModified()).isTrue();
    }

    @Test
    void nothingElseStartsWhileAStrokeIsOpen() {
        TerrainEditor editor = new TerrainEditor(Grounds.flat(9));
        editor.beginStroke(Tool.raise(), BRUSH, 4, 4);
        assertThatThrownBy(editor::undo).hasMessageContaining("a stroke is open");
        assertThatThrownBy(() -> editor.setLayer(0, TerrainLayer.SAND)).hasMessageContaining("a stroke is open");
        assertThatThrownBy(() -> editor.moveTo(Double.NaN, 0)).hasMessageContaining("x is NaN");
        assertThat(editor.terrain().layers()).isEqualTo(TerrainLayer.BUILT_IN);
    }
}
