package dev.petrichor.render.internal.plant;

import java.util.Arrays;

/** What each vertex of a plant needs in order to sway: the attributes of {@code Sway.glsl}, four floats each. */
final class Rig {
    /** Where the vertex's stem or trunk leaves the ground, and how long that is. */
    final float[] roots;

    /**
     * The vertex's share of the bend; for grass its share of the curl and for a tree its branch's weight times the
     * cosine of that branch's phase; for grass a second phase and for a tree the same times the sine; and the phase of its blade or leaf, in turns.
     */
    final float[] weights;

    /** The way from a leaf's stalk to the vertex, and the leaf's size. Grass has none. */
    final float[] leaves;

    /** For each vertex, the number of the plant that it belongs to. */
    final int[] plantOf;

    private float[] plants = new float[4];
    private int plantCount;
    private float reach;

    Rig(int vertices, boolean hasLeaves) {
        roots = new float[4 * vertices];
        weights = new float[4 * vertices];
        leaves = new float[hasLeaves ? 4 * vertices : 0];
        plantOf = new int[vertices];
    }

    /** Rigs blades or cards, one or a whole meadow. The positions are finite, with Y up. */
    static Rig ofGrass(float[] positions, int[] triangles) {
        return new GrassRigger(new MeshPieces(positions, triangles)).rig();
    }

    /** Rigs a tree or a bush, or a stand of them if the mesh is far wider than any is tall. */
    static Rig ofTree(float[] positions, int[] triangles) {
        return new TreeRigger(new MeshPieces(positions, triangles)).rig();
    }

    /** Returns the root and the height of each plant: four floats. */
    float[] plants() {
        return Arrays.copyOf(plants, 4 * plantCount);
    }

    /** Returns the farthest that any vertex can go from its place. */
    float reach() {
        return reach;
    }

    /** Replaces a vertex's weights with painted ones, each from 0 to 1. Grass uses the first and the last. */
    void paint(int vertex, float bend, float branch, float flutter, float phase) {
        int at = 4 * vertex;
        if (leaves.length == 0) {
            // The blade's own phase is kept beside the painted one, which is often the same all over.
            set(weights, vertex, bend, 0, weights[at + 3], phase);
            return;
        }
        double angle = 2 * Math.PI * phase;
        set(weights, vertex, bend, branch * (float) Math.cos(angle), branch * (float) Math.sin(angle), phase);
        // As the tip of a leaf that is a fiftieth of the tree's height.
        float arm = flutter * roots[at + 3] / 50;
        set(leaves, vertex, 0.6f * arm, 0.53f * arm, 0.6f * arm, 0);
    }

    int addPlant(float x, float y, float z, float height) {
        if (plants.length == 4 * plantCount) {
            plants = Arrays.copyOf(plants, 2 * plants.length);
        }
        set(plants, plantCount, x, y, z, height);
        return plantCount++;
    }

    void mayGo(float distance) {
        reach = Math.max(reach, distance);
    }

    static void set(float[] values, int index, float x, float y, float z, float w) {
        values[4 * index] = x;
        values[4 * index + 1] = y;
        values[4 * index + 2] = z;
        values[4 * index + 3] = w;
    }
}
