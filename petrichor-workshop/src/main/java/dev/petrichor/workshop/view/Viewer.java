package dev.petrichor.workshop.view;

import com.jme3.font.BitmapFont;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeSystem;
import com.jme3.system.Platform;
import com.jme3.system.lwjgl.LwjglDisplay;
import dev.petrichor.jme.WeatherSound;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.samples.blocks.BlockWorld;
import dev.petrichor.workshop.view.camera.LevelRaycaster;
import dev.petrichor.workshop.view.camera.Walker;
import dev.petrichor.world.WeatherClock;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;

/** A window in which to walk through a level in live weather. */
public final class Viewer {
    private static final double BLEND_SECONDS = 4;
    /** After a stall, nobody wants to have walked for all of it. */
    private static final float LONGEST_STEP = 0.25f;

    /** Figures that change in every frame cannot be read. */
    private static final float READOUT_SECONDS = 0.25f;

    /** Seconds of warning before a strike that the user has asked for. */
    private static final double STRIKE_LEAD = 1;

    private static final String KEYS = """
            W A S D  move     Shift  hurry     drag or arrows  look
            F  walk or fly     E Q  rise, sink     V  next viewpoint
            1-8  clear, drizzle, rain, downpour, storm, snow, blizzard, fog     0  natural
            T Y  an hour earlier, later     L  on to the next strike ahead     M  mute
            P  print the camera     H  hide this     Esc  quit
            """;

    private final LevelApplication app;
    private final CameraControls controls;
    private final Feet walking;
    private final Caption caption;
    private final @Nullable BlockControls blockControls;
    private final List<Viewpoint> viewpoints;
    private int viewpoint;
    private String weatherName;
    private boolean helping = true;
    private float sinceDescribed;

    private Viewer(LevelApplication app, Viewpoint first, Spells spells, PrintWriter printer) {
        this.app = app;
        viewpoints = app.level.viewpoints().isEmpty() ? List.of(first) : app.level.viewpoints();
        viewpoint = viewpoints.stream().map(Viewpoint::name).toList().indexOf(first.name());
        Spells.Spell last = spells.inOrder().get(spells.inOrder().size() - 1);
        weatherName = last.preset().map(Preset::name).orElse(last.isNatural() ? "natural" : "timeline");
        BlockWorld live = app.live;
        Walker walker = live == null
                ? new Walker(LevelRaycaster.of(app.level.scene()))
                : new Walker(live::cast, Walker.BLOCK_STEP);
        controls = new CameraControls(app.getInputManager(), app.getCamera(), walker);
        walking = new Feet(app.weather);
        BitmapFont font = app.getAssetManager().loadFont("Interface/Fonts/Default.fnt");
        caption = new Caption(app.getAssetManager(), font);
        blockControls = live == null ? null : new BlockControls(app, live, font);
        app.getGuiNode().attachChild(caption.node);
        app.light();
        goTo(first);
        app.play(spells, STRIKE_LEAD);
        app.awaitWeather();
        bindKeys(printer);
        describe();
    }

    /**
     * Opens the window, and returns when it is closed.
     *
     * @param printer takes the lines that the user asks for
     * @throws Failure if there is no display, or the level cannot be baked
     */
    public static void show(
            ViewSetup setup, Viewpoint first, Spells spells, int width, int height, PrintWriter printer) {
        LevelApplication app = new LevelApplication(setup, width, height);
        Window window = new Window();
        app.join(window);

        window.getSettings().setTitle("Petrichor - " + setup.level().name());
        window.getSettings().setResizable(true);
        // Looking for a sound card can print pages of complaint, which would bury the one about the screen.
        if (!lacksDisplay()) {
            window.getSettings().setAudioRenderer(AppSettings.LWJGL_OPENAL);
            WeatherSound.muteIfNoDevice(window.getSettings());
        }
        app.setSettings(window.getSettings());
        if (!window.open()) {
            throw app.noScreen();
        }
        try {
            Viewer viewer = new Viewer(app, first, spells, printer);
            app.getTimer().reset();
            while (window.step()) {
                if (!app.isChasing()) {
                    viewer.controls.update(Math.min(LONGEST_STEP, app.getTimer().getTimePerFrame()));
                }
                app.streamLevel(false);
                app.focus();
                viewer.followWithFeet();
                viewer.keepDescribing(app.getTimer().getTimePerFrame());
            }
        } finally {
            window.close();
        }
    }

