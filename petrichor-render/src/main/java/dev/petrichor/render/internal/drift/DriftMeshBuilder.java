package dev.petrichor.render.internal.drift;

import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Joins the triangles of snow on one source into a mesh. The source's seams stay, or a light map would smear across them. */
final class DriftMeshBuilder {
    private record Corner(Face face, DriftVertex vertex) {}

    private record Key(int island, long point) {}

    private final TriangleMesh source;
    private final int[] ofSource;
    private final List<Corner> corners = new ArrayList<>();
    /** For a vertex of the source, another that is joined to it by triangles. A chain ends at the one that names the island. */
    private final Map<Integer, Integer> joined = new HashMap<>();

    DriftMeshBuilder(TriangleMesh source) {
        this.source = source;
        ofSource = source.indices();
    }

    void add(Face face, DriftVertex a, DriftVertex b, DriftVertex c) {
        corners.add(new Corner(face, a));
        corners.add(new Corner(face, b));
        corners.add(new Corner(face, c));
        int island = islandOf(ofSource[face.first()]);
        for (int n = 1; n < 3; n++) {
            int other = islandOf(ofSource[face.first() + n]);
            if (other != island) {
                joined.put(other, island);
            }
        }
    }

    private int islandOf(int vertex) {
        int at = vertex;
        for (Integer next = joined.get(at); next != null; next = joined.get(at)) {
            // Halving the chain keeps the next search short.
            int further = joined.getOrDefault(next, next);
            joined.put(at, further);
            at = further;
        }
        return at;
    }

    /** The mesh may stray from the triangles by about so many metres. */
    DriftMesh build(double[] toPlot, double metres) {
        Map<Key, Integer> numbers = new HashMap<>();
        List<Corner> welded = new ArrayList<>();
        int[] indices = new int[corners.size()];
        for (int i = 0; i < indices.length; i++) {
            Corner corner = corners.get(i);
            Key key = new Key(
                    islandOf(ofSource[corner.face.first()]),
                    corner.vertex.point().key());
            indices[i] = numberOf(key, corner, numbers, welded);
        }
        indices = Simplifier.simplify(verticesOf(welded), indices, metres);

        Map<Integer, Integer> renumbered = new HashMap<>();
        List<Corner> used = new ArrayList<>();
        for (int i = 0; i < indices.length; i++) {
            indices[i] = numberOf(indices[i], welded.get(indices[i]), renumbered, used);
        }
        List<Face> faces = new ArrayList<>();
        used.forEach(corner -> faces.add(corner.face));
        return new DriftMesh(source, toPlot, verticesOf(used), faces, indices);
    }

    private static <K> int numberOf(K key, Corner corner, Map<K, Integer> numbers, List<Corner> listed) {
        return numbers.computeIfAbsent(key, unknown -> {
            listed.add(corner);
            return listed.size() - 1;
        });
    }

    private static List<DriftVertex> verticesOf(List<Corner> corners) {
        List<DriftVertex> vertices = new ArrayList<>();
        corners.forEach(corner -> vertices.add(corner.vertex));
        return vertices;
    }
}
