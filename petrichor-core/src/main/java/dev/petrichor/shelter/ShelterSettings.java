package dev.petrichor.shelter;

import dev.petrichor.internal.Require;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.HeightGrid;
import dev.petrichor.mesh.TriangleMesh;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** How a shelter map is baked. Immutable: start from {@link #of} and change what you need. */
public final class ShelterSettings {
    private static final float VOXEL_METRES = 0.15f;
    private static final float OVERHANG_METRES = 4;
    // About a second of baking and 200 MB at the worst.
    private static final double DEFAULT_SURFACE_VOXELS = 20e6;

    private final float voxelSize;
    private final float unitsPerMetre;
    private final float overhangReach;
    private final Bounds bounds;
    private final int threads;
    private final boolean blocks;
    private final boolean unitsGuessed;

    private ShelterSettings(
            float voxelSize,
            float unitsPerMetre,
            float overhangReach,
            Bounds bounds,
            int threads,
            boolean blocks,
            boolean unitsGuessed) {
        if (!(voxelSize >= 1e-6f && voxelSize <= 1e6f)) {
            throw new IllegalArgumentException("the voxel size is " + voxelSize + ", but must be from 1e-6 to 1e6");
        }
        if (!(overhangReach >= 0 && Float.isFinite(overhangReach))) {
            throw new IllegalArgumentException("the overhang reach is " + overhangReach + ", but must be 0 or more");
        }
        if (bounds.isEmpty()) {
            throw new IllegalArgumentException("the bounds are empty: a minimum exceeds its maximum in " + bounds);
        }
        if (threads < 1 || threads > 1024) {
            throw new IllegalArgumentException("the thread count is " + threads + ", but must be from 1 to 1024");
        }
        this.voxelSize = voxelSize;
        this.unitsPerMetre = unitsPerMetre;
        this.overhangReach = overhangReach;
        this.bounds = bounds;
        this.threads = threads;
        this.blocks = blocks;
        this.unitsGuessed = unitsGuessed;
    }

    /**
     * Returns the defaults, with voxels of 0.15 m, which suit a world of any size.
     *
     * @param unitsPerMetre from 1e-6 to 1e6: 1 for metres, and 100 for centimetres
     */
    public static ShelterSettings forUnits(float unitsPerMetre) {
        return of(Math.max(1e-6f, VOXEL_METRES * unitsPerMetre), unitsPerMetre);
    }

    /**
     * Returns the defaults for a world measured in metres, with voxels from 1e-6 to 1e6 m a side. Voxels decide cover, and
     * not what gets wet.
     */
    public static ShelterSettings of(float voxelSize) {
        return of(voxelSize, 1);
    }

    /**
     * Returns the defaults for a world in other units than metres.
     *
     * @param voxelSize in world units, from 1e-6 to 1e6
     * @param unitsPerMetre from 1e-6 to 1e6: 100 for centimetres
     */
    public static ShelterSettings of(float voxelSize, float unitsPerMetre) {
        Require.within("units per metre", unitsPerMetre, 1e-6, 1e6);
        int cores = Math.min(1024, Runtime.getRuntime().availableProcessors());
        return new ShelterSettings(
                voxelSize, unitsPerMetre, OVERHANG_METRES * unitsPerMetre, Bounds.EVERYWHERE, cores, false, false);
    }

    /**
     * Returns a voxel size in world units at which all that lies within the bounds can be voxelized at once, as for a
     * picture of its slices: 0.15 m, or more for a level whose surface would take over 20 million voxels.
     *
     * @param unitsPerMetre from 1e-6 to 1e6
     */
    public static float suggestVoxelSize(Collection<TriangleMesh> meshes, Bounds bounds, float unitsPerMetre) {
        Require.within("units per metre", unitsPerMetre, 1e-6, 1e6);
        double area = 0;
        Map<TriangleMesh, Double> ownAreas = new HashMap<>();
        for (TriangleMesh mesh : meshes) {
            Bounds kept = mesh.bounds().intersection(bounds);
            if (!kept.isEmpty()) {
                double whole = boxArea(mesh.bounds());
                area += ownAreas.computeIfAbsent(mesh.source(), ShelterSettings::surfaceArea)
                        * stretch(mesh)
                        * (whole > 0 ? boxArea(kept) / whole : 1);
            }
        }
        Bounds all = Bounds.around(meshes).intersection(bounds);
        double forHeight = all.isEmpty() ? 0 : ((double) all.maxY() - all.minY()) / (VoxelSpace.MOST_LAYERS / 4.0);
        double needed = Math.max(Math.sqrt(area / DEFAULT_SURFACE_VOXELS), forHeight);
        float finest = VOXEL_METRES * unitsPerMetre;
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

    /**
     * Returns a copy in which covered places this near open air are overhangs.
     *
     * @param reach in world units, from 0 up; 4 m by default. No more than 128 voxels of it count.
     */
    public ShelterSettings withOverhangReach(float reach) {
        return new ShelterSettings(voxelSize, unitsPerMetre, reach, bounds, threads, blocks, unitsGuessed);
    }

    /**
     * Returns a copy that ignores whatever lies outside a box, which must not be empty. There is no limit by default.
     */
    public ShelterSettings withBounds(Bounds box) {
        return new ShelterSettings(voxelSize, unitsPerMetre, overhangReach, box, threads, blocks, unitsGuessed);
    }

    /** Returns a copy that works on 1 to 1024 threads, and by default one for each core. The map is the same on any. */
    public ShelterSettings withThreads(int count) {
        return new ShelterSettings(voxelSize, unitsPerMetre, overhangReach, bounds, count, blocks, unitsGuessed);
    }

    /**
     * Returns a copy for a block world, in which each voxel is one block: block (0, 0, 0) reaches from the origin to one
     * voxel size along each axis.
     */
    public ShelterSettings withBlocks() {
        return new ShelterSettings(voxelSize, unitsPerMetre, overhangReach, bounds, threads, true, unitsGuessed);
    }

    /** Returns a copy for an old file, which did not state its units. */
    ShelterSettings withGuessedUnits() {
        return new ShelterSettings(voxelSize, unitsPerMetre, overhangReach, bounds, threads, blocks, true);
    }

    boolean hasGuessedUnits() {
        return unitsGuessed;
    }

    /** Returns the same lengths in metres, for a world with another number of units to the metre. */
    ShelterSettings inUnits(float units) {
        float factor = units / unitsPerMetre;
        Bounds box = bounds.equals(Bounds.EVERYWHERE)
                ? bounds
                : new Bounds(
                        factor * bounds.minX(),
                        factor * bounds.minY(),
                        factor * bounds.minZ(),
                        factor * bounds.maxX(),
                        factor * bounds.maxY(),
                        factor * bounds.maxZ());
        return new ShelterSettings(
                factor * voxelSize, units, factor * overhangReach, box, threads, blocks, unitsGuessed);
    }

    /** Returns whether each voxel is one block. */
    public boolean hasBlocks() {
        return blocks;
    }

    /** Converts a coordinate to one whose whole part is the voxel's index. Without blocks, the origin is a voxel's centre. */
    double toGrid(double world) {
        return world * (1.0 / voxelSize) + (blocks ? 0 : 0.5);
    }

    double toWorld(double grid) {
        return (grid - (blocks ? 0 : 0.5)) * voxelSize;
    }

    /** Returns how many world units make a metre. */
    public float unitsPerMetre() {
        return unitsPerMetre;
    }

    /** Returns whether the same tiles mean the same under both. */
    boolean sharesGridWith(ShelterSettings other) {
        return voxelSize == other.voxelSize && overhangReach == other.overhangReach && blocks == other.blocks;
    }

    /** Returns the side of a voxel in world units. */
    public float voxelSize() {
        return voxelSize;
    }

    /** Returns how near open air must be, in world units, for a covered place to be an overhang. */
    public float overhangReach() {
        return overhangReach;
    }

    /** Returns the box outside which triangles are ignored. */
    public Bounds bounds() {
        return bounds;
    }

    /** Returns the number of threads that baking uses. */
    public int threads() {
        return threads;
    }
}
