package dev.petrichor.shelter;

import dev.petrichor.shelter.AtlasPage.View;

/** The pseudo-volume around the viewer: 64 level slices of 128 by 128 voxels, eight to a row, the lowest first. */
final class VolumePage implements AtlasPage.Painter {
    // Most of what shelters a viewer is overhead.
    static final int LAYERS_BELOW = 28;

    private static final int SLICES_PER_ROW = 8;
    private static final int HALF = VoxelBlock.SIDE / 2;
    // Shelter.glsl stops trusting the volume this far short of its faces.
    private static final int SIDE_SLACK = 12;
    private static final int HEIGHT_SLACK = 6;

    private final VoxelBlock block = new VoxelBlock();
    private final int[] slice = new int[VoxelBlock.SIDE * VoxelBlock.SIDE];

    /** The landings share the volume's centre, and so this rule. */
    static boolean isNear(View view, RainShadow current, int x, int y, int z) {
        return view.shadow().direction().equals(current.direction())
                && Math.max(Math.abs(x - view.x()), Math.abs(z - view.z())) <= SIDE_SLACK
                && Math.abs(y - view.y()) <= HEIGHT_SLACK;
    }

    @Override
    public Area cells() {
        return Area.square(0, 0, VoxelBlock.SIDE);
    }

    @Override
    public View centredOn(RainShadow shadow, int x, int y, int z) {
        return new View(shadow, x, y, z, 1);
    }

    @Override
    public boolean serves(View view, RainShadow current, int x, int y, int z) {
        return isNear(view, current, x, y, z);
    }

    @Override
    public boolean staysPut(View view, int x, int y, int z) {
        return isNear(view, view.shadow(), x, y, z);
    }

    @Override
    public Area cellsAltered(View view, VoxelBox changed) {
        int lowest = view.y() - LAYERS_BELOW;
        int highest = Math.min(changed.maxY() + 1, lowest + VoxelBlock.LAYERS);
        if (highest < lowest) {
            return Area.NONE;
        }
        RainDirection direction = view.shadow().direction();
        Area window = cells().moved(view.x() - HALF, view.z() - HALF);
        Area shaded = Area.raysThrough(changed, view.shadow()).columnsCrossed(direction, lowest, highest);
        Area inSight = Area.under(changed).grown(view.shadow().map().coverSearch().reach);
        return shaded.intersection(window).union(inSight.intersection(window)).moved(-window.minX(), -window.minZ());
    }

    @Override
    public void paint(View view, Area cells, AtlasPage.Canvas canvas) {
        block.moveTo(view.shadow().map(), cells.moved(view.x() - HALF, view.z() - HALF), view.y() - LAYERS_BELOW);
        for (int layer = 0; layer < VoxelBlock.LAYERS; layer++) {
            block.slice(view.shadow(), layer, slice);
            canvas.put(
                    layer % SLICES_PER_ROW * VoxelBlock.SIDE + cells.minX(),
                    layer / SLICES_PER_ROW * VoxelBlock.SIDE + cells.minZ(),
                    cells.width(),
                    cells.depth(),
                    slice);
        }
    }
}
