package dev.petrichor.terrain;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;

/** Terrains and edits for tests. */
final class Grounds {
    private Grounds() {}

    static Terrain flat(int side) {
        return Terrain.flat(side, side, 1, TerrainLayer.BUILT_IN);
    }

    static Terrain rough(int columns, int rows, Random random) {
        float[] heights = new float[columns * rows];
        for (int i = 0; i < heights.length; i++) {
            int row = i / columns;
            heights[i] = (float) (3 * StrictMath.sin(i % columns * 0.3) + 0.2 * row + random.nextFloat());
        }
        return Terrain.of(columns, rows, 0.75f, heights, TerrainLayer.BUILT_IN, null);
    }

    static Tool anyTool(Random random, int layers) {
        return switch (random.nextInt(9)) {
            case 0 -> Tool.erase(random.nextInt(layers));
            case 1 -> Tool.smoothWeights();
            case 2 -> Tool.raise();
            case 3 -> Tool.lower();
            case 4 -> Tool.flatten(random.nextInt(5));
            case 5 -> Tool.smoothHeights();
            default -> Tool.paint(random.nextInt(layers));
        };
    }

    /** Leaves open a stroke that may wander off the edge. */
    static void scribble(TerrainEditor editor, Random random) {
        Terrain terrain = editor.terrain();
        Brush brush = new Brush(random.nextFloat(0.1f, 9), random.nextFloat(), random.nextFloat(Brush.WEAKEST, 1));
        Tool tool = anyTool(random, terrain.layers().size());
        editor.beginStroke(tool, brush, random.nextDouble(terrain.width()), random.nextDouble(terrain.depth()));
        editor.moveTo(random.nextDouble(-5, terrain.width() + 5), random.nextDouble(-5, terrain.depth() + 5));
        editor.hold(random.nextDouble(0.2));
    }

    static void press(TerrainEditor editor, Tool tool, Brush brush, double x, double z, double seconds) {
        editor.beginStroke(tool, brush, x, z);
        editor.hold(seconds);
        editor.endStroke();
    }

    static byte[] bytes(Terrain terrain) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            TerrainFile.write(terrain, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }
}
