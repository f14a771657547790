package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.render.internal.scene.ShelterBody;
import dev.petrichor.render.internal.scene.WorldShelter;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** A spatial that carries all that is under it as one moving shelter. */
public final class CarriedShelter extends ShelterBody<WatchedGeometry> {
    private final WeakReference<Spatial> carrier;
    private final SurfaceChoices choices;
    private final SceneMeshes meshes;
    private final Map<Geometry, WatchedGeometry> known = new WeakHashMap<>();

    /**
     * Takes what is under the spatial now.
     *
     * @throws IllegalArgumentException if nothing under it keeps rain off, or a mesh is malformed
     */
    public CarriedShelter(Spatial spatial, SurfaceChoices choices, SceneMeshes meshes, WorldShelter world) {
        super(world, spatial.getWorldScale().toArray(null));
        carrier = new WeakReference<>(spatial);
        this.choices = choices;
        this.meshes = meshes;
        spatial.depthFirstTraversal(part -> {
            if (part instanceof Geometry geometry && choices.shelters(geometry, true)) {
                meshes.refresh(geometry.getMesh());
                // It throws for a malformed mesh, which later is only a warning.
                meshes.inScene(geometry, !choices.isSolidByChoice(geometry));
            }
        });
        if (!build()) {
            throw new IllegalArgumentException("\"" + spatial.getName() + "\" has no geometry that keeps rain off");
        }
    }

    /** Returns null once the game has dropped it. */
    public @Nullable Spatial spatial() {
        return carrier.get();
    }

    /** Puts the shelter where the spatial is, and takes it away while that is not in the scene. */
    public void follow(List<Spatial> scenes, float seconds) {
        Spatial spatial = carrier.get();
        if (spatial == null || !SceneWalk.isIn(scenes, spatial)) {
            withdraw();
        } else {
            follow(seconds);
        }
    }

    @Override
    protected double[] carrierPoseAt(double originX, double originZ, double[] out) {
        return GeometryTriangles.poseOf(top(), originX, originZ, out);
    }

    @Override
    protected void meetParts() {
        meetAllUnder(top());
    }

    // The scene or the caller holds it whenever the body asks.
    private Spatial top() {
        return Objects.requireNonNull(carrier.get());
    }

    private void meetAllUnder(Spatial spatial) {
        if (spatial instanceof Geometry geometry && choices.shelters(geometry, !choices.isPlayer(geometry, top()))) {
            WatchedGeometry part = known.get(geometry);
            if (part == null) {
                part = new WatchedGeometry(geometry, choices, meshes);
                known.put(geometry, part);
            }
            meet(part);
        } else if (spatial instanceof Node node) {
            for (int i = 0; i < node.getQuantity(); i++) {
                if (!choices.carriers.contains(node.getChild(i))) {
                    meetAllUnder(node.getChild(i));
                }
            }
        }
    }

    @Override
    protected boolean isInScene(WatchedGeometry part) {
        return SceneWalk.isUnder(part.geometry(), top());
    }

    @Override
    protected void forget(WatchedGeometry part) {
        known.remove(part.geometry());
    }
}
