package dev.petrichor.jme.terrain;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.petrichor.terrain.TerrainChunks;
import java.util.ArrayList;
import java.util.List;

/** Where the cameras are in a terrain's own space, and how much error each can see. */
final class Viewers {
    private static final class Viewer {
        final Vector3f eye = new Vector3f(Vector3f.NAN);
        /** For each unit of distance, or outright in a parallel projection. */
        float tolerance;

        boolean parallel;
    }

    private final List<Viewer> viewers = new ArrayList<>();
    private final Vector3f eye = new Vector3f();
    private final Quaternion scratch = new Quaternion();
    private int count;

    /** Returns whether anything has changed since the last call. */
    boolean follow(List<Camera> cameras, Transform place, float pixelError) {
        Vector3f scale = place.getScale();
        float most = Math.max(Math.abs(scale.x), Math.max(Math.abs(scale.y), Math.abs(scale.z)));
        float least = Math.min(Math.abs(scale.x), Math.min(Math.abs(scale.y), Math.abs(scale.z)));
        boolean changed = count != cameras.size();
        count = cameras.size();
        while (viewers.size() < count) {
            viewers.add(new Viewer());
        }
        for (int i = 0; i < count; i++) {
            Camera camera = cameras.get(i);
            boolean parallel = camera.isParallelProjection();
            float pixels = camera.getHeight() * (camera.getViewPortTop() - camera.getViewPortBottom());
            float error = pixelError * (camera.getFrustumTop() - camera.getFrustumBottom()) / pixels / most;
            float tolerance = parallel ? error : error * least / camera.getFrustumNear();
            LocalSpace.point(place, eye.set(camera.getLocation()), scratch);
            Viewer viewer = viewers.get(i);
            changed |= !viewer.eye.equals(eye) || viewer.tolerance != tolerance || viewer.parallel != parallel;
            viewer.eye.set(eye);
            viewer.tolerance = tolerance;
            viewer.parallel = parallel;
        }
        return changed;
    }

    int levelFor(TerrainChunks chunks, int chunk) {
        int finest = TerrainChunks.COARSEST;
        for (int i = 0; i < count; i++) {
            Viewer viewer = viewers.get(i);
            // A terrain that is scaled to nothing, or a camera that is nowhere, has no distance.
            int level = viewer.parallel || !Vector3f.isValidVector(viewer.eye)
                    ? chunks.levelWithin(chunk, viewer.tolerance)
                    : chunks.levelFor(chunk, viewer.eye.x, viewer.eye.y, viewer.eye.z, viewer.tolerance);
            finest = Math.min(finest, level);
        }
        return finest;
    }
}
