package dev.petrichor.shelter;

/** The pseudo-volume around the viewer: 64 level slices of 128 by 128 voxels, eight to a row, the lowest first. */
final class VolumePage extends AtlasPage {
    // Most of what shelters a viewer is overhead.
    static final int LAYERS_BELOW = 28;

    private static final int SLICES_PER_ROW = 8;
    // Shelter.glsl stops trusting the volume this far short of its faces.
    private static final int SIDE_SLACK = 12;
    private static final int HEIGHT_SLACK = 6;

    private final VoxelBlock block = new VoxelBlock();
    private final int[] slice = new int[VoxelBlock.SIDE * VoxelBlock.SIDE];
    private final Landings landings;

    VolumePage(int left, int bottom, Landings landings) {
        super(left, bottom, SLICES_PER_ROW * VoxelBlock.SIDE, SLICES_PER_ROW * VoxelBlock.SIDE);
        this.landings = landings;
    }

    @Override
    boolean serves(RainShadow current, int x, int y, int z) {
        return Math.max(Math.abs(x - centreX), Math.abs(z - centreZ)) <= SIDE_SLACK
                && Math.abs(y - centreY) <= HEIGHT_SLACK;
    }

    @Override
    void draw(RainShadow current) {
        int half = VoxelBlock.SIDE / 2;
        block.moveTo(current.map(), centreX - half, centreY - LAYERS_BELOW, centreZ - half);
        for (int layer = 0; layer < VoxelBlock.LAYERS; layer++) {
            block.slice(current, layer, slice);
            int corner = (layer / SLICES_PER_ROW * width + layer % SLICES_PER_ROW) * VoxelBlock.SIDE;
            for (int row = 0; row < VoxelBlock.SIDE; row++) {
                texels.put(corner + row * width, slice, row * VoxelBlock.SIDE, VoxelBlock.SIDE);
            }
        }
        landings.find(current, centreX, centreZ);
    }
}
