package dev.petrichor.jme.internal.wind;

import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.internal.plant.Push;
import java.util.ArrayList;
import java.util.List;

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
        final Spatial spatial;
        final double radius;
        Push push;

        Actor(Spatial spatial, double radius, Push push) {
            this.spatial = spatial;
            this.radius = radius;
            this.push = push;
        }
    }

    public Pushes(Air air) {
        this.air = air;
    }

    public void addActor(Spatial spatial, float radius) {
        removeActor(spatial);
        double metres = radius / air.unitsPerMetre;
        actors.add(new Actor(spatial, metres, arrive(spatial.getWorldTranslation(), metres)));
    }

    public void removeActor(Spatial spatial) {
        for (int i = actors.size() - 1; i >= 0; i--) {
            if (actors.get(i).spatial.equals(spatial)) {
                actors.remove(i).push.release();
            }
        }
    }

    public void blast(Vector3f at, float radius, float strength) {
        all.add(Push.ofBlast(air.x(at), air.y(at), air.z(at), radius / air.unitsPerMetre, strength));
    }

    /** Follows the actors, and lets seconds of the game pass. */
    public void advance(float seconds, Vector3f viewer) {
        for (int i = 0; i < actors.size(); i++) {
            follow(actors.get(i));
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

    private void follow(Actor actor) {
        // Its origin may be at its feet or at its eyes, so its bound says how high and low it reaches.
        BoundingVolume bound = actor.spatial.getWorldBound();
        middle.set(actor.spatial.getWorldTranslation());
        middle.y = bound == null ? middle.y : bound.getCenter().y;
        double halfHeight = bound == null ? 0 : Extents.of(bound, half).y / air.unitsPerMetre;
        if (air.holds(middle)
                && Double.isFinite(halfHeight)
                && !actor.push.moveTo(air.x(middle), air.y(middle), air.z(middle), halfHeight)) {
            actor.push.release();
            actor.push = arrive(middle, actor.radius);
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
