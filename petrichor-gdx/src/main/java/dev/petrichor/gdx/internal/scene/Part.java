package dev.petrichor.gdx.internal.scene;

import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.model.MeshPart;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import dev.petrichor.render.internal.scene.MeshShape;
import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.render.internal.scene.WatchedMesh;
import dev.petrichor.render.internal.surface.DrawnObject;
import dev.petrichor.render.internal.surface.MovingSurface;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of a provider's renderables, from frame to frame. The renderable itself is pooled, and is another each time. */
@SuppressWarnings("ReferenceEquality") // The equals of a material compares its attributes.
public final class Part extends WatchedMesh implements DrawnObject {
    private static final Material PLAIN = new Material();

    public final Source source;
    public final Matrix4 world = new Matrix4();
    public final MeshPart meshPart = new MeshPart();
    public Material material = PLAIN;
    public @Nullable Ground ground;

    /** Whether its provider no longer gives it, and whether the shelter follows it. */
    boolean gone;

    boolean tracked;

    private final MeshCopies meshes;
    // The bounds of a part that has none of its own, such as a model cache's.
    private @Nullable MeshPart measured;
    private @Nullable MovingSurface surface;
    private boolean skinned;
    private boolean cutOut;
    private @Nullable Mesh notedMesh;
    private long notedRevision = -1;
    private @Nullable MeshShape copied;

    Part(Source source, MeshCopies meshes) {
        this.source = source;
        this.meshes = meshes;
    }

    void set(Renderable renderable) {
        world.set(renderable.worldTransform);
        meshPart.set(renderable.meshPart);
        material = renderable.material != null ? renderable.material : PLAIN;
        skinned = renderable.bones != null;
        ground = renderable.userData instanceof Ground chunk ? chunk : null;
    }

    boolean hasMeshOf(Renderable renderable) {
        return meshPart.mesh == renderable.meshPart.mesh && meshPart.offset == renderable.meshPart.offset;
    }

    /** Returns whether the game's list has it in this frame. If so, it is up to date. */
    public boolean isListedNow() {
        if (source.isListed()) {
            source.refresh();
        }
        return source.isListed() && !gone;
    }

    public MovingSurface surface() {
        surface = surface != null ? surface : new MovingSurface();
        return surface;
    }

    /** Says whether its material's alpha may cut it out. */
    void setCutOut(boolean allowed) {
        cutOut = allowed && Materials.leastDrawn(material) > 0;
    }

    public SceneBox bounds(SceneBox out) {
        return out.set(middle(0), middle(1), middle(2), halfSize(0), halfSize(1), halfSize(2));
    }

    /** Writes the box around some parts. */
    public static SceneBox boundsOf(List<Part> parts, SceneBox out) {
        for (int axis = 0; axis < 3; axis++) {
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (int i = 0; i < parts.size(); i++) {
                least = Math.min(least, parts.get(i).middle(axis) - parts.get(i).halfSize(axis));
                most = Math.max(most, parts.get(i).middle(axis) + parts.get(i).halfSize(axis));
            }
            // Each axis moves the others along, so that after three they are in their places.
            out.set(out.y, out.z, (least + most) / 2, out.halfY, out.halfZ, (most - least) / 2);
        }
        return out;
    }

    /** Writes the first three rows of its matrix. */
    public double[] rows(double[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = world(i / 4, i % 4);
        }
        return out;
    }

    private MeshPart bounded() {
        if (meshPart.radius >= 0 || meshPart.size <= 0) {
            return meshPart;
        }
        measured = measured != null ? measured : new MeshPart();
        int available =
                meshPart.mesh.getNumIndices() > 0 ? meshPart.mesh.getNumIndices() : meshPart.mesh.getNumVertices();
        if (!measured.equals(meshPart) && meshPart.offset + meshPart.size <= available) {
            measured.set(meshPart).update();
        }
        return measured;
    }

    @Override
    public float world(int row, int column) {
        return world.val[4 * column + row];
    }

    @Override
    public float middle(int axis) {
        Vector3 centre = bounded().center;
        return world(axis, 0) * centre.x + world(axis, 1) * centre.y + world(axis, 2) * centre.z + world(axis, 3);
    }

    @Override
    public float halfSize(int axis) {
        Vector3 half = bounded().halfExtents;
        return Math.abs(world(axis, 0)) * half.x
                + Math.abs(world(axis, 1)) * half.y
                + Math.abs(world(axis, 2)) * half.z;
    }

    @Override
    public boolean isSeenThrough() {
        return Materials.isSeenThrough(material);
    }

    @Override
    public boolean isSkinned() {
        return skinned;
    }

    @Override
    public boolean isAnimated() {
        return skinned;
    }

    @Override
    public boolean isShelter() {
        return false;
    }

    @Override
    protected String name() {
        return meshPart.id + " with " + material.id;
    }

    @Override
    protected double[] poseAt(double originX, double originZ, double[] out) {
        source.refresh();
        rows(out);
        out[3] += originX;
        out[11] += originZ;
        return out;
    }

    @Override
    protected float scaleLength() {
        return (float) Math.sqrt(world.getScaleXSquared() + world.getScaleYSquared() + world.getScaleZSquared());
    }

    @Override
    protected float distanceFromOrigin() {
        return Vector3.len(world(0, 3), world(1, 3), world(2, 3));
    }

    @Override
    protected boolean noteShape() {
        Mesh mesh = ground != null ? null : meshPart.mesh;
        long revision = ground != null
                ? ground.revision()
                : ((31L * meshPart.offset + meshPart.size) * 65_599 + meshPart.mesh.getNumVertices()) * 128
                        + (cutOut ? 64 + MeshShape.scaleOf(scaleLength()) : 0);
        boolean changed = mesh != notedMesh || revision != notedRevision;
        notedMesh = mesh;
        notedRevision = revision;
        return changed;
    }

    @Override
    protected MeshShape copyShape(boolean recheck) {
        copied = ground != null
                ? new MeshShape(ground.copySurface(), null, null)
                : cutOut ? meshes.cut(meshPart, material, MeshShape.scaleOf(scaleLength())) : meshes.of(meshPart).whole;
        return copied;
    }

    /** Disposing of a mesh frees its memory, so that is read only in a frame in which its provider has given it. */
    @Override
    protected boolean hasBuffersOf(MeshShape copy) {
        return source.isFresh() && !gone && copy == copied && meshPart.mesh == notedMesh;
    }
}
