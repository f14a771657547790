package dev.petrichor.jme.internal.wind;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.internal.frame.GpuCopies;
import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The share of the wind that reaches each plant, or each instance, of one geometry. It eases when a roof comes or goes. */
final class Shares {
    private static final double EASING_SECONDS = 0.35;
    // After a change to the level a large meadow is gone over in a few frames.
    private static final int CHECKS_PER_FRAME = 4096;
    // How often plants are asked whether a moving shelter has come or gone.
    private static final double ABOARD_SECONDS = 0.25;
    private static final int INSTANCE_FLOATS = 16;

    private final Geometry geometry;
    private final RiggedMesh rigged;
    private final Matrix4f place = new Matrix4f();
    private final Vector3f root = new Vector3f();
    private final Vector3f up = new Vector3f();
    private float[] wanted = new float[0];
    // What the map alone leaves of the wind, or NaN if that is to be measured.
    private float[] fromMap = new float[0];
    private float[] shown = new float[0];
    private float[] instancePlaces = new float[0];
    private @Nullable VertexBuffer buffer;
    private int edition = -1;
    private int unchecked;
    private int cursor;
    private boolean easing;
    private boolean easesIn = true;
    private double updatedAt = Double.NaN;
    private float common;
    private double lookedAboardAt = Double.NEGATIVE_INFINITY;
    private boolean aboard;

    Shares(Geometry geometry, RiggedMesh rigged) {
        this.geometry = geometry;
        this.rigged = rigged;
    }

    /** Returns the share that all have, or -1 if they differ and {@link #buffer} holds them. */
    float common() {
        return common;
    }

    @Nullable
    VertexBuffer buffer() {
        return common < 0 ? buffer : null;
    }

    void skipEasingIn() {
        easesIn = false;
    }

    void update(Moment now, Air air) {
        int count = geometry instanceof InstancedGeometry all ? all.getNumVisibleInstances() : rigged.plants.length / 4;
        if (count > wanted.length) {
            grow(geometry instanceof InstancedGeometry all ? Math.max(count, all.getMaxNumInstances()) : count);
        }
        boolean moved = !place.equals(geometry.getWorldMatrix());
        if (edition != air.edition() || moved) {
            edition = air.edition();
            place.set(geometry.getWorldMatrix());
            Arrays.fill(fromMap, Float.NaN);
            unchecked = wanted.length;
        }
        lookAboard(now, air);
        boolean changed = geometry instanceof InstancedGeometry all && followInstances(all, air, count);
        int checks = now.settled || Double.isNaN(updatedAt) ? unchecked : Math.min(unchecked, CHECKS_PER_FRAME);
        for (int i = 0; i < checks; i++) {
            cursor = (cursor + 1) % wanted.length;
            if (cursor < count) {
                wanted[cursor] = measure(cursor, air);
                easing |= wanted[cursor] != shown[cursor];
            } else {
                instancePlaces[3 * cursor] = Float.NaN;
            }
        }
        unchecked -= checks;
        show(now, changed, count);
    }

    /** Readies the air for measuring. Now and then it has all measured again, if a moving shelter is or was over them. */
    private void lookAboard(Moment now, Air air) {
        boolean due = unchecked == 0 && (now.settled || now.seconds - lookedAboardAt >= ABOARD_SECONDS);
        boolean measures = due || unchecked > 0 || geometry instanceof InstancedGeometry;
        boolean over = measures && air.findMovingOver(geometry.getWorldBound());
        if (due) {
            lookedAboardAt = now.seconds;
            unchecked = over || aboard ? wanted.length : 0;
            aboard = false;
        }
        aboard |= over;
    }

    private void show(Moment now, boolean changed, int count) {
        double seconds = Double.isNaN(updatedAt) ? 0 : now.seconds - updatedAt;
        boolean atOnce = now.settled || (Double.isNaN(updatedAt) && !easesIn);
        updatedAt = now.seconds;
        if (easing || changed) {
            ease(atOnce ? 0 : (float) Math.exp(-seconds / EASING_SECONDS));
            publish(count);
        }
    }

