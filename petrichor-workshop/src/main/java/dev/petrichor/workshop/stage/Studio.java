package dev.petrichor.workshop.stage;

import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Limits;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.system.Timer;
import com.jme3.system.lwjgl.LwjglOffscreenBuffer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import dev.petrichor.jme.MaterialSupport;
import dev.petrichor.jme.WeatherView;
import dev.petrichor.surface.internal.SurfaceAccess;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.Viewpoint;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Takes pictures of a level with no window. Time passes only when it is told to, so the pictures can be repeated. */
public final class Studio implements AutoCloseable {
    /** A strike is seen only if the clock runs past it, so the first picture takes twice these seconds. */
    private static final float STRIKE_LEAD = 0.001f;

    private final Offscreen surface = new Offscreen();
    private final Shutter shutter = new Shutter();
    private final Thread.UncaughtExceptionHandler callersHandler =
            Thread.currentThread().getUncaughtExceptionHandler();
    private final Stage stage;
    private final FrameBuffer picture;
    private final ByteBuffer pixels;
    private final WeatherView view;
    private boolean cut;
    private double start;
    private float untilStrike;

    /**
     * Opens a graphics context, of which a process has one at a time.
     *
     * @throws Failure if there is no display, or its driver cannot draw a picture of this size
     */
    public Studio(Production production, WeatherView view, int width, int height) {
        this.view = view;
        picture = new FrameBuffer(width, height, 1);
        picture.addColorTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.RGBA8));
        pixels = ByteBuffer.allocateDirect(4 * width * height).order(ByteOrder.BIG_ENDIAN);
        stage = new Stage(production, 64, 64);
        stage.setTimer(shutter);
        stage.join(surface);
        if (!surface.open()) {
            Thread.currentThread().setUncaughtExceptionHandler(callersHandler);
            throw stage.noScreen();
        }
        int largest = stage.getRenderer().getLimits().getOrDefault(Limits.TextureSize, 0);
        if (Math.max(width, height) > largest) {
            close();
            throw new Failure("this graphics driver draws at most " + largest + " pixels a side; use a smaller --size");
        }
        stage.getCamera().resize(width, height, true);
        stage.weather.setView(view);
        if (view == WeatherView.BEAUTY) {
            stage.light().setOutput(picture);
        } else {
            showQuantity();
        }
    }

    /** The materials write the quantity straight into the picture, on black. */
    private void showQuantity() {
        picture.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.Depth24));
        stage.getViewPort().setOutputFrameBuffer(picture);
        stage.getViewPort().setBackgroundColor(ColorRGBA.Black);
        // Each lamp would add a pass, and each pass an error of rounding.
        stage.getRootNode()
                .depthFirstTraversal(spatial -> spatial.getLocalLightList().forEach(light -> light.setEnabled(false)));
    }

    /** The weather leaves such materials alone, and their own colours would read as a quantity. */
    private void blackenIfSkipped(Spatial spatial) {
        if (spatial instanceof Geometry geometry
                && stage.weather.surfaces().supportOf(geometry).extent() == MaterialSupport.Extent.SKIPPED) {
            RenderState state = geometry.getMaterial().getAdditionalRenderState();
            RenderState.BlendFunc none = RenderState.BlendFunc.Zero;
            state.setBlendMode(RenderState.BlendMode.Custom);
            state.setCustomBlendFactors(none, none, none, none);
        }
    }

    /** Places the camera and sets the weather. */
    public void prepare(Viewpoint viewpoint, Spells spells) {
        cut = true;
        stage.standAt(viewpoint);
        stage.play(spells, STRIKE_LEAD);
        start = stage.weather.world().clock().time();
        untilStrike = stage.chasing ? 2 * STRIKE_LEAD : 0;
    }

    /** Records what is heard at the camera from the first picture's moment on. Take the pictures first. */
    public SoundTrack record(double seconds) {
        stage.awaitWeather();
        stage.weather.world().clock().set(start);
        return new SoundTrack(
                stage.weather.world(), stage.inLevel(stage.getCamera().getLocation()), seconds);
    }

    /** Lets some seconds pass, which may be 0, and takes a picture. The first call bakes the level. */
    public BufferedImage shoot(float seconds) {
        stage.awaitWeather();
        if (view != WeatherView.BEAUTY) {
            stage.getRootNode().depthFirstTraversal(this::blackenIfSkipped);
        }
        shutter.seconds = seconds + untilStrike;
        untilStrike = 0;
        surface.step();
        // Water mirrors the frame before, so after a cut there has to be one.
        if (cut
                && view == WeatherView.BEAUTY
                && !SurfaceAccess.get().isViewBare(stage.weather.world().water())) {
            stage.awaitWeather();
            shutter.seconds = 0;
            surface.step();
        }
        cut = false;

        int width = picture.getWidth();
        int height = picture.getHeight();
        stage.getRenderer().setFrameBuffer(picture);
        stage.getRenderer().setViewPort(0, 0, width, height);
        stage.getRenderer().readFrameBuffer(picture, pixels.clear());
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] row = new int[width];
        for (int y = height - 1; y >= 0; y--) {
            for (int x = 0; x < width; x++) {
                row[x] = pixels.getInt() >>> 8;
            }
            image.getRaster().setDataElements(0, y, width, 1, row);
        }
        return image;
    }

    @Override
    public void close() {
        stage.stop();
        surface.close();
        Thread.currentThread().setUncaughtExceptionHandler(callersHandler);
    }

    /** The engine's hidden window, with its loop in the caller's hands. */
    private static final class Offscreen extends LwjglOffscreenBuffer {
        boolean open() {
            return initInThread();
        }

        void step() {
            runLoop();
        }

        void close() {
            deinitInThread();
        }
    }

    /** A timer by which each frame takes as long as it is told. */
    private static final class Shutter extends Timer {
        private static final long TICKS_PER_SECOND = 1_000_000;

        float seconds;
        private long ticks;

        @Override
        public void update() {
            ticks += Math.round(seconds * TICKS_PER_SECOND);
        }

        @Override
        public long getTime() {
            return ticks;
        }

        @Override
        public long getResolution() {
            return TICKS_PER_SECOND;
        }

        @Override
        public float getFrameRate() {
            return seconds == 0 ? 0 : 1 / seconds;
        }

        @Override
        public float getTimePerFrame() {
            return seconds;
        }

        @Override
        public void reset() {
            ticks = 0;
        }
    }
}
