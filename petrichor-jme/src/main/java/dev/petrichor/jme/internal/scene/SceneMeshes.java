package dev.petrichor.jme.internal.scene;

import com.jme3.material.MatParamTexture;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import dev.petrichor.internal.Affine;
import dev.petrichor.mesh.Cutout;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.scene.Deferred;
import dev.petrichor.render.internal.scene.MeshShape;
import java.lang.ref.WeakReference;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Copies each of a scene's meshes once, however many geometries use it. A copy lasts as long as the mesh's positions. */
@SuppressWarnings("ReferenceEquality") // The equals of a buffer or an image compares all its contents.
public final class SceneMeshes {

    private final float unitsPerMetre;
    private final Map<VertexBuffer, List<Copy>> copies = new WeakHashMap<>();
    private final List<Mask> masks = new ArrayList<>();

    /** One mesh, and what each cutout leaves of it at each scale. */
    private static final class Copy {
        final WeakReference<Buffer> positions;
        // Weak, since a mesh may keep its positions and take new indices again and again.
        final @Nullable WeakReference<Buffer> indices;
        final int triangles;
        final TriangleMesh mesh;
        final MeshShape whole;
        final Map<Cut, MeshShape> cuts = new HashMap<>();

        Copy(Geometry geometry) {
            mesh = GeometryTriangles.copy(geometry);
            positions = new WeakReference<>(
                    GeometryTriangles.positionsOf(geometry.getMesh()).getData());
            Buffer given = indicesOf(geometry.getMesh());
            indices = given == null ? null : new WeakReference<>(given);
            triangles = geometry.getMesh().getTriangleCount();

            // A terrain's indices follow its level of detail, and our own terrain announces its changes.
            whole = new MeshShape(
                    mesh,
                    geometry instanceof StandsForSurface ? null : positions.get(),
                    GeometryTriangles.isTerrain(geometry) ? null : given);
        }

        boolean hasIndicesOf(Mesh other) {
            Buffer given = indicesOf(other);
            return indices == null ? given == null : given != null && given == indices.get();
        }

        boolean isOf(Mesh other) {
            return positions.refersTo(GeometryTriangles.positionsOf(other).getData())
                    && hasIndicesOf(other)
                    && other.getTriangleCount() == triangles;
        }
    }

    private record Cut(Deferred<Cutout> cutout, VertexBuffer coordinates, int scale) {}

    private record Reading(boolean mask, float leastDrawn, Cutout.Wrap alongU, Cutout.Wrap alongV) {}

    private record Mask(WeakReference<Image> image, Reading reading, Deferred<Cutout> cutout) {}

    public SceneMeshes(float unitsPerMetre) {
        this.unitsPerMetre = unitsPerMetre;
    }

    /** Frees the copies of meshes and images that have been collected. It allocates nothing while there are none. */
    public void tidy() {
        // A weak map lets go of its values only when it is used.
        copies.remove(null);
        masks.removeIf(known -> known.image.refersTo(null));
    }

    static @Nullable Buffer indicesOf(Mesh mesh) {
        VertexBuffer buffer = mesh.getBuffer(VertexBuffer.Type.Index);
        return buffer == null ? null : buffer.getData();
    }

    /**
     * Returns a geometry's triangles in the scene.
     *
     * @param cutOut whether to take from them what their material's alpha cuts out
     * @throws IllegalArgumentException if the mesh is malformed; the message names the geometry
     */
    public TriangleMesh inScene(Geometry geometry, boolean cutOut) {
        try {
            double[] pose = GeometryTriangles.poseOf(geometry, 0, 0, new double[Affine.LENGTH]);
            TriangleMesh own = shapeOf(geometry, cutOut).mesh.get();
            return Arrays.equals(pose, Affine.IDENTITY) ? own : own.placed(pose);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new IllegalArgumentException("geometry \"" + geometry.getName() + "\": " + e.getMessage(), e);
        }
    }

