package dev.petrichor.render.internal.plant;

import java.util.ArrayList;
import java.util.List;

/** Finds where the trees of a mesh stand, and which tree each piece belongs to. */
final class Trunks {
    // A mesh that is this many times as wide as it is high is a stand of trees, a hedge or a row of pots.
    private static final float WIDEST_TREE = 2.5f;
    private static final float SHORTEST_TRUNK = 0.4f;

    final List<Trunk> all = new ArrayList<>();
    private final int[] ofPiece;

    /** The middle of a trunk's foot, and the size of the tree on it. */
    static final class Trunk {
        float x;
        float y;
        float z;
        float height = Float.MIN_NORMAL;
        float radius = Float.MIN_NORMAL;
    }

    Trunks(MeshPieces pieces) {
        ofPiece = new int[pieces.count];
        float tallest = 0;
        int lowest = 0;
        for (int piece = 0; piece < pieces.count; piece++) {
            tallest = Math.max(tallest, pieces.height(piece));
            lowest = pieces.y(pieces.foot[piece]) < pieces.y(pieces.foot[lowest]) ? piece : lowest;
        }
        boolean[] stands = isWide(pieces) ? Footing.standing(pieces, SHORTEST_TRUNK * tallest) : null;
        KdTree feet = new KdTree();
        for (int piece = 0; piece < pieces.count; piece++) {
            if (stands == null ? piece == lowest : stands[piece]) {
                Trunk trunk = footOf(pieces, piece);
                all.add(trunk);
                feet.add(trunk.x, 0, trunk.z);
            }
        }
        for (int piece = 0; piece < pieces.count; piece++) {
            int foot = pieces.foot[piece];
            ofPiece[piece] = Math.max(0, feet.to(pieces.x(foot), 0, pieces.z(foot), Float.POSITIVE_INFINITY));
            Trunk trunk = all.get(ofPiece[piece]);
            trunk.height = Math.max(trunk.height, pieces.top[piece] - trunk.y);
            for (int vertex : pieces.verticesOf(piece)) {
                float out = MeshPieces.length(pieces.x(vertex) - trunk.x, 0, pieces.z(vertex) - trunk.z);
                trunk.radius = Math.max(trunk.radius, out);
            }
        }
    }

    int numberOf(int piece) {
        return ofPiece[piece];
    }

    private static boolean isWide(MeshPieces pieces) {
        float[] extent = new float[3];
        for (int axis = 0; axis < 3; axis++) {
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (int i = axis; i < pieces.positions.length; i += 3) {
                least = Math.min(least, pieces.positions[i]);
                most = Math.max(most, pieces.positions[i]);
            }
            extent[axis] = most - least;
        }
        return Math.max(extent[0], extent[2]) > WIDEST_TREE * extent[1];
    }

    /** The whole of the lowest ring counts as the foot, though it be cut on a slant. */
    private static Trunk footOf(MeshPieces pieces, int piece) {
        float highest = pieces.y(pieces.foot[piece]) + 0.04f * pieces.height(piece);
        Trunk trunk = new Trunk();
        trunk.y = pieces.y(pieces.foot[piece]);
        int count = 0;
        for (int vertex : pieces.verticesOf(piece)) {
            if (pieces.y(vertex) <= highest && pieces.welded[vertex] == vertex) {
                count++;
                trunk.x += (pieces.x(vertex) - trunk.x) / count;
                trunk.z += (pieces.z(vertex) - trunk.z) / count;
                trunk.y = Math.max(trunk.y, pieces.y(vertex));
            }
        }
        return trunk;
    }
}
