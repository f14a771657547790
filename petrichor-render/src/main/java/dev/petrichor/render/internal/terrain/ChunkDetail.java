package dev.petrichor.render.internal.terrain;

import dev.petrichor.terrain.TerrainChunks;
import java.util.ArrayList;
import java.util.List;

/** Chooses the finest level of detail that any camera needs for each chunk. It allocates nothing from frame to frame. */
public final class ChunkDetail {
    // Each viewport that draws the terrain chooses its detail once.
    private static final int FINEST_FOR = 16;

    private static final class Viewer {
        float x = Float.NaN;
        float y;
        float z;
        float tolerance;
        boolean parallel;
    }

    private final TerrainChunks chunks;
    private final List<Viewer> viewers = new ArrayList<>();
    // The revision that each chunk's level was chosen for.
    private final long[] judged;
    // For how many more choices snow needs each chunk at its finest.
    private final int[] finestLeft;
    private int count;
    private int countBefore;
    private boolean moved;

    public ChunkDetail(TerrainChunks chunks) {
        this.chunks = chunks;
        judged = new long[chunks.count()];
        finestLeft = new int[chunks.count()];
    }

    /** Starts a new list of viewers. */
    public void clearViewers() {
        countBefore = count;
        count = 0;
        moved = false;
    }

    /**
     * Takes a camera in the terrain's own space.
     *
     * @param tolerance the error that it cannot see for each unit of distance, or outright in a parallel projection
     */
    public void addViewer(float x, float y, float z, float tolerance, boolean parallel) {
        if (count == viewers.size()) {
            viewers.add(new Viewer());
        }
        Viewer viewer = viewers.get(count++);
        moved |= viewer.x != x
                || viewer.y != y
                || viewer.z != z
                || viewer.tolerance != tolerance
                || viewer.parallel != parallel;
        viewer.x = x;
        viewer.y = y;
        viewer.z = z;
        viewer.tolerance = tolerance;
        viewer.parallel = parallel;
    }

    /** Gives a chunk its finest level in the next few frames, whatever the viewers need. */
    public void keepFinest(int chunk) {
        finestLeft[chunk] = FINEST_FOR;
    }

    /** Returns a chunk's level. While the viewers rest, only an edited chunk gets another than its present one. */
    public int levelFor(int chunk, int present) {
        if (finestLeft[chunk] > 0) {
            finestLeft[chunk]--;
            return 0;
        }
        if (!moved && count == countBefore && judged[chunk] == chunks.revision(chunk)) {
            return present;
        }
        judged[chunk] = chunks.revision(chunk);
        int finest = TerrainChunks.COARSEST;
        for (int i = 0; i < count; i++) {
            Viewer viewer = viewers.get(i);
            // A terrain that is scaled to nothing, or a camera that is nowhere, has no distance.
            int level = viewer.parallel || !Float.isFinite(viewer.x + viewer.y + viewer.z)
                    ? chunks.levelWithin(chunk, viewer.tolerance)
                    : chunks.levelFor(chunk, viewer.x, viewer.y, viewer.z, viewer.tolerance);
            finest = Math.min(finest, level);
        }
        return finest;
    }
}
