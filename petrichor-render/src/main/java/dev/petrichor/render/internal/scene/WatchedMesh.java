package dev.petrichor.render.internal.scene;

import dev.petrichor.internal.Affine;
import dev.petrichor.internal.Require;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.MovingShelter;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A mesh in the game's scene, with the place and shape that it had when last noted, and the way in which it now shelters. */
public abstract class WatchedMesh {
    // A resting physics body trembles by less than this, and a surface that is this far from its shelter is still wet.
    static final double STILL_METRES = 0.004;
    // What has failed is tried again after this long, and then after twice as long, up to a minute.
    private static final double FIRST_RETRY_SECONDS = 2;

    /** From its own space to the world, or to the body that carries it. */
    final double[] pose = new double[Affine.LENGTH];
    /** Null while it does not shelter, and for a malformed mesh. */
    @Nullable
    MeshShape shape;
    /** Whether its present shape has been read, or has been found to be malformed. */
    boolean read;
    /** Whether its shape could not be copied for lack of memory. */
    boolean ranOutOfMemory;
    /** What the map has been given. */
    @Nullable
    Deferred<TriangleMesh> placed;
    /** What stands for it while it moves. */
    @Nullable
    MovingShelter moving;
    /** Whether it moves within the body that carries it. */
    boolean isLoose;
    /** The number of the bake that takes {@link #placed} in, and the last time at which that was still to come. */
    int bake;

    double unbakedAt;
    /** Whether its moving shelter is flattened, and must not join the map. */
    boolean isHidden;
    /** The survey's time at its last move. */
    double movedAt = Double.NEGATIVE_INFINITY;
    /** Whether it is new or has just moved, and waits a frame to show whether it goes on. */
    boolean pending;
    /** The last round of its body that met it. */
    int round = -1;
    /** Its place in the list of all, or -1 once it is gone. */
    int index;

    // The floats of a scene step by this much where it was noted.
    private double rounding;
    // The scale that its moving shelter was made at.
    private double movingScale = 1;
    private double rereadAt = Double.NEGATIVE_INFINITY;
    private double retryAt = Double.NaN;
    private int retries;

    protected abstract @Nullable String name();

    /** Writes the matrix from its own space to the world, in which the scene's origin lies at a place. */
    protected abstract double[] poseAt(double originX, double originZ, double[] out);

    /** Returns the length of the vector of its three scales in the scene. */
    protected abstract float scaleLength();

    protected abstract float distanceFromOrigin();

    /** Returns whether it has other triangles than at the last call. A level of detail is no other shape. */
    protected abstract boolean noteShape();

    /**
     * Returns the triangles that were last noted.
     *
     * @param recheck whether to compare a known copy with every value of the mesh
     * @throws IllegalArgumentException if the mesh is malformed
     */
    protected abstract MeshShape copyShape(boolean recheck);

    /** Returns whether it still has the buffers that a shape was copied from. */
    protected abstract boolean hasBuffersOf(MeshShape copy);

    /** Returns whether it is time to try again something that has failed. */
    boolean isDueAgain(boolean failed, double time) {
        if (!failed) {
            return false;
        }
        if (Double.isNaN(retryAt)) {
            retryAt = time + Math.scalb(FIRST_RETRY_SECONDS, Math.min(5, retries++));
        }
        boolean due = time >= retryAt;
        retryAt = due ? Double.NaN : retryAt;
        return due;
    }

    /**
     * Looks at a little more of its mesh, and returns whether that has been rewritten and is due to be read again. One that
     * is rewritten in every frame is due only now and then.
     */
    boolean isRewritten(double time) {
        if (shape == null || !shape.isRewritten(1) || time - rereadAt < shape.positions.pauseSeconds()) {
            return false;
        }
        rereadAt = time;
        return true;
    }

    /** Returns a moving shelter of its shape, or null if that has no extent. */
    @Nullable
    MovingShelter newShelter(float unitsPerMetre) {
        if (shape == null || shape.mesh.get().bounds().longestSide() == 0) {
            return null;
        }
        // Its own space has the world's scale, so that its voxels are of the usual size.
        double scale = scaleLength() / Math.sqrt(3);
        scale = scale > 1e-6 && scale < 1e6 ? scale : 1;
        movingScale = scale;
        TriangleMesh scaled = shape.mesh.get().placed(scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0);
        return MovingShelter.of(List.of(scaled), unitsPerMetre);
    }

    /** Gives such a shelter its pose in the world, which is overwritten. A hidden one is flattened. */
    void poseShelter(MovingShelter shelter, double[] now, boolean hidden) {
        for (int i = 0; i < now.length; i++) {
            now[i] = hidden ? 0 : i % 4 == 3 ? now[i] : now[i] / movingScale;
        }
        // Dividing by a tiny first scale may have taken it out of range.
        if (!isSomewhere(now)) {
            Arrays.fill(now, 0);
        }
        shelter.setPose(now);
    }

    void notePose(double[] now) {
        System.arraycopy(now, 0, pose, 0, pose.length);
        rounding = roundingNow();
    }

    private double roundingNow() {
        return Math.ulp(distanceFromOrigin());
    }

    /** Returns about how far any of its vertices is from where it was noted. A shift of the scene's origin is no move. */
    double distanceTo(double[] now) {
        double radius = shape == null ? 1 : shape.radius;
        double sum = 0;
        for (int i = 0; i < pose.length; i++) {
            sum += Math.abs(now[i] - pose[i]) * (i % 4 == 3 ? 1 : radius);
        }
        return sum == 0 ? 0 : sum - 2 * (rounding + roundingNow());
    }

    boolean hasMoved(double[] now, float unitsPerMetre) {
        return !(distanceTo(now) <= STILL_METRES * unitsPerMetre);
    }

    /** Returns whether a pose is finite, and within the world. */
    static boolean isSomewhere(double[] pose) {
        double largest = 0;
        for (double entry : pose) {
            largest = Math.max(largest, Math.abs(entry));
        }
        return largest < Require.FARTHEST;
    }
}
