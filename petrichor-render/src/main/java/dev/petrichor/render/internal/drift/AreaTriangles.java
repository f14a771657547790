package dev.petrichor.render.internal.drift;

import dev.petrichor.internal.trace.RayQuery;
import dev.petrichor.internal.trace.TransformingSink;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.geometry.Occluder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers a shelter's solid triangles that reach into a rectangle of the world, as one mesh. */
final class AreaTriangles extends TransformingSink {
    private record Vertex(float x, float y, float z) {}

    private final double[] area;
    private final boolean ofTerrain;
    // Triangles are joined at their corners, or the snow would have a seam along each.
    private final Map<Vertex, Integer> vertices = new LinkedHashMap<>();
    private final List<Integer> indices = new ArrayList<>();

    private AreaTriangles(double[] area, boolean ofTerrain) {
        this.area = area;
        this.ofTerrain = ofTerrain;
    }

    /**
     * Returns those of its terrain, or all the others.
     *
     * @param area the least X and Z, and then the greatest
     */
    static TriangleMesh of(Occluder shelter, double[] area, boolean ofTerrain) {
        AreaTriangles found = new AreaTriangles(area, ofTerrain);
        shelter.gather(found);
        float[] positions = new float[3 * found.vertices.size()];
        found.vertices.forEach((vertex, number) -> {
            positions[3 * number] = vertex.x;
            positions[3 * number + 1] = vertex.y;
            positions[3 * number + 2] = vertex.z;
        });
        return new TriangleMesh(
                positions, found.indices.stream().mapToInt(index -> index).toArray());
    }

    @Override
    protected boolean wants(double minX, double minZ, double maxX, double maxZ, double maxY) {
        return maxX >= area[0] && maxZ >= area[1] && minX <= area[2] && minZ <= area[3];
    }

    @Override
    public void footprint(double minY, double maxY, double[] out) {
        System.arraycopy(area, 0, out, 0, area.length);
    }

    @Override
    public void triangle(int opacity, boolean terrain) {
        if (opacity == RayQuery.SOLID && terrain == ofTerrain && wants(least(0), least(2), most(0), most(2), most(1))) {
            for (int i = 0; i < corners.length; i += 3) {
                Vertex vertex = new Vertex((float) corners[i], (float) corners[i + 1], (float) corners[i + 2]);
                indices.add(vertices.computeIfAbsent(vertex, unknown -> vertices.size()));
            }
        }
    }
}
