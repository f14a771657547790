package dev.petrichor.jme.internal.scene;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import dev.petrichor.mesh.TriangleMesh;
import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/** A geometry, with the place and shape that it had when last noted. */
final class WatchedGeometry {
    // A resting physics body trembles by less than these.
    private static final float STILL_METRES = 0.01f;
    private static final float STILL_TURN = 1e-3f;
    private static final float STILL_SCALE = 1e-3f;
    // Two seconds at 60 frames a second.
    private static final int FRAMES_TO_SETTLE = 120;

    final Geometry geometry;

    /** Whether its present shape has been offered to the map. It may have been malformed, and have no triangles. */
    boolean counted;

    @Nullable
    TriangleMesh triangles;

    private final Transform place = new Transform();
    private @Nullable Buffer positions;
    private int triangleCount;
    private long surfaceRevision;
    private boolean travels;
    private boolean settling;
    private long movedInFrame;

    WatchedGeometry(Geometry geometry) {
        this.geometry = geometry;
        place.set(geometry.getWorldTransform());
        noteShape();
    }

    /**
     * Returns whether it counts as moving. What moves twice running, such as a car or a door, does so for good. What
     * jumps once and then rests was only put in its place, as a level is after loading.
     */
    boolean moves() {
        return travels || settling;
    }

    /** Takes its present place for a lasting one, whatever it did before. */
    void settle() {
        place.set(geometry.getWorldTransform());
        travels = false;
        settling = false;
    }

    /** The scene's origin has moved this far, and the geometry as far the other way: in the world it has not moved. */
    void shiftOrigin(double alongX, double alongZ) {
        Vector3f at = place.getTranslation();
        at.set((float) (at.x - alongX), at.y, (float) (at.z - alongZ));
    }

    /** Returns whether it is somewhere else than when last noted. */
    boolean noteMove(float unitsPerMetre, long frame) {
        Transform now = geometry.getWorldTransform();
        Quaternion a = now.getRotation();
        Quaternion b = place.getRotation();
        Vector3f scale = place.getScale();
        float turn = Math.abs(a.getX() - b.getX())
                + Math.abs(a.getY() - b.getY())
                + Math.abs(a.getZ() - b.getZ())
                + Math.abs(a.getW() - b.getW());
        boolean moved = now.getTranslation().distance(place.getTranslation()) > STILL_METRES * unitsPerMetre
                || turn > STILL_TURN
                || now.getScale().distance(scale) > STILL_SCALE * scale.length();
        if (moved) {
            place.set(now);
            travels |= settling;
            movedInFrame = frame;
        }
        settling = moved || (settling && frame - movedInFrame < FRAMES_TO_SETTLE);
        return moved;
    }

    /** Returns whether it has other vertices than when last noted. Values rewritten in the same buffer go unseen. */
    @SuppressWarnings("ReferenceEquality") // Buffer.equals would compare every vertex.
    boolean noteShape() {
        if (geometry instanceof StandsForSurface standIn) {
            boolean edited = standIn.surfaceRevision() != surfaceRevision;
            surfaceRevision = standIn.surfaceRevision();
            return edited;
        }
        Mesh mesh = geometry.getMesh();
        VertexBuffer buffer = mesh == null ? null : mesh.getBuffer(VertexBuffer.Type.Position);
        Buffer data = buffer == null ? null : buffer.getData();
        int count = mesh == null ? 0 : mesh.getTriangleCount();
        boolean changed = data != positions || count != triangleCount;
        positions = data;
        triangleCount = count;
        return changed;
    }
}
