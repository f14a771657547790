package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The geometry that keeps rain off, followed as the game adds, removes, reshapes and moves things. */
public final class ShelteringGeometry {
    private static final Logger LOG = Logger.getLogger(ShelteringGeometry.class.getName());

    private final SurfaceChoices choices;
    private final float unitsPerMetre;
    private final SceneOrigin origin;
    private final boolean optIn;
    private final Predicate<Spatial> carried;
    private final IdentityHashMap<Geometry, WatchedGeometry> known = new IdentityHashMap<>();
    private final List<WatchedGeometry> watched = new ArrayList<>();
    private final List<WatchedGeometry> newcomers = new ArrayList<>();
    private final List<TriangleMesh> changes = new ArrayList<>();
    private List<Spatial> players = List.of();
    private int next;
    private long frame;

    /**
     * Follows a scene.
     *
     * @param optIn whether only that shelters which the game says does
     * @param carried tells the parts of moving shelters, which stay out of the map
     */
    public ShelteringGeometry(
            SurfaceChoices choices,
            float unitsPerMetre,
            SceneOrigin origin,
            boolean optIn,
            Predicate<Spatial> carried) {
        this.origin = origin;
        this.optIn = optIn;
        this.carried = carried;
        this.choices = choices;
        this.unitsPerMetre = unitsPerMetre;
    }

    /** A player counts as moving from the start. */
    public void setPlayers(List<Spatial> followed) {
        players = followed;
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

    /** Starts watching a geometry, and returns whether it is new. It shelters from the next check, unless it moves. */
    boolean meet(Geometry geometry) {
        if (known.containsKey(geometry)) {
            return false;
        }
        newcomers.add(watch(geometry));
        return true;
    }

    private WatchedGeometry watch(Geometry geometry) {
        WatchedGeometry entry = known.get(geometry);
        if (entry == null) {
            entry = new WatchedGeometry(geometry);
            known.put(geometry, entry);
            watched.add(entry);
        }
        return entry;
    }

    /** Takes all the geometry under these spatials as it now is, and returns whether there is anything to bake. */
    public boolean checkNow(List<Spatial> spatials, Predicate<Spatial> inScene) {
        for (int i = 0; i < spatials.size(); i++) {
            spatials.get(i).depthFirstTraversal(spatial -> {
                if (spatial instanceof Geometry geometry) {
                    WatchedGeometry entry = watch(geometry);
                    withdraw(entry);
                    entry.settle();
                    if (inScene.test(geometry)) {
                        check(entry);
                    }
                }
            });
        }
        return !spatials.isEmpty() && hasChanged();
    }

    public void shiftOrigin(double alongX, double alongZ) {
        watched.forEach(entry -> entry.shiftOrigin(alongX, alongZ));
    }

    /**
     * Checks what is new, and then some of the rest, going on from where the last call stopped. Call it once a frame.
     *
     * @param usual how many of them, not counting those that have changed
     */
    void check(int usual, int most, Predicate<Spatial> inScene) {
        frame++;
        for (int i = 0; i < newcomers.size(); i++) {
            if (inScene.test(newcomers.get(i).geometry)) {
                check(newcomers.get(i));
            }
        }
        newcomers.clear();
        int changesBefore = changes.size();
        int count = Math.min(most, watched.size());
        for (int i = 0; i < count && i - (changes.size() - changesBefore) < usual; i++) {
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
        check(watched.size(), watched.size(), inScene);
    }

    private void check(WatchedGeometry entry) {
        boolean moved = entry.noteMove(unitsPerMetre, frame);
        boolean reshaped = entry.noteShape();
        boolean shelters = GeometryTriangles.hasOwn(entry.geometry)
                && !carried.test(entry.geometry)
                && choices.shelters(entry.geometry, optIn || entry.moves() || isPlayer(entry.geometry));
        if (moved || reshaped || !shelters) {
            withdraw(entry);
        }
        if (shelters && !entry.counted) {
            entry.counted = true;
            try {
                entry.triangles = GeometryTriangles.copy(entry.geometry, origin.x(), origin.z());
                changes.add(entry.triangles);
            } catch (IllegalArgumentException e) {
                LOG.log(Level.WARNING, "Rain will fall through {0}", e.getMessage());
            }
        }
    }

    private boolean isPlayer(Geometry geometry) {
        for (int i = 0; i < players.size(); i++) {
            if (geometry.equals(players.get(i))
                    || (players.get(i) instanceof Node node && geometry.hasAncestor(node))) {
                return true;
            }
        }
        return false;
    }

    private void withdraw(WatchedGeometry entry) {
        if (entry.triangles != null) {
            changes.add(entry.triangles);
        }
        entry.triangles = null;
        entry.counted = false;
    }
}
