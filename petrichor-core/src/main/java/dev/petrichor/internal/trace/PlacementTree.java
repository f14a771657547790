package dev.petrichor.internal.trace;

import dev.petrichor.internal.ParallelJobs;
import dev.petrichor.internal.trace.PlacementNode.Branch;
import dev.petrichor.internal.trace.PlacementNode.Leaf;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.geometry.TriangleSink;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Placed meshes in a tree of boxes. It is immutable. An edit shares all but one path with the original, so it costs about
 * the same in any size of world, and two relatives are compared by walking only where they differ.
 */
public final class PlacementTree implements Obstacles {
    public static final PlacementTree EMPTY = new PlacementTree(null);

    // A subtree is built again when one side holds more than this share of it, as in a scapegoat tree.
    private static final double MOST_LOPSIDED = 0.8;

    private final @Nullable PlacementNode root;

    private PlacementTree(@Nullable PlacementNode root) {
        this.root = root;
    }

    /**
     * Returns the level without some of its meshes and with some more. Meshes are told apart by identity.
     *
     * @param progress told the share of the new triangles that {@code threads} threads have begun to index
     */
    public PlacementTree edited(
            Collection<TriangleMesh> removed, Collection<TriangleMesh> added, int threads, DoubleConsumer progress) {
        List<Leaf> made = new ArrayList<>();
        PlacementNode next = root;
        for (TriangleMesh mesh : removed) {
            next = next == null || mesh.triangleCount() == 0
                    ? next
                    : without(next, mesh, PlacementNode.boxOf(mesh), made);
        }
        List<Leaf> leaves = new ArrayList<>();
        added.stream()
                .distinct()
                .filter(mesh -> mesh.triangleCount() > 0)
                .forEach(mesh -> leaves.add(new Leaf(List.of(mesh))));
        if (next != null && leaves.size() <= next.size / 4) {
            for (Leaf leaf : leaves) {
                next = with(next, leaf);
            }
            made.addAll(leaves);
        } else if (!leaves.isEmpty()) {
            List<Leaf> all = leavesOf(next);
            List<Leaf> joined = Clusters.of(leaves, all);
            made.addAll(joined);
            all.addAll(joined);
            next = balanced(all);
        }
        Map<Object, Leaf> oneOfEach = new LinkedHashMap<>();
        made.forEach(leaf -> oneOfEach.putIfAbsent(leaf.treeKey(), leaf));
        List<Leaf> jobs = List.copyOf(oneOfEach.values());
        ParallelJobs.run(threads, jobs.size(), () -> i -> jobs.get(i).index(), progress);
        made.stream().filter(leaf -> !leaf.isIndexed()).forEach(Leaf::index);
        return next == null ? EMPTY : next.equals(root) ? this : new PlacementTree(next);
    }

    private static List<Leaf> leavesOf(@Nullable PlacementNode node) {
        List<Leaf> leaves = new ArrayList<>();
        if (node != null) {
            node.addLeavesTo(leaves);
        }
        return leaves;
    }

    private static PlacementNode balanced(List<Leaf> leaves) {
        if (leaves.size() == 1) {
            return leaves.get(0);
        }
        PlacementNode.sortAlongWidestAxis(leaves);
        int half = leaves.size() / 2;
        return new Branch(balanced(leaves.subList(0, half)), balanced(leaves.subList(half, leaves.size())));
    }

    private static PlacementNode with(PlacementNode node, Leaf added) {
        if (!(node instanceof Branch branch)) {
            return new Branch(node, added);
        }
        return growth(branch.first.box, added.box) <= growth(branch.second.box, added.box)
                ? joined(with(branch.first, added), branch.second)
                : joined(branch.first, with(branch.second, added));
    }

