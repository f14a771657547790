package dev.petrichor.benchmarks.gallery;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.material.TechniqueDef;
import com.jme3.system.AppSettings;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.util.BufferUtils;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.view.OffscreenContext;
import dev.petrichor.workshop.view.SteppedTimer;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An application with no window that runs one scene, with one weather attached, at a fixed time step. */
final class Game extends SimpleApplication implements AutoCloseable {
    private static final float FRAME_SECONDS = 1 / 60f;
    private static final float LEAD_IN_STEP = 0.1f;
    /** How long the weather has lasted. */
    private static final double SPELL_SECONDS = 240;

    private static final double WINTER_SECONDS = 1200;

    private final OffscreenContext surface = new OffscreenContext();
    private final WeatherState weather = new WeatherState(42);
    private final FrameBuffer picture;
    private final ByteBuffer pixels;
    private final Stage stage;
    private final Scene scene;

    Game(Catalogue.Entry entry, int width, int height) {
        super(new AppState[0]);
        settings = new AppSettings(true);
        settings.setRenderer(AppSettings.LWJGL_OPENGL32);
        settings.setResolution(width, height);
        settings.setAudioRenderer(null);
        settings.setGammaCorrection(true);
        // Or GLFW tries Wayland first, whose library complains on standard error.
        settings.setX11PlatformPreferred(System.getenv("WAYLAND_DISPLAY") == null);
        inputEnabled = false;
        SteppedTimer stepped = new SteppedTimer();
        stepped.setStep(FRAME_SECONDS);
        setTimer(stepped);
        context = surface;
        surface.setSettings(settings);
        surface.setSystemListener(this);
        if (!surface.open()) {
            throw new Failure("cannot draw: there is no display with OpenGL 3.2");
        }
        picture = OffscreenContext.newPicture(width, height);
        picture.setSrgb(true);
        picture.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.Depth24));
        pixels = BufferUtils.createByteBuffer(4 * width * height);
        viewPort.setOutputFrameBuffer(picture);

        stage = new Stage(assetManager, viewPort, rootNode);
        scene = entry.build().apply(stage);
        stateManager.attach(weather);
        stage.lendTo(weather);
        stateManager.update(0);
    }

    @Override
    public void simpleInitApp() {
        renderManager.setPreferredLightMode(TechniqueDef.LightMode.SinglePass);
        renderManager.setSinglePassLightBatchSize(Stage.LIGHT_BATCH);
    }

    @Override
    public void handleError(String message, @Nullable Throwable cause) {
        // GLFW's harmless complaints come here too. A context that does not open is reported where it is opened.
    }

    /** Cuts to a view, runs some frames that are not kept, and returns those that follow. */
    List<BufferedImage> shoot(String view, Gallery.Weather kind, Gallery.Time time, int warmUp, int frames) {
        stage.setNight(time == Gallery.Time.NIGHT);
        scene.pose(view, -warmUp * FRAME_SECONDS);
        rootNode.updateGeometricState();
        // Each picture has the same clouds, whichever were drawn before it.
        weather.world().clock().set(SPELL_SECONDS);
        weather.sky().setTimeOfDay(time.hour);
        weather.settle(kind.preset, kind == Gallery.Weather.WINTER ? WINTER_SECONDS : SPELL_SECONDS);
        if (kind == Gallery.Weather.WINTER) {
            weather.director().blendTo(Preset.CLEAR, 0);
        }
        // What has been drawn once and is next seen far away has been going fast, and has lost its snow.
        scene.pose(view, -scene.leadIn() - (warmUp + 1) * FRAME_SECONDS);
        if (scene.leadIn() > 0) {
            surface.step();
        }
        playLeadIn(view, -(warmUp + 1) * FRAME_SECONDS);
        List<BufferedImage> kept = new ArrayList<>();
        for (int frame = -warmUp; frame < frames; frame++) {
            scene.pose(view, frame * FRAME_SECONDS);
            scene.disturb(weather.surfaces(), frame * FRAME_SECONDS, FRAME_SECONDS);
            surface.step();
            if (frame >= 0) {
                kept.add(surface.toImage(picture, pixels));
            }
        }
        return kept;
    }

    /** Runs the weather in long steps up to some second of the view, and does not draw the scene. */
    private void playLeadIn(String view, float end) {
        for (int left = Math.round(scene.leadIn() / LEAD_IN_STEP) - 1; left >= 0; left--) {
            float seconds = end - left * LEAD_IN_STEP;
            scene.pose(view, seconds);
            rootNode.updateGeometricState();
            scene.disturb(weather.surfaces(), seconds, LEAD_IN_STEP);
            stateManager.update(LEAD_IN_STEP);
            stateManager.render(renderManager);
            stateManager.postRender();
        }
    }

    @Override
    public void close() {
        stop();
        surface.close();
    }
}
