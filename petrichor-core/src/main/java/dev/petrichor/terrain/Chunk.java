package dev.petrichor.terrain;

import dev.petrichor.internal.Curves;
import dev.petrichor.internal.Weights;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.HeightGrid;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;

/** One square of a terrain: its box, its error at each level, and its mesh. */
final class Chunk {
    static final int COARSEST = 6;

    private static final int LEVEL_BITS = 3;
    private static final int LEVEL_MASK = (1 << LEVEL_BITS) - 1;

    private final Terrain terrain;
    private final int number;
    private final int firstColumn;
    private final int firstRow;
    private final int width;
    private final int depth;
    private final float[] errors = new float[COARSEST + 1];
    private Bounds bounds = Bounds.EMPTY;

    // Each is written after what it stands for, so a thread that finds it current needs no lock.
    private volatile long boundsRevision = -1;
    private volatile long errorsRevision = -1;

    Chunk(Terrain terrain, int number) {
        this.terrain = terrain;
        this.number = number;
        firstColumn = number % terrain.stamps.across * ChangeStamps.CHUNK;
        firstRow = number / terrain.stamps.across * ChangeStamps.CHUNK;
        width = Math.min(ChangeStamps.CHUNK, terrain.columns - 1 - firstColumn);
        depth = Math.min(ChangeStamps.CHUNK, terrain.rows - 1 - firstRow);
    }

    private int index(int x, int z) {
        return (firstRow + z) * terrain.columns + firstColumn + x;
    }

    Bounds bounds() {
        if (boundsRevision != terrain.stamps.shapes[number]) {
            bounds = heights().bounds();
            boundsRevision = terrain.stamps.shapes[number];
        }
        return bounds;
    }

    HeightGrid heights() {
        float[] heights = new float[(width + 1) * (depth + 1)];
        for (int z = 0, next = 0; z <= depth; z++) {
            for (int x = 0; x <= width; x++) {
                heights[next++] = terrain.height(index(x, z));
            }
        }
        float step = terrain.spacing;
        return new HeightGrid(
                width + 1,
                depth + 1,
                heights,
                firstColumn * step,
                firstRow * step,
                (firstColumn + width) * step,
                (firstRow + depth) * step);
    }

    float[] errors() {
        if (errorsRevision != terrain.stamps.looks[number]) {
            measureErrors();
        }
        return errors;
    }

    private synchronized void measureErrors() {
        if (errorsRevision != terrain.stamps.looks[number]) {
            for (int level = 1; level < errors.length; level++) {
                int step = 1 << level;
                double worst = errors[level - 1];
                for (int z = 0; z < depth; z += step) {
                    for (int x = 0; x < width; x += step) {
                        worst = Math.max(worst, cellError(x, z, step));
                    }
                }
                errors[level] = (float) worst;
            }
            errorsRevision = terrain.stamps.looks[number];
        }
    }

    private double cellError(int left, int top, int step) {
        int across = Math.min(step, width - left);
        int down = Math.min(step, depth - top);
        int a = index(left, top);
        int b = a + across;
        int c = a + down * terrain.columns;
        int d = c + across;
        int corner = terrain.tuple(a);
        boolean plain = corner == terrain.tuple(b) && corner == terrain.tuple(c) && corner == terrain.tuple(d);
        double heightError = 0;
        double weightError = 0;
        for (int z = 0; z <= down; z++) {
            double v = z / (double) down;
            for (int x = 0, at = a + z * terrain.columns; x <= across; x++, at++) {
                double u = x / (double) across;
                double drawn = Curves.overTriangles(
                        terrain.height(a), terrain.height(b), terrain.height(c), terrain.height(d), u, v);
                double off = Math.abs(drawn - terrain.height(at));
                heightError = off > heightError ? off : heightError;
                if (!plain || terrain.tuple(at) != corner) {
                    off = weightError(at, a, u >= v ? b : c, d, u >= v ? u : v, u >= v ? v : u);
                    weightError = off > weightError ? off : weightError;
                }
            }
        }
        // Paint that is wholly lost lay within half a step of the vertices that remain.
        return Math.max(heightError, weightError / Weights.FULL * terrain.spacing * step / 2);
    }

    /** Returns the weight that is on the wrong layers, at a sample in the triangle of three others. */
    private double weightError(int at, int first, int middle, int last, double far, double near) {
        double sum = 0;
        for (int layer = 0; layer < Weights.LAYERS; layer++) {
            int from = Weights.of(terrain.tuple(first), layer);
            int via = Weights.of(terrain.tuple(middle), layer);
            int to = Weights.of(terrain.tuple(last), layer);
            sum += Math.abs(from + (via - from) * far + (to - via) * near - Weights.of(terrain.tuple(at), layer));
        }
        return sum / 2;
    }

    void writeVertices(int level, FloatBuffer positions, FloatBuffer normals, ByteBuffer colors, FloatBuffer hollows) {
        int step = 1 << level;
        for (int z = 0; z < depth + step; z += step) {
            int row = firstRow + Math.min(z, depth);
            for (int x = 0; x < width + step; x += step) {
                int column = firstColumn + Math.min(x, width);
                int at = row * terrain.columns + column;
                positions.put(column * terrain.spacing).put(terrain.height(at)).put(row * terrain.spacing);
                float slopeX = terrain.gradientX(column, row);
                float slopeZ = terrain.gradientZ(column, row);
                float up = (float) (1 / Math.sqrt(1 + slopeX * slopeX + slopeZ * slopeZ));
                normals.put(-slopeX * up).put(up).put(-slopeZ * up);
                for (int layer = 0; layer < Weights.LAYERS; layer++) {
                    colors.put((byte) Weights.of(terrain.tuple(at), layer));
                }
                hollows.put(Hollows.at(terrain, column, row));
            }
        }
    }

    /** Packs the levels of a chunk and of its four edges. */
    static int stitching(int own, int west, int east, int north, int south) {
        return (((south << LEVEL_BITS | north) << LEVEL_BITS | east) << LEVEL_BITS | west) << LEVEL_BITS | own;
    }

    private static int level(int stitching, int part) {
        return stitching >> (LEVEL_BITS * part) & LEVEL_MASK;
    }

    void writeIndices(int stitching, ShortBuffer indices) {
        int level = level(stitching, 0);
        int across = ((width - 1) >> level) + 1;
        int down = ((depth - 1) >> level) + 1;
        for (int z = 0; z < down; z++) {
            for (int x = 0; x < across; x++) {
                int first = vertex(x, z, across, down, stitching);
                int last = vertex(x + 1, z + 1, across, down, stitching);
                triangle(first, last, vertex(x + 1, z, across, down, stitching), indices);
                triangle(first, vertex(x, z + 1, across, down, stitching), last, indices);
            }
        }
    }

    /** On an edge, a vertex that the neighbour lacks slides back to one that it has. That way no triangle turns over. */
    private static int vertex(int x, int z, int across, int down, int stitching) {
        int own = level(stitching, 0);
        int column = x;
        int row = z;
        if ((x == 0 || x == across) && z < down) {
            row &= -1 << (level(stitching, x == 0 ? 1 : 2) - own);
        }
        if ((z == 0 || z == down) && x < across) {
            column &= -1 << (level(stitching, z == 0 ? 3 : 4) - own);
        }
        return row * (across + 1) + column;
    }

    private static void triangle(int a, int b, int c, ShortBuffer indices) {
        if (a != b && b != c && c != a) {
            indices.put((short) a).put((short) b).put((short) c);
        }
    }
}
