package dev.petrichor.workshop.view;

import com.jme3.scene.Node;
import com.jme3.texture.FrameBuffer;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.view.light.Lighting;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;

/**
 * Draws one view after another into memory, for a window that is not the engine's own. It is opened and closed on the
 * first thread, as GLFW demands, and draws on any one other thread between {@link #enter} and {@link #leave}.
 */
public final class PreviewRenderer implements AutoCloseable {
    private final OffscreenContext context = new OffscreenContext();
    private final SteppedTimer timer = new SteppedTimer();
    private final LevelApplication empty;
    private @Nullable LevelApplication app;
    private @Nullable Lighting lighting;
    private @Nullable FrameBuffer picture;
    private boolean sheltered;

    /**
     * Opens a graphics context, and with it GLFW.
     *
     * @throws Failure if there is no display
     */
    public PreviewRenderer() {
        Level nothing = new Level("nothing", new Node(), List.of());
        ViewSetup setup = new ViewSetup(ViewSetup.newAssets(), nothing, 0, WeatherSettings.defaults(), Quality.LOW);
        empty = LevelApplication.offscreen(setup, context, timer);
        if (!context.open()) {
            throw empty.noScreen();
        }
        GLFW.glfwMakeContextCurrent(0);
    }

    /** Takes the context for the calling thread. */
    public void enter() {
        GLFW.glfwMakeContextCurrent(context.getWindowHandle());
        GL.createCapabilities();
    }

    /** Unloads the level, and releases the context. */
    public void leave() {
        unload();
        GLFW.glfwMakeContextCurrent(0);
    }

    /** Replaces the level by one that has its origin at a place in the world, and returns its weather. */
    public WeatherState open(ViewSetup setup, double x, double z) {
        unload();
        LevelApplication made = LevelApplication.offscreen(setup, context, timer);
        made.initialize();
        made.weather.shiftOrigin(x, z);
        app = made;
        sheltered = true;
        return made.weather;
    }

    private void unload() {
        if (lighting != null) {
            lighting.release();
        }
        if (app != null) {
            app.destroy();
            app.level.scene().removeFromParent();
        }
        lighting = null;
        app = null;
    }

    /** Has the shadows drawn again, after the level's shape has changed. */
    public void reshadow() {
        if (app != null && lighting != null) {
            app.getRootNode().updateLogicalState(0);
            app.getRootNode().updateGeometricState();
            lighting.follow(app.level.scene());
        }
    }

    /**
     * Lets some seconds pass, and fills a buffer with RGBA rows from the bottom.
     *
     * @param complete whether to wait for the shelter to catch up first
     * @throws Failure once for a level that cannot be baked, which is drawn dry from then on
     */
    public void draw(Viewpoint viewpoint, int width, int height, float seconds, boolean complete, ByteBuffer pixels) {
        LevelApplication shown = Objects.requireNonNull(app);
        boolean first = lighting == null;
        FrameBuffer target = fit(shown, width, height);
        // The window picks and navigates with a perspective camera of its own.
        shown.standAt(new Viewpoint(viewpoint.name(), viewpoint.eye(), viewpoint.target()));
        shown.getCamera().setLocation(viewpoint.eye());
        shown.focus();
        if (sheltered && (complete || first)) {
            sheltered = false;
            shown.awaitWeather();
            sheltered = true;
        }
        // A draft's terrain is coarser, and shadows that were drawn from it would darken the finer ground.
        if (complete
                && !shown.level.scene().descendantMatches(TerrainNode.class).isEmpty()) {
            reshadow();
        }
        timer.seconds = seconds;
        shown.update();
        context.read(target, pixels);
        shown.getRenderer().postFrame();
    }

    private FrameBuffer fit(LevelApplication shown, int width, int height) {
        if (lighting != null && picture != null && picture.getWidth() == width && picture.getHeight() == height) {
            return picture;
        }
        if (picture != null) {
            picture.dispose();
        }
        FrameBuffer made = OffscreenContext.newPicture(width, height);
        picture = made;
        if (lighting == null) {
            lighting = shown.light();
        }
        lighting.resizeTo(made);
        return made;
    }

    @Override
    public void close() {
        enter();
        empty.join(context);
        context.close();
    }
}
