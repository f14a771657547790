package dev.petrichor.jme;

import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.internal.Require;
import dev.petrichor.jme.internal.scene.GeometryTriangles;
import dev.petrichor.jme.internal.scene.SceneMeshes;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.mesh.TriangleMesh;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Takes a scene's triangles, for baking a shelter map ahead of time or on a server. Each mesh is copied once, and placed
 * wherever a geometry uses it.
 */
public final class SceneTriangles {
    private SceneTriangles() {}

    /**
     * Returns every triangle under the spatial once, at rest: skinned meshes are in their bind pose, and batched or
     * instanced geometry is not counted twice. Lines and points are left out.
     *
     * @throws IllegalArgumentException if a mesh is malformed; the message names its geometry
     */
    public static List<TriangleMesh> of(Spatial scene) {
        return of(scene, 1, GeometryTriangles::hasOwn, geometry -> false);
    }

    /** Returns what {@link #solid(Spatial, float)} does for a scene in metres. */
    public static List<TriangleMesh> solid(Spatial scene) {
        return solid(scene, 1);
    }

    /**
     * Returns what keeps the rain off in a running game: without the sky, skinned meshes and what has {@link
     * WeatherState#SHELTERS} set to false, and with cutouts only where they are opaque.
     *
     * @param unitsPerMetre from 1e-6 to 1e6
     * @throws IllegalArgumentException if a mesh is malformed; the message names its geometry
     */
    public static List<TriangleMesh> solid(Spatial scene, float unitsPerMetre) {
        Require.within("units per metre", unitsPerMetre, 1e-6, 1e6);
        SurfaceChoices choices = new SurfaceChoices(unitsPerMetre);
        return of(
                scene,
                unitsPerMetre,
                geometry -> choices.shelters(geometry, true),
                geometry -> !choices.isSolidByChoice(geometry));
    }

    private static List<TriangleMesh> of(
            Spatial scene, float unitsPerMetre, Predicate<Geometry> wanted, Predicate<Geometry> cutOut) {
        SceneMeshes copies = new SceneMeshes(unitsPerMetre);
        List<TriangleMesh> meshes = new ArrayList<>();
        scene.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry && wanted.test(geometry)) {
                meshes.add(copies.inScene(geometry, cutOut.test(geometry)));
            }
        });
        return meshes;
    }
}
