package dev.petrichor.render.internal.survey;

import dev.petrichor.internal.trace.Obstacles;
import dev.petrichor.shelter.geometry.VoxelGrid;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.SplittableRandom;

/** Where roofs drip: edges that overhang, and that the roof slopes toward or is level with. A verge does not. */
public final class Eaves {
    static final int MOST = 896;

    private static final double REACH_METRES = 20;
    private static final double BASE_METRES = 256;
    private static final int MOST_RINGS = 256;
    private static final double LEAST_FALL_METRES = 1;
    private static final double THICKEST_METRES = 0.7;
    private static final double DRIPS_PER_METRE = 3.5;
    // A level roof sheds its water all round, so each edge gets less.
    private static final double LEVEL_SHARE = 0.35;
    private static final double LEVEL_SLOPE = 0.06;
    private static final int EDGE_HALVINGS = 7;

    private static final int[][] SIDES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    /** Four floats for each drip: its X, Y and Z, and how far it falls; or zeros. */
    public final ByteBuffer bytes =
            ByteBuffer.allocateDirect(MOST * 4 * Float.BYTES).order(ByteOrder.nativeOrder());

    private final FloatBuffer floats = bytes.asFloatBuffer();

    /** What the drips are measured from, so that floats hold them however far the world reaches. */
    public double baseX;

    public double baseZ;

    /** Goes outward ring by ring, so that the nearest are found first. */
    void find(ColumnSurfaces columns, int centreX, int centreZ) {
        floats.clear();
        double step = BASE_METRES * columns.voxelsPerMetre() * columns.voxels().voxelSize();
        baseX = step * Math.rint(columns.toWorld(centreX) / step);
        baseZ = step * Math.rint(columns.toWorld(centreZ) / step);
        int rings = (int) Math.min(MOST_RINGS, REACH_METRES * columns.voxelsPerMetre());
        findAt(columns, centreX, centreZ);
        for (int ring = 1; ring <= rings && floats.hasRemaining(); ring++) {
            for (int along = -ring; along < ring; along++) {
                findAt(columns, centreX + along, centreZ - ring);
                findAt(columns, centreX + ring, centreZ + along);
                findAt(columns, centreX - along, centreZ + ring);
                findAt(columns, centreX - ring, centreZ - along);
            }
        }
        while (floats.hasRemaining()) {
            floats.put(0);
        }
    }

    private void findAt(ColumnSurfaces columns, int x, int z) {
        double top = columns.top(x, z);
        double leastFall = LEAST_FALL_METRES * columns.voxelsPerMetre();
        for (int i = 0; i < SIDES.length && !Double.isNaN(top); i++) {
            int[] side = SIDES[i];
            // True also where there is nothing at all beyond the edge.
            if (!(columns.top(x + side[0], z + side[1]) > top - leastFall)) {
                double flow = flowToward(columns, x, z, side);
                if (flow > 0) {
                    addDrips(columns, x, z, side, top, flow);
                    return;
                }
            }
        }
    }

    private static double flowToward(ColumnSurfaces columns, int x, int z, int[] side) {
        // The edge's own column is cut short by the edge, so the slope is measured behind it.
        double behind = columns.top(x - side[0], z - side[1]);
        double toward = columns.top(x - 2 * side[0], z - 2 * side[1]) - behind;
        double sideways = Math.abs(columns.top(x - side[0] + side[1], z - side[1] + side[0]) - behind);
        if (!(sideways < 4)) {
            // At a corner the roof goes on to one side only.
            sideways = Math.abs(columns.top(x - side[0] - side[1], z - side[1] - side[0]) - behind);
        }
        if (!(Math.abs(toward) < 4)) {
            // A beam or a wire.
            return LEVEL_SHARE;
        }
        if (toward > LEVEL_SLOPE) {
            return sideways > 3 * toward && sideways < 4 ? 0 : 1;
        }
        return toward > -LEVEL_SLOPE && !(sideways > LEVEL_SLOPE && sideways < 4) ? LEVEL_SHARE : 0;
    }

    private void addDrips(ColumnSurfaces columns, int x, int z, int[] side, double top, double flow) {

        int layer = VoxelSpace.index(top);
        int lowest = layer - (int) Math.ceil(THICKEST_METRES * columns.voxelsPerMetre()) - 1;
        layer -= columns.isSolid(x, layer, z) ? 0 : 1;
        while (layer >= lowest && columns.isSolid(x, layer, z)) {
            layer--;
        }
        double underside = Math.min(top, layer + 1.5);
        double floor = columns.atOrBelow(x, layer, z);
        double fall = underside - floor;
        // With no floor beneath, it is the rim of the level itself.
        // On a roof of steps the water runs on to the next, and must not fall through it.
        boolean caught = columns.top(x + side[0], z + side[1]) > layer;
        if (caught || layer < lowest || !(fall >= LEAST_FALL_METRES * columns.voxelsPerMetre())) {
            return;
        }
        // Seeded by the column, so that a drip keeps its place from one survey to the next.
        SplittableRandom chance = new SplittableRandom(((long) x << 32) + z);
        int count = (int) (flow * DRIPS_PER_METRE / columns.voxelsPerMetre() + chance.nextDouble());
        for (int i = 0; i < count && floats.hasRemaining(); i++) {
            double along = chance.nextDouble() - 0.5;
            addDrip(columns, x + 0.5 + along * side[1], layer + 0.5, z + 0.5 + along * side[0], side, top);
        }
    }

    /**
     * Finds the true edge and its underside by rays, from the air under the column that holds it. The edge lies between
     * the middle of the column behind and the far side of this one.
     */
    private void addDrip(ColumnSurfaces columns, double x, double air, double z, int[] side, double top) {
        VoxelGrid grid = columns.voxels();
        double fromY = grid.toWorld(air);
        double reach = (top + 2 - air) * grid.voxelSize();
        double inner = -1;
        double outer = 0.5;
        double rise = Double.POSITIVE_INFINITY;
        for (int halving = 0; halving < EDGE_HALVINGS; halving++) {
            double out = (inner + outer) / 2;
            double atX = grid.toWorld(x + out * side[0]);
            double hit = columns.occluder().distanceAlong(atX, fromY, grid.toWorld(z + out * side[1]), 0, 1, 0, reach);
            rise = hit <= reach ? hit : rise;
            inner = hit <= reach ? out : inner;
            outer = hit <= reach ? outer : out;
        }
        double dripX = grid.toWorld(x + outer * side[0]);
        double dripZ = grid.toWorld(z + outer * side[1]);
        double fall = rise + columns.occluder().distanceAlong(dripX, fromY, dripZ, 0, -1, 0, Obstacles.ENDLESS);
        if (Double.isFinite(fall)) {
            floats.put((float) (dripX - baseX)).put((float) (fromY + rise));
            floats.put((float) (dripZ - baseZ)).put((float) fall);
        }
    }
}
