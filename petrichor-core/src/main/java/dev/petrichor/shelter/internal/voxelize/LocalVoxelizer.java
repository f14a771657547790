package dev.petrichor.shelter.internal.voxelize;

import dev.petrichor.internal.trace.PlacementTree;
import dev.petrichor.internal.trace.RayQuery;
import dev.petrichor.internal.trace.TransformingSink;
import dev.petrichor.shelter.internal.voxel.BakeSettings;
import dev.petrichor.shelter.internal.voxel.SolidTile;
import dev.petrichor.shelter.internal.voxel.VoxelBox;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Makes one tile from the solid triangles that reach into it. A tile serves a band of heights, so that something far above
 * or below costs it nothing: what is higher is pressed into its top layer, and what is lower is left out.
 */
public final class LocalVoxelizer extends TransformingSink {
    private static final int BAND = 512;

    // A tile reaches this many layers from the middle of its band.
    private static final int REACH = BAND / 2 + 512;

    private static final int FEW_TRIANGLES = 256;
    private static final int MANY_TRIANGLES = 32_768;

    // Scratch memory, many times a tile's own. Whoever finds it taken makes another.
    private static final AtomicReference<@Nullable LocalVoxelizer> SPARE = new AtomicReference<>();

    private final TileVoxelizer voxelizer = new TileVoxelizer();
    private double[] triangles = new double[FEW_TRIANGLES * TriangleColumns.NUMBERS];
    private int length;
    private double left;
    private double back;
    private int floor;
    private int ceiling;
    private int top;
    private double lowest;
    private double highest;

    /** The band of the origin lies around it, since that is where most games have their ground. */
    public static int bandOf(int layer) {
        return Math.floorDiv(layer + BAND / 2, BAND);
    }

    public static @Nullable SolidTile tile(
            PlacementTree meshes, BakeSettings settings, int tileX, int band, int tileZ) {
        LocalVoxelizer spare = SPARE.getAndSet(null);
        LocalVoxelizer own = spare == null ? new LocalVoxelizer() : spare;
        SolidTile tile = own.make(meshes, settings, tileX, band, tileZ);
        if (own.triangles.length <= MANY_TRIANGLES * TriangleColumns.NUMBERS) {
            SPARE.set(own);
        }
        return tile;
    }

    private @Nullable SolidTile make(PlacementTree meshes, BakeSettings settings, int tileX, int band, int tileZ) {
        VoxelBox limits = VoxelBox.around(settings.bounds(), settings);
        for (int axis = 0; axis < 3; axis++) {
            view[5 * axis] = 1.0 / settings.voxelSize();
            view[4 * axis + 3] = settings.toGrid(0);
        }
        left = tileX * (double) SolidTile.SIDE;
        back = tileZ * (double) SolidTile.SIDE;
        floor = Math.max(limits.minY(), band * BAND - REACH);
        ceiling = band * BAND + REACH - 1;
        top = limits.maxY();
        lowest = Double.POSITIVE_INFINITY;
        highest = Double.NEGATIVE_INFINITY;
        length = 0;
        meshes.gather(this);
        int first = (int) Math.max(floor, Math.floor(lowest - 1));
        int last = (int) Math.min(Math.min(ceiling, top), Math.floor(highest + 1));
        if (first > last) {
            return null;
        }
        voxelizer.begin(tileX, tileZ, first >> 6, (last >> 6) - (first >> 6) + 1, limits);
        voxelizer.fill(triangles, length);
        return voxelizer.finish();
    }

    @Override
    protected boolean wants(double minX, double minZ, double maxX, double maxZ, double maxY) {
        return maxY >= floor
                && maxX >= left - VoxelSpace.TOUCH
                && maxZ >= back - VoxelSpace.TOUCH
                && minX <= left + SolidTile.SIDE + VoxelSpace.TOUCH
                && minZ <= back + SolidTile.SIDE + VoxelSpace.TOUCH;
    }

    @Override
    public void footprint(double minY, double maxY, double[] out) {
        for (int i = 0; i < 4; i++) {
            out[i] = ((i % 2 == 0 ? left : back) + (i < 2 ? 0 : SolidTile.SIDE) - view[3]) / view[0];
        }
    }

    @Override
    public void triangle(int opacity, boolean terrain) {
        if (opacity != RayQuery.SOLID || !wants(least(0), least(2), most(0), most(2), most(1))) {
            return;
        }
        double low = least(1);
        double high = most(1);
        if (high - low > Long.SIZE) {
            double middle = planeAtMiddle();
            double spread = planeSpread();
            low = middle - spread > low ? middle - spread : low;
            high = middle + spread < high ? middle + spread : high;
        }
        if (high < floor || low > top + 1.0) {
            return;
        }
        if (low > ceiling) {
            low = ceiling + 0.5;
            corners[1] = low;
            corners[4] = low;
            corners[7] = low;
        }
        lowest = Math.min(lowest, low);
        highest = Math.max(highest, high);
        if (length == triangles.length) {
            triangles = Arrays.copyOf(triangles, 2 * length);
        }
        System.arraycopy(corners, 0, triangles, length, TriangleColumns.NUMBERS);
        length += TriangleColumns.NUMBERS;
    }

    /** Returns the height of the triangle's plane in the middle of the tile. It is not finite for an upright one. */
    private double planeAtMiddle() {
        double half = SolidTile.SIDE / 2.0;
        return corners[1]
                - (normal(0) * (left + half - corners[0]) + normal(2) * (back + half - corners[2])) / normal(1);
    }

    private double planeSpread() {
        return (SolidTile.SIDE / 2.0 + 1) * (Math.abs(normal(0)) + Math.abs(normal(2))) / Math.abs(normal(1));
    }

    private double normal(int axis) {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        return (corners[3 + u] - corners[u]) * (corners[6 + v] - corners[v])
                - (corners[3 + v] - corners[v]) * (corners[6 + u] - corners[u]);
    }
}
