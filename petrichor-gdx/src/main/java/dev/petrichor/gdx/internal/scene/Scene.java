package dev.petrichor.gdx.internal.scene;

import com.badlogic.gdx.graphics.g3d.Renderable;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.FlushablePool;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The providers that the game lists or draws. libGDX has no scene graph, and announces no change. */
public final class Scene {
    // All is looked over in this many frames, and a small scene sooner.
    private static final int FRAMES_PER_ROUND = 15;
    private static final int LEAST_PER_FRAME = 64;
    // One that is only drawn, and has been culled for this long, is forgotten.
    private static final int FRAMES_KEPT = 300;
    // What deciding on new parts may take of a frame while a level comes in.
    private static final long MOST_NANOS = 6_000_000;

    public final MeshCopies meshes;

    final Array<Renderable> given = new Array<>();
    final FlushablePool<Renderable> pool = new FlushablePool<>() {
        @Override
        protected Renderable newObject() {
            return new Renderable();
        }

        @Override
        protected void reset(Renderable renderable) {
            renderable.material = null;
            renderable.bones = null;
            renderable.userData = null;
            renderable.meshPart.set("", null, 0, 0, 0);
        }
    };
    long frame;

    private final @Nullable ShelteringParts sheltering;
    private final IdentityHashMap<RenderableProvider, Source> known = new IdentityHashMap<>();
    private final List<Source> all = new ArrayList<>();
    // In the game's order, so that a list that has not changed needs no look-up.
    private final List<Source> listed = new ArrayList<>();
    private final List<Source> displaced = new ArrayList<>();
    private final List<Source> arrived = new ArrayList<>();
    private final List<Part> changed = new ArrayList<>();
    private int listedCount;
    private int listedParts;
    private int next;
    private int credit;

    /** With null, the shelter does not come from the scene. */
    public Scene(MeshCopies meshes, @Nullable ShelteringParts sheltering) {
        this.meshes = meshes;
        this.sheltering = sheltering;
    }

    public Source sourceOf(RenderableProvider provider) {
        Source source = known.get(provider);
        if (source == null) {
            source = new Source(this, provider);
            source.usedIn = frame;
            known.put(provider, source);
            all.add(source);
        }
        return source;
    }

    /** The shelter may be going through its lists just now, so it is told later. */
    void noteChanged(Part part) {
        if (sheltering != null) {
            changed.add(part);
        }
    }

    /** Begins a frame. With {@code whole}, everything is taken as it now is. */
    public void follow(Iterable<? extends RenderableProvider> providers, float seconds, boolean whole) {
        frame++;
        readList(providers);
        if (sheltering != null) {
            // This comes before the new ones, so that each has a frame in which to show that it moves.
            sheltering.beginFrame(seconds, System.nanoTime() + MOST_NANOS);
        }
        for (int i = 0; i < displaced.size(); i++) {
            if (!displaced.get(i).isListed()) {
                tell(displaced.get(i));
            }
        }
        for (int i = 0; i < arrived.size(); i++) {
            arrived.get(i).refresh();
            tell(arrived.get(i));
        }
        displaced.clear();
        arrived.clear();
        lookOver(whole);
        for (int i = 0; sheltering != null && i < changed.size(); i++) {
            sheltering.meet(changed.get(i), frame == 1);
        }
        changed.clear();
        if (whole && sheltering != null) {
            sheltering.checkAll();
        }
        meshes.tidy();
    }

    /** libGDX's array has only two iterators, which the game may be using, and a list's would be allocated. */
    private void readList(Iterable<? extends RenderableProvider> providers) {
        listedCount = 0;
        listedParts = 0;
        if (providers instanceof Array<? extends RenderableProvider> array) {
            for (int i = 0; i < array.size; i++) {
                list(array.get(i));
            }
        } else if (providers instanceof List<? extends RenderableProvider> list && providers instanceof RandomAccess) {
            for (int i = 0; i < list.size(); i++) {
                list(list.get(i));
            }
        } else {
            for (RenderableProvider provider : providers) {
                list(provider);
            }
        }
        while (listed.size() > listedCount) {
            displaced.add(listed.remove(listed.size() - 1));
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void list(RenderableProvider provider) {
        Source source = listedCount < listed.size() ? listed.get(listedCount) : null;
        if (source == null) {
            source = sourceOf(provider);
            listed.add(source);
        } else if (source.provider != provider) {
            displaced.add(source);
            source = sourceOf(provider);
            listed.set(listedCount, source);
        }
        if (source.listedIn < frame - 1 || source.listedIn < 0) {
            arrived.add(source);
        }
        source.listedIn = frame;
        source.usedIn = frame;
        listedCount++;
        listedParts += source.parts.size();
    }

    private void lookOver(boolean whole) {
        credit = Math.min(0, credit) + Math.max(LEAST_PER_FRAME, (listedParts + all.size()) / FRAMES_PER_ROUND);
        for (int left = all.size(); left > 0 && (whole || credit > 0); left--) {
            // Downward, so that the last, which fills the place of a forgotten one, has been seen already.
            next = (next > 0 && next <= all.size() ? next : all.size()) - 1;
            Source source = all.get(next);
            credit -= whole ? 0 : 1 + (source.isListed() ? source.parts.size() : 0);
            if (source.isListed()) {
                source.refresh();
                tell(source);
            } else if (frame - source.usedIn > FRAMES_KEPT) {
                known.remove(source.provider);
                all.set(next, all.get(all.size() - 1));
                all.remove(all.size() - 1);
            }
        }
    }

    private void tell(Source source) {
        for (int i = 0; sheltering != null && i < source.parts.size(); i++) {
            sheltering.meet(source.parts.get(i), frame == 1);
        }
    }

    /** Takes a provider as it now is, with every value of its meshes, and to stay. It follows {@link #follow}. */
    public void settle(RenderableProvider provider) {
        Source source = known.get(provider);
        if (source != null && source.isListed() && sheltering != null) {
            source.refresh();
            for (int i = 0; i < source.parts.size(); i++) {
                meshes.recheck(source.parts.get(i).meshPart);
                sheltering.settle(source.parts.get(i));
            }
        }
    }

    /** Returns the parts of the game's list, as they now are. */
    public List<Part> listedParts() {
        List<Part> parts = new ArrayList<>();
        for (Source source : all) {
            if (source.isListed()) {
                source.refresh();
                parts.addAll(source.parts);
            }
        }
        return parts;
    }

    public void clear() {
        known.clear();
        all.clear();
        listed.clear();
        changed.clear();
    }
}
