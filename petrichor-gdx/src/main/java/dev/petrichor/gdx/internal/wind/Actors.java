package dev.petrichor.gdx.internal.wind;

import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import dev.petrichor.gdx.internal.scene.Part;
import dev.petrichor.gdx.internal.scene.Scene;
import dev.petrichor.gdx.internal.scene.Source;
import dev.petrichor.render.internal.plant.Push;
import dev.petrichor.render.internal.plant.Pushes;
import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.render.internal.snow.Gait;
import dev.petrichor.render.internal.snow.Tracks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The providers that plants give way to, and that leave tracks in snow. */
public final class Actors {
    private static final class Actor {
        final RenderableProvider provider;
        final float radius;
        final Gait gait;

        @Nullable
        Push push;

        Actor(RenderableProvider provider, float radius, Gait gait) {
            this.provider = provider;
            this.radius = radius;
            this.gait = gait;
        }
    }

    private final Pushes pushes;
    private final Tracks tracks;
    private final List<Actor> actors = new ArrayList<>();
    private final SceneBox body = new SceneBox();

    public Actors(Pushes pushes, Tracks tracks) {
        this.pushes = pushes;
        this.tracks = tracks;
    }

    public void add(RenderableProvider provider, float radius) {
        remove(provider);
        actors.add(new Actor(provider, radius, new Gait(tracks)));
    }

    public void remove(RenderableProvider provider) {
        for (int i = actors.size() - 1; i >= 0; i--) {
            if (actors.get(i).provider.equals(provider)) {
                Push push = actors.remove(i).push;
                if (push != null) {
                    push.release();
                }
            }
        }
    }

    public void follow(Scene scene) {
        for (int i = 0; i < actors.size(); i++) {
            Actor actor = actors.get(i);
            Source source = scene.sourceOf(actor.provider);
            source.refresh();
            if (!source.parts.isEmpty()) {
                actor.push = pushes.follow(actor.push, Part.boundsOf(source.parts, body), actor.radius);
                actor.gait.follow(body, actor.radius);
            }
        }
    }
}
