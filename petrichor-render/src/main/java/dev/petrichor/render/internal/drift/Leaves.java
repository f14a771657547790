package dev.petrichor.render.internal.drift;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds small, tilted surfaces that are joined to no others, such as a hedge's modelled leaves. A cap on one would be a shard. */
final class Leaves {
    private static final double LARGEST_SQUARE_METRES = 0.06;
    // 12 degrees. The top of a post or a paving stone is more level.
    private static final double MOST_UP = 0.978;

    private Leaves() {}

    /** Returns the other faces. */
    static List<Face> removedFrom(List<Face> faces) {
        int[] patches = patchesOf(faces);
        double[] plan = new double[faces.size()];
        double[] area = new double[faces.size()];
        for (int i = 0; i < faces.size(); i++) {
            double fromAbove = 0.5 * Math.abs(faces.get(i).area());
            plan[root(patches, i)] += fromAbove;
            area[root(patches, i)] += fromAbove / faces.get(i).up();
        }
        List<Face> kept = new ArrayList<>();
        for (int i = 0; i < faces.size(); i++) {
            int patch = root(patches, i);
            if (area[patch] > LARGEST_SQUARE_METRES || plan[patch] > MOST_UP * area[patch]) {
                kept.add(faces.get(i));
            }
        }
        return kept;
    }

    /** Returns a union-find forest of the faces that share a corner. */
    private static int[] patchesOf(List<Face> faces) {
        int[] parents = new int[faces.size()];
        Map<Long, Integer> firstAt = new HashMap<>();
        for (int i = 0; i < parents.length; i++) {
            parents[i] = i;
            for (int corner = 0; corner < 3; corner++) {
                Integer other = firstAt.putIfAbsent(faces.get(i).corner(corner).key(), i);
                if (other != null) {
                    parents[root(parents, i)] = root(parents, other);
                }
            }
        }
        return parents;
    }

    private static int root(int[] parents, int face) {
        int at = face;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
