package dev.petrichor.render.internal.plant;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Tells the pieces that stand on the ground, which may slope, from those that another holds up. */
final class Footing {
    // No ground is taken to be steeper than this, about 56 degrees.
    private static final float STEEPEST = 1.5f;

    private Footing() {}

    /** Returns for each piece whether it stands. Only those of at least a height can; the lowest of them does. */
    static boolean[] standing(MeshPieces pieces, float leastHeight) {
        int[] tall = IntStream.range(0, pieces.count)
                .filter(piece -> pieces.height(piece) >= leastHeight)
                .toArray();
        double[] heights =
                Arrays.stream(tall).mapToDouble(pieces::height).sorted().toArray();
        double cell = tall.length == 0 ? 1 : Math.max(1e-6, heights[tall.length * 9 / 10] / 2);
        // A piece's top is what can hold another up, so each cell keeps the lowest foot and the tallest piece.
        Map<Long, int[]> cells = new HashMap<>();
        for (int piece : tall) {
            int[] kept = cells.computeIfAbsent(key(pieces, piece, cell, 0, 0), unused -> new int[] {piece, piece});
            kept[0] = pieces.y(pieces.foot[piece]) < pieces.y(pieces.foot[kept[0]]) ? piece : kept[0];
            kept[1] = pieces.height(piece) > pieces.height(kept[1]) ? piece : kept[1];
        }
        boolean[] stands = new boolean[pieces.count];
        for (int piece : tall) {
            stands[piece] = true;
            for (int near = 0; near < 9 && stands[piece]; near++) {
                int[] kept = cells.get(key(pieces, piece, cell, near % 3 - 1, near / 3 - 1));
                stands[piece] = kept == null || !(holds(pieces, kept[0], piece) || holds(pieces, kept[1], piece));
            }
        }
        return stands;
    }

    private static boolean holds(MeshPieces pieces, int host, int piece) {
        float rise = pieces.y(pieces.foot[piece]) - pieces.y(pieces.foot[host]);
        return rise > STEEPEST * pieces.levelDistance(pieces.foot[piece], pieces.foot[host])
                && rise > 0.2f * pieces.height(host)
                && rise < 2 * pieces.height(host);
    }

    private static long key(MeshPieces pieces, int piece, double cell, int stepX, int stepZ) {
        int foot = pieces.foot[piece];
        long x = (long) Math.floor(pieces.x(foot) / cell) + stepX;
        long z = (long) Math.floor(pieces.z(foot) / cell) + stepZ;
        return x * 0x9E3779B97F4A7C15L + z;
    }
}
