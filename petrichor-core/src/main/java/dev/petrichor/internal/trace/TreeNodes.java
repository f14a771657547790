package dev.petrichor.internal.trace;

import java.util.Arrays;

/**
 * The nodes of a {@link MeshTree} while it is built. A node has up to four children and holds their boxes, so that a ray
 * tests all four with one trip to memory and no branch.
 */
final class TreeNodes {
    static final int CHILDREN = 4;

    /** A ray keeps four bits for each level in a long. */
    static final int MOST_LEVELS = Long.SIZE / CHILDREN;

    // A node is six floats for each child, then the place of each child or the complement of a leaf, then its parent's
    // place.
    static final int LINKS = 6 * CHILDREN;
    static final int PARENT = LINKS + CHILDREN;
    static final int COUNT = PARENT + 1;
    private static final int LENGTH = COUNT + 1;

    private int[] words;
    private int length;

    /** Takes about how many leaves there will be. */
    TreeNodes(int leaves) {
        words = new int[LENGTH * (1 + leaves / 2)];
    }

    /** Starts a node under another, or the root under 0, and returns its place. */
    int open(int parent) {
        words = length == words.length ? Arrays.copyOf(words, 2 * length) : words;
        int node = length;
        length += LENGTH;
        words[node + PARENT] = parent;
        return node;
    }

    /** Takes a number of at least 0 that the tree gives meaning. */
    void addLeaf(int node, int leaf, float[] box) {
        int at = add(node, ~leaf);
        // A ray that runs in a face of a flat box must still find it.
        for (int axis = 0; axis < 3; axis++) {
            words[at + axis] = Float.floatToRawIntBits(box[axis] - slack(box[axis]));
            words[at + 3 + axis] = Float.floatToRawIntBits(box[3 + axis] + slack(box[3 + axis]));
        }
    }

    // Not the least step, which from 0 is a subnormal number, and those are slow.
    private static float slack(float value) {
        return 2e-7f * Math.abs(value) + 1e-30f;
    }

    /** Adds a node that has all its children to its parent. */
    void close(int node) {
        int at = add(words[node + PARENT], node);
        for (int side = 0; side < 6; side++) {
            float farthest = Float.intBitsToFloat(words[node + side]);
            for (int child = 1; child < words[node + COUNT]; child++) {
                float value = Float.intBitsToFloat(words[node + 6 * child + side]);
                farthest = side < 3 ? Math.min(farthest, value) : Math.max(farthest, value);
            }
            words[at + side] = Float.floatToRawIntBits(farthest);
        }
    }

    /** Returns where the child's box goes. */
    private int add(int node, int link) {
        int child = words[node + COUNT]++;
        words[node + LINKS + child] = link;
        return node + 6 * child;
    }

    int[] words() {
        return Arrays.copyOf(words, length);
    }
}
