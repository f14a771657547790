package dev.petrichor.render.internal.drift;

import dev.petrichor.mesh.TriangleMesh;

/**
 * Something solid that the game draws.
 *
 * @param owner the engine's object
 * @param mesh placed in the world, with the vertex numbers of the mesh that is drawn
 * @param holdsSnow false for one that snow only banks against
 * @param terrain true for one whose borders are no edges
 */
public record DriftSource<T>(T owner, TriangleMesh mesh, boolean holdsSnow, boolean terrain) {}
