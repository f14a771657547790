package dev.petrichor.render.internal.plant;

import dev.petrichor.internal.Curves;
import dev.petrichor.render.internal.plant.Trunks.Trunk;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Weights for trunk and branches are smooth functions of place, so parts that touch go on touching. A small flat piece
 * is a leaf, and turns about the point where it comes closest to the wood.
 */
final class TreeRigger {
    private static final float LARGEST_LEAF = 0.45f;
    // The mean of |cos| between a piece's faces and its first: 1 for a sheet, and 2/3 at most for a tube.
    private static final float FLAT = 0.78f;
    // Wood is sampled along its edges at this share of the tree's height, and more thinly if it would pass this many.
    private static final float SAMPLE_SPACING = 0.004f;
    private static final int MOST_SAMPLES = 500_000;
    private static final int MOST_STALK_TRIALS = 8;

    private final MeshPieces pieces;
    private final Trunks trunks;
    private final Rig rig;
    private final KdTree wood = new KdTree();
    private final float[] scratch = new float[4];

    /** For each sample of the wood: the two ends of its edge, and how far it lies from the first, in 65,536ths. */
    private int[] samples = new int[3 * 64];

    TreeRigger(MeshPieces pieces) {
        this.pieces = pieces;
        trunks = new Trunks(pieces);
        rig = new Rig(pieces.pieceOf.length, true);
    }

    Rig rig() {
        for (Trunk trunk : trunks.all) {
            rig.addPlant(trunk.x, trunk.y, trunk.z, trunk.height);
            // What Sway.glsl can add up to in a gale with a blast on top.
            rig.mayGo(0.8f * trunk.height + 0.7f * trunk.radius);
        }
        for (int vertex = 0; vertex < pieces.pieceOf.length; vertex++) {
            rig.plantOf[vertex] = trunks.numberOf(pieces.pieceOf[vertex]);
            Trunk trunk = trunkOf(vertex);
            Rig.set(rig.roots, vertex, trunk.x, trunk.y, trunk.z, trunk.height);
            weigh(trunk, pieces.x(vertex), pieces.y(vertex), pieces.z(vertex), rig.weights, vertex);
        }
        boolean[] isLeaf = findLeaves();
        boolean leafy = IntStream.range(0, pieces.count).anyMatch(piece -> isLeaf[piece]);
        for (int corner = 0; leafy && corner < pieces.triangles.length; corner++) {
            if (!isLeaf[pieces.pieceOf[pieces.triangles[corner]]]) {
                sample(pieces.triangles[corner], pieces.edgeEnd(corner));
            }
        }
        for (int piece = 0; piece < pieces.count; piece++) {
            if (isLeaf[piece]) {
                attach(piece);
            }
        }
        return rig;
    }

    private Trunk trunkOf(int vertex) {
        return trunks.all.get(rig.plantOf[vertex]);
    }

    private static void weigh(Trunk trunk, float x, float y, float z, float[] out, int index) {
        double up = Curves.clamp((y - trunk.y) / trunk.height);
        // A bare pole has a radius too, but no branches.
        double spread = Math.max(trunk.radius, 0.25 * trunk.height);
        double outX = (x - trunk.x) / spread;
        double outZ = (z - trunk.z) / spread;
        double outward = Math.min(1, outX * outX + outZ * outZ);
        double branch = outward * Curves.smooth(Curves.ramp(0, 0.3, up));
        double phase = 2 * StrictMath.atan2(outZ, outX) + 5 * up;
        Rig.set(
                out,
                index,
                (float) (up * up),
                (float) (branch * StrictMath.cos(phase)),
                (float) (branch * StrictMath.sin(phase)),
                0);
    }

    private boolean[] findLeaves() {
        float[] firstNormals = new float[4 * pieces.count];
        float[] facing = new float[pieces.count];
        float[] area = new float[pieces.count];
        for (int i = 0; i < pieces.triangles.length; i += 3) {
            int piece = pieces.pieceOf[pieces.triangles[i]];
            float[] n = normal(pieces.triangles[i], pieces.triangles[i + 1], pieces.triangles[i + 2]);
            float size = MeshPieces.length(n[0], n[1], n[2]);
            if (area[piece] == 0 && size > 0) {
                Rig.set(firstNormals, piece, n[0] / size, n[1] / size, n[2] / size, 0);
            }
            int at = 4 * piece;
            facing[piece] +=
                    Math.abs(n[0] * firstNormals[at] + n[1] * firstNormals[at + 1] + n[2] * firstNormals[at + 2]);
            area[piece] += size;
        }
        boolean[] isLeaf = new boolean[pieces.count];
        for (int piece = 0; piece < pieces.count; piece++) {
            int foot = pieces.foot[piece];
            Trunk trunk = trunkOf(foot);
            isLeaf[piece] = facing[piece] > FLAT * area[piece]
                    && pieces.y(foot) > trunk.y
                    && sizeOf(piece) < LARGEST_LEAF * trunk.height;
        }
        return isLeaf;
    }

