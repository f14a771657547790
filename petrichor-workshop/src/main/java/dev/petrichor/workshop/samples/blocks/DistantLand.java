package dev.petrichor.workshop.samples.blocks;

import com.jme3.scene.Mesh;
import java.util.Set;

/** The land beyond the loaded chunks, in coarse steps, so that the world has a horizon. It shelters nothing. */
final class DistantLand {
    private static final int CELL = 8;
    private static final int CELLS_PER_CHUNK = Chunk.SIDE / CELL;
    // Walls that face a loaded chunk go this far down, to close the gap between fine and coarse ground.
    private static final int SKIRT = 12;

    private DistantLand() {}

    /** Returns the land within a radius of a chunk's corner, which is the mesh's origin. */
    static Mesh mesh(Land land, Chunk.Place centre, int radius, Set<Chunk.Place> loaded) {
        int half = radius / CELL;
        int side = 2 * half + 1;
        int[] heights = new int[side * side];
        for (int i = 0; i < heights.length; i++) {
            int x = (centre.x() * CELLS_PER_CHUNK + i % side - half) * CELL + CELL / 2;
            int z = (centre.z() * CELLS_PER_CHUNK + i / side - half) * CELL + CELL / 2;
            heights[i] = loaded.contains(Chunk.Place.ofBlock(x, z)) ? -1 : land.ground(x, z);
        }
        Faces faces = new Faces();
        for (int i = 0; i < heights.length; i++) {
            int x = (i % side - half) * CELL;
            int z = (i / side - half) * CELL;
            if (heights[i] >= 0 && Math.hypot(x, z) < radius - CELL) {
                faces.use(cover(land, centre.x() * Chunk.SIDE + x, centre.z() * Chunk.SIDE + z, heights[i]));
                faces.add(1, 1, heights[i], x, z, CELL, CELL);
                wall(faces, 0, -1, x, z, heights[i], heights[i - 1]);
                wall(faces, 0, 1, x + CELL, z, heights[i], heights[i + 1]);
                wall(faces, 2, -1, z, x, heights[i], heights[i - side]);
                wall(faces, 2, 1, z + CELL, x, heights[i], heights[i + side]);
            }
        }
        return faces.mesh();
    }

    private static Block cover(Land land, int x, int z, int ground) {
        Region region = land.region(x, z, ground);
        Block leaves = region == Region.TAIGA ? Block.NEEDLES : Block.LEAVES;
        return region.trees > 0.5f && ground < 64 ? leaves : land.soil(region, x, z, ground, 0);
    }

    private static void wall(Faces faces, int axis, int sign, int plane, int from, int top, int beside) {
        int foot = beside < 0 ? top - SKIRT : beside;
        if (foot < top) {
            faces.add(axis, sign, plane, from, foot, CELL, top - foot);
        }
    }
}
