package dev.petrichor.render.internal.plant;

import dev.petrichor.internal.Affine;
import dev.petrichor.render.internal.scene.BufferChecksums;
import java.lang.ref.WeakReference;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rigs the meshes of one plant together. Clones share their meshes, and so they share the work and the buffers.
 *
 * @param <B> the engine's vertex buffer
 */
public final class RigCache<B> {

    /** What is kept of a {@link PlantMesh}, which holds none of the game's buffers alive. */
    @SuppressWarnings("ArrayRecordComponent") // It is compared by matches alone.
    private record Source(WeakReference<Buffer> positions, int vertices, double[] toRig) {
        @SuppressWarnings("ReferenceEquality") // The equals of a buffer compares its values.
        boolean matches(PlantMesh mesh) {
            // Loose enough for what rounding does to a transform that is far from the origin.
            double tolerance = 2e-3 * (1 + MeshPieces.length(toRig[3], toRig[7], toRig[11]));
            return positions.get() == mesh.drawn()
                    && vertices == mesh.vertices()
                    && IntStream.range(0, Affine.LENGTH)
                            .allMatch(i -> Math.abs(toRig[i] - mesh.toRig()[i]) < tolerance);
        }
    }

    private record Entry<B>(boolean tree, @Nullable Object weights, List<Source> sources, List<RiggedMesh<B>> meshes) {
        @SuppressWarnings("ReferenceEquality") // The equals of a buffer compares its values.
        boolean matches(List<PlantMesh> wanted) {
            return sources.size() == wanted.size()
                    && IntStream.range(0, wanted.size())
                            .allMatch(i -> sources.get(i).matches(wanted.get(i)));
        }
    }

    private final Map<Object, List<Entry<B>>> entries = new WeakHashMap<>();
    private final BiFunction<Integer, float[], B> create;
    private final Consumer<B> free;

    /** A buffer is made from its place in {@link RiggedMesh#buffers}, and four floats for each vertex. */
    public RigCache(BiFunction<Integer, float[], B> create, Consumer<B> free) {
        this.create = create;
        this.free = free;
    }

    /**
     * Returns a rigged mesh for each mesh.
     *
     * @param owner the engine's object for the first mesh, with which the rig is kept
     * @param weights what tells one choice of painted weights from another
     * @throws IllegalArgumentException if a mesh cannot be read
     */
    public List<RiggedMesh<B>> rig(Object owner, boolean tree, @Nullable Object weights, List<PlantMesh> meshes) {
        List<Entry<B>> known = entries.computeIfAbsent(owner, unused -> new ArrayList<>());
        known.removeIf(old -> old.sources.stream().anyMatch(source -> source.positions.get() == null));
        for (int i = known.size() - 1; i >= 0; i--) {
            if (known.get(i).meshes.stream().anyMatch(RiggedMesh::isStale)) {
                retire(known.remove(i));
            }
        }
        for (Entry<B> old : known) {
            if (old.tree == tree && Objects.equals(old.weights, weights) && old.matches(meshes)) {
                return old.meshes;
            }
        }
        List<Source> sources = meshes.stream()
                .map(mesh -> new Source(new WeakReference<>(mesh.drawn()), mesh.vertices(), mesh.toRig()))
                .toList();
        List<RiggedMesh<B>> rigged = rigAfresh(tree, meshes);
        known.add(new Entry<>(tree, weights, sources, rigged));
        return rigged;
    }

    /** Frees the rigs of meshes that have been collected, which a weak map does only when it is used. */
    public void tidy() {
        entries.remove(null);
    }

    public void dispose() {
        entries.values().forEach(known -> known.forEach(this::retire));
        entries.clear();
    }

    private void retire(Entry<B> entry) {
        for (RiggedMesh<B> mesh : entry.meshes) {
            mesh.stale = true;
            mesh.buffers.forEach(free);
        }
    }

    private List<RiggedMesh<B>> rigAfresh(boolean tree, List<PlantMesh> meshes) {
        float[] positions =
                new float[3 * meshes.stream().mapToInt(PlantMesh::vertices).sum()];
        IntStream.Builder triangles = IntStream.builder();
        int first = 0;
        for (PlantMesh mesh : meshes) {
            mesh.read(positions, first, triangles);
            first += mesh.vertices();
        }
        int[] indices = triangles.build().toArray();
        Rig rig = tree ? Rig.ofTree(positions, indices) : Rig.ofGrass(positions, indices);
        List<RiggedMesh<B>> rigged = new ArrayList<>();
        first = 0;
        for (PlantMesh mesh : meshes) {
            double[] toMesh = Affine.invert(mesh.toRig(), new double[Affine.LENGTH]);
            if (toMesh == null) {
                throw new IllegalArgumentException("\"" + mesh.name() + "\" has a scale of 0");
            }
            mesh.paint(rig, first);
            rigged.add(
                    new RiggedMesh<>(rig, first, mesh.vertices(), toMesh, new BufferChecksums(mesh.resting()), create));
            first += mesh.vertices();
        }
        return rigged;
    }
}
