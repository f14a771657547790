package dev.petrichor.jme.terrain;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import org.jspecify.annotations.Nullable;

/** Finds the terrain that a level was saved with. The engine's is known by its name, since a game need not have that module. */
final class LevelTerrain {
    private LevelTerrain() {}

    /** Returns the first {@link TerrainNode} or {@code TerrainQuad} under a spatial. */
    static @Nullable Node firstIn(Spatial spatial) {
        if (!(spatial instanceof Node node)) {
            return null;
        }
        if (node instanceof TerrainNode || isA(node, "com.jme3.terrain.geomipmap.TerrainQuad")) {
            return node;
        }
        for (Spatial child : node.getChildren()) {
            Node found = firstIn(child);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** Hides a {@code TerrainQuad}'s ground, and leaves what the game has attached to it. */
    static void hidePatches(Node quad) {
        quad.depthFirstTraversal(spatial -> {
            if (isA(spatial, "com.jme3.terrain.geomipmap.TerrainPatch")) {
                spatial.setCullHint(Spatial.CullHint.Always);
            }
        });
    }

    private static boolean isA(Spatial spatial, String name) {
        for (Class<?> type = spatial.getClass(); type != null; type = type.getSuperclass()) {
            if (type.getName().equals(name)) {
                return true;
            }
        }
        return false;
    }
}
