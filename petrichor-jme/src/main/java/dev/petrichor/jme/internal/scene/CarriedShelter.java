package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.internal.Affine;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.MovingShelter;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A spatial that carries all that is under it as one moving shelter. */
public final class CarriedShelter {
    private final WeakReference<Spatial> carrier;
    private final MovingShelter shelter;

    // The shelter's own space has the spatial's first scale, so that its voxels are of the usual size.
    private final double[] unscale = Affine.IDENTITY.clone();
    private final double[] scaled = new double[Affine.LENGTH];
    private final double[] pose = new double[Affine.LENGTH];
    private boolean present;

    /**
     * Takes what is under the spatial now.
     *
     * @throws IllegalArgumentException if nothing under it keeps rain off, or a mesh is malformed
     */
    public CarriedShelter(Spatial spatial, SurfaceChoices choices, SceneMeshes sceneMeshes, float unitsPerMetre) {
        carrier = new WeakReference<>(spatial);
        for (int axis = 0; axis < 3; axis++) {
            unscale[5 * axis] = 1.0 / spatial.getWorldScale().get(axis);
        }
        double[] toOwn = Affine.invert(poseAt(spatial, 0, 0), new double[Affine.LENGTH]);
        List<TriangleMesh> meshes = new ArrayList<>();
        spatial.depthFirstTraversal(part -> {
            if (toOwn != null && part instanceof Geometry geometry && choices.shelters(geometry, true)) {
                sceneMeshes.refresh(geometry.getMesh());
                meshes.add(sceneMeshes
                        .inScene(geometry, !choices.isSolidByChoice(geometry))
                        .placed(toOwn));
            }
        });
        if (meshes.isEmpty()) {
            throw new IllegalArgumentException("\"" + spatial.getName() + "\" has no geometry that keeps rain off");
        }
        shelter = MovingShelter.of(meshes, unitsPerMetre);
    }

    private double[] poseAt(Spatial spatial, double originX, double originZ) {
        return Affine.multiply(GeometryTriangles.poseOf(spatial, originX, originZ, scaled), unscale, pose);
    }

    /** Returns null once the game has dropped it. */
    public @Nullable Spatial spatial() {
        return carrier.get();
    }

    /** Puts the shelter where the spatial is, and takes it away while that is nowhere or not in the scene. */
    public void follow(Predicate<Spatial> inScene, SceneOrigin origin, MovingShelters moving) {
        Spatial spatial = carrier.get();
        boolean now = spatial != null
                && inScene.test(spatial)
                && GeometryTriangles.isSomewhere(poseAt(spatial, origin.x(), origin.z()));
        if (now) {
            shelter.setPose(pose);
        }
        if (now && !present) {
            moving.add(shelter);
        } else if (present && !now) {
            moving.remove(shelter);
        }
        present = now;
    }
}
