package dev.petrichor.workshop.level.vox;

import com.jme3.math.ColorRGBA;
import dev.petrichor.workshop.level.model.Shape;
import java.util.Arrays;
import java.util.List;

/**
 * A coloured rectangle that faces along an axis, with its width along the next axis and its height along the last.
 *
 * @param cell the voxel at its lowest corner, with a byte for each coordinate
 */
record Quad(int cell, int axis, int sign, int width, int height, ColorRGBA colour) {
    private static final int[] FRONT = {0, 1, 2, 0, 2, 3};
    private static final int[] BACK = {0, 2, 1, 0, 3, 2};

    static int coordinate(int cell, int axis) {
        return (cell >> (8 * axis)) & 0xFF;
    }

    static Shape toShape(List<Quad> quads) {
        float[] positions = new float[12 * quads.size()];
        float[] normals = new float[positions.length];
        float[] colours = new float[16 * quads.size()];
        for (int vertex = 0; vertex < 4 * quads.size(); vertex++) {
            Quad quad = quads.get(vertex / 4);
            int corner = vertex % 4;
            int[] offsets = {
                quad.sign > 0 ? 1 : 0, corner == 1 || corner == 2 ? quad.width : 0, corner >= 2 ? quad.height : 0
            };
            for (int i = 0; i < 3; i++) {
                int axis = (quad.axis + i) % 3;
                positions[3 * vertex + axis] = coordinate(quad.cell, axis) + offsets[i];
            }
            normals[3 * vertex + quad.axis] = quad.sign;
            System.arraycopy(quad.colour.getColorArray(), 0, colours, 4 * vertex, 4);
        }
        int[] indices = new int[6 * quads.size()];
        Arrays.setAll(indices, i -> i / 6 * 4 + (quads.get(i / 6).sign > 0 ? FRONT : BACK)[i % 6]);
        return new Shape(positions, indices, normals, null, null, null, colours);
    }
}
