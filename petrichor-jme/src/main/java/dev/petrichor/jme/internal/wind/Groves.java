package dev.petrichor.jme.internal.wind;

import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Plane;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The branches of the scene graph that lead to plants. A frame goes down them only as far as a camera may see, as the
 * engine's culling does, so that plants out of view cost nothing.
 */
final class Groves {
    private static final int FRUSTUM_PLANES = 6;

    /** A node above plants, or a plant's own geometry. */
    static final class Grove {
        private final List<Grove> children = new ArrayList<>(0);
        private final @Nullable Spatial spatial;
        private final @Nullable Grove parent;
        private @Nullable SwayingPart part;
        private int placeInParent;
        // How far anything under it has been known to sway.
        private float reach;

        private Grove(@Nullable Spatial spatial, @Nullable Grove parent) {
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
            for (Grove at = this; at != null && at.reach < distance; at = at.parent) {
                at.reach = distance;
            }
        }
    }

    private final Grove top = new Grove(null, null);
    private final IdentityHashMap<Spatial, Grove> ofNodes = new IdentityHashMap<>();
    private final List<Camera> cameras;
    private final Vector3f half = new Vector3f();

    /** The list of cameras is live. */
    Groves(List<Camera> cameras) {
        this.cameras = cameras;
    }

    Grove add(SwayingPart part) {
        Grove leaf = sprout(part.geometry);
        leaf.part = part;
        leaf.reach(part.reach());
        return leaf;
    }

    private Grove sprout(Spatial spatial) {
        Spatial node = spatial.getParent();
        Grove parent = node == null ? top : ofNodes.get(node);
        if (parent == null || !parent.isInPlace()) {
            parent = sprout(node);
            ofNodes.put(node, parent);
        }
        Grove grove = new Grove(spatial, parent);
        grove.placeInParent = parent.children.size();
        parent.children.add(grove);
        return grove;
    }

    /** Removes a grove, and those above that it leaves empty. */
    void remove(Grove grove) {
        Grove parent = grove.parent;
        if (parent == null) {
            return;
        }
        ofNodes.remove(grove.spatial, grove);
        Grove last = parent.children.remove(parent.children.size() - 1);
        if (!last.equals(grove)) {
            last.placeInParent = grove.placeInParent;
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
    void findUnfit(Predicate<SwayingPart> fit, List<SwayingPart> found) {
        findUnfit(top, true, fit, found);
    }

    private void findUnfit(Grove grove, boolean inPlace, Predicate<SwayingPart> fit, List<SwayingPart> found) {
        if (grove.part != null && !(inPlace && fit.test(grove.part))) {
            found.add(grove.part);
        }
        for (int i = 0; i < grove.children.size(); i++) {
            Grove child = grove.children.get(i);
            boolean stillThere = inPlace && child.hasItsParent();
            if (!stillThere || mayBeSeen(child)) {
                findUnfit(child, stillThere, fit, found);
            }
        }
    }

    /** Widens the bounds of what may sway into view, and of all above it. */
    void pad(PaddedBounds bounds) {
        pad(top, bounds);
    }

    private float pad(Grove grove, PaddedBounds bounds) {
        float reach = grove.part == null ? 0 : grove.part.padInstances(bounds);
        for (int i = 0; i < grove.children.size(); i++) {
            if (mayBeSeen(grove.children.get(i))) {
                reach = Math.max(reach, pad(grove.children.get(i), bounds));
            }
        }
        if (grove.spatial != null && reach > 0) {
            bounds.pad(grove.spatial, reach);
            grove.reach(reach);
        }
        return reach;
    }

    private boolean mayBeSeen(Grove grove) {
        BoundingVolume bound = grove.spatial == null ? null : grove.spatial.getWorldBound();
        if (bound == null) {
            return true;
        }
        Extents.of(bound, half).addLocal(grove.reach, grove.reach, grove.reach);
        for (int i = 0; i < cameras.size(); i++) {
            if (sees(cameras.get(i), bound.getCenter())) {
                return true;
            }
        }
        return false;
    }

    // Not the camera's own test, which keeps state for the engine's walk.
    private boolean sees(Camera camera, Vector3f centre) {
        for (int i = 0; i < FRUSTUM_PLANES; i++) {
            Plane plane = camera.getWorldPlane(i);
            Vector3f normal = plane.getNormal();
            float radius = Math.abs(half.x * normal.x) + Math.abs(half.y * normal.y) + Math.abs(half.z * normal.z);
            if (plane.pseudoDistance(centre) < -radius) {
                return false;
            }
        }
        return true;
    }
}
