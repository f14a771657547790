package dev.petrichor.internal.trace;

import dev.petrichor.internal.Affine;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.geometry.TriangleSink;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** A node of a {@code PlacementTree}. It is immutable, and equal only to itself. */
abstract sealed class PlacementNode {
    final double[] box;

    /** The number of leaves under it. */
    final int size;

    private PlacementNode(double[] box, int size) {
        this.box = box;
        this.size = size;
    }

    abstract void gatherWithin(TriangleSink sink);

    abstract void addLeavesTo(List<Leaf> all);

    final void gather(TriangleSink sink) {
        if (sink.wantsBox(box[0], box[1], box[2], box[3], box[4], box[5])) {
            gatherWithin(sink);
        }
    }

    /** Returns the box around a mesh in doubles, since floats would round that of a small one far from the origin. */
    static double[] boxOf(TriangleMesh mesh) {
        Bounds own = mesh.source().bounds();
        double[] box = {own.minX(), own.minY(), own.minZ(), own.maxX(), own.maxY(), own.maxZ()};
        Affine.boxAround(mesh.transform(), box, box);
        for (int axis = 0; axis < 3; axis++) {
            double slack = 1e-6 * (box[3 + axis] - box[axis]) + 64 * Math.ulp(box[axis]);
            box[axis] -= slack;
            box[3 + axis] += slack;
        }
        return box;
    }

    static double[] boxAround(List<? extends PlacementNode> nodes) {
        double[] box = nodes.get(0).box.clone();
        for (PlacementNode node : nodes) {
            include(box, node.box);
        }
        return box;
    }

    private static double[] include(double[] box, double[] other) {
        for (int axis = 0; axis < 3; axis++) {
            box[axis] = Math.min(box[axis], other[axis]);
            box[3 + axis] = Math.max(box[3 + axis], other[3 + axis]);
        }
        return box;
    }

    /** Sorts by their middles, the greatest first, along the axis on which a sample of those spreads most. */
    static void sortAlongWidestAxis(List<Leaf> leaves) {
        int widest = 0;
        double most = -1;
        for (int axis = 0; axis < 3; axis++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < leaves.size(); i += 1 + leaves.size() / 64) {
                double middle = leaves.get(i).box[axis] + leaves.get(i).box[3 + axis];
                low = Math.min(low, middle);
                high = Math.max(high, middle);
            }
            if (high - low > most) {
                most = high - low;
                widest = axis;
            }
        }
        int axis = widest;
        leaves.sort(Comparator.comparingDouble(leaf -> -leaf.box[axis] - leaf.box[3 + axis]));
    }

    /** One mesh in one place, or one of the {@code Clusters}. */
    static final class Leaf extends PlacementNode {
        // All the maps and moving shelters that hold a mesh share its tree. A tree must not refer to its key.
        private static final Map<TriangleMesh, MeshTree> BUILT = Collections.synchronizedMap(new WeakHashMap<>());

        final List<TriangleMesh> meshes;
        private final double[] toWorld;
        private final double[] toMesh = new double[Affine.LENGTH];

        // A cluster needs a tree of its own, and so does a mesh whose scale of 0 leaves its transform no inverse.
        private final boolean shared;

        // Set before the level that holds it is handed to anyone.
        private @Nullable MeshTree tree;

        Leaf(List<TriangleMesh> meshes) {
            super(
                    meshes.stream()
                            .map(PlacementNode::boxOf)
                            .reduce(PlacementNode::include)
                            .orElseThrow(),
                    1);
            this.meshes = List.copyOf(meshes);
            double[] transform = meshes.get(0).transform();
            shared = meshes.size() == 1 && Affine.invert(transform, toMesh) != null;
            toWorld = shared ? transform : Affine.IDENTITY.clone();
            if (!shared) {
                for (int axis = 0; axis < 3; axis++) {
                    toWorld[4 * axis + 3] = (box[axis] + box[3 + axis]) / 2;
                }
                Affine.invert(toWorld, toMesh);
            }
        }

        boolean isIndexed() {
            return tree != null;
        }

        /** Returns what leaves with the same tree have in common. */
        Object treeKey() {
            return shared ? meshes.get(0).source() : this;
        }

        /** Returns the tree of a mesh that is not placed and has triangles. */
        private static MeshTree treeOf(TriangleMesh mesh) {
            MeshTree tree = BUILT.get(mesh);
            if (tree == null) {
                HeightGrid grid = mesh.grid();
                tree = grid == null ? IndexedTree.build(mesh) : GridTree.build(grid);
                BUILT.put(mesh, tree);
            }
            return tree;
        }

        void index() {
            tree = shared
                    ? treeOf(meshes.get(0).source())
                    : IndexedTree.build(IndexedTree.merged(meshes, toWorld[3], toWorld[7], toWorld[11]));
        }

        double cast(Ray ray, double far) {
            return Objects.requireNonNull(tree).cast(ray.transformed(toMesh), far);
        }

        @Override
        void gatherWithin(TriangleSink sink) {
            sink.pushTransform(toWorld);
            Objects.requireNonNull(tree).gather(sink);
            sink.popTransform();
        }

        @Override
        void addLeavesTo(List<Leaf> all) {
            all.add(this);
        }
    }

    /** Two subtrees. */
    static final class Branch extends PlacementNode {
        final PlacementNode first;
        final PlacementNode second;

        Branch(PlacementNode first, PlacementNode second) {
            super(include(first.box.clone(), second.box), first.size + second.size);
            this.first = first;
            this.second = second;
        }

        @Override
        void gatherWithin(TriangleSink sink) {
            first.gather(sink);
            second.gather(sink);
        }

        @Override
        void addLeavesTo(List<Leaf> all) {
            first.addLeavesTo(all);
            second.addLeavesTo(all);
        }
    }
}
