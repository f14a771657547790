package dev.petrichor.jme.internal.wind;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import dev.petrichor.internal.Curves;
import dev.petrichor.internal.plant.Rig;
import dev.petrichor.jme.internal.scene.BufferChecksums;
import java.lang.ref.WeakReference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;

/** Rigs the geometries of one plant together. Clones share their meshes, and so they share the work and the buffers. */
final class Rigger {
    private final Map<Mesh, List<Done>> done = new WeakHashMap<>();

    private record Source(WeakReference<Buffer> positions, int vertices, Matrix4f toRig) {
        @SuppressWarnings("ReferenceEquality") // Buffer.equals would compare every vertex.
        boolean matches(Source other) {
            // Loose enough for what rounding does to a transform that is far from the origin.
            float tolerance = 2e-3f * (1 + toRig.toTranslationVector().length());
            return positions.get() == other.positions.get()
                    && vertices == other.vertices
                    && IntStream.range(0, 12)
                            .allMatch(
                                    i -> Math.abs(toRig.get(i / 4, i % 4) - other.toRig.get(i / 4, i % 4)) < tolerance);
        }
    }

    private record Done(Species species, List<Source> sources, List<RiggedMesh> meshes) {
        boolean matches(Species other, List<Source> wanted) {
            return species.tree() == other.tree()
                    && species.painted() == other.painted()
                    && sources.size() == wanted.size()
                    && IntStream.range(0, wanted.size())
                            .allMatch(i -> sources.get(i).matches(wanted.get(i)));
        }
    }

    /**
     * Returns a rigged mesh for each geometry.
     *
     * @throws IllegalArgumentException if a mesh cannot be read
     */
    List<RiggedMesh> rig(Spatial plant, List<Geometry> geometries, Species species) {
        Matrix4f upright = upright(plant);
        List<Source> sources = new ArrayList<>();
        for (Geometry geometry : geometries) {
            Matrix4f toRig = new Matrix4f();
            for (Spatial at = geometry; !at.equals(plant); at = at.getParent()) {
                toRig = at.getLocalTransform().toTransformMatrix().mult(toRig);
            }
            if (toRig.determinant() == 0) {
                throw new IllegalArgumentException("\"" + geometry.getName() + "\" has a scale of 0");
            }
            Mesh mesh = geometry.getMesh();
            sources.add(new Source(new WeakReference<>(positionsOf(mesh)), mesh.getVertexCount(), upright.mult(toRig)));
        }
        List<Done> known = done.computeIfAbsent(geometries.get(0).getMesh(), unused -> new ArrayList<>());
        known.removeIf(old -> old.sources.stream().anyMatch(source -> source.positions.get() == null));
        for (int i = known.size() - 1; i >= 0; i--) {
            if (known.get(i).meshes.stream().anyMatch(mesh -> mesh.stale)) {
                for (RiggedMesh mesh : known.remove(i).meshes) {
                    mesh.stale = true;
                    mesh.dispose();
                }
            }
        }
        for (Done old : known) {
            if (old.matches(species, sources)) {
                return old.meshes;
            }
        }
        List<RiggedMesh> meshes = rigAfresh(geometries, sources, species);
        known.add(new Done(species, sources, meshes));
        return meshes;
    }

    /** Frees the rigs of meshes that have been collected, which a weak map does only when it is used. */
    void tidy() {
        done.remove(null);
    }

    void dispose() {
        done.values().forEach(known -> known.forEach(old -> old.meshes.forEach(RiggedMesh::dispose)));
        done.clear();
    }

    static Buffer positionsOf(Mesh mesh) {
        return mesh.getBuffer(VertexBuffer.Type.Position).getData();
    }

    private static VertexBuffer restingPositionsOf(Mesh mesh) {
        VertexBuffer bindPose = mesh.getBuffer(VertexBuffer.Type.BindPosePosition);
        return bindPose == null ? mesh.getBuffer(VertexBuffer.Type.Position) : bindPose;
    }

