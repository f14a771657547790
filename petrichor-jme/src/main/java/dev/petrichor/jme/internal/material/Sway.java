package dev.petrichor.jme.internal.material;

import com.jme3.scene.Geometry;
import com.jme3.shader.Shader;

/**
 * Moves the vertices of some geometry, in every pass that draws it and from any camera. Its other half is {@code
 * petrichor_sway} in {@code Sway.glsllib}.
 */
public interface Sway {
    /** Nothing sways. */
    Sway NONE = new Sway() {
        @Override
        public int variant(Geometry geometry) {
            return 0;
        }

        @Override
        public Geometry bind(Shader shader, Geometry geometry) {
            return geometry;
        }
    };

    /** Returns the value of PETRICHOR_SWAY for a geometry, or 0 if it is still. It is asked for every draw, and must not allocate. */
    int variant(Geometry geometry);

    /** Sets the uniforms for one draw of the geometry last asked about, and returns what to draw in its place. */
    Geometry bind(Shader shader, Geometry geometry);
}
