package dev.petrichor.shelter;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.shelter.internal.voxel.BakeSettings;

/** How a shelter map is baked. Immutable: start from {@link #of} and change what you need. */
public final class ShelterSettings {
    private static final float OVERHANG_METRES = 4;

    final BakeSettings values;

    ShelterSettings(BakeSettings values) {
        this.values = values;
    }

    private ShelterSettings with(float reach, Bounds box, int threads, boolean blocks) {
        return new ShelterSettings(
                new BakeSettings(voxelSize(), unitsPerMetre(), reach, box, threads, blocks, values.unitsGuessed()));
    }

    /**
     * Returns the defaults, with voxels of 0.15 m, which suit a world of any size.
     *
     * @param unitsPerMetre from 1e-6 to 1e6: 1 for metres, and 100 for centimetres
     */
    public static ShelterSettings forUnits(float unitsPerMetre) {
        return of(Math.max(1e-6f, BakeSettings.VOXEL_METRES * unitsPerMetre), unitsPerMetre);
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
        return new ShelterSettings(new BakeSettings(
                voxelSize,
                unitsPerMetre,
                OVERHANG_METRES * unitsPerMetre,
                Bounds.EVERYWHERE,
                BakeSettings.defaultThreads(),
                false,
                false));
    }

    /**
     * Returns a copy in which covered places this near open air are overhangs.
     *
     * @param reach in world units, from 0 up; 4 m by default. No more than 128 voxels of it count.
     */
    public ShelterSettings withOverhangReach(float reach) {
        return with(reach, bounds(), threads(), hasBlocks());
    }

    /**
     * Returns a copy that ignores whatever lies outside a box, which must not be empty. There is no limit by default.
     */
    public ShelterSettings withBounds(Bounds box) {
        return with(overhangReach(), box, threads(), hasBlocks());
    }

    /** Returns a copy that works on 1 to 1024 threads, and by default one for each core. The map is the same on any. */
    public ShelterSettings withThreads(int count) {
        return with(overhangReach(), bounds(), count, hasBlocks());
    }

    /**
     * Returns a copy for a block world, in which each voxel is one block: block (0, 0, 0) reaches from the origin to one
     * voxel size along each axis.
     */
    public ShelterSettings withBlocks() {
        return with(overhangReach(), bounds(), threads(), true);
    }

    /** Returns whether each voxel is one block. */
    public boolean hasBlocks() {
        return values.hasBlocks();
    }

    /** Returns how many world units make a metre. */
    public float unitsPerMetre() {
        return values.unitsPerMetre();
    }

    /** Returns the side of a voxel in world units. */
    public float voxelSize() {
        return values.voxelSize();
    }

    /** Returns how near open air must be, in world units, for a covered place to be an overhang. */
    public float overhangReach() {
        return values.overhangReach();
    }

    /** Returns the box outside which triangles are ignored. */
    public Bounds bounds() {
        return values.bounds();
    }

    /** Returns the number of threads that baking uses. */
    public int threads() {
        return values.threads();
    }
}