    /** Turns whichever of the plant's own axes points most nearly up into Y, since models come with Z up too. */
    private static Matrix4f upright(Spatial plant) {
        Vector3f up = plant.getWorldRotation().inverse().mult(Vector3f.UNIT_Y);
        Vector3f scale = plant.getWorldScale();
        up.multLocal(Math.signum(scale.x), Math.signum(scale.y), Math.signum(scale.z));
        int axis = Math.abs(up.x) > Math.abs(up.z) ? 0 : 2;
        axis = Math.abs(up.get(axis)) > 1.5f * Math.abs(up.y) ? axis : 1;
        Matrix4f turn = new Matrix4f();
        turn.zero();
        turn.set(0, (axis + 2) % 3, 1);
        turn.set(1, axis, up.get(axis) < 0 ? -1 : 1);
        turn.set(2, (axis + 1) % 3, 1);
        turn.set(3, 3, 1);
        return turn;
    }

    private static List<RiggedMesh> rigAfresh(List<Geometry> geometries, List<Source> sources, Species species) {
        float[] positions =
                new float[3 * sources.stream().mapToInt(Source::vertices).sum()];
        IntStream.Builder triangles = IntStream.builder();
        int first = 0;
        for (int i = 0; i < sources.size(); i++) {
            read(geometries.get(i), sources.get(i).toRig, positions, first, triangles);
            first += sources.get(i).vertices;
        }
        int[] indices = triangles.build().toArray();
        Rig rig = species.tree() ? Rig.ofTree(positions, indices) : Rig.ofGrass(positions, indices);
        List<RiggedMesh> meshes = new ArrayList<>();
        first = 0;
        for (int i = 0; i < sources.size(); i++) {
            Source source = sources.get(i);
            VertexBuffer painted = species.painted() == null
                    ? null
                    : geometries.get(i).getMesh().getBuffer(species.painted());
            for (int vertex = 0;
                    painted != null && vertex < Math.min(source.vertices, painted.getNumElements());
                    vertex++) {
                rig.paint(
                        first + vertex,
                        channel(painted, vertex, 0),
                        channel(painted, vertex, 1),
                        channel(painted, vertex, 2),
                        channel(painted, vertex, 3));
            }
            BufferChecksums contents = new BufferChecksums(
                    restingPositionsOf(geometries.get(i).getMesh()).getData());
            meshes.add(new RiggedMesh(rig, first, source.vertices, source.toRig, contents));
            first += source.vertices;
        }
        return meshes;
    }

    private static void read(
            Geometry geometry, Matrix4f toRig, float[] positions, int first, IntStream.Builder triangles) {
        Mesh mesh = geometry.getMesh();
        VertexBuffer buffer = restingPositionsOf(mesh);
        int stride = buffer.getNumComponents();
        if (!(buffer.getData() instanceof FloatBuffer floats)
                || stride < 3
                || floats.limit() < stride * mesh.getVertexCount()) {
            throw new IllegalArgumentException(
                    "the positions of \"" + geometry.getName() + "\" are not three floats each");
        }
        Vector3f point = new Vector3f();
        for (int vertex = 0; vertex < mesh.getVertexCount(); vertex++) {
            point.set(floats.get(stride * vertex), floats.get(stride * vertex + 1), floats.get(stride * vertex + 2));
            if (!Vector3f.isValidVector(toRig.mult(point, point))) {
                throw new IllegalArgumentException(
                        "vertex " + vertex + " of \"" + geometry.getName() + "\" is " + point);
            }
            for (int axis = 0; axis < 3; axis++) {
                positions[3 * (first + vertex) + axis] = point.get(axis);
            }
        }
        IndexBuffer list = mesh.getIndicesAsList();
        for (int i = 0; i < list.size() / 3 * 3; i++) {
            if (list.get(i) < 0 || list.get(i) >= mesh.getVertexCount()) {
                throw new IllegalArgumentException("\"" + geometry.getName() + "\" lacks its vertex " + list.get(i));
            }
            triangles.add(first + list.get(i));
        }
    }

    /** Reads a weight from 0 to 1, stored as a float or as a normalized whole number. A missing channel is 0. */
    private static float channel(VertexBuffer buffer, int vertex, int channel) {
        int at = vertex * buffer.getNumComponents() + channel;
        Buffer data = channel < buffer.getNumComponents() ? buffer.getData() : null;
        if (data instanceof FloatBuffer floats) {
            return (float) Curves.clamp(floats.get(at));
        }
        if (data instanceof ShortBuffer shorts) {
            return Short.toUnsignedInt(shorts.get(at)) / 65_535f;
        }
        return data instanceof ByteBuffer bytes ? Byte.toUnsignedInt(bytes.get(at)) / 255f : 0;
    }
}
