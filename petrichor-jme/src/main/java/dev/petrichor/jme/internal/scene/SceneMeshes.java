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
import dev.petrichor.shelter.ShelterMap;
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
    // Drops scatter by about this much, so finer holes than this only thin the rain.
    private static final float CUTOUT_GRAIN_METRES = 0.25f;

    private final float unitsPerMetre;
    private final Map<VertexBuffer, List<Copy>> copies = new WeakHashMap<>();
    private final List<Mask> masks = new ArrayList<>();

    /** What a geometry's triangles are. It is equal only to itself, and another takes its place when they change. */
    static final class Shape {
        final Lazy<TriangleMesh> mesh;
        final int triangles;

        /** How far its vertices reach from its own origin. */
        final float radius;

        /** Whether a texture has to be read to make its mesh. */
        final boolean isCut;

        /** A map of it alone, once that has been asked of the background. Moving shelters then find its tree built. */
        @Nullable
        Lazy<ShelterMap> indexed;

        final Contents contents;

        private Shape(TriangleMesh whole, Lazy<TriangleMesh> mesh, boolean isCut, Contents contents) {
            this.contents = contents;
            this.isCut = isCut;
            this.mesh = mesh;
            triangles = whole.triangleCount();
            var box = whole.bounds();
            radius = Math.max(
                    Math.max(Math.max(-box.minX(), box.maxX()), Math.max(-box.minY(), box.maxY())),
                    Math.max(-box.minZ(), box.maxZ()));
        }
    }

    /** What a mesh's buffers held when it was copied. */
    record Contents(BufferChecksums positions, BufferChecksums indices) {
        /** A terrain's indices follow its level of detail, and our own terrain announces its changes. */
        static Contents of(Geometry geometry) {
            Mesh mesh = geometry.getMesh();
            Buffer positions = geometry instanceof StandsForSurface
                    ? null
                    : GeometryTriangles.positionsOf(mesh).getData();
            return new Contents(
                    new BufferChecksums(positions),
                    new BufferChecksums(GeometryTriangles.isTerrain(geometry) ? null : indicesOf(mesh)));
        }

        /** Returns whether a geometry still has these buffers. */
        boolean isOf(Geometry geometry) {
            Mesh mesh = geometry.getMesh();
            return GeometryTriangles.hasOwn(geometry)
                    && positions.readsOnly(GeometryTriangles.positionsOf(mesh).getData())
                    && indices.readsOnly(indicesOf(mesh));
        }

        boolean isRewritten(int blocks) {
            return positions.isRewritten(blocks) || indices.isRewritten(blocks);
        }

        int blocks() {
            return Math.max(positions.blocks(), indices.blocks());
        }
    }

    /** One mesh, and what each cutout leaves of it at each scale. */
    private static final class Copy {
        final WeakReference<Buffer> positions;
        // Weak, since a mesh may keep its positions and take new indices again and again.
        final @Nullable WeakReference<Buffer> indices;
        final int triangles;
        final TriangleMesh mesh;
        final Shape whole;
        final Map<Cut, Shape> cuts = new HashMap<>();

        Copy(Geometry geometry) {
            TriangleMesh copied = GeometryTriangles.copy(geometry);
            positions = new WeakReference<>(
                    GeometryTriangles.positionsOf(geometry.getMesh()).getData());
            Buffer given = indicesOf(geometry.getMesh());
            indices = given == null ? null : new WeakReference<>(given);
            triangles = geometry.getMesh().getTriangleCount();
            mesh = copied;
            whole = new Shape(copied, new Lazy<>(() -> copied), false, Contents.of(geometry));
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

    private record Cut(Lazy<Cutout> cutout, VertexBuffer coordinates, int scale) {}

    private record Reading(boolean mask, float leastDrawn, Cutout.Wrap alongU, Cutout.Wrap alongV) {}

    private record Mask(WeakReference<Image> image, Reading reading, Lazy<Cutout> cutout) {}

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

    /** Returns a geometry's triangles in its own space. Cutting them out is left to whoever asks the shape for them. */
    Shape shapeOf(Geometry geometry, boolean cutOut) {
        if (GeometryTriangles.isTerrain(geometry)) {
            return new Copy(geometry).whole;
        }
        Mesh mesh = geometry.getMesh();
        List<Copy> known = copies.computeIfAbsent(GeometryTriangles.positionsOf(mesh), unknown -> new ArrayList<>(1));
        known.removeIf(old ->
                !old.positions.refersTo(GeometryTriangles.positionsOf(mesh).getData())
                        || old.whole.contents.isRewritten(0)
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

        Copy uncut = copy;
        return copy.cuts.computeIfAbsent(
                new Cut(cutoutOf(geometry, texture), coordinates, scaleOf(geometry)), cut -> cut(uncut, cut));
    }

    /** Returns the power of two below its scale, so that the trees of a forest share a few cuts. */
    static int scaleOf(Geometry geometry) {
        return Math.max(
                -30,
                Math.min(30, Math.getExponent(0.82f * geometry.getWorldScale().length())));
    }

    private Shape cut(Copy copy, Cut cut) {
        TriangleMesh whole = copy.mesh;
        float[] coordinates = GeometryTriangles.floats(cut.coordinates, 2);
        if (coordinates == null || coordinates.length / 2 != whole.positions().length / 3) {
            return copy.whole;
        }
        float grain = Math.scalb(CUTOUT_GRAIN_METRES * unitsPerMetre, -cut.scale);
        return new Shape(
                whole,
                new Lazy<>(() -> cut.cutout.get().applyTo(whole, coordinates, grain)),
                true,
                copy.whole.contents);
    }

    private Lazy<Cutout> cutoutOf(Geometry geometry, MatParamTexture parameter) {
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
        Cutout.Texels texels = CutoutMaterial.texelsOf(image, reading.mask, reading.leastDrawn);
        int width = image.getWidth();
        int height = image.getHeight();
        Lazy<Cutout> cutout = new Lazy<>(() -> new Cutout(width, height, reading.alongU, reading.alongV, texels));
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
