package dev.petrichor.jme;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.audio.AudioContext;
import com.jme3.audio.AudioRenderer;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.Caps;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.scene.shape.Quad;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeContext;
import com.jme3.system.NanoTimer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.util.BufferAllocatorFactory;
import com.jme3.util.BufferUtils;
import com.jme3.util.LWJGLBufferAllocator;
import dev.petrichor.lwjgl.driver.TestDriver;
import dev.petrichor.lwjgl.driver.TestWindows;
import java.nio.ByteBuffer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.lwjgl.glfw.GLFW;

/** One small game that all picture tests share, stepped frame by frame on the test's own thread. */
final class Game extends SimpleApplication {
    static final int WIDTH = 240;
    static final int HEIGHT = 160;
    static final float FRAME_SECONDS = 1 / 60f;

    private static final Logger ENGINE_LOG = Logger.getLogger("com.jme3");
    private static Game shared;

    static {
        // As the engine's desktop context does.
        System.setProperty(
                BufferAllocatorFactory.PROPERTY_BUFFER_ALLOCATOR_IMPLEMENTATION, LWJGLBufferAllocator.class.getName());
    }

    private ByteBuffer pixels = BufferUtils.createByteBuffer(WIDTH * HEIGHT * 4);
    private FrameBuffer target;
    // Kept, since the engine would take a new buffer for bound if the driver gave it the name of this one's.
    private final Geometry plain = new Geometry("plain", new Quad(0, 0));
    Picture lastPicture;

    private Game() {
        super(new AppState[0]);
    }

    /** Returns the game with an empty scene under one sun, and a camera of 60 degrees. */
    static Game fresh() {
        if (shared == null) {
            shared = launch(TestDriver.CHOSEN.isEs(), 0);
        }
        shared.reset();
        return shared;
    }

    /** Returns the same in a game of its own on OpenGL ES 3, whose window has no alpha. It must be closed. */
    static Game onEs(int samples) {
        // That loads the native libraries.
        fresh();
        Game game = launch(true, samples);
        game.reset();
        return game;
    }

    PlainContext plainContext() {
        return (PlainContext) context;
    }

    private SteppedContext stepped() {
        return (SteppedContext) context;
    }

    boolean isShared() {
        return equals(shared);
    }

    /** Ends a game on ES, and makes the shared one's context current again. */
    void close() {
        try {
            reset();
        } finally {
            GLFW.glfwDestroyWindow(stepped().getWindowHandle());
            TestWindows.makeCurrent(shared.stepped().getWindowHandle());
        }
    }

    private static Game launch(boolean es, int samples) {
        ENGINE_LOG.setLevel(Level.SEVERE);
        AppSettings settings = new AppSettings(true);
        settings.setCustomRenderer(es || Engine.FROM_3_10 ? PlainContext.class : EngineContext.class);
        settings.putBoolean(PlainContext.ES, es);
        settings.setSamples(samples);
        settings.setResolution(WIDTH, HEIGHT);
        settings.setAudioRenderer(null);
        settings.setGammaCorrection(false);
        settings.setUseInput(false);
        Game game = new Game();
        game.setSettings(settings);
        game.setTimer(new NanoTimer() {
            @Override
            public float getTimePerFrame() {
                return FRAME_SECONDS;
            }
        });
        game.start(JmeContext.Type.OffscreenSurface);
        return game;
    }

    @Override
    public void handleError(String message, Throwable cause) {
        throw new IllegalStateException("picture tests need a display, which ./run-tests provides: " + message, cause);
    }

