package dev.petrichor.jme.internal.scene;

import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.scene.ShelterTracker;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;

/** The geometry of a scene that keeps rain off. */
public final class ShelteringGeometry extends ShelterTracker<WatchedGeometry> {
    private final SurfaceChoices choices;
    private final SceneMeshes meshes;
    private final MovingShelters moving;
    private final boolean optIn;
    private final Map<Geometry, WatchedGeometry> known = new WeakHashMap<>();
    private Predicate<Spatial> inScene = spatial -> false;
    private Predicate<Geometry> isBackdrop = geometry -> false;

    /**
     * Follows a scene.
     *
     * @param optIn whether only that shelters which the game says does
     */
    public ShelteringGeometry(
            SurfaceChoices choices,
            SceneMeshes meshes,
            MovingShelters moving,
            float unitsPerMetre,
            SceneOrigin origin,
            boolean optIn) {
        super(moving, unitsPerMetre, origin);
        this.choices = choices;
        this.meshes = meshes;
        this.moving = moving;
        this.optIn = optIn;
    }

    /** Takes a test of whether a spatial is in the scene, and one of whether a moving geometry is a camera's sky. */
    void setScene(Predicate<Spatial> holds, Predicate<Geometry> followsCamera) {
        inScene = holds;
        isBackdrop = followsCamera;
    }

    /** Returns the entry of a geometry that is in the scene. A new one is added. */
    WatchedGeometry meet(Geometry geometry, boolean standing) {
        WatchedGeometry entry = known.get(geometry);
        if (entry == null) {
            entry = new WatchedGeometry(geometry, choices, meshes);
            known.put(geometry, entry);
            add(entry, standing);
        }
        return entry;
    }

    /** Takes all the geometry under these spatials as it now is. */
    public void checkNow(List<Spatial> spatials) {
        Set<Mesh> refreshed = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Spatial top : spatials) {
            top.depthFirstTraversal(spatial -> {
                if (spatial instanceof Geometry geometry) {
                    // The game may have freed the buffers of one that it has detached.
                    if (inScene.test(geometry)
                            && GeometryTriangles.hasOwn(geometry)
                            && refreshed.add(geometry.getMesh())) {
                        meshes.refresh(geometry.getMesh());
                    }
                    settleNow(meet(geometry, false));
                }
            });
        }
    }

    @Override
    protected boolean isInScene(WatchedGeometry entry) {
        return inScene.test(entry.geometry());
    }

    @Override
    protected boolean shelters(WatchedGeometry entry) {
        Geometry geometry = entry.geometry();
        return !moving.isCarried(geometry) && choices.shelters(geometry, !optIn && !choices.isPlayer(geometry, null));
    }

    @Override
    protected boolean isBackdrop(WatchedGeometry entry) {
        return isBackdrop.test(entry.geometry());
    }

    @Override
    protected void forget(WatchedGeometry entry) {
        known.remove(entry.geometry());
    }
}
