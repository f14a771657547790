package dev.petrichor.internal.trace;

import java.util.Arrays;

/**
 * Builds the nodes of an {@link IndexedTree}, by the surface area heuristic over bins (Wald 2007). Large runs are judged by
 * a sample of their triangles, and small ones are halved, since the game waits for this.
 */
final class TriangleSorter {
    static final int LEAF_BITS = 2;
    static final int LEAF = 4;
    private static final int BINS = 8;
    private static final int MOST_JUDGED = 64;
    private static final int FEWEST_JUDGED = 17;

    private final TreeNodes nodes;
    private final float[] boxes;
    private final int[] order;
    private final float[] centres = new float[6];
    private final float[] box = new float[6];
    private final float[] binBoxes = new float[6 * BINS];
    private final int[] binCounts = new int[BINS];
    private final double[] costsAbove = new double[BINS];
    private int axis;
    private float border;

    TriangleSorter(float[] positions, int[] indices, TreeNodes nodes) {
        this.nodes = nodes;
        order = new int[indices.length / 3];
        boxes = new float[6 * order.length];
        for (int triangle = 0; triangle < order.length; triangle++) {
            order[triangle] = triangle;
            for (int along = 0; along < 3; along++) {
                float a = positions[3 * indices[3 * triangle] + along];
                float b = positions[3 * indices[3 * triangle + 1] + along];
                float c = positions[3 * indices[3 * triangle + 2] + along];
                boxes[6 * triangle + along] = Math.min(a, Math.min(b, c));
                boxes[6 * triangle + 3 + along] = Math.max(a, Math.max(b, c));
            }
        }
    }

    /** Returns the triangles in the order of the leaves. */
    int[] sort() {
        fill(nodes.open(0), 0, order.length, 1);
        return order;
    }

    /** Cuts a run in two twice over, for a node's four children. */
    private void fill(int node, int first, int end, int level) {
        int middle = cut(first, end, level);
        for (int half = 0; half < 2; half++) {
            int from = half == 0 ? first : middle;
            int to = half == 0 ? middle : end;
            int quarter = cut(from, to, level);
            add(node, from, quarter, level);
            add(node, quarter, to, level);
        }
    }

    /** Returns where the second part starts, which for a leaf is its end. */
    private int cut(int first, int end, int level) {
        if (end - first <= LEAF) {
            return end;
        }
        chooseBorder(first, end);
        int middle = partition(first, end);
        // Where only even cuts can still reach the leaves within the levels that there are, they are even.
        boolean deep = end - first > 1L << (2 * (TreeNodes.MOST_LEVELS - level));
        return deep || middle == first || middle == end ? (first + end) >>> 1 : middle;
    }

    private void add(int parent, int first, int end, int level) {
        if (end - first > LEAF) {
            int node = nodes.open(parent);
            fill(node, first, end, level + 1);
            nodes.close(node);
        } else if (end > first) {
            empty(box, 0);
            for (int i = first; i < end; i++) {
                include(box, 0, boxes, 6 * order[i]);
            }
            nodes.addLeaf(parent, (first << LEAF_BITS) | (end - first - 1), box);
        }
    }

    private float centre(int triangle, int along) {
        return 0.5f * boxes[6 * triangle + along] + 0.5f * boxes[6 * triangle + 3 + along];
    }

    private void chooseBorder(int first, int end) {
        int stride = 1 + (end - first) / MOST_JUDGED;
        empty(centres, 0);
        for (int i = first; i < end; i += stride) {
            for (int along = 0; along < 3; along++) {
                float centre = centre(order[i], along);
                centres[along] = Math.min(centres[along], centre);
                centres[3 + along] = Math.max(centres[3 + along], centre);
            }
        }
        axis = 0;
        for (int along = 1; along < 3; along++) {
            axis = spread(along) > spread(axis) ? along : axis;
        }
        border = centres[axis] + spread(axis) / 2;
        if (end - first >= FEWEST_JUDGED && spread(axis) > 0) {
            fillBins(first, end, stride);
            border = centres[axis] + spread(axis) * cheapestBin() / BINS;
        }
    }

    private float spread(int along) {
        return centres[3 + along] - centres[along];
    }

    private void fillBins(int first, int end, int stride) {
        Arrays.fill(binCounts, 0);
        for (int bin = 0; bin < BINS; bin++) {
            empty(binBoxes, 6 * bin);
        }
        float scale = BINS / spread(axis);
        for (int i = first; i < end; i += stride) {
            int bin = Math.min(BINS - 1, (int) ((centre(order[i], axis) - centres[axis]) * scale));
            binCounts[bin]++;
            include(binBoxes, 6 * bin, boxes, 6 * order[i]);
        }
    }

    /** Returns the first bin of the upper half. */
    private int cheapestBin() {
        empty(box, 0);
        int count = 0;
        for (int bin = BINS - 1; bin > 0; bin--) {
            include(box, 0, binBoxes, 6 * bin);
            count += binCounts[bin];
            costsAbove[bin] = count * area();
        }
        empty(box, 0);
        count = 0;
        int best = BINS / 2;
        double least = Double.POSITIVE_INFINITY;
        for (int bin = 1; bin < BINS; bin++) {
            include(box, 0, binBoxes, 6 * (bin - 1));
            count += binCounts[bin - 1];
            double cost = count * area() + costsAbove[bin];
            if (cost < least) {
                least = cost;
                best = bin;
            }
        }
        return best;
    }

    private double area() {
        double x = (double) box[3] - box[0];
        double y = (double) box[4] - box[1];
        double z = (double) box[5] - box[2];
        return x * y + y * z + z * x;
    }

    /** Puts the upper half first: a ray from the sky then finds its surface early, and a ray to the sky a roof. */
    private int partition(int first, int end) {
        int middle = first;
        for (int i = first; i < end; i++) {
            int triangle = order[i];
            order[i] = order[middle];
            order[middle] = triangle;
            // The sign bit, since no branch here could be predicted.
            middle += Float.floatToRawIntBits(border - centre(triangle, axis)) >>> 31;
        }
        return middle;
    }

    private static void empty(float[] box, int at) {
        for (int along = 0; along < 3; along++) {
            box[at + along] = Float.POSITIVE_INFINITY;
            box[at + 3 + along] = Float.NEGATIVE_INFINITY;
        }
    }

    private static void include(float[] box, int at, float[] other, int from) {
        for (int along = 0; along < 3; along++) {
            box[at + along] = Math.min(box[at + along], other[from + along]);
            box[at + 3 + along] = Math.max(box[at + 3 + along], other[from + 3 + along]);
        }
    }
}
