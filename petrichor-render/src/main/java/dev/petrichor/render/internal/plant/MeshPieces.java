package dev.petrichor.render.internal.plant;

import dev.petrichor.internal.Hash;
import java.util.Arrays;

/** A mesh taken apart into its connected pieces: blades, leaves, limbs. Vertices at one place count as joined. */
final class MeshPieces {
    final float[] positions;
    final int[] triangles;
    final int count;

    /** For each vertex, its piece, and the first vertex at the same place. */
    final int[] pieceOf;

    final int[] welded;

    /** For each piece, its lowest vertex and the height of its highest. */
    final int[] foot;

    final float[] top;

    private final int[] members;
    private final int[] starts;

    MeshPieces(float[] positions, int[] triangles) {
        this.positions = positions;
        this.triangles = triangles;
        welded = weld(positions);
        int[] parent = welded.clone();
        for (int i = 0; i < triangles.length; i++) {
            int a = find(parent, triangles[i]);
            int b = find(parent, triangles[i - i % 3]);
            parent[Math.max(a, b)] = Math.min(a, b);
        }
        pieceOf = new int[parent.length];
        int found = 0;
        for (int vertex = 0; vertex < parent.length; vertex++) {
            int first = find(parent, vertex);
            pieceOf[vertex] = first == vertex ? found++ : pieceOf[first];
        }
        count = found;
        starts = new int[count + 1];
        for (int piece : pieceOf) {
            starts[piece + 1]++;
        }
        for (int piece = 0; piece < count; piece++) {
            starts[piece + 1] += starts[piece];
        }
        members = new int[parent.length];
        foot = new int[count];
        top = new float[count];
        int[] filled = Arrays.copyOf(starts, count);
        for (int vertex = 0; vertex < parent.length; vertex++) {
            int piece = pieceOf[vertex];
            boolean first = filled[piece] == starts[piece];
            foot[piece] = first || y(vertex) < y(foot[piece]) ? vertex : foot[piece];
            top[piece] = first ? y(vertex) : Math.max(top[piece], y(vertex));
            members[filled[piece]++] = vertex;
        }
    }

    int[] verticesOf(int piece) {
        return Arrays.copyOfRange(members, starts[piece], starts[piece + 1]);
    }

    float height(int piece) {
        return top[piece] - y(foot[piece]);
    }

    float x(int vertex) {
        return positions[3 * vertex];
    }

    float y(int vertex) {
        return positions[3 * vertex + 1];
    }

    float z(int vertex) {
        return positions[3 * vertex + 2];
    }

    float distance(int a, int b) {
        return length(x(a) - x(b), y(a) - y(b), z(a) - z(b));
    }

    float levelDistance(int a, int b) {
        return length(x(a) - x(b), 0, z(a) - z(b));
    }

    /** Returns the other end of the edge that starts at a place in the list of triangles. */
    int edgeEnd(int corner) {
        return triangles[corner % 3 == 2 ? corner - 2 : corner + 1];
    }

    static float length(double x, double y, double z) {
        return (float) Math.sqrt(x * x + y * y + z * z);
    }

    /** Returns a number from 0 to 1 that has nothing to do with the next piece's. */
    static float phase(int piece) {
        return (Hash.scramble(piece + Hash.Y) >>> 8) * 0x1p-24f;
    }

    private static int find(int[] parent, int vertex) {
        int at = vertex;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    private static int[] weld(float[] positions) {
        int[] first = new int[positions.length / 3];
        int[] table = new int[Integer.highestOneBit(first.length + 1) * 4];
        for (int vertex = 0; vertex < first.length; vertex++) {
            int slot = 0;
            for (int axis = 0; axis < 3; axis++) {
                // Adding zero turns -0 into 0.
                slot = Hash.scramble(slot + Float.floatToIntBits(positions[3 * vertex + axis] + 0f));
            }
            slot &= table.length - 1;
            while (table[slot] != 0 && !coincide(positions, 3 * (table[slot] - 1), 3 * vertex)) {
                slot = (slot + 1) & (table.length - 1);
            }
            table[slot] = table[slot] == 0 ? vertex + 1 : table[slot];
            first[vertex] = table[slot] - 1;
        }
        return first;
    }

    private static boolean coincide(float[] positions, int a, int b) {
        return positions[a] == positions[b]
                && positions[a + 1] == positions[b + 1]
                && positions[a + 2] == positions[b + 2];
    }
}
