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
    // Voxels of open air round the level.
    private static final int MARGIN = 3;

    private final Layout layout;
    private final int[] pixels;

    private SlicePainter(Layout layout) {
        this.layout = layout;
        pixels = new int[layout.width() * layout.height()];
    }

    static ShelterSlices paint(RainShadow shadow, DoubleConsumer progress) {
        ShelterMap map = shadow.map();
        ShelterSettings grid = gridOf(map);
        StoredVoxels all = StoredVoxels.of(
                Voxelizer.wholeLevel(map.level, grid, share -> {}).values(), grid);
        VoxelBox box = VoxelBox.around(all.tiles.values()).grown(MARGIN);
        if ((double) box.width() * box.height() * box.depth() > MOST_VOXELS) {
            throw new IllegalArgumentException("the map spans " + box.width() + " by " + box.height() + " by "
                    + box.depth() + " voxels, too many for an atlas; use a larger voxel size or smaller bounds");
        }
        int step = 1;
        Layout layout = layOut(grid, box, step);
        while (layout.width() > LARGEST_SIDE || layout.height() > LARGEST_SIDE) {
            layout = layOut(grid, box, ++step);
        }
        SlicePainter painter = new SlicePainter(layout);
        painter.drawCover(new CoverSearch(all, grid), box, step, share -> progress.accept(share / 2));
        painter.drawRain(shadow, share -> progress.accept(0.5 + share / 2));
        return new ShelterSlices(layout, painter.pixels);
    }

    /** The picture is of the whole level, so that of a vast one takes larger voxels than the map's. */
    private static ShelterSettings gridOf(ShelterMap map) {
        ShelterSettings own = map.settings();
        float size = ShelterSettings.suggestVoxelSize(map.level.meshes.meshes(), own.bounds(), own.unitsPerMetre());
        boolean vast = size > ShelterSettings.forUnits(own.unitsPerMetre()).voxelSize() && size > own.voxelSize();
        return vast && map.level.stored.isEmpty()
                ? ShelterSettings.of(size, own.unitsPerMetre())
                        .withOverhangReach(own.overhangReach())
                        .withBounds(own.bounds())
                : own;
    }

    private static Layout layOut(ShelterSettings grid, VoxelBox box, int step) {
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

    private void drawCover(CoverSearch search, VoxelBox box, int step, DoubleConsumer progress) {
        Arrays.fill(pixels, 0xFF000000);
        CoverBlock block = new CoverBlock();
        for (int z = 0; z < box.depth(); z += CoverBlock.SIDE) {
            progress.accept(z / (double) box.depth());
            for (int x = 0; x < box.width(); x += CoverBlock.SIDE) {
                for (int y = 0; y < box.height(); y++) {
                    if (y % CoverBlock.LAYERS == 0) {
                        block.moveTo(search, box.minX() + x, box.minY() + y, box.minZ() + z);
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
        Workers.run(shadow.map().settings().threads(), layout.cellsY(), () -> y -> drawRain(shadow, y), progress);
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
