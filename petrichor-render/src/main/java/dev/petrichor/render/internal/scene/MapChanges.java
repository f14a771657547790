package dev.petrichor.render.internal.scene;

import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The placed meshes that have come and gone since a map was made. Each is made by whoever bakes the next. */
final class MapChanges {
    // When memory is short for everything, each try costs a full collection.
    private static final int MOST_FAILURES = 64;

    private final Set<Deferred<TriangleMesh>> added = new LinkedHashSet<>();
    private final List<Deferred<TriangleMesh>> removed = new ArrayList<>();

    private final List<Deferred<?>> preparations = new ArrayList<>();
    private @Nullable Throwable failure;
    private int failures;

    /** Leaves other slow work to whoever bakes. */
    void prepare(Deferred<?> work) {
        preparations.add(work);
    }

    MapChanges preparationsAlone() {
        MapChanges kept = new MapChanges();
        kept.preparations.addAll(preparations);
        return kept;
    }

    void add(Deferred<TriangleMesh> mesh) {
        added.add(mesh);
    }

    void remove(Deferred<TriangleMesh> mesh) {
        if (!added.remove(mesh)) {
            removed.add(mesh);
        }
    }

    int size() {
        return added.size() + removed.size() + preparations.size();
    }

    /** Returns a map with these changes. What cannot be made is left out and marked, and holds up nothing else. */
    ShelterMap applyTo(ShelterMap old) {
        for (Deferred<?> work : preparations) {
            try {
                work.get();
            } catch (OutOfMemoryError | IllegalArgumentException | IndexOutOfBoundsException e) {
                failure = e;
                work.leaveOut();
            }
        }
        List<TriangleMesh> gone =
                removed.stream().filter(Deferred::isMade).map(Deferred::get).toList();
        return edited(old, gone, List.copyOf(added));
    }

    /** Halves the meshes until it has found those that fail. */
    private ShelterMap edited(ShelterMap old, List<TriangleMesh> gone, List<Deferred<TriangleMesh>> meshes) {
        if (meshes.isEmpty()) {
            return old.edited(gone, List.of());
        }
        try {
            if (failures < MOST_FAILURES) {
                return old.edited(gone, meshes.stream().map(Deferred::get).toList());
            }
        } catch (OutOfMemoryError | IllegalArgumentException | IndexOutOfBoundsException e) {
            failure = e;
            failures++;
        }
        if (meshes.size() == 1 || failures >= MOST_FAILURES) {
            meshes.forEach(Deferred::leaveOut);
            return old.edited(gone, List.of());
        }
        int half = meshes.size() / 2;
        return edited(edited(old, gone, meshes.subList(0, half)), List.of(), meshes.subList(half, meshes.size()));
    }

    /** Returns the last thing that went wrong in {@link #applyTo}, if any did. */
    @Nullable
    Throwable failure() {
        return failure;
    }

    /** Notes that the bake failed as a whole. */
    void abandon() {
        preparations.forEach(Deferred::leaveOut);
    }
}
