package dev.petrichor.workshop.stage;

import com.jme3.scene.Node;
import com.jme3.system.NanoTimer;
import com.jme3.system.lwjgl.LwjglOffscreenBuffer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.stage.light.Lighting;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;

/**
 * Draws one stage after another into memory, for a window that is not the engine's own. It is opened and closed on the
 * first thread, as GLFW demands, and draws on any one other thread between {@link #enter} and {@link #leave}.
 */
public final class Preview implements AutoCloseable {
    private final Offscreen surface = new Offscreen();
    private final Pace pace = new Pace();
    private final Stage empty;
    private @Nullable Stage stage;
    private @Nullable Lighting lighting;
    private @Nullable FrameBuffer picture;
    private boolean sheltered;

    /**
     * Opens a graphics context, and with it GLFW.
     *
     * @throws Failure if there is no display
     */
    public Preview() {
        Level nothing = new Level("nothing", new Node(), OptionalLong.empty(), List.of());
        empty = new Unattended(
                new Production(Production.newAssets(), nothing, 0, WeatherSettings.defaults(), Quality.LOW));
        empty.join(surface);
        Thread.UncaughtExceptionHandler callers = Thread.currentThread().getUncaughtExceptionHandler();
        boolean opened = surface.open();
        Thread.currentThread().setUncaughtExceptionHandler(callers);
        if (!opened) {
            throw empty.noScreen();
        }
        GLFW.glfwMakeContextCurrent(0);
    }

    /** Takes the context for the calling thread. */
    public void enter() {
        GLFW.glfwMakeContextCurrent(surface.getWindowHandle());
        GL.createCapabilities();
    }

    /** Takes down the stage, and lets go of the context. */
    public void leave() {
        strike();
        GLFW.glfwMakeContextCurrent(0);
    }

    /** Replaces the stage by one whose level has its origin at a place in the world, and returns its weather. */
    public WeatherState stage(Production production, double x, double z) {
        strike();
        Stage made = new Unattended(production);
        made.setTimer(pace);
        made.join(surface);
        made.initialize();
        made.weather.shiftOrigin(x, z);
        stage = made;
        sheltered = true;
        return made.weather;
    }

    private void strike() {
        if (lighting != null) {
            lighting.release();
        }
        if (stage != null) {
            stage.destroy();
            stage.level.scene().removeFromParent();
        }
        lighting = null;
        stage = null;
    }

    /** Has the shadows drawn again, after the level's shape has changed. */
    public void reshadow() {
        if (stage != null && lighting != null) {
            stage.getRootNode().updateLogicalState(0);
            stage.getRootNode().updateGeometricState();
            lighting.follow(stage.level.scene());
        }
    }

    /**
     * Lets some seconds pass, and fills a buffer with RGBA rows from the bottom.
     *
     * @param complete whether to wait for the shelter to catch up first
     * @throws Failure once for a level that cannot be baked, which is drawn dry from then on
     */
    public void draw(Viewpoint viewpoint, int width, int height, float seconds, boolean complete, ByteBuffer pixels) {
        Stage shown = Objects.requireNonNull(stage);
        boolean first = lighting == null;
        FrameBuffer target = fit(shown, width, height);
        shown.standAt(viewpoint);
        shown.getCamera().setLocation(viewpoint.eye());
        shown.focus();
        if (sheltered && (complete || first)) {
            sheltered = false;
            shown.awaitWeather();
            sheltered = true;
        }
        // A draft's terrain is coarser, and shadows that were drawn from it would blot the finer ground.
        if (complete
                && !shown.level.scene().descendantMatches(TerrainNode.class).isEmpty()) {
            reshadow();
        }
        pace.seconds = seconds;
        shown.update();
        shown.getRenderer().setFrameBuffer(target);
        shown.getRenderer().setViewPort(0, 0, width, height);
        shown.getRenderer().readFrameBuffer(target, pixels.clear());
        shown.getRenderer().postFrame();
    }

    private FrameBuffer fit(Stage shown, int width, int height) {
        if (lighting != null && picture != null && picture.getWidth() == width && picture.getHeight() == height) {
            return picture;
        }
        if (picture != null) {
            picture.dispose();
        }
        FrameBuffer made = new FrameBuffer(width, height, 1);
        made.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGBA8));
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
        empty.join(surface);
        surface.close();
    }

    /** A stage without the engine's input, which would call GLFW off the first thread. */
    private static final class Unattended extends Stage {
        Unattended(Production production) {
            super(production, 64, 64);
            inputEnabled = false;
            setPauseOnLostFocus(false);
        }
    }

    private static final class Offscreen extends LwjglOffscreenBuffer {
        boolean open() {
            return initInThread();
        }

        void close() {
            deinitInThread();
        }
    }

    private static final class Pace extends NanoTimer {
        float seconds;

        @Override
        public float getTimePerFrame() {
            return seconds;
        }
    }
}
