package dev.petrichor.render.internal.scene;

import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.Cutout;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import java.nio.Buffer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A copy of a mesh's triangles. It is equal only to itself, and another takes its place when they change. */
public final class MeshShape {
    // Drops scatter by about this much, so finer holes than this only thin the rain.
    private static final float CUTOUT_GRAIN_METRES = 0.25f;

    public final Deferred<TriangleMesh> mesh;
    /** What the game's buffers held when it was copied. */
    public final BufferChecksums positions;

    public final BufferChecksums indices;

    final int triangles;
    /** How far its vertices reach from its own origin. */
    final float radius;
    /** Whether a texture has to be read to make its mesh. */
    final boolean isCut;
    /** A map of it alone, once that has been asked of the background. Moving shelters then find its tree built. */
    @Nullable
    Deferred<ShelterMap> indexed;

    /** Takes a copy, and the game's buffers to watch for changes. Null is one that is not watched. */
    public MeshShape(TriangleMesh copy, @Nullable Buffer positions, @Nullable Buffer indices) {
        this(copy, null, new BufferChecksums(positions), new BufferChecksums(indices));
    }

    private MeshShape(
            TriangleMesh whole,
            @Nullable Supplier<TriangleMesh> cut,
            BufferChecksums positions,
            BufferChecksums indices) {
        this.positions = positions;
        this.indices = indices;
        isCut = cut != null;
        mesh = new Deferred<>(cut == null ? () -> whole : cut);
        triangles = whole.triangleCount();
        Bounds box = whole.bounds();
        radius = Math.max(
                Math.max(Math.max(-box.minX(), box.maxX()), Math.max(-box.minY(), box.maxY())),
                Math.max(-box.minZ(), box.maxZ()));
    }

    /**
     * Returns what a cutout leaves of it, or itself if the texture coordinates do not fit.
     *
     * @param scale the power of two below the mesh's scale in the scene
     */
    public MeshShape cutBy(Deferred<Cutout> cutout, float @Nullable [] coordinates, int scale, float unitsPerMetre) {
        TriangleMesh whole = mesh.get();
        if (coordinates == null || coordinates.length / 2 != whole.positions().length / 3) {
            return this;
        }
        float grain = Math.scalb(CUTOUT_GRAIN_METRES * unitsPerMetre, -scale);
        return new MeshShape(whole, () -> cutout.get().applyTo(whole, coordinates, grain), positions, indices);
    }

    /** Returns the power of two below a scale, from the length of its three parts, so that a forest shares a few cuts. */
    public static int scaleOf(float length) {
        return Math.max(-30, Math.min(30, Math.getExponent(0.82f * length)));
    }

    /** Reads up to this many more blocks of the game's buffers, and returns whether any so far has changed. */
    public boolean isRewritten(int blocks) {
        return positions.isRewritten(blocks) || indices.isRewritten(blocks);
    }

    int blocks() {
        return Math.max(positions.blocks(), indices.blocks());
    }
}
