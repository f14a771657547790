package dev.petrichor.render.internal.plant;

import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.render.internal.scene.SceneWind;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** The share of the wind that reaches each plant, or each instance, of one mesh. It eases when a roof comes or goes. */
public final class WindShares {
    private static final double EASING_SECONDS = 0.35;
    // After a change to the level a large meadow is gone over in a few frames.
    private static final int CHECKS_PER_FRAME = 4096;
    // How often plants are asked whether a moving shelter has come or gone.
    private static final double MOVING_CHECK_SECONDS = 0.25;
    private static final int MATRIX_FLOATS = 16;

    private final RiggedMesh<?> rigged;
    private final boolean instanced;
    private final float[] root = new float[3];
    private final float[] up = new float[3];
    private float[] wanted = new float[0];
    // What the map alone leaves of the wind, or NaN if that is to be measured.
    private float[] fromMap = new float[0];
    private float[] shown = new float[0];
    private float[] instancePlaces = new float[0];
    private int revision = -1;
    private int unchecked;
    private int cursor;
    private boolean easing;
    private boolean easesIn = true;
    private double updatedAt = Double.NaN;
    // The share that all have, or -1 if they differ.
    private float common;
    private double checkedMovingAt = Double.NEGATIVE_INFINITY;
    private boolean underMoving;

    public WindShares(RiggedMesh<?> rigged, boolean instanced) {
        this.instanced = instanced;
        this.rigged = rigged;
    }

    public void skipEasingIn() {
        easesIn = false;
    }

    /** Has all measured again, since the mesh has moved. */
    public void invalidate() {
        revision = -1;
    }

    /** Returns whether they differ, so that a draw needs them in a buffer. */
    public boolean differ() {
        return common < 0;
    }

    /** Returns the length of that buffer: one float for each vertex, or for each instance that there is room for. */
    public int size() {
        return instanced ? shown.length : rigged.plantOf.length;
    }

    public void write(FloatBuffer out) {
        for (int i = 0; i < size(); i++) {
            out.put(i, shown[instanced ? i : rigged.plantOf[i]]);
        }
    }

    /**
     * Brings them up to date for a draw, and gives its uniforms their part. Returns whether any has changed.
     *
     * @param matrices 16 floats, by columns, for the mesh or for each instance that there is room for
     * @param instances how many are drawn
     */
    public boolean update(SwayFrame now, SceneBox bound, FloatBuffer matrices, int instances, SwayUniforms draw) {
        int count = instanced ? instances : rigged.plants.length / 4;
        if (count > wanted.length) {
            grow(instanced ? Math.max(count, matrices.capacity() / MATRIX_FLOATS) : count);
        }
        if (revision != now.wind.revision()) {
            revision = now.wind.revision();
            Arrays.fill(fromMap, Float.NaN);
            unchecked = wanted.length;
        }
        findMovingShelters(now, bound);
        boolean changed = instanced && followInstances(matrices, now.wind, count);
        int checks = now.settled || Double.isNaN(updatedAt) ? unchecked : Math.min(unchecked, CHECKS_PER_FRAME);
        for (int i = 0; i < checks; i++) {
            cursor = (cursor + 1) % wanted.length;
            if (cursor < count) {
                wanted[cursor] = measure(cursor, matrices, now.wind);
                easing |= wanted[cursor] != shown[cursor];
            } else {
                instancePlaces[3 * cursor] = Float.NaN;
            }
        }
        unchecked -= checks;
        changed |= easing;
        show(now, changed, count);
        draw.up.set(rigged.up[0], rigged.up[1], rigged.up[2]);
        draw.share.set(common);
        return changed;
    }

