package dev.petrichor.shelter;

/** A rectangle of columns or texels. The minima are in it and the ends are not. */
record Area(int minX, int minZ, int endX, int endZ) {
    static final Area NONE = new Area(0, 0, 0, 0);

    static Area square(int minX, int minZ, int side) {
        return new Area(minX, minZ, minX + side, minZ + side);
    }

    static Area under(VoxelBox box) {
        return new Area(box.minX(), box.minZ(), box.maxX() + 1, box.maxZ() + 1);
    }

    Area moved(int x, int z) {
        return new Area(minX + x, minZ + z, endX + x, endZ + z);
    }

    Area grown(int margin) {
        return new Area(minX - margin, minZ - margin, endX + margin, endZ + margin);
    }

    /** Returns the cells of this side that the area touches. */
    Area inCellsOf(int side) {
        return new Area(
                Math.floorDiv(minX, side),
                Math.floorDiv(minZ, side),
                Math.floorDiv(endX - 1, side) + 1,
                Math.floorDiv(endZ - 1, side) + 1);
    }

    Area intersection(Area other) {
        return new Area(
                Math.max(minX, other.minX),
                Math.max(minZ, other.minZ),
                Math.min(endX, other.endX),
                Math.min(endZ, other.endZ));
    }

    /** Returns the least area that holds both. */
    Area union(Area other) {
        return new Area(
                Math.min(minX, other.minX),
                Math.min(minZ, other.minZ),
                Math.max(endX, other.endX),
                Math.max(endZ, other.endZ));
    }

    boolean isEmpty() {
        return endX <= minX || endZ <= minZ;
    }

    int width() {
        return endX - minX;
    }

    int depth() {
        return endZ - minZ;
    }

    int size() {
        return isEmpty() ? 0 : width() * depth();
    }
}
