package dev.petrichor.render.internal.drift;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an engine does for {@link Drifts}. It is called on the render thread. */
public interface DriftScene<T, D> {
    /** Comes first in each frame, with or without snow. */
    default void beginFrame() {}

    /** Returns the solid things that reach into a rectangle of the world, in its units. */
    List<DriftSource<T>> sourcesIn(double minX, double minZ, double maxX, double maxZ);

    /** Starts to draw a mesh as its source is drawn, and returns what does that; or null if the source has changed. */
    @Nullable
    D show(T owner, DriftMesh mesh);

    /** Keeps one up with its source, in each frame. Returns false once that has gone, moved or changed. */
    boolean follow(D drawn);

    void remove(D drawn);
}
