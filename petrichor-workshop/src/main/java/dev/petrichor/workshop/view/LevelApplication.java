package dev.petrichor.workshop.view;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.material.MatParam;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.texture.Texture;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.weather.Strike;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.samples.blocks.BlockWorld;
import dev.petrichor.workshop.samples.highway.Drive;
import dev.petrichor.workshop.samples.village.Winter;
import dev.petrichor.workshop.view.camera.ViewpointFinder;
import dev.petrichor.workshop.view.light.Lighting;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL11;

/**
 * An engine application that shows one level. It runs on the calling thread, so a failure is an ordinary exception, and
 * macOS gets its windows on the first thread.
 */
final class LevelApplication extends SimpleApplication {
    private static final float WIDEST_FILTERED_GROUND = 100;
    /** In an endless level the origin is brought to a camera that is farther from it than this. */
    private static final int ORIGIN_STEP = 1024;

    final Level level;
    final @Nullable BlockWorld live;
    final @Nullable Drive drive;
    final WeatherState weather;
    final boolean seeksStrike;
    private final Quality quality;
    private final Vector3f direction = new Vector3f();
    private @Nullable Lighting lighting;
    private @Nullable Throwable firstError;
    /** The height of what a parallel camera looks at. */
    private float targetHeight;

    private boolean parallel;

    LevelApplication(ViewSetup setup, int width, int height) {
        super(new AppState[0]);
        level = setup.level();
        quality = setup.quality();
        seeksStrike = setup.sky().strike();
        live = BlockWorld.of(level);
        drive = Drive.in(level.scene());
        WeatherSettings chosen = setup.settings().withQuality(quality);
        weather = live == null ? new WeatherState(setup.seed(), chosen) : live.makeWeather(setup.seed(), chosen);
        setup.sky().applyTo(weather.sky(), live != null);
        ViewSetup.applySurfaces(setup.surfaces(), weather.surfaces());
        weather.art().set(setup.art());
        if (drive != null) {
            drive.sprayOn(weather.surfaces());
        }
        setPauseOnLostFocus(false);
        assetManager = setup.assets();
        settings = new AppSettings(true);
        settings.setRenderer(AppSettings.LWJGL_OPENGL32);
        settings.setResolution(width, height);
        settings.setAudioRenderer(null);
        settings.setGammaCorrection(true);
        // Or GLFW tries Wayland first, whose library complains on standard error.
        settings.setX11PlatformPreferred(System.getenv("WAYLAND_DISPLAY") == null);
    }

    /** Returns one with no window, and without the engine's input, which would call GLFW off the first thread. */
    static LevelApplication offscreen(ViewSetup setup, OffscreenContext context, SteppedTimer timer) {
        LevelApplication app = new LevelApplication(setup, 64, 64);
        app.inputEnabled = false;
        app.setTimer(timer);
        app.join(context);
        return app;
    }

    /** Makes this the application of a context that has not been created yet. */
    void join(JmeContext surface) {
        context = surface;
        surface.setSettings(settings);
        surface.setSystemListener(this);
    }

    @Override
    public void simpleInitApp() {
        // Post-processing writes sRGB itself, and a quantity must stay linear.
        renderer.setMainFrameBufferSrgb(false);
        if (String.valueOf(GL11.glGetString(GL11.GL_RENDERER)).contains("llvmpipe")) {
            level.scene().depthFirstTraversal(LevelApplication::disableAnisotropyIfLarge);
        }
        level.scene().depthFirstTraversal(spatial -> {
            // Shadows are drawn before the scene, and must see the same detail.
            if (spatial instanceof TerrainNode terrain) {
                terrain.setCamera(cam);
            }
        });
        rootNode.attachChild(level.scene());
        rootNode.updateGeometricState();
    }

    /**
     * Plays the weather that leads up to now. A streamed level's shelter must be ready first, since its soil depends on it.
     *
     * @param strikeLead the seconds before a strike at which to stop, if the setup asks for one
     */
    void play(Spells spells, double strikeLead) {
        if (live != null) {
            awaitWeather();
        }
        spells.playIn(weather.world());
        if (seeksStrike) {
            Strike strike = nextStrike()
                    .orElseThrow(
                            () -> new Failure("--strike finds no lightning here within a day; use --weather storm"));
            spells.later(strike.time() - strikeLead - weather.world().clock().time())
                    .playIn(weather.world());
        }
        streamLevel(true);
        if (Winter.is(level.scene())) {
            awaitWeather();
            new Feet(weather).walk(Winter.trail(), renderManager);
        }
    }

    /** Returns the next strike of lightning that the camera would see. */
    Optional<Strike> nextStrike() {
        return StrikeFinder.next(weather.world(), inLevel(cam.getLocation()), cam.getDirection());
    }

