package dev.petrichor.render.internal.drift;

import dev.petrichor.mesh.TriangleMesh;
import java.util.function.Supplier;

/**
 * Something solid that the game draws.
 *
 * @param owner the engine's object
 * @param placed gives one mesh, on any thread: placed in the world, with the vertex numbers of the mesh that is drawn
 * @param holdsSnow false for one that snow only banks against
 * @param terrain true for one whose borders are no edges
 */
public record DriftSource<T>(T owner, Supplier<TriangleMesh> placed, boolean holdsSnow, boolean terrain) {
    /** A surface that takes less of the snow than this would show through its cap. */
    public static final float LEAST_SNOW_RESPONSE = 0.9f;

    public DriftSource(T owner, TriangleMesh mesh, boolean holdsSnow, boolean terrain) {
        this(owner, () -> mesh, holdsSnow, terrain);
    }

    public TriangleMesh mesh() {
        return placed.get();
    }
}
