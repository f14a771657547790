package dev.petrichor.jme.internal.scene;

import dev.petrichor.mesh.TriangleMesh;

/** A geometry whose mesh is only a picture of its true surface, and may change while that surface does not. */
public interface StandsForSurface {
    /** Returns a copy of the true surface, in the geometry's own space. */
    TriangleMesh copySurface();

    /** Returns a number that changes with the surface's shape. */
    long surfaceRevision();
}
