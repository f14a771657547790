package dev.petrichor.jme.internal.scene;

import dev.petrichor.mesh.TriangleMesh;

/** A geometry whose mesh is only a picture of its true surface, and may change while that surface does not. */
public interface StandsForSurface {
    /** Returns a copy of the true surface, for a scene whose origin lies at this place in the world. */
    TriangleMesh copySurface(double originX, double originZ);

    /** Returns a number that changes with the surface's shape. */
    long surfaceRevision();
}
