package dev.petrichor.jme.internal.device;

import com.jme3.math.Vector4f;
import java.util.Arrays;

/** Arrays of uniforms. */
public final class Vectors {
    private Vectors() {}

    public static Vector4f[] zeros(int count) {
        Vector4f[] vectors = new Vector4f[count];
        Arrays.setAll(vectors, i -> new Vector4f());
        return vectors;
    }
}
