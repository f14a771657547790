package dev.petrichor.internal.trace;

import dev.petrichor.shelter.geometry.TriangleSink;

/**
 * A bounding volume hierarchy over one mesh, in the mesh's own space. It is immutable. A ray
 * needs no stack: it keeps the children that it has yet to visit as bits, and climbs back by the parents.
 */
abstract class MeshTree {

    /** As {@link TreeNodes} lays them out. */
    private final int[] words;

    MeshTree(TreeNodes nodes) {
        words = nodes.words();
    }

    abstract double castLeaf(int leaf, Ray ray, double far);

    abstract void gatherLeaf(int leaf, TriangleSink sink);

    final double cast(Ray ray, double far) {
        int nearX = ray.perX < 0 ? 3 : 0;
        int nearY = ray.perY < 0 ? 4 : 1;
        int nearZ = ray.perZ < 0 ? 5 : 2;
        double answer = ray.query.nothing();
        double left = far;
        long waiting = 0;
        int node = 0;
        while (node >= 0) {
            int missed = 0;
            for (int child = 0; child < TreeNodes.CHILDREN; child++) {
                int at = node + 6 * child;
                missed |= Ray.misses(
                                (side(at + nearX) - ray.x) * ray.perX,
                                (side(at + nearY) - ray.y) * ray.perY,
                                (side(at + nearZ) - ray.z) * ray.perZ,
                                (side(at + 3 - nearX) - ray.x) * ray.perX,
                                (side(at + 5 - nearY) - ray.y) * ray.perY,
                                (side(at + 7 - nearZ) - ray.z) * ray.perZ,
                                left)
                        << child;
            }
            waiting = (waiting << TreeNodes.CHILDREN) | (~missed & ((1 << words[node + TreeNodes.COUNT]) - 1));
            int link = -1;
            while (link < 0 && waiting != 0 && left >= 0) {
                while ((waiting & ((1 << TreeNodes.CHILDREN) - 1)) == 0) {
                    waiting >>>= TreeNodes.CHILDREN;
                    node = words[node + TreeNodes.PARENT];
                }
                link = words[node + TreeNodes.LINKS + Long.numberOfTrailingZeros(waiting)];
                waiting &= waiting - 1;
                if (link < 0) {
                    answer = ray.query.combine(answer, castLeaf(~link, ray, left));
                    left = ray.query.remaining(answer, left);
                }
            }
            node = link;
        }
        return answer;
    }

    private float side(int at) {
        return Float.intBitsToFloat(words[at]);
    }

    final void gather(TriangleSink sink) {
        gather(0, sink);
    }

    private void gather(int node, TriangleSink sink) {
        for (int child = 0; child < words[node + TreeNodes.COUNT]; child++) {
            int at = node + 6 * child;
            int link = words[node + TreeNodes.LINKS + child];
            if (!sink.wantsBox(side(at), side(at + 1), side(at + 2), side(at + 3), side(at + 4), side(at + 5))) {
                continue;
            }
            if (link < 0) {
                gatherLeaf(~link, sink);
            } else {
                gather(link, sink);
            }
        }
    }
}
