package dev.petrichor.jme;

import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.GeometryTriangles;
import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.List;

/** Copies a scene's triangles into world space, for baking a shelter map ahead of time or on a server. */
public final class SceneTriangles {
    private SceneTriangles() {}

    /**
     * Returns every triangle under the spatial once, at rest: skinned meshes are in their bind pose, and batched or
     * instanced geometry is not counted twice. Lines and points are left out.
     *
     * @throws IllegalArgumentException if a mesh is malformed; the message names its geometry
     */
    public static List<TriangleMesh> of(Spatial scene) {
        List<TriangleMesh> meshes = new ArrayList<>();
        scene.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry && GeometryTriangles.hasOwn(geometry)) {
                meshes.add(GeometryTriangles.copy(geometry));
            }
        });
        return meshes;
    }
}
