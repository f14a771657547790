package dev.petrichor.jme.internal.wind;

import com.jme3.math.Plane;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.Extents;
import dev.petrichor.render.internal.scene.SceneBox;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The branches of the scene graph that lead to plants. A frame goes down them only as far as a camera may see, as the
 * engine's culling does, so that plants out of view cost nothing.
 */
final class CullTree {
    private static final int FRUSTUM_PLANES = 6;

    /** A node above plants, or a plant's own geometry. */
    static final class Entry {
        private final List<Entry> children = new ArrayList<>(0);
        private final @Nullable Spatial spatial;
        private final @Nullable Entry parent;
        private @Nullable SwayingPart part;
        private int placeInParent;
        // How far anything under it has been known to sway.
        private float reach;

        private Entry(@Nullable Spatial spatial, @Nullable Entry parent) {
            this.spatial = spatial;
            this.parent = parent;
        }

        /** Returns whether the scene still has it where it was filed. */
        boolean isInPlace() {
            return spatial == null || (parent != null && hasItsParent() && parent.isInPlace());
        }

        @SuppressWarnings("ReferenceEquality") // Either may be null.
        private boolean hasItsParent() {
            return spatial != null && parent != null && spatial.getParent() == parent.spatial;
        }

        void reach(float distance) {
            for (Entry at = this; at != null && at.reach < distance; at = at.parent) {
                at.reach = distance;
            }
        }
    }

    private final Entry top = new Entry(null, null);
    private final IdentityHashMap<Spatial, Entry> ofNodes = new IdentityHashMap<>();
    private final List<Camera> cameras;
    private final SceneBox box = new SceneBox();

    /** The list of cameras is live. */
    CullTree(List<Camera> cameras) {
        this.cameras = cameras;
    }

    Entry add(SwayingPart part) {
        Entry leaf = insert(part.geometry);
        leaf.part = part;
        leaf.reach(part.reach());
        return leaf;
    }

    private Entry insert(Spatial spatial) {
        Spatial node = spatial.getParent();
        Entry parent = node == null ? top : ofNodes.get(node);
        if (parent == null || !parent.isInPlace()) {
            parent = insert(node);
            ofNodes.put(node, parent);
        }
        Entry entry = new Entry(spatial, parent);
        entry.placeInParent = parent.children.size();
        parent.children.add(entry);
        return entry;
    }

    /** Removes an entry, and those above that it leaves empty. */
    void remove(Entry entry) {
        Entry parent = entry.parent;
        if (parent == null) {
            return;
        }
        ofNodes.remove(entry.spatial, entry);
        Entry last = parent.children.remove(parent.children.size() - 1);
        if (!last.equals(entry)) {
            last.placeInParent = entry.placeInParent;
            parent.children.set(last.placeInParent, last);
        }
        if (parent.children.isEmpty()) {
            remove(parent);
        }
    }

    void clear() {
        top.children.clear();
        ofNodes.clear();
    }

    /** Lists the parts that may sway into view and fail a test, or that the game has moved to another node. */
    void findOutdated(Predicate<SwayingPart> current, List<SwayingPart> found) {
        findOutdated(top, true, current, found);
    }

    private void findOutdated(Entry entry, boolean inPlace, Predicate<SwayingPart> current, List<SwayingPart> found) {
        if (entry.part != null && !(inPlace && current.test(entry.part))) {
            found.add(entry.part);
        }
        for (int i = 0; i < entry.children.size(); i++) {
            Entry child = entry.children.get(i);
            boolean stillThere = inPlace && child.hasItsParent();
            if (!stillThere || mayBeSeen(child)) {
                findOutdated(child, stillThere, current, found);
            }
        }
    }

    /** Widens the bounds of what may sway into view, and of all above it. */
    void pad(PaddedBounds bounds) {
        pad(top, bounds);
    }

    private float pad(Entry entry, PaddedBounds bounds) {
        float reach = entry.part == null ? 0 : entry.part.padInstances(bounds);
        for (int i = 0; i < entry.children.size(); i++) {
            if (mayBeSeen(entry.children.get(i))) {
                reach = Math.max(reach, pad(entry.children.get(i), bounds));
            }
        }
        if (entry.spatial != null && reach > 0) {
            bounds.pad(entry.spatial, reach);
            entry.reach(reach);
        }
        return reach;
    }

    private boolean mayBeSeen(Entry entry) {
        if (entry.spatial == null || entry.spatial.getWorldBound() == null) {
            return true;
        }
        Extents.boxOf(entry.spatial, box);
        for (int i = 0; i < cameras.size(); i++) {
            if (sees(cameras.get(i), entry.spatial.getWorldBound().getCenter(), entry.reach)) {
                return true;
            }
        }
        return false;
    }

    // Not the camera's own test, which keeps state for the engine's walk.
    private boolean sees(Camera camera, Vector3f centre, float reach) {
        for (int i = 0; i < FRUSTUM_PLANES; i++) {
            Plane plane = camera.getWorldPlane(i);
            Vector3f normal = plane.getNormal();
            float radius = Math.abs((box.halfX + reach) * normal.x)
                    + Math.abs((box.halfY + reach) * normal.y)
                    + Math.abs((box.halfZ + reach) * normal.z);
            if (plane.pseudoDistance(centre) < -radius) {
                return false;
            }
        }
        return true;
    }
}