    @Override
    public void simpleInitApp() {
        target = new FrameBuffer(WIDTH, HEIGHT, 1);
        target.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGBA8));
        target.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.Depth24));
        viewPort.setOutputFrameBuffer(target);
    }

    /** The engine goes on stepping an attribute by instance if its buffer is collected while it is the last one bound. */
    private void unbindInstances() {
        plain.setMaterial(new Material(assetManager, "Common/MatDefs/Misc/Unshaded.j3md"));
        plain.updateGeometricState();
        renderManager.setCamera(cam, false);
        renderManager.renderGeometry(plain);
    }

    private void reset() {
        // A test that threw amid a frame has left it full.
        viewPort.getQueue().clear();
        unbindInstances();
        for (WeatherState old = stateManager.getState(WeatherState.class);
                old != null;
                old = stateManager.getState(WeatherState.class)) {
            stateManager.detach(old);
        }
        rootNode.detachAllChildren();
        rootNode.setShadowMode(RenderQueue.ShadowMode.Inherit);
        switchLightsOff();
        rootNode.addLight(new DirectionalLight(new Vector3f(0.3f, -1, -0.4f).normalize(), ColorRGBA.White.clone()));
        renderManager.setSinglePassLightBatchSize(1);
        cam.setParallelProjection(false);
        cam.setFrustumPerspective(60, WIDTH / (float) HEIGHT, 0.05f, 500);
        update();
        freeWhatWasDisposedOf();
    }

    /** The engine's own loop frees up to 100 objects after each frame. */
    void freeWhatWasDisposedOf() {
        for (int i = 0; i < 5; i++) {
            renderer.postFrame();
        }
    }

    /** Draws into the window itself, as most games do, until {@link #leaveWindow}. */
    void useWindow() {
        target = null;
        viewPort.setOutputFrameBuffer(null);
    }

    void leaveWindow() {
        if (settings.isGammaCorrection() || settings.getSamples() > 0 || settings.getStencilBits() > 0) {
            context.getSettings().setStencilBits(0);
            restartWith(false, 0);
        }
        resizeWindow(WIDTH, HEIGHT);
        simpleInitApp();
    }

    /** Returns once the window system has told the engine. */
    void resizeWindow(int width, int height) {
        stepped().resizeWindow(width, height);
    }

    /** Tells the engine of a size that no window can be given. */
    void pretendSize(int width, int height) {
        if (context instanceof PlainContext plainContext) {
            plainContext.reshape(width, height);
        } else {
            reshape(width, height);
        }
    }

    /** Replaces the window and its context as a game's options menu does, and runs one frame. */
    void restartWith(boolean gammaCorrection, int samples) {
        settings.copyFrom(context.getSettings());
        settings.setGammaCorrection(gammaCorrection);
        settings.setSamples(samples);
        restart();
        stepped().runLoopOnce();
    }

    /** Gives the game an audio device, or none again for null. */
    void plugIn(AudioRenderer device) {
        audioRenderer = device;
        AudioContext.setAudioRenderer(device);
    }

    /** Up to 3.9 the engine draws no instances on OpenGL ES or on macOS. There this skips the test. */
    InstancedNode instancedNode(String name) {
        assumeTrue(renderer.getCaps().contains(Caps.MeshInstancing), "the engine draws no instances here");
        return new InstancedNode(name);
    }

    /** Makes the sun as bright on PBR as it is up to 3.9, as a game on a later engine does. */
    void setSunForPbr() {
        rootNode.getLocalLightList().get(0).setColor(ColorRGBA.White.mult(Engine.PBR_WHITE));
    }

    void switchLightsOff() {
        while (rootNode.getLocalLightList().size() > 0) {
            rootNode.removeLight(rootNode.getLocalLightList().get(0));
        }
    }

    void look(float x, float y, float z, float atX, float atY, float atZ) {
        cam.setLocation(new Vector3f(x, y, z));
        cam.lookAt(new Vector3f(atX, atY, atZ), x == atX && z == atZ ? new Vector3f(0, 0, -1) : Vector3f.UNIT_Y);
    }

    /** Runs one frame. */
    Picture frame() {
        update();
        // From 3.10 on, the camera's size need not be in pixels.
        Camera seen = cam.clone();
        if (target == null) {
            seen.resize(context.getSettings().getWidth(), context.getSettings().getHeight(), false);
        }
        int size = 4 * seen.getWidth() * seen.getHeight();
        pixels = pixels.capacity() == size ? pixels : BufferUtils.createByteBuffer(size);
        Runnable read = () -> {
            // From the window the engine reads what was last drawn to, which on a split screen is only a part.
            renderer.setViewPort(0, 0, seen.getWidth(), seen.getHeight());
            renderer.readFrameBufferWithFormat(target, pixels.clear(), Image.Format.RGBA8);
        };
        if (target == null && context instanceof PlainContext plainContext) {
            plainContext.withTheWindowShown(read);
        } else {
            read.run();
        }
        renderManager.getCurrentCamera().onViewPortChange();
        byte[] bytes = new byte[pixels.capacity()];
        pixels.clear().get(bytes);
        lastPicture = new Picture(bytes, seen);
        return lastPicture;
    }

    /** Runs some frames, and keeps the brightest value that each pixel had. */
    Picture longExposure(int frames) {
        Picture sum = frame();
        for (int i = 1; i < frames; i++) {
            sum = sum.brightest(frame());
        }
        lastPicture = sum;
        return sum;
    }
}
