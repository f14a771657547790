package dev.petrichor.render.internal.glsl;

import dev.petrichor.render.device.GpuProgram;
import java.util.Arrays;

/**
 * Named uniforms, packed into one {@code vec4} array so that a draw sets them with one call. A subclass declares each as a
 * field, and {@code GeneratedGlslTest} writes the GLSL: the field {@code snowLine} of the block "Frame" is {@code
 * petrichorFrame_snowLine} in {@code generated/Frame.glsl}.
 */
public abstract class UniformBlock {
    float[] floats = new float[0];

    private final String arrayName;
    // The components that are taken in each vector.
    private int[] taken = new int[0];

    protected UniformBlock(String name) {
        // jMonkeyEngine refuses other names, and clears those that start with "m_" between draws.
        arrayName = "g_Petrichor" + name;
    }

    /** Returns the name of the array in GLSL. */
    public final String arrayName() {
        return arrayName;
    }

    /** Returns the live values, four for each vector. */
    public final float[] floats() {
        return floats;
    }

    /** Takes the values of another block of the same class. */
    public final void copy(UniformBlock other) {
        System.arraycopy(other.floats, 0, floats, 0, floats.length);
    }

    public final void sendTo(GpuProgram program) {
        program.setVectors(arrayName, floats);
    }

    protected final Uniform scalar() {
        return packed(1);
    }

    protected final Uniform vec2() {
        return packed(2);
    }

    protected final Uniform vec3() {
        return packed(3);
    }

    protected final Uniform vec4() {
        return packed(4);
    }

    protected final Uniform mat4() {
        return new Uniform(this, vec4s(4)[0].offset, 16);
    }

    /** Declares an array of {@code vec4}, which GLSL indexes as {@code petrichorFrame_name(i)}. */
    protected final Uniform[] vec4s(int count) {
        Uniform[] array = new Uniform[count];
        Arrays.setAll(array, i -> packed(4));
        return array;
    }

    private Uniform packed(int size) {
        int vector = 0;
        while (vector < taken.length && taken[vector] + size > 4) {
            vector++;
        }
        if (vector == taken.length) {
            taken = Arrays.copyOf(taken, vector + 1);
            floats = Arrays.copyOf(floats, 4 * taken.length);
        }
        taken[vector] += size;
        return new Uniform(this, 4 * vector + taken[vector] - size, size);
    }
}
