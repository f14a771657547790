package dev.petrichor.shelter;

import dev.petrichor.shelter.internal.ShelterSlices;
import dev.petrichor.shelter.internal.ShelterSlices.Layout;
import java.util.Arrays;
import java.util.function.DoubleConsumer;

/** Draws {@link ShelterSlices}. */
final class SlicePainter {
    private static final int LARGEST_SIDE = 8192;
    // About a minute's work.
    private static final double MOST_VOXELS = 1e10;
    // Surfaces look up to three voxels beyond themselves.
    private static final int MARGIN = 3;

    private final Layout layout;
    private final int[] pixels;

    private SlicePainter(Layout layout) {
        this.layout = layout;
        pixels = new int[layout.width() * layout.height()];
    }

    static ShelterSlices paint(RainShadow shadow, DoubleConsumer progress) {
        VoxelBox solid = shadow.map().box();
        VoxelBox box = new VoxelBox(
                solid.minX() - MARGIN,
                solid.minY() - MARGIN,
                solid.minZ() - MARGIN,
                solid.maxX() + MARGIN,
                solid.maxY() + MARGIN,
                solid.maxZ() + MARGIN);
        if ((double) box.width() * box.height() * box.depth() > MOST_VOXELS) {
            throw new IllegalArgumentException("the map spans " + box.width() + " by " + box.height() + " by "
                    + box.depth() + " voxels, too many for an atlas; use a larger voxel size or smaller bounds");
        }
        int step = 1;
        Layout layout = layOut(shadow.map(), box, step);
        while (layout.width() > LARGEST_SIDE || layout.height() > LARGEST_SIDE) {
            layout = layOut(shadow.map(), box, ++step);
        }
        SlicePainter painter = new SlicePainter(layout);
        painter.draw(shadow, box, step, progress);
        return new ShelterSlices(layout, painter.pixels);
    }

    private static Layout layOut(ShelterMap map, VoxelBox box, int step) {
        int x = (box.width() + step - 1) / step;
        int y = (box.height() + step - 1) / step;
        int z = (box.depth() + step - 1) / step;
        int perRow = (int) Math.max(1, Math.min(y, Math.round(Math.sqrt((double) y * z / x))));
        return new Layout(
                perRow * x,
                (y + perRow - 1) / perRow * z,
                x,
                y,
                z,
                perRow,
                (double) step * map.settings().voxelSize(),
                map.toWorld(box.minX()),
                map.toWorld(box.minY()),
                map.toWorld(box.minZ()));
    }

    private void draw(RainShadow shadow, VoxelBox box, int step, DoubleConsumer progress) {
        // Open air, from which merging only ever takes exposure away and adds cover.
        Arrays.fill(pixels, 0xFFFFFF00);
        VoxelBlock block = new VoxelBlock();
        int[] texels = new int[VoxelBlock.SIDE * VoxelBlock.SIDE];
        for (int z = 0; z < box.depth(); z += VoxelBlock.SIDE) {
            progress.accept(z / (double) box.depth());
            for (int x = 0; x < box.width(); x += VoxelBlock.SIDE) {
                for (int y = 0; y < box.height(); y++) {
                    if (y % VoxelBlock.LAYERS == 0) {
                        block.moveTo(shadow.map(), box.minX() + x, box.minY() + y, box.minZ() + z);
                    }
                    block.slice(shadow, y % VoxelBlock.LAYERS, texels);
                    merge(texels, x, y, z, box, step);
                }
            }
        }
    }

    private void merge(int[] texels, int firstX, int y, int firstZ, VoxelBox box, int step) {
        int left = y / step % layout.slicesPerRow() * layout.cellsX();
        int top = y / step / layout.slicesPerRow() * layout.cellsZ();
        for (int z = firstZ; z < Math.min(box.depth(), firstZ + VoxelBlock.SIDE); z++) {
            for (int x = firstX; x < Math.min(box.width(), firstX + VoxelBlock.SIDE); x++) {
                int texel = texels[(z - firstZ) * VoxelBlock.SIDE + x - firstX];
                int at = (top + z / step) * layout.width() + left + x / step;
                int red = Math.min((pixels[at] >> 16) & 0xFF, texel & 0xFF);
                int green = Math.min((pixels[at] >> 8) & 0xFF, (texel >> 8) & 0xFF);
                int blue = Math.max(pixels[at] & 0xFF, (texel >> 16) & 0xFF);
                pixels[at] = 0xFF000000 | (red << 16) | (green << 8) | blue;
            }
        }
    }
}
