package dev.petrichor.jme.internal.wind;

import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.Extents;
import dev.petrichor.jme.internal.scene.SceneWalk;
import dev.petrichor.render.internal.plant.Push;
import dev.petrichor.render.internal.plant.Pushes;
import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.render.internal.snow.Gait;
import dev.petrichor.render.internal.snow.Tracks;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The spatials that plants give way to, and that leave tracks in snow. */
public final class Actors {

    private final Pushes pushes;
    private final Tracks tracks;
    private final List<Actor> actors = new ArrayList<>();
    private final SceneBox body = new SceneBox();

    private static final class Actor {
        final WeakReference<Spatial> spatial;
        final float radius;
        final Gait gait;

        /** Where it was first seen out of the scene, or NaN while it is in it. */
        final Vector3f leftAt = Vector3f.NAN.clone();

        boolean movedOutside;

        @Nullable
        Push push;

        Actor(Spatial spatial, float radius, Gait gait) {
            this.gait = gait;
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
            gait.lift();
            if (push != null) {
                push.release();
                push = null;
            }
        }
    }

    public Actors(Pushes pushes, Tracks tracks) {
        this.tracks = tracks;
        this.pushes = pushes;
    }

    public void add(Spatial spatial, float radius) {
        remove(spatial);
        actors.add(new Actor(spatial, radius, new Gait(tracks)));
    }

    public void remove(Spatial spatial) {
        for (int i = actors.size() - 1; i >= 0; i--) {
            Spatial other = actors.get(i).spatial.get();
            if (other == null || other.equals(spatial)) {
                actors.remove(i).release();
            }
        }
    }

    public void follow(List<Spatial> scenes) {
        for (int i = actors.size() - 1; i >= 0; i--) {
            Actor actor = actors.get(i);
            Spatial spatial = actor.spatial.get();
            if (spatial == null) {
                actors.remove(i).release();
            } else if (actor.counts(spatial, SceneWalk.isIn(scenes, spatial))) {
                // Its origin may be at its feet or at its eyes, so its bound says how high and low it reaches.
                Extents.boxOf(spatial, body);
                body.x = spatial.getWorldTranslation().x;
                body.z = spatial.getWorldTranslation().z;
                actor.push = pushes.follow(actor.push, body, actor.radius);
                actor.gait.follow(body, actor.radius);
            } else {
                actor.release();
            }
        }
    }
}
