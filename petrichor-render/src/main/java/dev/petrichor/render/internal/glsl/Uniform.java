package dev.petrichor.render.internal.glsl;

/** One to four floats, or a matrix, of a {@link UniformBlock}. */
public final class Uniform {
    final int offset;
    final int size;

    private final UniformBlock block;

    Uniform(UniformBlock block, int offset, int size) {
        this.block = block;
        this.offset = offset;
        this.size = size;
    }

    public void set(boolean on) {
        set(on ? 1 : 0);
    }

    public void set(double x) {
        put(1, x, 0, 0, 0);
    }

    public void set(double x, double y) {
        put(2, x, y, 0, 0);
    }

    public void set(double x, double y, double z) {
        put(3, x, y, z, 0);
    }

    public void set(double x, double y, double z, double w) {
        put(4, x, y, z, w);
    }

    /** Sets one entry of a matrix. */
    public void setEntry(int row, int column, double value) {
        block.floats[offset + 4 * column + row] = (float) value;
    }

    public float entry(int row, int column) {
        return block.floats[offset + 4 * column + row];
    }

    private void put(int given, double x, double y, double z, double w) {
        if (given != size) {
            throw new IllegalArgumentException(given + " values for a uniform of " + size);
        }
        for (int i = 0; i < size; i++) {
            block.floats[offset + i] = (float) (i == 0 ? x : i == 1 ? y : i == 2 ? z : w);
        }
    }

    /** Returns a component: 0 is X. */
    public float get(int axis) {
        return block.floats[offset + axis];
    }

    public float x() {
        return block.floats[offset];
    }

    public float y() {
        return block.floats[offset + 1];
    }

    public float z() {
        return block.floats[offset + 2];
    }

    public float w() {
        return block.floats[offset + 3];
    }
}