    /** Lets a streamed level follow the camera: by one frame's share, or completely. */
    void streamLevel(boolean complete) {
        if (live == null) {
            return;
        }
        int alongX = ((int) (cam.getLocation().x / ORIGIN_STEP)) * ORIGIN_STEP;
        int alongZ = ((int) (cam.getLocation().z / ORIGIN_STEP)) * ORIGIN_STEP;
        if (alongX != 0 || alongZ != 0) {
            weather.shiftOrigin(alongX, alongZ);
            cam.setLocation(cam.getLocation().subtract(alongX, 0, alongZ));
        }
        if (live.follow(cam.getLocation(), complete)) {
            rootNode.updateGeometricState();
            if (lighting != null) {
                lighting.follow(level.scene());
            }
        }
    }

    /** Returns where a point of the scene lies in the level, whose origin may have been left behind. */
    Vector3f inLevel(Vector3f point) {
        return point.add((float) weather.originX(), 0, (float) weather.originZ());
    }

    /** Starts the weather if need be, and waits until the shelter is ready for where the camera is. */
    void awaitWeather() {
        if (stateManager.attach(weather)) {
            stateManager.update(0);
        }
        try {
            weather.awaitShelter();
        } catch (IllegalStateException e) {
            throw new Failure(level.name() + ": " + e.getMessage(), e);
        }
    }

    /** Mesa's anisotropic filter has no bound on its cost: a plain that reaches the horizon takes minutes. */
    private static void disableAnisotropyIfLarge(Spatial spatial) {
        if (spatial instanceof Geometry geometry
                && geometry.getWorldBound() instanceof BoundingBox box
                && Math.max(box.getXExtent(), box.getZExtent()) > WIDEST_FILTERED_GROUND / 2) {
            for (MatParam parameter : geometry.getMaterial().getParams()) {
                if (parameter.getValue() instanceof Texture texture) {
                    texture.setAnisotropicFilter(1);
                }
            }
        }
    }

    /** Lights the level, for a picture of the camera's present size. */
    Lighting light() {
        lighting = new Lighting(this, rootNode, level.scene(), weather, quality != Quality.LOW);
        return lighting;
    }

    void standAt(Viewpoint viewpoint) {
        Vector3f ahead = viewpoint.target().subtract(viewpoint.eye()).normalizeLocal();
        cam.setLocation(viewpoint.eye().subtract(inLevel(Vector3f.ZERO)));
        streamLevel(true);
        cam.lookAtDirection(ahead, Math.abs(ahead.y) > 0.99999f ? new Vector3f(0, 0, -1) : Vector3f.UNIT_Y);
        parallel = viewpoint.kind() == Viewpoint.Kind.PARALLEL;
        targetHeight = viewpoint.target().y;
        if (drive != null) {
            if (viewpoint.kind() == Viewpoint.Kind.CHASE) {
                drive.startAheadOf(cam);
            } else {
                drive.park();
            }
            rootNode.updateGeometricState();
        }
        focus();
    }

    /** Returns the metres to a point that the camera looks at. For a parallel one they decide how much it shows. */
    float targetDistance() {
        if (!parallel) {
            return 10;
        }
        // A level view would never come down to the target's height.
        float slope = Math.max(0.2f, Math.abs(cam.getDirection(direction).y));
        return Math.max(1, Math.abs(cam.getLocation().y - targetHeight)) / slope;
    }

    /** Returns whether the camera follows a car. */
    boolean isChasing() {
        return drive != null && drive.hasCamera();
    }

    /** Fits the near and far planes to the level, from where the camera now is. */
    void focus() {
        BoundingVolume bound = level.scene().getWorldBound();
        float size = bound instanceof BoundingBox box
                ? box.getXExtent() + box.getYExtent() + box.getZExtent()
                : ((BoundingSphere) bound).getRadius();
        float outside = Math.max(0, bound.distanceToEdge(cam.getLocation()));
        float near = Math.min(0.1f, 0.02f * size) + 0.005f * outside;
        float far = Math.max(500, 2 * (outside + size));
        cam.setFrustumPerspective(ViewpointFinder.FIELD_OF_VIEW, cam.getWidth() / (float) cam.getHeight(), near, far);
        if (parallel) {
            float distance = targetDistance();
            float right = cam.getFrustumRight() / near * distance;
            float top = cam.getFrustumTop() / near * distance;
            cam.setParallelProjection(true);
            cam.setFrustum(near, far, -right, right, top, -top);
        }
    }

    /** The engine would show a dialog and exit with 0. This is also called for harmless complaints from GLFW. */
    @Override
    public void handleError(String message, @Nullable Throwable cause) {
        if (firstError == null) {
            firstError = cause == null ? new IllegalStateException(message) : cause;
        }
    }

    /** Explains why the context did not open. */
    Failure noScreen() {
        Throwable cause = firstError == null ? new IllegalStateException("no reason given") : firstError;
        return new Failure(
                "cannot draw: there is no display with OpenGL 3.2 (" + cause.getMessage()
                        + "); set DISPLAY to a working one, or unset it and let the petrichor launcher start Xvfb",
                cause);
    }
}
