package dev.petrichor.render.internal.scene;

import java.util.List;
import java.util.function.Predicate;

/** Goes through every value of every mesh in turn, so that a change to a few vertices of a large one is found too. */
final class RewriteSearch {
    // About 10 microseconds.
    private static final int BLOCKS_PER_FRAME = 96;
    private static final int MOST_MESHES_PER_FRAME = 16;

    private int next;
    private int blocksDone;

    /** Does one frame's share. The shapes remember what it finds. */
    <T extends WatchedMesh> void step(List<T> entries, Predicate<T> inScene) {
        int left = BLOCKS_PER_FRAME;
        for (int i = Math.min(MOST_MESHES_PER_FRAME, entries.size()); i > 0 && left > 0; i--) {
            next %= entries.size();
            T entry = entries.get(next);
            MeshShape shape = entry.shape;
            int due = shape == null ? 0 : Math.max(0, shape.blocks() - blocksDone);

            // The game may have freed the buffers that have left the scene, and to read those would crash the JVM.
            if (shape != null && inScene.test(entry) && entry.hasBuffersOf(shape)) {
                shape.isRewritten(Math.min(due, left));
            }
            blocksDone = due > left ? blocksDone + left : 0;
            next += due > left ? 0 : 1;
            left -= due;
        }
    }
}
