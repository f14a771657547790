package dev.petrichor.workshop.io;

import dev.petrichor.internal.ParallelJobs;
import dev.petrichor.render.internal.atlas.CoverBlock;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.geometry.VoxelGrid;
import dev.petrichor.shelter.internal.voxel.VoxelBox;
import java.util.Arrays;
import java.util.function.DoubleConsumer;

/**
 * A whole map as a pseudo-volume: its level slices side by side in one picture, the lowest at the top left, for other
 * engines and for the eye.
 *
 * <p>Within a slice, X runs right and Z runs down. Red is the exposure of the middle of a cell of air, and 0 in a solid.
 * Green is the same in air, and in a solid the exposure of its top. Blue is 0 for open, 85 for overhang, 170 for interior
 * and 255 for solid. A map too large for the picture is coarsened; a cell then has the most cover of its voxels.
 */
public final class ShelterSlices {
    private static final int LARGEST_SIDE = 8192;
    // About a minute's work.
    private static final double MOST_VOXELS = 1e10;
    // Voxels of open air round the level.
    private static final int MARGIN = 3;

    /**
     * Where the cells are. Cell (x, y, z) is the pixel at column {@code y % slicesPerRow * cellsX + x} and row
     * {@code y / slicesPerRow * cellsZ + z}, and its lowest corner in the world is the origin plus its indices times
     * the cell size.
     */
    public record Layout(
            int width,
            int height,
            int cellsX,
            int cellsY,
            int cellsZ,
            int slicesPerRow,
            double cellSize,
            double originX,
            double originY,
            double originZ) {}

    private final Layout layout;
    private final int[] pixels;

    private ShelterSlices(Layout layout) {
        this.layout = layout;
        pixels = new int[layout.width() * layout.height()];
    }

    /**
     * Lays out a shadow and its map in at most 8192 by 8192 pixels, and reports the share done.
     *
     * @throws IllegalArgumentException if the box around the map holds over ten billion voxels
     */
    public static ShelterSlices paint(RainShadow shadow, DoubleConsumer progress) {
        int[] ends = new int[6];
        VoxelGrid grid = shadow.map().allVoxels(ends);
        VoxelBox box = new VoxelBox(ends[0], ends[1], ends[2], ends[3], ends[4], ends[5]).grown(MARGIN);
        if ((double) box.width() * box.height() * box.depth() > MOST_VOXELS) {
            throw new IllegalArgumentException("the map spans " + box.width() + " by " + box.height() + " by "
                    + box.depth() + " voxels, too many for an atlas; use a larger voxel size or smaller bounds");
        }
        int step = 1;
        Layout layout = layOut(grid, box, step);
        while (layout.width() > LARGEST_SIDE || layout.height() > LARGEST_SIDE) {
            layout = layOut(grid, box, ++step);
        }
        ShelterSlices slices = new ShelterSlices(layout);
        slices.drawCover(grid, box, step, share -> progress.accept(share / 2));
        slices.drawRain(shadow, share -> progress.accept(0.5 + share / 2));
        return slices;
    }

    public Layout layout() {
        return layout;
    }

    /** Returns the pixels themselves, by rows from the top, each as 0xAARRGGBB and opaque. */
    public int[] pixels() {
        return pixels;
    }

    private static Layout layOut(VoxelGrid grid, VoxelBox box, int step) {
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
                (double) step * grid.voxelSize(),
                grid.toWorld(box.minX()),
                grid.toWorld(box.minY()),
                grid.toWorld(box.minZ()));
    }

    private void drawCover(VoxelGrid grid, VoxelBox box, int step, DoubleConsumer progress) {
        Arrays.fill(pixels, 0xFF000000);
        CoverBlock block = new CoverBlock();
        for (int z = 0; z < box.depth(); z += CoverBlock.SIDE) {
            progress.accept(z / (double) box.depth());
            for (int x = 0; x < box.width(); x += CoverBlock.SIDE) {
                for (int y = 0; y < box.height(); y++) {
                    if (y % CoverBlock.LAYERS == 0) {
                        block.moveTo(grid, box.minX() + x, box.minY() + y, box.minZ() + z);
                    }
                    merge(block, x, y, z, box, step);
                }
            }
        }
    }

    /** A cell keeps the most cover of its voxels. */
    private void merge(CoverBlock block, int firstX, int y, int firstZ, VoxelBox box, int step) {
        for (int z = firstZ; z < Math.min(box.depth(), firstZ + CoverBlock.SIDE); z++) {
            for (int x = firstX; x < Math.min(box.width(), firstX + CoverBlock.SIDE); x++) {
                int rank = block.rank((z - firstZ) * CoverBlock.SIDE + x - firstX, y % CoverBlock.LAYERS);
                int at = pixel(x / step, y / step, z / step);
                pixels[at] = 0xFF000000 | Math.max(pixels[at] & 0xFF, rank * CoverBlock.RANK_STEP);
            }
        }
    }

    private void drawRain(RainShadow shadow, DoubleConsumer progress) {
        ParallelJobs.run(shadow.map().settings().threads(), layout.cellsY(), () -> y -> drawRain(shadow, y), progress);
    }

    private void drawRain(RainShadow shadow, int y) {
        double size = layout.cellSize();
        for (int z = 0; z < layout.cellsZ(); z++) {
            for (int x = 0; x < layout.cellsX(); x++) {
                int at = pixel(x, y, z);
                boolean solid = (pixels[at] & 0xFF) == CoverBlock.SOLID * CoverBlock.RANK_STEP;
                int rain = Math.round(255
                        * shadow.exposureAt(
                                layout.originX() + (x + 0.5) * size,
                                layout.originY() + (y + (solid ? 1 : 0.5)) * size,
                                layout.originZ() + (z + 0.5) * size));
                pixels[at] |= (solid ? 0 : rain << 16) | (rain << 8);
            }
        }
    }

    private int pixel(int x, int y, int z) {
        return (y / layout.slicesPerRow() * layout.cellsZ() + z) * layout.width()
                + y % layout.slicesPerRow() * layout.cellsX()
                + x;
    }
}
