package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Goes round and round a scene graph, one spatial at a time, so that a frame pays for a few whatever the scene's size.
 * The graph may change between steps; a spatial that is then passed over is met on the next round.
 */
public final class SceneWalk {
    private final List<Spatial> roots;
    private final List<Node> path = new ArrayList<>();
    private int[] nextChild = new int[16];
    private int nextRoot;

    /** The list is live. */
    SceneWalk(List<Spatial> roots) {
        this.roots = roots;
    }

    void restart() {
        path.clear();
        nextRoot = 0;
    }

    /** Returns the next spatial, or null once at the end of each round. */
    @Nullable
    Spatial next() {
        while (!path.isEmpty()) {
            int depth = path.size() - 1;
            Node node = path.get(depth);
            if (nextChild[depth] < node.getQuantity()) {
                return enter(node.getChild(nextChild[depth]++));
            }
            path.remove(depth);
        }
        if (nextRoot < roots.size()) {
            return enter(roots.get(nextRoot++));
        }
        nextRoot = 0;
        return null;
    }

    /** Passes over all that is under the spatial which {@link #next} has just returned. */
    void skipChildren(Spatial spatial) {
        if (spatial instanceof Node) {
            path.remove(path.size() - 1);
        }
    }

    /** Returns whether a spatial is under one of some scenes, which may be branches of a larger graph. */
    public static boolean isIn(List<Spatial> scenes, Spatial spatial) {
        for (Spatial at = spatial; at != null; at = at.getParent()) {
            if (scenes.contains(at)) {
                return true;
            }
        }
        return false;
    }

    private Spatial enter(Spatial spatial) {
        if (spatial instanceof Node node) {
            if (path.size() == nextChild.length) {
                nextChild = Arrays.copyOf(nextChild, 2 * nextChild.length);
            }
            nextChild[path.size()] = 0;
            path.add(node);
        }
        return spatial;
    }

    public static boolean isUnder(Spatial spatial, Spatial top) {
        return spatial.equals(top) || (top instanceof Node node && spatial.hasAncestor(node));
    }
}
