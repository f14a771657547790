package dev.petrichor.render.internal.surface;

import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;

/** The first four lights of one draw, for shaders in which the weather lights its own coat. */
public final class LightUniforms extends UniformBlock {
    private static final int MOST = 4;

    final Uniform ambient = vec3();
    final Uniform count = scalar();
    /** Each light's colour, and 1 for a lamp or 0 for a sun. */
    final Uniform[] color = vec4s(MOST);
    /** The way to a sun; or a lamp's place from the draw origin, and the inverse of its range. */
    final Uniform[] place = vec4s(MOST);
    /** A lamp's axis, and the cosine of its outer angle. */
    final Uniform[] cone = vec4s(MOST);

    public LightUniforms() {
        super("Lights");
    }

    public void clear() {
        ambient.set(0, 0, 0);
        count.set(0);
    }

    public void addAmbient(float red, float green, float blue) {
        ambient.set(ambient.x() + red, ambient.y() + green, ambient.z() + blue);
    }

    public boolean isFull() {
        return count.x() == MOST;
    }

    /** Adds a light that shines all round, unless {@link #narrowLast} follows. */
    public void add(boolean lamp, float red, float green, float blue, float x, float y, float z, float inverseRange) {
        int index = (int) count.x();
        color[index].set(red, green, blue, lamp ? 1 : 0);
        place[index].set(x, y, z, inverseRange);
        // No direction lies outside this cone.
        cone[index].set(0, 0, 0, -1);
        count.set(index + 1);
    }

    public void narrowLast(float axisX, float axisY, float axisZ, double outerAngle) {
        cone[(int) count.x() - 1].set(axisX, axisY, axisZ, Math.cos(outerAngle));
    }
}
