package dev.petrichor.internal.trace;

import dev.petrichor.shelter.geometry.TriangleSink;

/**
 * A bounding volume hierarchy over one mesh, in the mesh's own space. It is immutable. A ray
 * needs no stack: it keeps the children that it has yet to visit as bits, and climbs back by the parents.
 */
abstract class MeshTree implements Obstacles {
    // Triangles overlap by this share of their size, so that no ray slips between two.
    private static final double OVERLAP = 1e-9;

    /** As {@link TreeNodes} lays them out. */
    private final int[] words;

    MeshTree(TreeNodes nodes) {
        words = nodes.words();
    }

    abstract double castLeaf(
            int leaf,
            RayQuery query,
            double x,
            double y,
            double z,
            double alongX,
            double alongY,
            double alongZ,
            double far);

    abstract void gatherLeaf(int leaf, TriangleSink sink);

    @Override
    public final double cast(
            RayQuery query, double x, double y, double z, double alongX, double alongY, double alongZ, double far) {
        double perX = Slabs.inverse(alongX);
        double perY = Slabs.inverse(alongY);
        double perZ = Slabs.inverse(alongZ);
        int nearX = perX < 0 ? 3 : 0;
        int nearY = perY < 0 ? 4 : 1;
        int nearZ = perZ < 0 ? 5 : 2;
        double answer = query.nothing();
        double left = far;
        long waiting = 0;
        int node = 0;
        while (node >= 0) {
            int missed = 0;
            for (int child = 0; child < TreeNodes.CHILDREN; child++) {
                int at = node + 6 * child;
                missed |= Slabs.misses(
                                (side(at + nearX) - x) * perX,
                                (side(at + nearY) - y) * perY,
                                (side(at + nearZ) - z) * perZ,
                                (side(at + 3 - nearX) - x) * perX,
                                (side(at + 5 - nearY) - y) * perY,
                                (side(at + 7 - nearZ) - z) * perZ,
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
                    answer = query.combine(answer, castLeaf(~link, query, x, y, z, alongX, alongY, alongZ, left));
                    left = query.remaining(answer, left);
                }
            }
            node = link;
        }
        return answer;
    }

    private float side(int at) {
        return Float.intBitsToFloat(words[at]);
    }

    @Override
    public final void gather(TriangleSink sink) {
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

    /**
     * Returns the t at which a ray from the origin meets a triangle from either side, or a negative number (Möller and
     * Trumbore 1997). It takes one corner, and the two edges from there.
     */
    static double meet(
            double ax,
            double ay,
            double az,
            double abX,
            double abY,
            double abZ,
            double acX,
            double acY,
            double acZ,
            double alongX,
            double alongY,
            double alongZ) {
        double px = alongY * acZ - alongZ * acY;
        double py = alongZ * acX - alongX * acZ;
        double pz = alongX * acY - alongY * acX;
        double inverse = -1 / (abX * px + abY * py + abZ * pz);
        double u = (ax * px + ay * py + az * pz) * inverse;
        // Also false for the NaN of a ray in the triangle's plane.
        if (!(u >= -OVERLAP && u <= 1 + OVERLAP)) {
            return -1;
        }
        double qx = ay * abZ - az * abY;
        double qy = az * abX - ax * abZ;
        double qz = ax * abY - ay * abX;
        double v = (alongX * qx + alongY * qy + alongZ * qz) * inverse;
        return v >= -OVERLAP && u + v <= 1 + OVERLAP ? (acX * qx + acY * qy + acZ * qz) * inverse : -1;
    }
}
