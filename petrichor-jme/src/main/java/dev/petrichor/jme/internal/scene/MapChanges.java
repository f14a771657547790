package dev.petrichor.jme.internal.scene;

import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The placed meshes that have come and gone since a map was made. Each is made by whoever bakes the next. */
public final class MapChanges {
    private final Set<Lazy<TriangleMesh>> added = new LinkedHashSet<>();
    private final List<Lazy<TriangleMesh>> removed = new ArrayList<>();

    private final List<Lazy<?>> preparations = new ArrayList<>();

    /** Leaves other slow work to whoever bakes. */
    void prepare(Lazy<?> work) {
        preparations.add(work);
    }

    public void runPreparations() {
        preparations.forEach(Lazy::get);
    }

    void add(Lazy<TriangleMesh> mesh) {
        added.add(mesh);
    }

    void remove(Lazy<TriangleMesh> mesh) {
        if (!added.remove(mesh)) {
            removed.add(mesh);
        }
    }

    int size() {
        return added.size() + removed.size() + preparations.size();
    }

    public List<TriangleMesh> added() {
        return added.stream().map(Lazy::get).toList();
    }

    public List<TriangleMesh> removed() {
        return removed.stream().map(Lazy::get).toList();
    }
}
