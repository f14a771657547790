package dev.petrichor.benchmarks;

import dev.petrichor.mesh.TriangleMesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Blocks of flats on a square grid of lots, each a mesh of its own. Ten times the triangles is ten times the land. */
final class City {
    private static final float LOT_METRES = 16;
    private static final float STOREY_METRES = 3;
    private static final int WINDOWS = 6;
    private static final int MOST_BOXES = 1024;
    // The corners of a box count X in their lowest bit, then Y, then Z.
    private static final int[] FACES = {
        0, 1, 3, 0, 3, 2, 4, 7, 5, 4, 6, 7, 0, 5, 1, 0, 4, 5, 2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 7, 3, 1, 5, 7
    };

    private final FloatBuffer positions = FloatBuffer.allocate(MOST_BOXES * 8 * 3);
    private final IntBuffer indices = IntBuffer.allocate(MOST_BOXES * FACES.length);
    private final Random random = new Random(1);
    private float centreX;
    private float centreZ;
    private double turn;

    private City() {}

    /** Builds until there are this many triangles, and at most one building more. */
    static List<TriangleMesh> of(int triangles) {
        City city = new City();
        List<TriangleMesh> buildings = new ArrayList<>();
        for (int made = 0; made < triangles; ) {
            // Each ring of lots adds a row and a column to the square so far.
            int ring = (int) Math.sqrt(buildings.size());
            int along = buildings.size() - ring * ring;
            TriangleMesh building =
                    city.build(Math.min(along, ring), Math.min(2 * ring - along, ring), 2 + buildings.size() % 5);
            buildings.add(building);
            made += building.triangleCount();
        }
        return buildings;
    }

    private TriangleMesh build(int lotX, int lotZ, int storeys) {
        positions.clear();
        indices.clear();
        centreX = lotX * LOT_METRES;
        centreZ = lotZ * LOT_METRES;
        turn = 0;
        box(0, -0.2f, 0, LOT_METRES, 0.2f, LOT_METRES);
        turn = random.nextDouble(-0.3, 0.3);
        float side = random.nextFloat(9, 11);
        for (int storey = 0; storey < storeys; storey++) {
            float floor = storey * STOREY_METRES;
            box(0, floor + STOREY_METRES - 0.2f, 0, side + 1, 0.2f, side + 1);
            for (int wall = 0; wall < 4; wall++) {
                turn += Math.PI / 2;
                facade(side, floor);
            }
        }
        return new TriangleMesh(
                Arrays.copyOf(positions.array(), positions.position()),
                Arrays.copyOf(indices.array(), indices.position()));
    }

    private void facade(float side, float floor) {
        box(0, floor, side / 2, side, 1, 0.3f);
        for (int window = 0; window < WINDOWS; window++) {
            float middle = ((window + 0.5f) / WINDOWS - 0.5f) * side;
            box(middle + 0.5f * side / WINDOWS, floor + 1, side / 2, 0.6f, 1.8f, 0.3f);
            box(middle, floor + 1, side / 2 + 0.1f, 1.2f, 0.08f, 0.5f);
            box(middle, floor + 1, side / 2, 0.06f, 1.8f, 0.06f);
            box(middle, floor + 2.2f, side / 2, 1.2f, 0.06f, 0.06f);
        }
    }

    /** Takes the middle of the box's underside, in the building's own axes. */
    private void box(float x, float y, float z, float width, float height, float depth) {
        for (int corner : FACES) {
            indices.put(positions.position() / 3 + corner);
        }
        for (int corner = 0; corner < 8; corner++) {
            float across = x + ((corner & 1) - 0.5f) * width;
            float out = z + ((corner >> 2) - 0.5f) * depth;
            positions.put(centreX + (float) (across * Math.cos(turn) - out * Math.sin(turn)));
            positions.put(y + ((corner >> 1) & 1) * height);
            positions.put(centreZ + (float) (across * Math.sin(turn) + out * Math.cos(turn)));
        }
    }
}
