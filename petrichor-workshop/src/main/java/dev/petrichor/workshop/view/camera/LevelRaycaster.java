package dev.petrichor.workshop.view.camera;

import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.petrichor.jme.SceneTriangles;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.mesh.TriangleMesh;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is solid in a level, for casting rays on one thread. A terrain answers from its heights, with no triangles. */
public final class LevelRaycaster implements Walker.Ground {
    private final @Nullable TriangleBvh triangles;
    private final List<TerrainNode> terrains;
    private final Ray ray = new Ray();
    private final Vector3f local = new Vector3f();
    private final Vector3f hit = new Vector3f();

    /** Takes a scene's meshes, of which those that stand for a grid are left to the terrains. */
    public LevelRaycaster(List<TriangleMesh> meshes, List<TerrainNode> terrains) {
        List<TriangleMesh> plain =
                meshes.stream().filter(mesh -> mesh.source().grid() == null).toList();
        triangles = plain.isEmpty() ? null : new TriangleBvh(plain);
        this.terrains = terrains;
    }

    public static LevelRaycaster of(Node scene) {
        return new LevelRaycaster(SceneTriangles.solid(scene), scene.descendantMatches(TerrainNode.class));
    }

    @Override
    public float cast(float x, float y, float z, float towardX, float towardY, float towardZ) {
        float nearest =
                triangles == null ? Float.POSITIVE_INFINITY : triangles.cast(x, y, z, towardX, towardY, towardZ);
        ray.origin.set(x, y, z);
        ray.direction.set(towardX, towardY, towardZ);
        for (int i = 0; i < terrains.size(); i++) {
            if (terrains.get(i).pick(ray, local)) {
                nearest = Math.min(
                        nearest, terrains.get(i).localToWorld(local, hit).distance(ray.origin));
            }
        }
        return nearest;
    }
}