    private static boolean lacksDisplay() {
        return JmeSystem.getPlatform().getOs() == Platform.Os.Linux
                && System.getenv("DISPLAY") == null
                && System.getenv("WAYLAND_DISPLAY") == null;
    }

    private void bindKeys(PrintWriter printer) {
        List<Preset> presets = Preset.builtIn();
        for (int i = 0; i < presets.size(); i++) {
            Preset preset = presets.get(i);
            onKey(KeyInput.KEY_1 + i, () -> {
                app.weather.director().blendTo(preset, BLEND_SECONDS);
                weatherName = preset.name();
            });
        }
        onKey(KeyInput.KEY_0, () -> {
            app.weather.director().returnToNatural(BLEND_SECONDS);
            weatherName = "natural";
        });
        onKey(KeyInput.KEY_T, () -> passHours(23));
        onKey(KeyInput.KEY_Y, () -> passHours(1));
        WeatherClock clock = app.weather.world().clock();
        onKey(
                KeyInput.KEY_L,
                () -> app.nextStrike()
                        .ifPresent(strike -> clock.set(Math.max(clock.time(), strike.time() - STRIKE_LEAD))));
        onKey(
                KeyInput.KEY_M,
                () -> app.weather.sound().setVolume(1 - app.weather.sound().volume()));
        onKey(KeyInput.KEY_F, this::changeMovement);
        onKey(KeyInput.KEY_H, () -> helping = !helping);
        onKey(KeyInput.KEY_V, () -> {
            viewpoint = (viewpoint + 1) % viewpoints.size();
            goTo(viewpoints.get(viewpoint));
        });
        onKey(KeyInput.KEY_P, () -> {
            Vector3f eye = app.inLevel(app.getCamera().getLocation());
            Vector3f target = app.getCamera()
                    .getDirection()
                    .multLocal(app.targetDistance())
                    .addLocal(eye);
            if (app.getCamera().isParallelProjection()) {
                printer.print("--viewpoint " + viewpoints.get(viewpoint).name() + " ");
            }
            printer.println("--camera=" + triple(eye) + " --look-at=" + triple(target));
            printer.flush();
        });
    }

    private void changeMovement() {
        if (app.drive != null && app.isChasing()) {
            app.drive.releaseCamera();
            controls.adoptCamera();
        } else {
            controls.toggleFlying();
        }
    }

    private String movement() {
        if (app.isChasing()) {
            return "driving";
        }
        return app.getCamera().isParallelProjection() ? "panning" : controls.isFlying() ? "flying" : "walking";
    }

    private static String triple(Vector3f point) {
        return String.format(Locale.ROOT, "%.2f,%.2f,%.2f", point.x, point.y, point.z);
    }

    private void passHours(int hours) {
        app.weather.sky().setTimeOfDay((app.weather.sky().timeOfDay() + hours) % 24);
    }

    private void onKey(int code, Runnable action) {
        CameraControls.onPress(app.getInputManager(), "key " + code, new KeyTrigger(code), () -> {
            action.run();
            describe();
        });
    }

    private void goTo(Viewpoint place) {
        app.standAt(place);
        controls.adoptCamera();
    }

    private void followWithFeet() {
        Vector3f eye = app.getCamera().getLocation();
        walking.moveTo(eye.x, eye.y - Walker.EYE_HEIGHT, eye.z);
    }

    private void keepDescribing(float seconds) {
        sinceDescribed += seconds;
        if (sinceDescribed >= READOUT_SECONDS) {
            describe();
        }
    }

    private void describe() {
        sinceDescribed = 0;
        Vector3f feet = app.inLevel(app.getCamera().getLocation()).subtract(0, Walker.EYE_HEIGHT, 0);
        String state = weatherName + ", " + movement();
        String readout = Readout.at(app.weather.world(), feet);
        String keys = KEYS;
        if (app.live != null && blockControls != null) {
            blockControls.update();
            keys += BlockControls.KEYS;
            readout += "\n" + app.live.describe();
        }
        caption.show(helping ? keys + state + "     " + readout : state + "     " + readout + "     H  help");
    }

    /** The engine's window, whose loop the caller runs. */
    private static final class Window extends LwjglDisplay {
        boolean open() {
            return initInThread();
        }

        /** Draws a frame, and returns whether the window is to stay open. */
        boolean step() {
            runLoop();
            return !needClose.get() && !GLFW.glfwWindowShouldClose(getWindowHandle());
        }

        void close() {
            deinitInThread();
        }
    }
}
