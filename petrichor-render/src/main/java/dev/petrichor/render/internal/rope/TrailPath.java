package dev.petrichor.render.internal.rope;

import dev.petrichor.mesh.CrossSection;
import java.util.Arrays;

/** The points of a trail, oldest first, which thin and fade with age. */
public final class TrailPath {
    public static final int POINTS = 64;
    public static final CrossSection SECTION = CrossSection.circle(1, 5);

    public final float radius;
    public final float lifetime;
    public final float[] path = new float[3 * POINTS];
    public final float[] radii = new float[POINTS];
    /** RGBA for each vertex of the swept section. */
    public final float[] colors = new float[4 * POINTS * SECTION.vertexCount()];

    private final float[] ages = new float[POINTS];
    private int count;

    public TrailPath(float radius, float lifetime) {
        this.radius = radius;
        this.lifetime = lifetime;
        Arrays.fill(colors, 1);
    }

    public int count() {
        return count;
    }

    public void clear() {
        count = 0;
    }

    public void add(float x, float y, float z) {
        // At a high frame rate the head moves on, and leaves a point behind only as often as there is room for.
        boolean crowded = count > 2 && ages[count - 3] > 0 && ages[count - 3] - ages[count - 2] < lifetime / 48;
        if (crowded && ages[count - 2] > ages[count - 1]) {
            System.arraycopy(path, 3 * count - 3, path, 3 * count - 6, 3);
            ages[count - 2] = ages[count - 1];
            count--;
        } else if (count == POINTS) {
            dropOldest();
        }
        path[3 * count] = x;
        path[3 * count + 1] = y;
        path[3 * count + 2] = z;
        ages[count++] = 0;
    }

    public void age(float seconds) {
        for (int i = 0; i < count; i++) {
            ages[i] += seconds;
        }
        // A faded point stays as the tip of the tail for as long as the next one shows.
        while (count > 0 && ages[Math.min(1, count - 1)] >= lifetime) {
            dropOldest();
        }
    }

    /** Brings the radii and the colours up to date. */
    public void fade() {
        int ring = SECTION.vertexCount();
        for (int i = 0; i < POINTS; i++) {
            float left = i < count && count > 1 ? Math.max(0, 1 - ages[i] / lifetime) : 0;
            radii[i] = radius * (float) Math.sqrt(left);
            for (int vertex = i * ring; vertex < (i + 1) * ring; vertex++) {
                colors[4 * vertex + 3] = left * left;
            }
        }
    }

    private void dropOldest() {
        count--;
        System.arraycopy(path, 3, path, 0, 3 * count);
        System.arraycopy(ages, 1, ages, 0, count);
    }
}
