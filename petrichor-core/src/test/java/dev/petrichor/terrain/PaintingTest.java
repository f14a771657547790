package dev.petrichor.terrain;

import static dev.petrichor.terrain.Grounds.press;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PaintingTest {
    private final Terrain terrain = Grounds.flat(65);
    private final TerrainEditor editor = new TerrainEditor(terrain);

    @Test
    void theWeakestBrushHeldLongEnoughReaches255() {
        press(editor, Tool.paint(3), new Brush(6, 1, Brush.WEAKEST), 20.5, 20.5, 8);
        assertThat(terrain.weight(20, 20, 3)).isEqualTo(255);
        for (int click = 0; click < 255; click++) {
            press(editor, Tool.paint(1), new Brush(0.01f, 1, Brush.WEAKEST), 40, 40, 0);
        }
        assertThat(terrain.weight(40, 40, 1)).as("by single clicks").isEqualTo(255);
    }

    @Test
    void tenThousandDabsLeaveNoHolesOrBlocks() {
        // The centre is the corner of four tiles of history.
        press(editor, Tool.paint(2), new Brush(16, 0.5f, Brush.WEAKEST), 32, 32, 10_000 / 30.0);
        for (int row = 0; row < 65; row++) {
            for (int column = 0; column < 65; column++) {
                double t = Math.max(0, Math.min(1, (16 - Math.hypot(column - 32, row - 32)) / 8));
                assertThat((double) terrain.weight(column, row, 2)).isCloseTo(255 * t * t * (3 - 2 * t), within(0.51));
            }
        }
    }

    @Property(tries = 40, seed = "5")
    void paintingLayer2OverLayer1NeverBringsUpLayer0(@ForAll long seed) {
        Random random = new Random(seed);
        TerrainEditor painter = new TerrainEditor(Grounds.flat(33));
        painter.fill(1, FillRule.EVERYWHERE);
        for (int stroke = 0; stroke < 6; stroke++) {
            Brush brush = new Brush(random.nextFloat(1, 12), random.nextFloat(), random.nextFloat(0.01f, 1));
            Tool tool = stroke == 5 ? Tool.smoothWeights() : Tool.paint(2 + stroke % 2);
            press(painter, tool, brush, random.nextDouble(32), random.nextDouble(32), 0.1);
        }
        assertThat(total(painter.terrain(), 0)).isZero();
        assertThat(total(painter.terrain(), 2)).isPositive();
    }

    private static int total(Terrain ground, int layer) {
        int side = ground.columns();
        return IntStream.range(0, side * side)
                .map(i -> ground.weight(i % side, i / side, layer))
                .sum();
    }

    @Test
    void smoothingReducesVariationAtAnyStrength() {
        for (float strength : new float[] {Brush.WEAKEST, 0.1f, 0.5f, 1}) {
            for (boolean chequered : new boolean[] {true, false}) {
                Terrain ground = speckled(chequered);
                TerrainEditor smoother = new TerrainEditor(ground);
                for (int round = 0; round < 3; round++) {
                    double weights = variation((x, z) -> ground.weight(x, z, 1));
                    double heights = variation(ground::height);
                    press(smoother, Tool.smoothWeights(), new Brush(9, 0.5f, strength), 16, 16, 0);
                    press(smoother, Tool.smoothHeights(), new Brush(9, 0.5f, strength), 16, 16, 0);
                    assertThat(variation((x, z) -> ground.weight(x, z, 1))).isLessThan(weights);
                    assertThat(variation(ground::height)).isLessThan(heights);
                }
            }
        }
    }

    private static Terrain speckled(boolean chequered) {
        Random random = new Random(1);
        float[] heights = new float[33 * 33];
        byte[] weights = new byte[4 * heights.length];
        for (int i = 0; i < heights.length; i++) {
            int value = chequered ? i % 2 * 255 : random.nextInt(256);
            heights[i] = value;
            weights[4 * i] = (byte) (255 - value);
            weights[4 * i + 1] = (byte) value;
        }
        return Terrain.of(33, 33, 1, heights, TerrainLayer.BUILT_IN, weights);
    }

    private static double variation(ToDoubleBiFunction<Integer, Integer> value) {
        double sum = 0;
        for (int z = 1; z < 33; z++) {
            for (int x = 1; x < 33; x++) {
                sum += Math.pow(value.applyAsDouble(x, z) - value.applyAsDouble(x - 1, z), 2)
                        + Math.pow(value.applyAsDouble(x, z) - value.applyAsDouble(x, z - 1), 2);
            }
        }
        return sum;
    }

    @Property(tries = 30, seed = "6")
    void aStrokeDoesNotDependOnTheFrameRate(@ForAll long seed) {
        assertThat(strokeIn(144, seed)).isEqualTo(strokeIn(1, seed)).isEqualTo(strokeIn(7, seed));
    }

    private static byte[] strokeIn(int frames, long seed) {
        Random random = new Random(seed);
        TerrainEditor painter = new TerrainEditor(Grounds.rough(50, 40, random));
        painter.fill(2, FillRule.EVERYWHERE.withSlopes(40, 90, 5));
        painter.beginStroke(Grounds.anyTool(random, 4), new Brush(random.nextFloat(1, 6), 0.6f, 0.2f), 3, 4);
        for (int frame = 1; frame <= frames; frame++) {
            painter.moveTo(3 + 30.0 * frame / frames, 4 + 17.0 * frame / frames);
        }
        for (int frame = 0; frame < frames; frame++) {
            painter.hold(0.5 / frames);
        }
        return Grounds.bytes(painter.terrain());
    }

    @Test
    void erasingUncoversTheOtherLayersOrElseLayer0() {
        Brush brush = new Brush(5, 0.5f, 1);
        editor.fill(1, FillRule.EVERYWHERE);
        press(editor, Tool.paint(2), brush, 10, 10, 0);
        press(editor, Tool.erase(2), brush, 10, 10, 1);
        press(editor, Tool.erase(1), brush, 40, 40, 1);
        assertThat(terrain.weight(10, 10, 1)).isEqualTo(255);
        assertThat(terrain.weight(40, 40, 0)).isEqualTo(255);
    }

    @Test
    void heightsAreRaisedLoweredFlattenedAndFilledBySlopeAndHeight() {
        Brush brush = new Brush(10, 0.5f, 1);
        press(editor, Tool.raise(), brush, 16, 16, 0.3);
        press(editor, Tool.lower(), brush, 48, 16, 0.3);
        press(editor, Tool.flatten(2), brush, 32, 48, 0);
        assertThat(new float[] {terrain.height(16, 16), terrain.height(48, 16), terrain.height(32, 48)})
                .containsExactly(5, -5, 2);
        editor.fill(2, FillRule.EVERYWHERE.withSlopes(45, 90, 0));
        editor.fill(3, FillRule.EVERYWHERE.withHeights(Double.NEGATIVE_INFINITY, -4, 0.5));
        assertThat(terrain.weightAt(23.5, 16, 2)).isEqualTo(1);
        assertThat(terrain.weightAt(48, 16, 3)).isEqualTo(1);
        assertThat(terrain.weightAt(16, 16, 0)).isEqualTo(1);
    }
}
