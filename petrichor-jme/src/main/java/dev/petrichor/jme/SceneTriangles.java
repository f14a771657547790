package dev.petrichor.jme;

import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.GeometryTriangles;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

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
        return of(scene, geometry -> true);
    }

    /** Likewise, but without what has {@link WeatherState#SHELTERS} set to false, as ropes and a meadow may. */
    public static List<TriangleMesh> solid(Spatial scene) {
        SurfaceChoices choices = new SurfaceChoices();
        return of(scene, geometry -> !choices.refusesToShelter(geometry));
    }

    private static List<TriangleMesh> of(Spatial scene, Predicate<Geometry> wanted) {
        List<TriangleMesh> meshes = new ArrayList<>();
        scene.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry && GeometryTriangles.hasOwn(geometry) && wanted.test(geometry)) {
                meshes.add(GeometryTriangles.copy(geometry));
            }
        });
        return meshes;
    }
}