    /**
     * Returns the triangles that a geometry draws, placed in the world, with the vertex numbers of its mesh.
     *
     * @throws IllegalArgumentException if the mesh is malformed
     */
    public TriangleMesh asDrawn(Geometry geometry, SceneOrigin origin) {
        TriangleMesh own = GeometryTriangles.isTerrain(geometry)
                ? GeometryTriangles.copyAsDrawn(geometry.getMesh())
                : shapeOf(geometry, false).mesh.get();
        return own.placed(GeometryTriangles.poseOf(geometry, origin.x(), origin.z(), new double[Affine.LENGTH]));
    }

    /** Returns a geometry's triangles in its own space. Cutting them out is left to whoever asks the shape for them. */
    MeshShape shapeOf(Geometry geometry, boolean cutOut) {
        if (GeometryTriangles.isTerrain(geometry)) {
            return new Copy(geometry).whole;
        }
        Mesh mesh = geometry.getMesh();
        List<Copy> known = copies.computeIfAbsent(GeometryTriangles.positionsOf(mesh), unknown -> new ArrayList<>(1));
        known.removeIf(old ->
                !old.positions.refersTo(GeometryTriangles.positionsOf(mesh).getData())
                        || old.whole.isRewritten(0)
                        || (old.indices != null && old.indices.get() == null)
                        || (old.hasIndicesOf(mesh) && !old.isOf(mesh)));
        Copy copy = known.stream().filter(old -> old.isOf(mesh)).findAny().orElse(null);
        if (copy == null) {
            copy = new Copy(geometry);
            known.add(copy);
        }
        MatParamTexture texture = cutOut ? CutoutMaterial.textureOf(geometry.getMaterial()) : null;
        VertexBuffer coordinates = mesh.getBuffer(VertexBuffer.Type.TexCoord);
        if (texture == null || coordinates == null) {
            return copy.whole;
        }

        MeshShape whole = copy.whole;
        return copy.cuts.computeIfAbsent(
                new Cut(cutoutOf(geometry, texture), coordinates, scaleOf(geometry)),
                cut -> whole.cutBy(cut.cutout, GeometryTriangles.floats(coordinates, 2), cut.scale, unitsPerMetre));
    }

    static int scaleOf(Geometry geometry) {
        return MeshShape.scaleOf(geometry.getWorldScale().length());
    }

    private Deferred<Cutout> cutoutOf(Geometry geometry, MatParamTexture parameter) {
        Texture texture = parameter.getTextureValue();
        Image image = texture.getImage();
        Reading reading = new Reading(
                CutoutMaterial.isMask(parameter),
                CutoutMaterial.leastDrawn(geometry.getMaterial()),
                CutoutMaterial.wrapOf(texture, Texture.WrapAxis.S),
                CutoutMaterial.wrapOf(texture, Texture.WrapAxis.T));
        for (Mask known : masks) {
            if (known.image.get() == image && known.reading.equals(reading)) {
                return known.cutout;
            }
        }
        tidy();
        Cutout.Texels texels = Images.opaqueTexels(image, reading.mask, reading.leastDrawn);
        int width = image.getWidth();
        int height = image.getHeight();
        Deferred<Cutout> cutout =
                new Deferred<>(() -> new Cutout(width, height, reading.alongU, reading.alongV, texels));
        masks.add(new Mask(new WeakReference<>(image), reading, cutout));
        return cutout;
    }

    /** Forgets the copy of a mesh whose values were rewritten in the same buffers. Clones go on sharing any other. */
    void refresh(Mesh mesh) {
        List<Copy> known = copies.get(GeometryTriangles.positionsOf(mesh));
        if (known != null) {
            known.removeIf(old -> old.isOf(mesh)
                    && !(Arrays.equals(
                                    old.mesh.positions(),
                                    GeometryTriangles.floats(GeometryTriangles.positionsOf(mesh), 3))
                            && Arrays.equals(old.mesh.indices(), GeometryTriangles.indices(mesh))));
        }
    }
}
