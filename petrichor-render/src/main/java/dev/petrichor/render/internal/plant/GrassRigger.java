package dev.petrichor.render.internal.plant;

import java.util.Arrays;

/** Roots each blade or card at its own base, and lets what it carries, such as a flower, go with it. */
final class GrassRigger {
    // The rest of the bend is a turn at the root. Mostly turning keeps the length of blades that are curved already.
    private static final float CURL = 0.45f;
    private static final float BASE_HEIGHT = 0.2f;
    // The widest base of a stalk, as a share of its height.
    private static final float SLENDER = 0.15f;
    private static final int MOST_BASES = 32;
    // The chord of the farthest turn that Sway.glsl allows.
    private static final float REACH = 1.3f;

    private final MeshPieces pieces;
    private final Rig rig;
    private final boolean[] supported;

    GrassRigger(MeshPieces pieces) {
        this.pieces = pieces;
        rig = new Rig(pieces.pieceOf.length, false);
        supported = new boolean[pieces.pieceOf.length];
    }

    Rig rig() {
        for (int corner = 0; corner < pieces.triangles.length; corner++) {
            int a = pieces.triangles[corner];
            int b = pieces.edgeEnd(corner);
            if (Math.abs(pieces.y(a) - pieces.y(b)) > pieces.levelDistance(a, b)) {
                supported[pieces.welded[pieces.y(a) > pieces.y(b) ? a : b]] = true;
            }
        }
        boolean[] stands = Footing.standing(pieces, 0);
        boolean allStand = true;
        for (int piece = 0; piece < pieces.count; piece++) {
            allStand &= stands[piece];
            if (stands[piece]) {
                root(piece);
            }
        }
        if (!allStand) {
            hangTheRest(stands);
        }
        return rig;
    }

    /**
     * Each vertex of a wide card turns about the nearest point of the base, so that it leans and does not tip over. A
     * slender stalk turns about the middle of its base: the wind differs from root to root, and would pull it apart.
     */
    private void root(int piece) {
        int[] vertices = pieces.verticesOf(piece);
        int foot = pieces.foot[piece];
        float highestBase = pieces.y(foot) + BASE_HEIGHT * pieces.height(piece);
        int[] bases = new int[vertices.length];
        int count = 0;
        float width = 0;
        int opposite = foot;
        for (int vertex : vertices) {
            if (isBase(vertex, highestBase)) {
                bases[count++] = vertex;
                opposite = pieces.distance(vertex, foot) > width ? vertex : opposite;
                width = pieces.distance(opposite, foot);
            }
        }
        boolean slender = width < SLENDER * pieces.height(piece);
        float length = 0;
        for (int vertex : vertices) {
            if (isBase(vertex, highestBase)) {
                rootBetween(vertex, vertex, vertex);
            } else if (slender) {
                rootBetween(vertex, foot, opposite);
            } else {
                int nearest = nearest(vertex, foot, bases, count);
                rootBetween(vertex, nearest, nearest);
            }
            length = Math.max(length, arm(vertex));
        }
        int plant = rig.addPlant(pieces.x(foot), pieces.y(foot), pieces.z(foot), pieces.height(piece));
        for (int vertex : vertices) {
            write(vertex, plant, length, length == 0 ? 0 : arm(vertex) / length, MeshPieces.phase(piece));
        }
    }

    private int nearest(int vertex, int foot, int[] bases, int count) {
        int nearest = foot;
        for (int i = 0; i < count; i += 1 + count / MOST_BASES) {
            nearest = pieces.distance(vertex, bases[i]) < pieces.distance(vertex, nearest) ? bases[i] : nearest;
        }
        return nearest;
    }

    private void rootBetween(int vertex, int a, int b) {
        rig.roots[4 * vertex] = (pieces.x(a) + pieces.x(b)) / 2;
        rig.roots[4 * vertex + 1] = (pieces.y(a) + pieces.y(b)) / 2;
        rig.roots[4 * vertex + 2] = (pieces.z(a) + pieces.z(b)) / 2;
    }

    /** Returns how far a vertex is from its root. */
    private float arm(int vertex) {
        double x = pieces.x(vertex) - rig.roots[4 * vertex];
        double y = pieces.y(vertex) - rig.roots[4 * vertex + 1];
        double z = pieces.z(vertex) - rig.roots[4 * vertex + 2];
        return (float) Math.sqrt(x * x + y * y + z * z);
    }

    private boolean isBase(int vertex, float highestBase) {
        return pieces.y(vertex) <= highestBase && !supported[pieces.welded[vertex]];
    }

    private void hangTheRest(boolean[] stands) {
        KdTree nearest = new KdTree();
        int[] hosts = new int[pieces.pieceOf.length];
        for (int vertex = 0; vertex < pieces.pieceOf.length; vertex++) {
            if (stands[pieces.pieceOf[vertex]]) {
                hosts[nearest.add(pieces.x(vertex), pieces.y(vertex), pieces.z(vertex))] = vertex;
            }
        }
        for (int piece = 0; piece < pieces.count; piece++) {
            if (!stands[piece]) {
                int[] vertices = pieces.verticesOf(piece);
                hang(vertices, hosts[closest(vertices, nearest)]);
            }
        }
    }

    private int closest(int[] vertices, KdTree nearest) {
        int closest = 0;
        float distance = Float.POSITIVE_INFINITY;
        for (int vertex : vertices) {
            int found = nearest.to(pieces.x(vertex), pieces.y(vertex), pieces.z(vertex), distance);
            closest = found < 0 ? closest : found;
            distance = found < 0 ? distance : nearest.distance();
        }
        return closest;
    }

    private void hang(int[] vertices, int host) {
        float length = rig.roots[4 * host + 3];
        Arrays.stream(vertices).forEach(vertex -> {
            System.arraycopy(rig.roots, 4 * host, rig.roots, 4 * vertex, 3);
            float along = length == 0 ? 1 : Math.min(1, arm(vertex) / length);
            write(vertex, rig.plantOf[host], length, along, rig.weights[4 * host + 3]);
        });
    }

    private void write(int vertex, int plant, float length, float along, float phase) {
        rig.roots[4 * vertex + 3] = length;
        Rig.set(rig.weights, vertex, 1 - CURL + CURL * along, CURL * along, 0, phase);
        rig.plantOf[vertex] = plant;
        rig.mayGo(REACH * arm(vertex));
    }
}