    /** Readies the wind for measuring. Now and then it has all measured again, if a moving shelter is or was over them. */
    private void findMovingShelters(SwayFrame now, SceneBox bound) {
        boolean due = unchecked == 0 && (now.settled || now.seconds - checkedMovingAt >= MOVING_CHECK_SECONDS);
        boolean measures = due || unchecked > 0 || instanced;
        boolean over = measures && now.wind.findMovingOver(bound);
        if (due) {
            checkedMovingAt = now.seconds;
            unchecked = over || underMoving ? wanted.length : 0;
            underMoving = false;
        }
        underMoving |= over;
    }

    private void show(SwayFrame now, boolean changed, int count) {
        double seconds = Double.isNaN(updatedAt) ? 0 : now.seconds - updatedAt;
        boolean atOnce = now.settled || (Double.isNaN(updatedAt) && !easesIn);
        updatedAt = now.seconds;
        if (changed) {
            ease(atOnce ? 0 : (float) Math.exp(-seconds / EASING_SECONDS));
            findCommon(count);
        }
    }

    private void grow(int capacity) {
        int before = instancePlaces.length;
        wanted = Arrays.copyOf(wanted, capacity);
        shown = Arrays.copyOf(shown, capacity);
        fromMap = new float[capacity];
        Arrays.fill(fromMap, Float.NaN);
        if (instanced) {
            instancePlaces = Arrays.copyOf(instancePlaces, 3 * capacity);
            Arrays.fill(instancePlaces, before, instancePlaces.length, Float.NaN);
        }
    }

    /** Culling reorders the instances in each frame, so a slot that has a new place has a new plant. */
    private boolean followInstances(FloatBuffer matrices, SceneWind wind, int count) {
        boolean changed = false;
        for (int i = 0; i < count; i++) {
            boolean same = true;
            for (int axis = 0; axis < 3; axis++) {
                float at = matrices.get(MATRIX_FLOATS * i + 12 + axis);
                same &= instancePlaces[3 * i + axis] == at;
                instancePlaces[3 * i + axis] = at;
            }
            if (!same) {
                fromMap[i] = Float.NaN;
                wanted[i] = measure(i, matrices, wind);
                shown[i] = wanted[i];
                changed = true;
            }
        }
        return changed;
    }

    private float measure(int index, FloatBuffer matrices, SceneWind wind) {
        int plant = instanced ? 0 : 4 * index;
        int matrix = instanced ? MATRIX_FLOATS * index : 0;
        toWorld(matrices, matrix, rigged.plants, plant, 1, root);
        toWorld(matrices, matrix, rigged.up, 0, 0, up);
        float height = instanced ? rigged.tallest : rigged.plants[plant + 3];
        if (Float.isNaN(fromMap[index])) {
            fromMap[index] =
                    wind.shareOfPlant(root[0], root[1], root[2], height * MeshPieces.length(up[0], up[1], up[2]));
        }
        float share = fromMap[index];
        float half = height / 2;
        return share > 0
                ? Math.min(
                        share,
                        wind.sharePastMoving(root[0] + half * up[0], root[1] + half * up[1], root[2] + half * up[2]))
                : 0;
    }

    private static void toWorld(FloatBuffer columns, int matrix, float[] from, int at, float w, float[] out) {
        for (int row = 0; row < 3; row++) {
            int i = matrix + row;
            out[row] = columns.get(i) * from[at]
                    + columns.get(i + 4) * from[at + 1]
                    + columns.get(i + 8) * from[at + 2]
                    + columns.get(i + 12) * w;
        }
    }

    private void ease(float left) {
        easing = false;
        for (int i = 0; i < shown.length; i++) {
            float off = (shown[i] - wanted[i]) * left;
            shown[i] = Math.abs(off) < 1e-3f ? wanted[i] : wanted[i] + off;
            easing |= shown[i] != wanted[i];
        }
    }

    private void findCommon(int count) {
        common = count == 0 ? common : shown[0];
        // Slots past the visible ones count too: they come back into use without a change of place.
        for (int i = 0; i < shown.length && common >= 0; i++) {
            common = shown[i] == common || (instanced && Float.isNaN(instancePlaces[3 * i])) ? common : -1;
        }
    }
}
