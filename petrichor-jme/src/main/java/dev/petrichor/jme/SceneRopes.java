package dev.petrichor.jme;

import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.WeakQueue;
import dev.petrichor.jme.internal.water.Drips;
import dev.petrichor.jme.internal.wind.Air;
import dev.petrichor.jme.internal.wind.Foliage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** The ropes that hang in a viewport's scenes, each of which is told the wind along it. */
final class SceneRopes {
    // A long span feels the mean of the gusts along it, weighted toward its middle, where they have most hold.
    private static final float[] PLACES = {0.25f, 0.5f, 0.75f};
    private static final float[] WEIGHTS = {0.3f, 0.4f, 0.3f};

    private static final float DRIPS_SEEN_METRES = 17;

    private final List<Spatial> scenes;
    private final Air air;
    private final List<Rope> ropes = new ArrayList<>();
    private final Set<Rope> known = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Rope> unsettled = Collections.newSetFromMap(new WeakHashMap<>());
    private final WeakQueue<Rope> calmed = new WeakQueue<>();
    private final Vector3f point = new Vector3f();
    private final Vector3f mean = new Vector3f();

    SceneRopes(List<Spatial> scenes, Air air) {
        this.scenes = scenes;
        this.air = air;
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
            mean.zero();
            if (Foliage.isIn(scenes, rope)) {
                for (int sample = 0; sample < PLACES.length; sample++) {
                    if (air.holds(rope.pointAt(PLACES[sample], point))) {
                        mean.addLocal(air.at(point, point).multLocal(WEIGHTS[sample]));
                    }
                }
            } else {
                known.remove(ropes.remove(i));
                unsettled.remove(rope);
            }
            rope.feel(mean, air.unitsPerMetre);
        }
    }

    /** Water runs to the lowest point of each rope that hangs in the rain near the viewer. */
    void drip(Vector3f viewer, Drips drips) {
        drips.clearMoving();
        float near = DRIPS_SEEN_METRES * air.unitsPerMetre;
        for (int i = 0; i < ropes.size(); i++) {
            Rope rope = ropes.get(i);
            if (rope.getWorldBound().distanceToEdge(viewer) < near && rope.getCullHint() != Spatial.CullHint.Always) {
                float fall = air.fallFrom(rope.lowestPoint(point));
                drips.addMoving(point.x, point.y, point.z, Math.min(near, fall));
            }
        }
    }

    /** Brings the new ropes to rest in the wind. The others swing on, since this may be asked before every frame. */
    void settle() {
        blow();
        unsettled.forEach(Rope::settle);
        unsettled.clear();
    }

    /** Stills the ropes, and holds them weakly until it next blows. */
    void calm() {
        for (Rope rope : ropes) {
            rope.feel(Vector3f.ZERO, air.unitsPerMetre);
            calmed.add(rope);
        }
        ropes.clear();
        known.clear();
    }
}
