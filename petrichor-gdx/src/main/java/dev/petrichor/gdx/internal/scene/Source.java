package dev.petrichor.gdx.internal.scene;

import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.utils.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** One of the game's providers, such as a model instance, with a part for each renderable that it gives. */
public final class Source {
    public final RenderableProvider provider;
    public final List<Part> parts = new ArrayList<>(1);

    /** The last frame in which the game listed it, and the last in which it was listed, drawn or asked for. */
    long listedIn = -1;

    long usedIn;

    private final Scene scene;
    private long refreshedIn = -1;
    private long drawnInPass = -1;
    private long repeatedIn = Long.MIN_VALUE;

    Source(Scene scene, RenderableProvider provider) {
        this.scene = scene;
        this.provider = provider;
    }

    boolean isListed() {
        return listedIn == scene.frame;
    }

    boolean isFresh() {
        return refreshedIn == scene.frame;
    }

    /** Returns whether the game draws it in several places, by moving it between draws. It then has no one history. */
    public boolean isRepeated() {
        return repeatedIn >= scene.frame - 1;
    }

    /** Asks the provider for its renderables, once a frame. */
    public void refresh() {
        if (!isFresh()) {
            refreshedIn = scene.frame;
            usedIn = scene.frame;
            provider.getRenderables(scene.given, scene.pool);
            take(scene.given, 0);
            scene.given.clear();
            scene.pool.flush();
        }
    }

    /** Takes the renderables that it has just given to a batch, from an index to the end. */
    public void noteDrawn(Array<Renderable> renderables, int first, long pass) {
        repeatedIn = drawnInPass == pass ? scene.frame : repeatedIn;
        drawnInPass = pass;
        usedIn = scene.frame;
        take(renderables, first);
    }

    private void take(Array<Renderable> renderables, int first) {
        int count = renderables.size - first;
        boolean sameCount = count == parts.size();
        for (int i = 0; i < count; i++) {
            Renderable renderable = renderables.get(first + i);
            if (!sameCount) {
                Collections.swap(parts, i, find(renderable, i));
            }
            parts.get(i).set(renderable);
        }
        while (parts.size() > count) {
            Part last = parts.remove(parts.size() - 1);
            last.gone = true;
            scene.noteChanged(last);
        }
    }

    /** Parts have come or gone, so each is looked for: where it stood, or else by its mesh alone, or else it is new. */
    private int find(Renderable renderable, int from) {
        int sameMesh = -1;
        for (int i = from; i < parts.size(); i++) {
            if (parts.get(i).hasMeshOf(renderable)) {
                if (Arrays.equals(parts.get(i).world.val, renderable.worldTransform.val)) {
                    return i;
                }
                sameMesh = sameMesh < 0 ? i : sameMesh;
            }
        }
        if (sameMesh >= 0) {
            return sameMesh;
        }
        parts.add(new Part(this, scene.meshes));
        scene.noteChanged(parts.get(parts.size() - 1));
        return parts.size() - 1;
    }
}
