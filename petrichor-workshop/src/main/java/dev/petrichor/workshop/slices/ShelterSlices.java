package dev.petrichor.workshop.slices;

/**
 * A whole map as a pseudo-volume: its level slices side by side in one picture, the lowest at the top left, for other
 * engines and for the eye.
 *
 * <p>Within a slice, X runs right and Z runs down. Red is the exposure of the middle of a cell of air, and 0 in a solid.
 * Green is the same in air, and in a solid the exposure of its top. Blue is 0 for open, 85 for overhang, 170 for interior
 * and 255 for solid. A map too large for the picture is coarsened; a cell then has the most cover of its voxels.
 *
 * @param pixels by rows from the top, each as 0xAARRGGBB and opaque
 */
@SuppressWarnings("ArrayRecordComponent") // Up to 256 MB, which nobody compares or changes.
public record ShelterSlices(Layout layout, int[] pixels) {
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
}
