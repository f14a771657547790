package dev.petrichor.jme;

import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.SceneWalk;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.scene.SceneWind;
import dev.petrichor.render.internal.scene.WeakQueue;
import dev.petrichor.render.internal.water.Drips;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** The ropes that hang in a viewport's scenes, each of which is told the wind along it. */
final class SceneRopes {

    private static final float DRIPS_SEEN_METRES = 17;

    private final List<Spatial> scenes;
    private final SceneWind wind;
    private final List<Rope> ropes = new ArrayList<>();
    private final Set<Rope> known = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Rope> unsettled = Collections.newSetFromMap(new WeakHashMap<>());
    private final WeakQueue<Rope> calmed = new WeakQueue<>();
    private final Vector3f dripsNear = new Vector3f();
    private final Vector3f point = new Vector3f();

    SceneRopes(List<Spatial> scenes, SceneWind wind) {
        this.scenes = scenes;
        this.wind = wind;
    }

    void meet(Rope rope) {
        if (rope.isLive() && known.add(rope)) {
            ropes.add(rope);
            unsettled.add(rope);
        }
    }

    void blow() {
        if (!calmed.isEmpty()) {
            calmed.drain().stream().filter(known::add).forEach(ropes::add);
        }
        for (int i = ropes.size() - 1; i >= 0; i--) {
            Rope rope = ropes.get(i);
            boolean inScene = SceneWalk.isIn(scenes, rope);
            if (!inScene) {
                known.remove(ropes.remove(i));
                unsettled.remove(rope);
            }
            rope.motion.feel(wind, inScene);
        }
    }

    /** Water runs to the lowest point of each rope that hangs in the rain near the viewer. */
    void drip(Viewer viewer, Drips drips) {
        dripsNear.set(viewer.x(), viewer.y(), viewer.z());
        drips.clearMoving();
        float near = DRIPS_SEEN_METRES * wind.unitsPerMetre;
        for (int i = 0; i < ropes.size(); i++) {
            Rope rope = ropes.get(i);
            if (rope.getWorldBound().distanceToEdge(dripsNear) < near
                    && rope.getCullHint() != Spatial.CullHint.Always) {
                rope.lowestPoint(point);
                float fall = wind.fallFrom(point.x, point.y, point.z);
                drips.addMoving(point.x, point.y, point.z, Math.min(near, fall));
            }
        }
    }

    /** Brings the new ropes to rest in the wind. The others swing on, since this may be asked before every frame. */
    void settle() {
        blow();
        unsettled.forEach(rope -> rope.motion.settle());
        unsettled.clear();
    }

    /** Stills the ropes, and holds them weakly until it next blows. */
    void calm() {
        for (Rope rope : ropes) {
            rope.motion.feel(wind, false);
            calmed.add(rope);
        }
        ropes.clear();
        known.clear();
    }
}
