package dev.petrichor.internal.trace;

import dev.petrichor.internal.trace.PlacementNode.Leaf;
import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Joins meshes that lie all over each other, as those of a level that is split by material do. Apart, each would send
 * every ray down a tree of its own.
 */
final class Clusters {
    // Removing one member indexes the others again, so this bounds the cost of an edit.
    private static final int MOST_TRIANGLES = 300_000;

    // A member's vertices are rounded in the space of the whole, so none may be much smaller than that.
    private static final double SMALLEST_SHARE = 1 / 64.0;

    private static final double LEAST_OVERLAP = 2;

    private Clusters() {}

    /**
     * Returns leaves that hold the same meshes as some leaves of one each.
     *
     * @param others the rest of the level. A mesh that is placed more than once is never copied into a cluster.
     */
    static List<Leaf> of(List<Leaf> added, List<Leaf> others) {
        Map<TriangleMesh, Integer> uses = new HashMap<>();
        for (List<Leaf> leaves : List.of(added, others)) {
            leaves.forEach(leaf -> leaf.meshes.forEach(mesh -> uses.merge(mesh.source(), 1, Integer::sum)));
        }
        List<Leaf> joined = new ArrayList<>();
        List<Leaf> candidates = new ArrayList<>();
        for (Leaf leaf : added) {
            TriangleMesh source = leaf.meshes.get(0).source();
            boolean alone = uses.getOrDefault(source, 0) == 1 && source.grid() == null;
            (alone ? candidates : joined).add(leaf);
        }
        join(candidates, joined);
        return joined;
    }

    private static void join(List<Leaf> leaves, List<Leaf> out) {
        if (leaves.size() < 3) {
            out.addAll(leaves);
            return;
        }
        double[] whole = PlacementNode.boxAround(leaves);
        List<TriangleMesh> large = new ArrayList<>();
        List<Leaf> small = new ArrayList<>();
        double area = 0;
        long triangles = 0;
        for (Leaf leaf : leaves) {
            if (longestSide(leaf.box) >= SMALLEST_SHARE * longestSide(whole)) {
                large.addAll(leaf.meshes);
                area += footprint(leaf.box);
                triangles += leaf.meshes.get(0).triangleCount();
            } else {
                small.add(leaf);
            }
        }
        if (large.size() > 1 && area >= LEAST_OVERLAP * footprint(whole) && triangles <= MOST_TRIANGLES) {
            out.add(new Leaf(large));
            join(small, out);
        } else {
            PlacementNode.sortAlongWidestAxis(leaves);
            join(leaves.subList(0, leaves.size() / 2), out);
            join(leaves.subList(leaves.size() / 2, leaves.size()), out);
        }
    }

    private static double longestSide(double[] box) {
        return Math.max(box[3] - box[0], Math.max(box[4] - box[1], box[5] - box[2]));
    }

    private static double footprint(double[] box) {
        return (box[3] - box[0]) * (box[5] - box[2]);
    }
}
