package dev.petrichor.jme.internal.scene;

import com.jme3.bounding.BoundingBox;
import com.jme3.material.MatParamTexture;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import dev.petrichor.render.internal.scene.MeshShape;
import dev.petrichor.render.internal.scene.WatchedMesh;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** A geometry that may keep rain off. */
final class WatchedGeometry extends WatchedMesh {

    // It stands for one that has been collected, and is in no scene.
    private static final Geometry GONE = new Geometry("gone");

    /** The last round of the view that met it. */
    int roundInView = -1;

    // Weak, since nothing looks for what has left the scene while the weather is disabled.
    private final WeakReference<Geometry> watched;
    private final SurfaceChoices choices;
    private final SceneMeshes meshes;
    private boolean cutOut;
    private @Nullable WeakReference<Object> positions;
    private @Nullable WeakReference<Object> indices;
    private @Nullable WeakReference<Object> cuttingImage;
    private long revision;

    WatchedGeometry(Geometry geometry, SurfaceChoices choices, SceneMeshes meshes) {
        this.choices = choices;
        this.meshes = meshes;
        watched = new WeakReference<>(geometry);
    }

    Geometry geometry() {
        Geometry alive = watched.get();
        return alive == null ? GONE : alive;
    }

    @Override
    protected @Nullable String name() {
        return geometry().getName();
    }

    @Override
    protected double[] poseAt(double originX, double originZ, double[] out) {
        return GeometryTriangles.poseOf(geometry(), originX, originZ, out);
    }

    @Override
    protected float scaleLength() {
        return geometry().getWorldScale().length();
    }

    @Override
    protected float distanceFromOrigin() {
        return geometry().getWorldTranslation().length();
    }

    @Override
    protected MeshShape copyShape(boolean recheck) {
        if (recheck) {
            meshes.refresh(geometry().getMesh());
        }
        return meshes.shapeOf(geometry(), cutOut);
    }

    @Override
    protected boolean hasBuffersOf(MeshShape copy) {
        Geometry geometry = geometry();
        return GeometryTriangles.hasOwn(geometry)
                && copy.positions.readsOnly(
                        GeometryTriangles.positionsOf(geometry.getMesh()).getData())
                && copy.indices.readsOnly(SceneMeshes.indicesOf(geometry.getMesh()));
    }

    @Override
    protected boolean noteShape() {
        Geometry geometry = geometry();
        cutOut = !choices.isSolidByChoice(geometry);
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
