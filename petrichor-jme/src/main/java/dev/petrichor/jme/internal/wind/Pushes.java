package dev.petrichor.jme.internal.wind;

import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.internal.plant.Push;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The actors and blasts that plants give way to. */
public final class Pushes {
    /** The most that one draw feels, as in Sway.glsllib. Those nearest the viewer count. */
    public static final int MOST = 32;

    private final Air air;
    private final List<Actor> actors = new ArrayList<>();
    private final List<Push> all = new ArrayList<>();
    private final Vector3f middle = new Vector3f();
    private final Vector3f half = new Vector3f();

    private static final class Actor {
        final WeakReference<Spatial> spatial;
        final double radius;

        /** Where it was first seen out of the scene, or NaN while it is in it. */
        final Vector3f leftAt = Vector3f.NAN.clone();

        boolean movedOutside;

        @Nullable
        Push push;

        Actor(Spatial spatial, double radius) {
            this.spatial = new WeakReference<>(spatial);
            this.radius = radius;
        }

        /** One that is out of the scene lies in a pool, unless the game moves it as a marker. */
        boolean counts(Spatial alive, boolean inScene) {
            if (inScene) {
                leftAt.set(Vector3f.NAN);
                movedOutside = false;
            } else if (Float.isNaN(leftAt.x)) {
                leftAt.set(alive.getWorldTranslation());
            } else {
                movedOutside |= !leftAt.equals(alive.getWorldTranslation());
            }
            return inScene || movedOutside;
        }

        void release() {
            if (push != null) {
                push.release();
                push = null;
            }
        }
    }

    public Pushes(Air air) {
        this.air = air;
    }

    public void addActor(Spatial spatial, float radius) {
        removeActor(spatial);
        actors.add(new Actor(spatial, radius / air.unitsPerMetre));
    }

    public void removeActor(Spatial spatial) {
        for (int i = actors.size() - 1; i >= 0; i--) {
            Spatial other = actors.get(i).spatial.get();
            if (other == null || other.equals(spatial)) {
                actors.remove(i).release();
            }
        }
    }

    public void blast(Vector3f at, float radius, float strength) {
        all.add(Push.ofBlast(air.x(at), air.y(at), air.z(at), radius / air.unitsPerMetre, strength));
    }

    /** Follows the actors, and lets seconds of the game pass. */
    public void advance(float seconds, Vector3f viewer, List<Spatial> scenes) {
        for (int i = actors.size() - 1; i >= 0; i--) {
            Actor actor = actors.get(i);
            Spatial spatial = actor.spatial.get();
            if (spatial == null) {
                actors.remove(i).release();
            } else if (actor.counts(spatial, Foliage.isIn(scenes, spatial))) {
                follow(actor, spatial);
            } else {
                actor.release();
            }
        }
        int kept = 0;
        for (int i = 0; i < all.size(); i++) {
            Push push = all.get(i);
            if (push.advance(seconds)) {
                // An insertion sort, since the order hardly changes from frame to frame.
                int place = kept++;
                for (; place > 0 && distance(all.get(place - 1), viewer) > distance(push, viewer); place--) {
                    all.set(place, all.get(place - 1));
                }
                all.set(place, push);
            }
        }
        while (all.size() > kept) {
            all.remove(all.size() - 1);
        }
    }

    /** Writes those that may touch a bound, measured from a point, and returns their number. */
    int write(BoundingVolume bound, Vector3f from, float[] out) {
        Vector3f centre = bound.getCenter();
        Extents.of(bound, half).divideLocal(air.unitsPerMetre);
        int count = 0;
        for (int i = 0; i < all.size() && count < MOST; i++) {
            if (all.get(i).touches(air.x(centre), air.y(centre), air.z(centre), half.x, half.y, half.z)) {
                all.get(i).write(air.x(from), air.y(from), air.z(from), out, Push.FLOATS * count++);
            }
        }
        return count;
    }

    private void follow(Actor actor, Spatial spatial) {
        // Its origin may be at its feet or at its eyes, so its bound says how high and low it reaches.
        BoundingVolume bound = spatial.getWorldBound();
        middle.set(spatial.getWorldTranslation());
        middle.y = bound == null ? middle.y : bound.getCenter().y;
        double halfHeight = bound == null ? 0 : Extents.of(bound, half).y / air.unitsPerMetre;
        if (!air.holds(middle) || !Double.isFinite(halfHeight)) {
            return;
        }
        if (actor.push == null || !actor.push.moveTo(air.x(middle), air.y(middle), air.z(middle), halfHeight)) {
            actor.release();
            actor.push = arrive(middle, actor.radius);
            actor.push.moveTo(air.x(middle), air.y(middle), air.z(middle), halfHeight);
        }
    }

    private Push arrive(Vector3f at, double radius) {
        Push push = Push.ofActor(air.x(at), air.y(at), air.z(at), radius);
        all.add(push);
        return push;
    }

    private double distance(Push push, Vector3f viewer) {
        return push.distanceTo(air.x(viewer), air.y(viewer), air.z(viewer));
    }
}