    void dispose() {
        if (buffer != null) {
            GpuCopies.free(buffer);
        }
    }

    private void grow(int capacity) {
        int before = instancePlaces.length;
        wanted = Arrays.copyOf(wanted, capacity);
        shown = Arrays.copyOf(shown, capacity);
        fromMap = new float[capacity];
        Arrays.fill(fromMap, Float.NaN);
        if (geometry instanceof InstancedGeometry) {
            instancePlaces = Arrays.copyOf(instancePlaces, 3 * capacity);
            Arrays.fill(instancePlaces, before, instancePlaces.length, Float.NaN);
        }
        dispose();
        buffer = null;
    }

    /** Culling deals the instances out afresh in each frame, so a slot that has a new place has a new plant. */
    private boolean followInstances(InstancedGeometry instances, Air air, int count) {
        FloatBuffer data =
                (FloatBuffer) instances.getTransformUserInstanceData().getData();
        boolean changed = false;
        for (int i = 0; i < count; i++) {
            boolean same = true;
            for (int axis = 0; axis < 3; axis++) {
                float at = data.get(INSTANCE_FLOATS * i + 12 + axis);
                same &= instancePlaces[3 * i + axis] == at;
                instancePlaces[3 * i + axis] = at;
            }
            if (!same) {
                fromMap[i] = Float.NaN;
                wanted[i] = measure(i, air);
                shown[i] = wanted[i];
                changed = true;
            }
        }
        return changed;
    }

    private float measure(int index, Air air) {
        int plant = geometry instanceof InstancedGeometry ? 0 : 4 * index;
        root.set(rigged.plants[plant], rigged.plants[plant + 1], rigged.plants[plant + 2]);
        up.set(rigged.up);
        float height = rigged.plants[plant + 3];
        if (geometry instanceof InstancedGeometry instances) {
            FloatBuffer data =
                    (FloatBuffer) instances.getTransformUserInstanceData().getData();
            toWorld(data, INSTANCE_FLOATS * index, root, 1);
            toWorld(data, INSTANCE_FLOATS * index, up, 0);
            height = rigged.tallest;
        } else if (!geometry.isIgnoreTransform()) {
            place.mult(root, root);
            place.multNormal(up, up);
        }
        if (Float.isNaN(fromMap[index])) {
            fromMap[index] = air.shareOfPlant(root, height * up.length());
        }
        float share = fromMap[index];
        return share > 0 ? Math.min(share, air.shareAboard(root.addLocal(up.multLocal(height / 2)))) : 0;
    }

    private static void toWorld(FloatBuffer columns, int at, Vector3f vector, float w) {
        float x = vector.x;
        float y = vector.y;
        float z = vector.z;
        for (int row = 0; row < 3; row++) {
            int i = at + row;
            vector.set(
                    row,
                    columns.get(i) * x + columns.get(i + 4) * y + columns.get(i + 8) * z + columns.get(i + 12) * w);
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

    private void publish(int count) {
        boolean instanced = geometry instanceof InstancedGeometry;
        common = count == 0 ? common : shown[0];
        // Slots past the visible ones count too: they come back into use without a change of place.
        for (int i = 0; i < shown.length && common >= 0; i++) {
            common = shown[i] == common || (instanced && Float.isNaN(instancePlaces[3 * i])) ? common : -1;
        }
        if (common >= 0) {
            return;
        }
        int size = instanced ? shown.length : rigged.plantOf.length;
        if (buffer == null) {
            buffer = new VertexBuffer(VertexBuffer.Type.TexCoord4);
            buffer.setInstanced(instanced);
            buffer.setupData(
                    VertexBuffer.Usage.Dynamic, 1, VertexBuffer.Format.Float, BufferUtils.createFloatBuffer(size));
        }
        FloatBuffer data = (FloatBuffer) buffer.getData();
        for (int i = 0; i < size; i++) {
            data.put(i, shown[instanced ? i : rigged.plantOf[i]]);
        }
        buffer.setUpdateNeeded();
    }
}
