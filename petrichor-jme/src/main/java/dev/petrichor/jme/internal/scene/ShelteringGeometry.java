package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The geometry that keeps rain off, followed as the game adds, removes, reshapes and moves things. */
public final class ShelteringGeometry {
    private static final Logger LOG = Logger.getLogger(ShelteringGeometry.class.getName());

    private final SurfaceChoices choices;
    private final float unitsPerMetre;
    private final Set<Geometry> known = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<WatchedGeometry> watched = new ArrayList<>();
    private final List<TriangleMesh> changes = new ArrayList<>();
    private @Nullable Spatial player;
    private int next;
    private long frame;

    public ShelteringGeometry(SurfaceChoices choices, float unitsPerMetre) {
        this.choices = choices;
        this.unitsPerMetre = unitsPerMetre;
    }

    /** The player counts as moving from the start. */
    public void setPlayer(@Nullable Spatial spatial) {
        player = spatial;
    }

    public boolean hasChanged() {
        return !changes.isEmpty();
    }

    /** Returns the meshes that were added or removed since the last call. */
    public List<TriangleMesh> takeChanges() {
        List<TriangleMesh> taken = List.copyOf(changes);
        changes.clear();
        return taken;
    }

    public List<TriangleMesh> meshes() {
        List<TriangleMesh> meshes = new ArrayList<>();
        for (WatchedGeometry entry : watched) {
            if (entry.triangles != null) {
                meshes.add(entry.triangles);
            }
        }
        return meshes;
    }

    /** Starts watching a geometry. It shelters from its first check on, if it has not moved by then. */
    void meet(Geometry geometry) {
        if (!known.contains(geometry)) {
            known.add(geometry);
            watched.add(new WatchedGeometry(geometry));
        }
    }

    /** Checks up to this many geometries, going on from where the last call stopped. Call it once a frame. */
    void check(int budget, Predicate<Spatial> inScene) {
        frame++;
        for (int left = Math.min(budget, watched.size()); left > 0; left--) {
            // Downward, so that the last entry, which fills the place of a removed one, has been seen already.
            next = next > 0 && next <= watched.size() ? next - 1 : watched.size() - 1;
            WatchedGeometry entry = watched.get(next);
            if (inScene.test(entry.geometry)) {
                check(entry);
            } else {
                withdraw(entry);
                known.remove(entry.geometry);
                Collections.swap(watched, next, watched.size() - 1);
                watched.remove(watched.size() - 1);
            }
        }
    }

    void checkAll(Predicate<Spatial> inScene) {
        next = 0;
        check(watched.size(), inScene);
    }

    private void check(WatchedGeometry entry) {
        boolean moved = entry.noteMove(unitsPerMetre, frame);
        boolean reshaped = entry.noteShape();
        boolean shelters = GeometryTriangles.hasOwn(entry.geometry)
                && choices.shelters(entry.geometry, entry.moves() || isPlayer(entry.geometry));
        if (moved || reshaped || !shelters) {
            withdraw(entry);
        }
        if (shelters && !entry.counted) {
            entry.counted = true;
            try {
                entry.triangles = GeometryTriangles.copy(entry.geometry);
                changes.add(entry.triangles);
            } catch (IllegalArgumentException e) {
                LOG.log(Level.WARNING, "Rain will fall through {0}", e.getMessage());
            }
        }
    }

    private boolean isPlayer(Geometry geometry) {
        return geometry.equals(player) || (player instanceof Node node && geometry.hasAncestor(node));
    }

    private void withdraw(WatchedGeometry entry) {
        if (entry.triangles != null) {
            changes.add(entry.triangles);
        }
        entry.triangles = null;
        entry.counted = false;
    }
}
