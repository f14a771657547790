package dev.petrichor.jme.internal.scene;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.MovingShelter;
import java.util.ArrayList;
import java.util.List;

/** A spatial that carries a moving shelter with it. */
public final class CarriedShelter {
    private static final float STILL_SCALE = 0.02f;

    private final Spatial spatial;
    private final Vector3f scale;
    private final MovingShelter shelter;
    private boolean present;

    /**
     * Voxelizes what is under the spatial now.
     *
     * @throws IllegalArgumentException if nothing under it keeps rain off, or a mesh is malformed
     */
    public CarriedShelter(Spatial spatial, SurfaceChoices choices, float unitsPerMetre) {
        this.spatial = spatial;
        scale = spatial.getWorldScale().clone();
        List<TriangleMesh> meshes = new ArrayList<>();
        spatial.depthFirstTraversal(part -> {
            if (part instanceof Geometry geometry
                    && GeometryTriangles.hasOwn(geometry)
                    && choices.shelters(geometry, false)) {
                meshes.add(inOwnSpace(GeometryTriangles.copy(geometry)));
            }
        });
        if (meshes.isEmpty()) {
            throw new IllegalArgumentException("\"" + spatial.getName() + "\" has no geometry that keeps rain off");
        }
        shelter = MovingShelter.of(meshes, unitsPerMetre);
    }

    /** The scale stays in the triangles, so that a pose is a place and a turn alone. */
    private TriangleMesh inOwnSpace(TriangleMesh inScene) {
        Quaternion back = spatial.getWorldRotation().inverse();
        float[] positions = inScene.positions();
        Vector3f point = new Vector3f();
        for (int i = 0; back != null && i < positions.length; i += 3) {
            point.set(positions[i], positions[i + 1], positions[i + 2]).subtractLocal(spatial.getWorldTranslation());
            back.multLocal(point);
            positions[i] = point.x;
            positions[i + 1] = point.y;
            positions[i + 2] = point.z;
        }
        return new TriangleMesh(positions, inScene.indices());
    }

    public Spatial spatial() {
        return spatial;
    }

    public MovingShelter shelter() {
        return shelter;
    }

    /** Notes whether it is in the scene, and returns whether that is news. */
    public boolean notePresence(boolean now) {
        boolean changed = now != present;
        present = now;
        return changed;
    }

    public boolean wasRescaled() {
        return spatial.getWorldScale().distance(scale) > STILL_SCALE * scale.length();
    }

    /** Puts the shelter where the spatial is, and returns false if that is nowhere. */
    public boolean follow(SceneOrigin origin) {
        Vector3f place = spatial.getWorldTranslation();
        Quaternion turn = spatial.getWorldRotation();
        if (!(place.length() < 1e9f && turn.norm() > 1e-6f && turn.norm() < 1e6f)) {
            return false;
        }
        shelter.setPose(
                origin.x() + place.x,
                place.y,
                origin.z() + place.z,
                turn.getX(),
                turn.getY(),
                turn.getZ(),
                turn.getW());
        return true;
    }
}
