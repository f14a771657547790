package dev.petrichor.workshop.view;

import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Limits;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import dev.petrichor.jme.MaterialSupport;
import dev.petrichor.jme.WeatherView;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.Viewpoint;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;

/** Takes pictures of a level with no window. Time passes only when it is told to, so the pictures can be repeated. */
public final class PictureRenderer implements AutoCloseable {
    /** A strike is seen only if the clock runs past it, so the first picture takes twice these seconds. */
    private static final float STRIKE_LEAD = 0.001f;
    /** The weather takes a camera's velocity and a car's spray from the frames before, so such a level runs some after a cut. */
    private static final int RUN_UP_FRAMES = 5;

    private static final float RUN_UP_STEP = 0.06f;

    private final OffscreenContext context = new OffscreenContext();
    private final SteppedTimer timer = new SteppedTimer();

    private final LevelApplication app;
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
    public PictureRenderer(ViewSetup setup, WeatherView view, int width, int height) {
        this.view = view;
        picture = OffscreenContext.newPicture(width, height);
        pixels = ByteBuffer.allocateDirect(4 * width * height);
        app = LevelApplication.offscreen(setup, context, timer);
        if (!context.open()) {

            throw app.noScreen();
        }
        int largest = app.getRenderer().getLimits().getOrDefault(Limits.TextureSize, 0);
        if (Math.max(width, height) > largest) {
            close();
            throw new Failure("this graphics driver draws at most " + largest + " pixels a side; use a smaller --size");
        }
        app.getCamera().resize(width, height, true);
        app.weather.setView(view);
        if (view == WeatherView.BEAUTY) {
            app.light().resizeTo(picture);
        } else {
            showQuantity();
        }
    }

    /** The materials write the quantity straight into the picture, on black. */
    private void showQuantity() {
        picture.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.Depth24));
        app.getViewPort().setOutputFrameBuffer(picture);
        app.getViewPort().setBackgroundColor(ColorRGBA.Black);
        // Each lamp would add a pass, and each pass an error of rounding.
        app.getRootNode()
                .depthFirstTraversal(spatial -> spatial.getLocalLightList().forEach(light -> light.setEnabled(false)));
    }

    /** The weather leaves such materials alone, and their own colours would read as a quantity. */
    private void blackenIfSkipped(Spatial spatial) {
        if (spatial instanceof Geometry geometry
                && app.weather.surfaces().supportOf(geometry).extent() == MaterialSupport.Extent.SKIPPED) {
            RenderState state = geometry.getMaterial().getAdditionalRenderState();
            RenderState.BlendFunc none = RenderState.BlendFunc.Zero;
            state.setBlendMode(RenderState.BlendMode.Custom);
            state.setCustomBlendFactors(none, none, none, none);
        }
    }

    /** Places the camera and sets the weather. */
    public void prepare(Viewpoint viewpoint, Spells spells) {
        cut = true;
        app.standAt(viewpoint);
        float runUp = app.drive != null ? RUN_UP_FRAMES * RUN_UP_STEP : 0;
        app.play(spells, STRIKE_LEAD + runUp);
        start = app.weather.world().clock().time() + runUp;
        untilStrike = app.seeksStrike ? 2 * STRIKE_LEAD : 0;
    }

    /** Records what is heard at the camera from the first picture's moment on. Take the pictures first. */
    public SoundTrack record(double seconds) {
        app.awaitWeather();
        app.weather.world().clock().set(start);
        return new SoundTrack(app.weather.world(), app.inLevel(app.getCamera().getLocation()), seconds);
    }

    /** Lets some seconds pass, which may be 0, and takes a picture. The first call bakes the level. */
    public BufferedImage shoot(float seconds) {
        app.awaitWeather();
        if (view != WeatherView.BEAUTY) {
            app.getRootNode().depthFirstTraversal(this::blackenIfSkipped);
        }
        boolean runsUp = cut && app.drive != null;
        for (int frame = 0; runsUp && frame < RUN_UP_FRAMES; frame++) {
            timer.seconds = frame == 0 ? 0 : RUN_UP_STEP;
            context.step();
        }
        timer.seconds = seconds + untilStrike + (runsUp ? RUN_UP_STEP : 0);
        untilStrike = 0;
        context.step();
        // Water mirrors the frame before, so after a cut there has to be one.
        if (cut
                && !runsUp
                && view == WeatherView.BEAUTY
                && !app.weather.world().water().isBare()) {
            app.awaitWeather();
            timer.seconds = 0;
            context.step();
        }
        cut = false;

        return context.toImage(picture, pixels);
    }

    @Override
    public void close() {
        app.stop();
        context.close();
    }
}
