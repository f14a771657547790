package dev.petrichor.jme.internal.scene;

import com.jme3.bounding.BoundingBox;
import com.jme3.material.MatParamTexture;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import dev.petrichor.internal.Affine;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.MovingShelter;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A geometry, with the place and shape that it had when last noted, and the way in which it now shelters. */
final class WatchedGeometry {
    // What has failed is tried again after this long, and then after twice as long, up to a minute.
    private static final double FIRST_RETRY_SECONDS = 2;

    // It stands for one that has been collected, and is in no scene.
    private static final Geometry GONE = new Geometry("gone");

    /** From its own space to the world, or to the body that carries it. */
    final double[] pose = new double[Affine.LENGTH];

    /** Null while it does not shelter, and for a malformed mesh. */
    SceneMeshes.@Nullable Shape shape;

    /** Whether its present shape has been read, or has been found to be malformed. */
    boolean read;

    /** Whether its shape could not be copied for lack of memory. */
    boolean ranOutOfMemory;

    /** What the map has been given. */
    @Nullable
    Lazy<TriangleMesh> placed;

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
    boolean onTrial;

    /** The last round of the view or of its body that met it, and its place in the list of all; or -1 once it is gone. */
    int roundInView = -1;

    int index;

    // The floats of a scene step by this much where it was noted.
    private double rounding;

    // Weak, since nothing looks for what has left the scene while the weather is disabled.
    private final WeakReference<Geometry> watched;
    private @Nullable WeakReference<Object> positions;
    private @Nullable WeakReference<Object> indices;
    private @Nullable WeakReference<Object> cuttingImage;
    private long revision;

    // The scale that its moving shelter was made at.
    private double movingScale = 1;

    private double rereadAt = Double.NEGATIVE_INFINITY;
    private double retryAt = Double.NaN;
    private int retries;

    WatchedGeometry(Geometry geometry) {
        watched = new WeakReference<>(geometry);
    }

    Geometry geometry() {
        Geometry alive = watched.get();
        return alive == null ? GONE : alive;
    }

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
        if (shape == null
                || !shape.contents.isRewritten(1)
                || time - rereadAt < shape.contents.positions().pauseSeconds()) {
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
        double scale = geometry().getWorldScale().length() / Math.sqrt(3);
        scale = scale > 1e-6 && scale < 1e6 ? scale : 1;
        movingScale = scale;
        TriangleMesh scaled = shape.mesh.get().placed(scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0);
        return MovingShelter.of(List.of(scaled), unitsPerMetre);
    }

    /** Gives such a shelter the geometry's pose in the world, which is overwritten. A hidden one is flattened. */
    void poseShelter(MovingShelter shelter, double[] now, boolean hidden) {
        for (int i = 0; i < now.length; i++) {
            now[i] = hidden ? 0 : i % 4 == 3 ? now[i] : now[i] / movingScale;
        }
        // Dividing by a tiny first scale may have taken it out of range.
        if (!GeometryTriangles.isSomewhere(now)) {
            Arrays.fill(now, 0);
        }
        shelter.setPose(now);
    }

    void notePose(double[] now) {
        System.arraycopy(now, 0, pose, 0, pose.length);
        rounding = roundingNow();
    }

    private double roundingNow() {
        return Math.ulp(geometry().getWorldTranslation().length());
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

    /**
     * Returns whether it has other triangles than when last noted. A level of detail is no other shape.
     */
    boolean noteShape(boolean cutOut) {
        Geometry geometry = geometry();
        Mesh mesh = geometry.getMesh();
        boolean terrain = GeometryTriangles.isTerrain(geometry);
        MatParamTexture texture = cutOut && !terrain ? CutoutMaterial.textureOf(geometry.getMaterial()) : null;
        Object newImage = texture == null ? null : texture.getTextureValue().getImage();
        Object newPositions = geometry instanceof StandsForSurface
                ? null
                : GeometryTriangles.positionsOf(mesh).getData();
        Object newIndices = terrain ? null : SceneMeshes.indicesOf(mesh);
        // A cutout is cut to a grain in metres, so one that grows is cut again.
        long newRevision = revisionOf(geometry, terrain)
                + (texture == null ? 0 : (long) SceneMeshes.scaleOf(geometry) << Integer.SIZE);
        if (isSame(positions, newPositions)
                && isSame(indices, newIndices)
                && isSame(cuttingImage, newImage)
                && newRevision == revision) {
            return false;
        }
        positions = weakly(newPositions);
        indices = weakly(newIndices);
        cuttingImage = weakly(newImage);
        revision = newRevision;
        return true;
    }

    private static boolean isSame(@Nullable WeakReference<Object> noted, @Nullable Object now) {
        return noted == null ? now == null : now != null && noted.refersTo(now);
    }

    private static @Nullable WeakReference<Object> weakly(@Nullable Object object) {
        return object == null ? null : new WeakReference<>(object);
    }

    private static long revisionOf(Geometry geometry, boolean terrain) {
        Mesh mesh = geometry.getMesh();
        if (geometry instanceof StandsForSurface standIn) {
            return standIn.surfaceRevision();
        }
        if (terrain && mesh.getBound() instanceof BoundingBox box) {
            return ((long) Float.floatToIntBits(box.getCenter().y) << Integer.SIZE)
                    + Float.floatToIntBits(box.getYExtent());
        }
        return terrain ? 0 : mesh.getTriangleCount();
    }
}
