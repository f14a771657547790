package dev.petrichor.shelter.internal.voxelize;

import dev.petrichor.internal.Require;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.internal.voxel.BakeSettings;
import dev.petrichor.shelter.internal.voxel.VoxelSpace;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Estimates from its area how fine a whole level can be voxelized. */
public final class VoxelSizes {
    // About a second of baking and 200 MB at the worst.
    private static final double DEFAULT_SURFACE_VOXELS = 20e6;

    private VoxelSizes() {}

    /**
     * Returns a voxel size in world units at which all that lies within the bounds can be voxelized at once, as for a
     * picture of its slices: 0.15 m, or more for a level whose surface would take over 20 million voxels.
     *
     * @param unitsPerMetre from 1e-6 to 1e6
     */
    public static float suggest(Collection<TriangleMesh> meshes, Bounds bounds, float unitsPerMetre) {
        Require.within("units per metre", unitsPerMetre, 1e-6, 1e6);
        double area = 0;
        Map<TriangleMesh, Double> ownAreas = new HashMap<>();
        for (TriangleMesh mesh : meshes) {
            Bounds kept = mesh.bounds().intersection(bounds);
            if (!kept.isEmpty()) {
                double whole = boxArea(mesh.bounds());
                area += ownAreas.computeIfAbsent(mesh.source(), VoxelSizes::surfaceArea)
                        * stretch(mesh)
                        * (whole > 0 ? boxArea(kept) / whole : 1);
            }
        }
        Bounds all = TriangleMesh.boundsOf(meshes).intersection(bounds);
        double forHeight = all.isEmpty() ? 0 : ((double) all.maxY() - all.minY()) / (VoxelSpace.MOST_LAYERS / 4.0);
        double needed = Math.max(Math.sqrt(area / DEFAULT_SURFACE_VOXELS), forHeight);
        float finest = BakeSettings.VOXEL_METRES * unitsPerMetre;
        return needed <= finest
                ? finest
                : BigDecimal.valueOf(needed)
                        .round(new MathContext(2, RoundingMode.UP))
                        .floatValue();
    }

    /** Returns about the factor by which a mesh's placement grows its area. */
    private static double stretch(TriangleMesh mesh) {
        double own = boxArea(mesh.source().bounds());
        return own > 0 ? boxArea(mesh.bounds()) / own : 1;
    }

    private static double boxArea(Bounds box) {
        double x = (double) box.maxX() - box.minX();
        double y = (double) box.maxY() - box.minY();
        double z = (double) box.maxZ() - box.minZ();
        return x * y + y * z + z * x;
    }

    private static double surfaceArea(TriangleMesh mesh) {
        HeightGrid grid = mesh.grid();
        if (grid != null) {
            return HeightColumns.area(grid);
        }
        float[] at = mesh.positions();
        int[] indices = mesh.indices();
        double twice = 0;
        for (int i = 0; i < indices.length; i += 3) {
            int a = 3 * indices[i];
            int b = 3 * indices[i + 1];
            int c = 3 * indices[i + 2];
            double x = cross(at, a, b, c, 1, 2);
            double y = cross(at, a, b, c, 2, 0);
            double z = cross(at, a, b, c, 0, 1);
            twice += Math.sqrt(x * x + y * y + z * z);
        }
        return twice / 2;
    }

    private static double cross(float[] at, int a, int b, int c, int u, int v) {
        return ((double) at[b + u] - at[a + u]) * ((double) at[c + v] - at[a + v])
                - ((double) at[b + v] - at[a + v]) * ((double) at[c + u] - at[a + u]);
    }
}
