package dev.petrichor.workshop.stage;

import com.jme3.font.BitmapFont;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeSystem;
import com.jme3.system.Platform;
import com.jme3.system.lwjgl.LwjglDisplay;
import dev.petrichor.jme.WeatherSound;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.level.LiveLevel;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.stage.camera.Solids;
import dev.petrichor.workshop.stage.camera.Walker;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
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
            1-7  clear, drizzle, rain, downpour, storm, snow, blizzard     0  natural
            T Y  an hour earlier, later     L  on to the next strike ahead     M  mute
            P  print the camera     H  hide this     Esc  quit
            """;

    private final Stage stage;
    private final Controls controls;
    private final Caption caption;
    private final @Nullable Hands hands;
    private final List<Viewpoint> viewpoints;
    private int viewpoint;
    private String weatherName;
    private boolean helping = true;
    private float sinceDescribed;

    private Viewer(Stage stage, Viewpoint first, Spells spells, Consumer<String> printer) {
        this.stage = stage;
        viewpoints = stage.level.viewpoints().isEmpty() ? List.of(first) : stage.level.viewpoints();
        viewpoint = viewpoints.indexOf(first);
        weatherName = spells.inOrder()
                .get(spells.inOrder().size() - 1)
                .preset()
                .map(Preset::name)
                .orElse("natural");
        LiveLevel live = stage.live;
        Walker walker =
                live == null ? new Walker(Solids.of(stage.level.scene())) : new Walker(live::cast, Walker.BLOCK_STEP);
        controls = new Controls(stage.getInputManager(), stage.getCamera(), walker);
        BitmapFont font = stage.getAssetManager().loadFont("Interface/Fonts/Default.fnt");
        caption = new Caption(stage.getAssetManager(), font);
        hands = live == null ? null : new Hands(stage, live, font);
        stage.getGuiNode().attachChild(caption.node);
        stage.light();
        goTo(first);
        stage.play(spells, STRIKE_LEAD);
        stage.awaitWeather();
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
            Production production, Viewpoint first, Spells spells, int width, int height, Consumer<String> printer) {
        Stage stage = new Stage(production, width, height);
        Window window = new Window();
        stage.join(window);
        stage.setPauseOnLostFocus(false);
        window.getSettings().setTitle("Petrichor - " + production.level().name());
        window.getSettings().setResizable(true);
        // Looking for a sound card can print pages of complaint, which would bury the one about the screen.
        if (!lacksDisplay()) {
            window.getSettings().setAudioRenderer(AppSettings.LWJGL_OPENAL);
            WeatherSound.muteIfNoDevice(window.getSettings());
        }
        stage.setSettings(window.getSettings());
        if (!window.open()) {
            throw stage.noScreen();
        }
        try {
            Viewer viewer = new Viewer(stage, first, spells, printer);
            stage.getTimer().reset();
            while (window.step()) {
                viewer.controls.update(Math.min(LONGEST_STEP, stage.getTimer().getTimePerFrame()));
                stage.keepLevelUp(false);
                stage.focus();
                viewer.keepDescribing(stage.getTimer().getTimePerFrame());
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

    private void bindKeys(Consumer<String> printer) {
        List<Preset> presets = Preset.builtIn();
        for (int i = 0; i < presets.size(); i++) {
            Preset preset = presets.get(i);
            onKey(KeyInput.KEY_1 + i, () -> {
                stage.weather.director().blendTo(preset, BLEND_SECONDS);
                weatherName = preset.name();
            });
        }
        onKey(KeyInput.KEY_0, () -> {
            stage.weather.director().returnToNatural(BLEND_SECONDS);
            weatherName = "natural";
        });
        onKey(KeyInput.KEY_T, () -> passHours(23));
        onKey(KeyInput.KEY_Y, () -> passHours(1));
        onKey(
                KeyInput.KEY_L,
                () -> stage.nextStrike()
                        .ifPresent(strike -> stage.weather
                                .world()
                                .clock()
                                .set(Math.max(stage.weather.world().clock().time(), strike.time() - STRIKE_LEAD))));
        onKey(
                KeyInput.KEY_M,
                () -> stage.weather.sound().setVolume(1 - stage.weather.sound().volume()));
        onKey(KeyInput.KEY_F, controls::toggleFlying);
        onKey(KeyInput.KEY_H, () -> helping = !helping);
        onKey(KeyInput.KEY_V, () -> {
            viewpoint = (viewpoint + 1) % viewpoints.size();
            goTo(viewpoints.get(viewpoint));
        });
        onKey(KeyInput.KEY_P, () -> {
            Vector3f eye = stage.inLevel(stage.getCamera().getLocation());
            Vector3f target = stage.getCamera().getDirection().multLocal(10).addLocal(eye);
            printer.accept(String.format(
                    Locale.ROOT,
                    "--camera=%.2f,%.2f,%.2f --look-at=%.2f,%.2f,%.2f",
                    eye.x,
                    eye.y,
                    eye.z,
                    target.x,
                    target.y,
                    target.z));
        });
    }

    private void passHours(int hours) {
        stage.weather.sky().setTimeOfDay((stage.weather.sky().timeOfDay() + hours) % 24);
    }

    private void onKey(int code, Runnable action) {
        Controls.listen(stage.getInputManager(), "key " + code, new KeyTrigger(code), (ActionListener)
                (name, down, seconds) -> {
                    if (down) {
                        action.run();
                        describe();
                    }
                });
    }

    private void goTo(Viewpoint place) {
        stage.standAt(place);
        controls.adoptCamera();
    }

    private void keepDescribing(float seconds) {
        sinceDescribed += seconds;
        if (sinceDescribed >= READOUT_SECONDS) {
            describe();
        }
    }

    private void describe() {
        sinceDescribed = 0;
        Vector3f feet = stage.inLevel(stage.getCamera().getLocation()).subtract(0, Walker.EYE_HEIGHT, 0);
        String state = weatherName + ", " + (controls.isFlying() ? "flying" : "walking");
        String readout = Readout.at(stage.weather.world(), feet);
        String keys = KEYS;
        if (stage.live != null && hands != null) {
            hands.update();
            keys += Hands.KEYS;
            readout += "\n" + stage.live.describe();
        }
        caption.show(helping ? keys + state + "     " + readout : state + "     " + readout + "     H  help");
    }

    /** The engine's window, with its loop in the caller's hands. */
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
