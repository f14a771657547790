package dev.petrichor.jme.internal.scene;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import dev.petrichor.render.internal.scene.ShelterTracker;
import dev.petrichor.render.internal.scene.WorldShelter;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/** The geometry of a scene that keeps rain off. */
public final class ShelteringGeometry extends ShelterTracker<WatchedGeometry> {
    // Something that is this large and stays centred on a camera is its sky.
    private static final float SKY_METRES = 50;

    final List<Spatial> scenes;
    final List<Camera> cameras;

    private final SurfaceChoices choices;
    private final SceneMeshes meshes;
    private final boolean optIn;
    private final Map<Geometry, WatchedGeometry> known = new WeakHashMap<>();

    /**
     * Follows live lists of scenes and cameras.
     *
     * @param optIn whether only that shelters which the game says does
     */
    public ShelteringGeometry(
            List<Spatial> scenes,
            List<Camera> cameras,
            SurfaceChoices choices,
            SceneMeshes meshes,
            WorldShelter world,
            boolean optIn) {
        super(world);
        this.scenes = scenes;
        this.cameras = cameras;
        this.choices = choices;
        this.meshes = meshes;
        this.optIn = optIn;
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
                    if (SceneWalk.isIn(scenes, geometry)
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
        return SceneWalk.isIn(scenes, entry.geometry());
    }

    @Override
    protected boolean shelters(WatchedGeometry entry) {
        Geometry geometry = entry.geometry();
        return !choices.isCarried(geometry) && choices.shelters(geometry, !optIn && !choices.isPlayer(geometry, null));
    }

    @Override
    protected boolean isBackdrop(WatchedGeometry entry) {
        Vector3f place = entry.geometry().getWorldTranslation();
        float radius = Extents.radiusOf(entry.geometry().getWorldBound());
        for (int i = 0; i < cameras.size() && radius > 2 * SKY_METRES * unitsPerMetre; i++) {
            Vector3f eye = cameras.get(i).getLocation();
            if (Math.abs(place.x - eye.x) + Math.abs(place.z - eye.z) < 0.002f * radius) {
                return true;
            }
        }
        return false;
    }

    @Override
    protected void forget(WatchedGeometry entry) {
        known.remove(entry.geometry());
    }
}
