package dev.petrichor.jme.internal.view;

import com.jme3.app.Application;
import com.jme3.material.MaterialDef;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.Caps;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import com.jme3.system.NullRenderer;
import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.jme.internal.material.MaterialHook;
import dev.petrichor.jme.internal.material.Sway;
import dev.petrichor.jme.internal.scene.EngineFields;
import dev.petrichor.jme.internal.scene.SceneLights;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.view.DebugView;
import dev.petrichor.render.internal.water.Drips;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Draws one weather for each of its viewports. They share the world, the shelter and the plants. */
public final class Views {
    /** The one that the world, the sound and the queries without a point go by. */
    public final View first;
    /** Their cameras, as of the last {@link #locate}. */
    public final List<Camera> cameras = new ArrayList<>();

    public final SceneLights lights = new SceneLights();

    private final List<View> all = new ArrayList<>();
    private final Shared shared;
    private final @Nullable ViewPort named;
    private ArtDirection art = ArtDirection.STANDARD;
    private DebugView shown = DebugView.BEAUTY;
    private @Nullable Attached attached;

    private record Attached(Application app, Sway sway, BiConsumer<Viewer, Drips> dripper) {}

    /** The first is in the viewport that is given, or for null in the application's main one. */
    public Views(Shared shared, @Nullable ViewPort viewPort) {
        this.shared = shared;
        named = viewPort;
        first = new View(shared, viewPort);
        all.add(first);
    }

    public static boolean canDraw(Renderer renderer) {
        return !isHeadless(renderer)
                && (renderer.getCaps().contains(Caps.GLSL150)
                        || renderer.getCaps().contains(Caps.GLSL300));
    }

    // A server's renderer claims every capability, and would have the atlas kept up for nobody.
    public static boolean isHeadless(Renderer renderer) {
        return renderer instanceof NullRenderer;
    }

    public boolean isAttached() {
        return attached != null;
    }

    private boolean canDraw() {
        return attached != null && canDraw(attached.app.getRenderer());
    }

    public @Nullable View of(ViewPort viewPort) {
        return all.stream().filter(view -> view.isOf(viewPort)).findFirst().orElse(null);
    }

    public boolean isFollowed(Spatial spatial) {
        for (int i = 0; i < all.size(); i++) {
            if (spatial.equals(all.get(i).player())) {
                return true;
            }
        }
        return false;
    }

    public void add(ViewPort viewPort) {
        all.forEach(other -> other.requireAnotherCameraIn(viewPort));
        View added = new View(shared, viewPort);
        all.add(added);
        if (attached != null) {
            open(added, attached);
        }
    }

    public void remove(View view) {
        all.remove(view);
        view.close();
    }

    /** Settles which viewport is the first, and returns it. */
    public ViewPort chooseFirst(Application app) {
        ViewPort chosen = named != null ? named : app.getViewPort();
        // The game may have added the main viewport before the weather could know it.
        View added = of(chosen);
        if (added != null && !added.equals(first)) {
            first.follow(added.player() != null ? added.player() : first.player());
            all.remove(added);
        }
        all.subList(1, all.size()).forEach(other -> other.requireAnotherCameraIn(chosen));
        first.moveTo(chosen);
        return chosen;
    }

    /** The dripper adds the moving sources of drips near a viewer. */
    public void attach(Application app, Sway sway, BiConsumer<Viewer, Drips> dripper) {
        Attached now = new Attached(app, sway, dripper);
        attached = now;
        all.forEach(view -> open(view, now));
    }

    private void open(View view, Attached to) {
        view.sky.attach(to.app, view.viewPort());
        if (canDraw()) {
            view.openPicture(to.app, to.sway, shown);
        }
    }

    /** Returns the first view's hook. A server has none until it is asked why something is dry. */
    public MaterialHook hook() {
        Attached to = Objects.requireNonNull(attached, "the weather is not attached");
        return first.openPicture(to.app, to.sway, shown);
    }

    /** Returns the first viewport's scenes, but for the weather's own. */
    public List<Spatial> gameScenes() {
        return first.viewPort().getScenes().stream()
                .filter(scene -> !scene.equals(first.scene))
                .toList();
    }

    public void meet(MaterialDef definition) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).meet(definition);
        }
    }

    public void setView(DebugView value) {
        shown = value;
        all.forEach(view -> view.setView(value));
    }

    public ArtDirection art() {
        return art;
    }

    public void setArt(ArtDirection value) {
        art = value;
    }

    public void disturb(Vector3f point, float radius, float strength) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).disturb(point, radius, strength);
        }
    }

    /** Moves the scene's origin, and leaves each viewer where it is in the world. */
    public void shiftOrigin(double alongX, double alongZ) {
        shared.origin().shift(alongX, alongZ);
        for (int i = 0; i < all.size(); i++) {
            Viewer viewer = all.get(i).viewer;
            viewer.moveTo((float) (viewer.x() - alongX), viewer.y(), (float) (viewer.z() - alongZ));
        }
    }

    public void advance(float seconds) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).advance(seconds);
        }
    }

    public void locate() {
        cameras.clear();
        for (int i = 0; i < all.size(); i++) {
            cameras.add(all.get(i).viewPort().getCamera());
            all.get(i).locate();
        }
    }

    /** Makes the next frame of each complete. */
    public void catchUp() {
        if (canDraw()) {
            all.forEach(View::catchUp);
        }
    }

    /**
     * Readies a frame. The first comes last, and so leaves the lent lights as they are in its weather.
     *
     * @param urgent whether a change of shelter must show in this very frame
     */
    public void show(boolean hasShelter, boolean urgent) {
        if (attached != null) {
            EngineFields.forgetDeletedTextures(attached.app.getRenderer());
        }
        ArtDirection directed = shared.world().director().art(art);
        shared.sky().fogDensity = directed.get(ArtControl.FOG_DENSITY);
        shared.tracks().follow(first.viewer);
        shared.lentLights().setWhite(lights.white());
        for (int i = all.size() - 1; i >= 0; i--) {
            View view = all.get(i);
            if (view.beginFrame(canDraw(), shown) && hasShelter && attached != null) {
                view.showPicture(lights, attached.dripper, directed, urgent);
            } else {
                view.hidePicture();
            }
        }
    }

    public void hide() {
        for (View view : all) {
            view.hidePicture();
            view.sky.hide();
        }
        shared.lentLights().giveBack();
    }

    public void detach() {
        all.forEach(View::close);
        lights.clear();
        attached = null;
    }
}
