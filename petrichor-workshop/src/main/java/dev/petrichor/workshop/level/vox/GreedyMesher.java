package dev.petrichor.workshop.level.vox;

import static dev.petrichor.workshop.level.vox.Quad.coordinate;

import dev.petrichor.workshop.level.model.Limits;
import dev.petrichor.workshop.level.model.Part;
import dev.petrichor.workshop.level.model.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Covers a model's visible faces with few rectangles, each grown as far as its colour goes. The work follows the
 * voxels and not the box around them, which is mostly empty.
 */
final class GreedyMesher {
    private static final int SIDE = 256;
    private static final int CELLS = SIDE * SIDE * SIDE;

    /** A model's surface, and how many cells it fills. */
    record Meshed(List<Part> parts, int voxels) {}

    private final Palette palette;
    private final byte[] colours = new byte[CELLS];
    private final BitSet covered = new BitSet();
    private long triangles;

    GreedyMesher(Palette palette) {
        this.palette = palette;
    }

    Meshed mesh(String name, VoxChunks.Model model) {
        int[] cells = fill(model.voxels());
        Map<Surface, List<Quad>> quads = new LinkedHashMap<>();
        for (int face = 0; face < 6; face++) {
            int axis = face / 2;
            int sign = face % 2 == 0 ? 1 : -1;
            for (int cell : cells) {
                if (isBare(cell, axis, sign, colour(cell))) {
                    quads.computeIfAbsent(palette.surface(colour(cell)), any -> new ArrayList<>())
                            .add(grow(cell, axis, sign));
                }
            }
            covered.clear();
        }
        for (int cell : cells) {
            colours[cell] = 0;
        }
        List<Part> parts = new ArrayList<>();
        quads.forEach((surface, list) -> parts.add(new Part(name, Quad.toShape(list), surface)));
        return new Meshed(parts, cells.length);
    }

    /** Returns each filled cell once, in order, so that a rectangle always starts at its lowest corner. */
    private int[] fill(int[] voxels) {
        int[] cells = new int[voxels.length];
        int count = 0;
        for (int voxel : voxels) {
            int cell = voxel & (CELLS - 1);
            if (voxel >>> 24 != 0) {
                if (colours[cell] == 0) {
                    cells[count++] = cell;
                }
                colours[cell] = (byte) (voxel >>> 24);
            }
        }
        Arrays.sort(cells, 0, count);
        return Arrays.copyOf(cells, count);
    }

    private Quad grow(int cell, int axis, int sign) {
        int colour = colour(cell);
        int across = (axis + 1) % 3;
        int along = (axis + 2) % 3;
        int width = run(cell, across, SIDE - coordinate(cell, across), axis, sign, colour);
        int height = 1;
        while (coordinate(cell, along) + height < SIDE
                && run(cell + height * step(along), across, width, axis, sign, colour) == width) {
            height++;
        }
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                covered.set(cell + row * step(along) + column * step(across));
            }
        }

        triangles += 2;
        Limits.checkTriangles(triangles);
        return new Quad(cell, axis, sign, width, height, palette.colour(colour));
    }

    private int run(int cell, int across, int most, int axis, int sign, int colour) {
        int length = 0;
        while (length < most && isBare(cell + length * step(across), axis, sign, colour)) {
            length++;
        }
        return length;
    }

    /** Whether the cell has that colour, and a face that way which can be seen and has no rectangle yet. */
    private boolean isBare(int cell, int axis, int sign, int colour) {
        if (colour(cell) != colour || covered.get(cell)) {
            return false;
        }
        int beyond = coordinate(cell, axis) + sign;
        int neighbour = beyond < 0 || beyond >= SIDE ? 0 : colour(cell + sign * step(axis));
        return neighbour == 0 || (palette.isGlass(neighbour) && !palette.isGlass(colour));
    }

    private int colour(int cell) {
        return colours[cell] & 0xFF;
    }

    private static int step(int axis) {
        return 1 << (8 * axis);
    }
}
