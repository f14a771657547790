package dev.petrichor.workshop.samples.kit;

/**
 * Blocks laid in rows over the unit square, so that it tiles: the layout shared by setts, bricks, planks and tiles.
 *
 * @param disorder 0 for a regular half bond, up to about 0.7 for blocks of very unequal size
 */
record BlockRows(int columns, int rows, float disorder, int seed) {
    /**
     * The block at a point.
     *
     * @param x from -1 to 1 across the block
     * @param y from -1 to 1 up the block
     */
    record Block(int id, float x, float y, float halfWidth, float halfHeight) {
        /** Returns one of the block's own random numbers. */
        float trait(int which) {
            return Noise.hash(id, which, 7);
        }

        int pick(int[] colours) {
            return colours[(int) (trait(0) * colours.length)];
        }

        /** Returns how far inside the block's rounded outline the point lies, as a share of the whole square. */
        float inset(float cornerRadius) {
            float dx = (Math.abs(x) - 1) * halfWidth + cornerRadius;
            float dy = (Math.abs(y) - 1) * halfHeight + cornerRadius;
            float toCorner = dx > 0 && dy > 0 ? (float) Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy);
            return cornerRadius - toCorner;
        }
    }

    Block at(float u, float v) {
        float y = v * rows;
        int row = cell(y, rows, -1);
        int course = Math.floorMod(row, rows);
        float x = u * columns + course % 2 * 0.5f + disorder * 5 * Noise.hash(course, -2, seed);
        int column = cell(x, columns, course);
        float low = joint(row, rows, -1);
        float height = joint(row + 1, rows, -1) - low;
        float left = joint(column, columns, course);
        float width = joint(column + 1, columns, course) - left;
        return new Block(
                (seed * rows + course) * columns + Math.floorMod(column, columns),
                2 * (x - left) / width - 1,
                2 * (y - low) / height - 1,
                width / columns / 2,
                height / rows / 2);
    }

    private int cell(float position, int count, int line) {
        int index = Noise.floor(position);
        return position < joint(index, count, line) ? index - 1 : index;
    }

    private float joint(int index, int count, int line) {
        float freedom = line < 0 ? disorder / 2 : disorder;
        return index + freedom * Noise.hash(Math.floorMod(index, count), line, seed);
    }
}