    private float[] normal(int a, int b, int c) {
        float ux = pieces.x(b) - pieces.x(a);
        float uy = pieces.y(b) - pieces.y(a);
        float uz = pieces.z(b) - pieces.z(a);
        float vx = pieces.x(c) - pieces.x(a);
        float vy = pieces.y(c) - pieces.y(a);
        float vz = pieces.z(c) - pieces.z(a);
        Rig.set(scratch, 0, uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx, 0);
        return scratch;
    }

    private float sizeOf(int piece) {
        float size = 0;
        for (int vertex : pieces.verticesOf(piece)) {
            size = Math.max(size, pieces.distance(vertex, pieces.foot[piece]));
        }
        return size;
    }

    private void sample(int a, int b) {
        // Wood is closed, so the neighbouring triangle has the same edge the other way round.
        if (pieces.welded[a] > pieces.welded[b]) {
            return;
        }
        int most = 1 + 2 * MOST_SAMPLES / pieces.triangles.length;
        int steps = (int) Math.min(
                Math.min(most, 1 / SAMPLE_SPACING), 1 + pieces.distance(a, b) / (SAMPLE_SPACING * trunkOf(a).height));
        for (int step = 0; step <= steps; step++) {
            float t = step / (float) steps;
            int at = 3 * wood.add(between(a, b, t, 0), between(a, b, t, 1), between(a, b, t, 2));
            samples = at == samples.length ? Arrays.copyOf(samples, 2 * at) : samples;
            samples[at] = a;
            samples[at + 1] = b;
            samples[at + 2] = Math.round(t * 65_536);
        }
    }

    private float between(int a, int b, float t, int axis) {
        return (float) Curves.lerp(pieces.positions[3 * a + axis], pieces.positions[3 * b + axis], t);
    }

    private void attach(int piece) {
        int[] vertices = pieces.verticesOf(piece);
        float size = sizeOf(piece);
        float[] stalk = new float[3];
        int sample = findStalk(vertices, size, stalk);
        Trunk trunk = trunkOf(vertices[0]);
        float[] error = new float[3];
        if (sample >= 0) {
            // A long face stays straight between its corners where the smooth weights curve, and the leaf must too.
            weigh(trunk, stalk[0], stalk[1], stalk[2], scratch, 0);
            for (int i = 0; i < 3; i++) {
                float atA = rig.weights[4 * samples[3 * sample] + i];
                float atB = rig.weights[4 * samples[3 * sample + 1] + i];
                error[i] = (float) Curves.lerp(atA, atB, samples[3 * sample + 2] / 65_536.0) - scratch[i];
            }
        }
        for (int vertex : vertices) {
            for (int i = 0; i < 3; i++) {
                rig.weights[4 * vertex + i] += error[i];
                rig.leaves[4 * vertex + i] = pieces.positions[3 * vertex + i] - stalk[i];
            }
            rig.weights[4 * vertex + 3] = MeshPieces.phase(piece);
            rig.leaves[4 * vertex + 3] = size;
        }
    }

    /** Tries corners and the points between them. Returns the nearest sample of wood, or -1 if none is near. */
    private int findStalk(int[] vertices, float size, float[] stalk) {
        Trunk trunk = trunkOf(vertices[0]);
        int inmost = vertices[0];
        for (int vertex : vertices) {
            inmost = fromCentre(trunk, vertex) < fromCentre(trunk, inmost) ? vertex : inmost;
        }
        System.arraycopy(pieces.positions, 3 * inmost, stalk, 0, 3);
        int best = -1;
        float distance = 3 * size;
        for (int i = 0; i < vertices.length; i++) {
            int partners = vertices.length > MOST_STALK_TRIALS ? i + 1 : vertices.length;
            for (int j = i; j < partners; j++) {
                float x = between(vertices[i], vertices[j], 0.5f, 0);
                float y = between(vertices[i], vertices[j], 0.5f, 1);
                float z = between(vertices[i], vertices[j], 0.5f, 2);
                int found = wood.to(x, y, z, distance);
                if (found >= 0) {
                    best = found;
                    distance = wood.distance();
                    System.arraycopy(new float[] {x, y, z}, 0, stalk, 0, 3);
                }
            }
        }
        return best;
    }

    private float fromCentre(Trunk trunk, int vertex) {
        float up = pieces.y(vertex) - trunk.y - trunk.height / 2;
        return MeshPieces.length(pieces.x(vertex) - trunk.x, up, pieces.z(vertex) - trunk.z);
    }
}
