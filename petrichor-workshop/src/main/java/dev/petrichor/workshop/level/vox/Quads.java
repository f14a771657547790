package dev.petrichor.workshop.level.vox;

import com.jme3.math.ColorRGBA;
import dev.petrichor.workshop.level.model.Shape;
import java.util.Arrays;

/** A growing list of coloured rectangles that face along the axes. */
final class Quads {
    private static final int[] FRONT = {0, 1, 2, 0, 2, 3};
    private static final int[] BACK = {0, 2, 1, 0, 3, 2};

    private float[] positions = new float[12];
    private float[] normals = new float[12];
    private float[] colours = new float[16];
    private int[] indices = new int[6];
    private int count;

    /** Adds a rectangle from its lowest corner, with its width along the next axis and its height along the last. */
    void add(int[] corner, int axis, int sign, int width, int height, ColorRGBA colour) {
        if (6 * count == indices.length) {
            resize(2 * count);
        }
        for (int i = 0; i < 4; i++) {
            int vertex = 4 * count + i;
            int across = (axis + 1) % 3;
            int along = (axis + 2) % 3;
            positions[3 * vertex + axis] = corner[axis];
            positions[3 * vertex + across] = corner[across] + (i == 1 || i == 2 ? width : 0);
            positions[3 * vertex + along] = corner[along] + (i >= 2 ? height : 0);
            normals[3 * vertex + axis] = sign;
            System.arraycopy(colour.getColorArray(), 0, colours, 4 * vertex, 4);
        }
        for (int i = 0; i < 6; i++) {
            indices[6 * count + i] = 4 * count + (sign > 0 ? FRONT[i] : BACK[i]);
        }
        count++;
    }

    Shape toShape() {
        resize(count);
        return new Shape(positions, indices, normals, null, null, null, colours);
    }

    private void resize(int quads) {
        positions = Arrays.copyOf(positions, 12 * quads);
        normals = Arrays.copyOf(normals, 12 * quads);
        colours = Arrays.copyOf(colours, 16 * quads);
        indices = Arrays.copyOf(indices, 6 * quads);
    }
}
