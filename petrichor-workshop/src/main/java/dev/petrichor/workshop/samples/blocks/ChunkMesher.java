package dev.petrichor.workshop.samples.blocks;

import com.jme3.scene.Mesh;
import java.util.Arrays;

/** Turns a chunk's visible faces into one mesh, joining like neighbours into rectangles. */
final class ChunkMesher {
    private final Chunk chunk;
    private final Faces faces = new Faces();
    private final int[] first;
    private final int[] size;
    private final byte[] visible = new byte[Chunk.SIDE * (Land.HEIGHT + 1)];

    private ChunkMesher(Chunk chunk) {
        this.chunk = chunk;
        int bottom = Math.max(0, chunk.lowest - 1);
        first = new int[] {0, bottom, 0};
        size = new int[] {Chunk.SIDE, chunk.highest + 1 - bottom, Chunk.SIDE};
    }

    /** Returns the mesh, with its origin at the chunk's corner. */
    static Mesh mesh(Chunk chunk) {
        ChunkMesher mesher = new ChunkMesher(chunk);
        for (int axis = 0; axis < 3; axis++) {
            for (int slice = 0; slice < mesher.size[axis]; slice++) {
                for (int sign = -1; sign <= 1; sign += 2) {
                    mesher.findVisible(axis, sign, mesher.first[axis] + slice);
                    mesher.join(axis, sign, mesher.first[axis] + slice + (sign + 1) / 2);
                }
            }
        }
        return mesher.faces.mesh();
    }

    private void findVisible(int axis, int sign, int slice) {
        int across = Faces.across(axis);
        int along = Faces.along(axis);
        int[] at = new int[3];
        int[] out = new int[3];
        at[axis] = slice;
        out[axis] = sign;
        for (int u = 0; u < Chunk.SIDE; u++) {
            at[across] = u;
            for (int v = 0; v < size[along]; v++) {
                at[along] = first[along] + v;
                int x = chunk.left + at[0];
                int z = chunk.back + at[2];
                byte code = chunk.code(x, at[1], z);
                boolean shows = code != 0 && chunk.code(x + out[0], at[1] + out[1], z + out[2]) == 0;
                visible[v * Chunk.SIDE + u] = shows ? code : 0;
            }
        }
    }

    private void join(int axis, int sign, int plane) {
        int along = Faces.along(axis);
        for (int at = 0; at < size[along] * Chunk.SIDE; at++) {
            byte code = visible[at];
            if (code == 0) {
                continue;
            }
            int u = at % Chunk.SIDE;
            int v = at / Chunk.SIDE;
            int width = 1;
            while (u + width < Chunk.SIDE && visible[at + width] == code) {
                width++;
            }
            int height = 1;
            while (height < BlockPattern.TALLEST && v + height < size[along] && repeats(at, width, height)) {
                height++;
            }
            for (int row = 0; row < height; row++) {
                Arrays.fill(visible, at + row * Chunk.SIDE, at + row * Chunk.SIDE + width, (byte) 0);
            }
            faces.use(Block.of(code));
            faces.add(axis, sign, plane, u, first[along] + v, width, height);
        }
    }

    private boolean repeats(int at, int width, int row) {
        int above = at + row * Chunk.SIDE;
        return Arrays.equals(visible, at, at + width, visible, above, above + width);
    }
}