    /** Returns by how much a box's sides would grow, and a little of its size, which settles a tie for the smaller. */
    private static double growth(double[] box, double[] added) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            sum += Math.max(0, box[axis] - added[axis]) + Math.max(0, added[3 + axis] - box[3 + axis]);
            sum += 1e-6 * (box[3 + axis] - box[axis]);
        }
        return sum;
    }

    private static PlacementNode joined(PlacementNode first, PlacementNode second) {
        Branch branch = new Branch(first, second);
        return Math.max(first.size, second.size) <= MOST_LOPSIDED * branch.size + 1
                ? branch
                : balanced(leavesOf(branch));
    }

    /** Returns the node itself if it does not hold the mesh, and null if it held nothing else. */
    private static @Nullable PlacementNode without(
            PlacementNode node, TriangleMesh mesh, double[] box, List<Leaf> made) {
        if (!(node instanceof Branch branch)) {
            return without((Leaf) node, mesh, made);
        }
        for (int axis = 0; axis < 3; axis++) {
            if (box[axis] < node.box[axis] || box[3 + axis] > node.box[3 + axis]) {
                return node;
            }
        }
        PlacementNode first = without(branch.first, mesh, box, made);
        if (!branch.first.equals(first)) {
            return first == null ? branch.second : joined(first, branch.second);
        }
        PlacementNode second = without(branch.second, mesh, box, made);
        return second == null ? branch.first : second.equals(branch.second) ? node : joined(branch.first, second);
    }

    private static @Nullable Leaf without(Leaf leaf, TriangleMesh mesh, List<Leaf> made) {
        if (!leaf.meshes.contains(mesh)) {
            return leaf;
        }
        made.remove(leaf);
        if (leaf.meshes.size() == 1) {
            return null;
        }
        made.add(new Leaf(
                leaf.meshes.stream().filter(other -> !other.equals(mesh)).toList()));
        return made.get(made.size() - 1);
    }

    /** Returns the box around each placement that only one of two levels has, or null if there are more than this. */
    public @Nullable List<double[]> changesSince(PlacementTree older, int most) {
        Set<TriangleMesh> changed = new HashSet<>();
        int leaves = 0;
        Set<PlacementNode> unmatched = new HashSet<>();
        PriorityQueue<PlacementNode> largestFirst = new PriorityQueue<>(Comparator.comparingInt(node -> -node.size));
        offer(older.root, unmatched, largestFirst);
        offer(root, unmatched, largestFirst);
        // A subtree that both have is offered twice before it is opened, because its parents are larger than it.
        while (!largestFirst.isEmpty() && leaves <= most) {
            PlacementNode node = largestFirst.remove();
            if (!unmatched.remove(node)) {
                continue;
            }
            if (node instanceof Branch branch) {
                offer(branch.first, unmatched, largestFirst);
                offer(branch.second, unmatched, largestFirst);
            } else {
                leaves++;
                // What two clusters both hold is no change.
                ((Leaf) node)
                        .meshes.stream().filter(mesh -> !changed.remove(mesh)).forEach(changed::add);
            }
        }
        return leaves <= most && changed.size() <= most
                ? changed.stream().map(PlacementNode::boxOf).collect(Collectors.toCollection(ArrayList::new))
                : null;
    }

    private static void offer(
            @Nullable PlacementNode node, Set<PlacementNode> unmatched, PriorityQueue<PlacementNode> queue) {
        if (node != null && !unmatched.remove(node)) {
            unmatched.add(node);
            queue.add(node);
        }
    }

    public boolean isEmpty() {
        return root == null;
    }

    /** Returns the box around all placements, which must not be changed, or null if there is none. */
    public double @Nullable [] box() {
        return root == null ? null : root.box;
    }

    /** Returns the meshes, in no particular order. */
    public List<TriangleMesh> meshes() {
        return leavesOf(root).stream().flatMap(leaf -> leaf.meshes.stream()).toList();
    }

    @Override
    public double cast(Ray ray, double far) {
        return root != null && ray.meets(root.box, far) ? cast(root, ray, far) : ray.query.nothing();
    }

    /** Takes a node whose box the ray meets. It calls itself only where the ray meets both children. */
    private static double cast(PlacementNode start, Ray ray, double far) {
        double answer = ray.query.nothing();
        double left = far;
        PlacementNode node = start;
        while (node instanceof Branch branch) {
            boolean first = ray.meets(branch.first.box, left);
            boolean second = ray.meets(branch.second.box, left);
            if (first && second) {
                answer = ray.query.combine(answer, cast(branch.first, ray, left));
                left = ray.query.remaining(answer, left);
            }
            if (left < 0 || !(first || second)) {
                return answer;
            }
            node = second ? branch.second : branch.first;
        }
        return ray.query.combine(answer, ((Leaf) node).cast(ray, left));
    }

    @Override
    public void gather(TriangleSink sink) {
        if (root != null) {
            root.gather(sink);
        }
    }
}
