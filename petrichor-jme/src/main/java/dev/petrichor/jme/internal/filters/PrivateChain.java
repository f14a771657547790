package dev.petrichor.jme.internal.filters;

import com.jme3.app.Application;
import com.jme3.light.LightFilter;
import com.jme3.math.Vector4f;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.SceneProcessor;
import com.jme3.profile.AppProfiler;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.shadow.AbstractShadowRenderer;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import dev.petrichor.jme.internal.device.LightFilters;
import dev.petrichor.jme.internal.device.TargetSize;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs the fog where the game has no filters. The engine's chain takes over a viewport's target and its camera's size,
 * aspect and rectangle for good. This holds them only while a frame is drawn, so the game may change any of them.
 * Where the target's stencil cannot be carried through a chain, the fog is blended over the target instead.
 */
final class PrivateChain implements SceneProcessor {
    private final Application app;
    private final RainFog fog;
    private final ViewPort viewPort;
    private final StencilCopy stencil;
    private final TargetSize sizeNow = new TargetSize();
    // What the chain was made for.
    private final Vector4f rectangle = new Vector4f();
    private final TargetSize size = new TargetSize();
    private int cameraWidth;
    private int cameraHeight;
    private int samples;
    private @Nullable FrameBuffer output;
    private @Nullable FilterPostProcessor chain;
    private boolean blending;
    private @Nullable Geometry last;
    private boolean drawing;
    private boolean leaving;

    PrivateChain(Application app, RainFog fog) {
        this.app = app;
        this.fog = fog;
        viewPort = fog.viewPort;
        stencil = new StencilCopy(app.getRenderer());
    }

    void join() {
        leaving = false;
        if (!isPlaced()) {
            viewPort.getProcessors().remove(this);
            viewPort.getProcessors().add(this);
        }
    }

    /** Puts a geometry in the coming frame's translucent bucket, and keeps it out of this chain's fog. */
    void drawLast(Geometry geometry) {
        if (viewPort.getProcessors().contains(this)) {
            last = geometry;
        } else {
            viewPort.getQueue().addToQueue(geometry, RenderQueue.Bucket.Translucent);
        }
    }

    /**
     * Shadows are drawn onto the finished scene, and an idle chain sets the viewport's target. So both must come first,
     * however late the game adds them.
     */
    private boolean isPlaced() {
        List<SceneProcessor> processors = viewPort.getProcessors();
        int place = processors.indexOf(this);
        boolean placed = place >= 0;
        for (int i = place + 1; i < processors.size(); i++) {
            placed &= !(processors.get(i) instanceof AbstractShadowRenderer
                    || processors.get(i) instanceof FilterPostProcessor);
        }
        return placed;
    }

    /** Amid a frame it waits for the end, since until then the chain holds the viewport's target and its camera. */
    void leave() {
        leaving = drawing;
        if (leaving) {
            return;
        }
        if (viewPort.getProcessors().contains(this)) {
            viewPort.removeProcessor(this);
        }
        cleanup();
    }

    @Override
    public void preFrame(float seconds) {
        // The game may have added a chain or a filter since the weather last looked.
        if (fog.games.runningChain() != null || (fog.games.chain() != null && !isPlaced())) {
            cleanup();
            return;
        }
        if ((chain == null && !blending) || !stillFits(viewPort.getCamera())) {
            cleanup();
            start(viewPort.getCamera());
        }
        if (chain != null) {
            redirect(chain, seconds);
            if (!viewPort.isClearStencil()) {
                copyStencil(viewPort.getOutputFrameBuffer(), true);
            }
        }
        drawing = true;
    }

    /** Makes a chain's buffer the viewport's target. */
    private void redirect(FilterPostProcessor into, float seconds) {
        // In a split screen the chain sets the camera, which the engine is about to do anyway.
        LightFilter lights = LightFilters.setAside(app.getRenderManager());
        try {
            into.preFrame(seconds);
        } finally {
            app.getRenderManager().setLightFilter(lights);
        }
    }

    private void copyStencil(FrameBuffer scene, boolean intoChain) {
        if (outputHasStencil()) {
            stencil.run(output, scene, left(), bottom(), intoChain);
            // The engine must set its viewport and its clip rectangle again.
            viewPort.getCamera().onViewPortChange();
        }
    }

    private int left() {
        return (int) (rectangle.x * size.width);
    }

    private int bottom() {
        return (int) (rectangle.z * size.height);
    }

    private boolean outputHasStencil() {
        return output == null
                ? app.getContext().getSettings().getStencilBits() > 0
                : output.getDepthTarget() != null
                        && output.getDepthTarget().getFormat() == Image.Format.Depth24Stencil8;
    }

    private boolean stillFits(Camera camera) {
        sizeNow.of(viewPort);
        return size.width == sizeNow.width
                && size.height == sizeNow.height
                && cameraWidth == camera.getWidth()
                && cameraHeight == camera.getHeight()
                && rectangle.x == camera.getViewPortLeft()
                && rectangle.y == camera.getViewPortRight()
                && rectangle.z == camera.getViewPortBottom()
                && rectangle.w == camera.getViewPortTop()
                && Objects.equals(output, viewPort.getOutputFrameBuffer())
                && samples == samplesOfOutput();
    }

    private int samplesOfOutput() {
        return output == null ? app.getContext().getSettings().getSamples() : output.getSamples();
    }

    private void start(Camera camera) {
        size.of(viewPort);
        cameraWidth = camera.getWidth();
        cameraHeight = camera.getHeight();
        rectangle.set(
                camera.getViewPortLeft(),
                camera.getViewPortRight(),
                camera.getViewPortBottom(),
                camera.getViewPortTop());
        output = viewPort.getOutputFrameBuffer();
        samples = samplesOfOutput();
        if (!outputHasStencil() || stencil.isWorthTrying()) {
            FilterPostProcessor made = new FilterPostProcessor(app.getAssetManager());
            made.addFilter(fog);
            chain = made;
            leavingTheViewPortAsItIs(() -> ChainBuffers.initialize(made, app.getRenderManager(), viewPort, samples));
            if (outputHasStencil() && !carriesStencil(made)) {
                cleanup();
            }
        }
        blending = chain == null;
        camera.onViewPortChange();
    }

    private boolean carriesStencil(FilterPostProcessor through) {
        FrameBuffer scene = leavingTheViewPortAsItIs(() -> redirect(through, 0));
        return stencil.works(output, scene, left(), bottom());
    }

    /** Returns the target that the change had given it. */
    private FrameBuffer leavingTheViewPortAsItIs(Runnable change) {
        Camera camera = viewPort.getCamera();
        Camera before = camera.clone();
        FrameBuffer target = viewPort.getOutputFrameBuffer();
        change.run();
        FrameBuffer given = viewPort.getOutputFrameBuffer();
        camera.copyFrom(before);
        camera.onViewPortChange();
        viewPort.setOutputFrameBuffer(target);
        return given;
    }

    @Override
    public void postFrame(FrameBuffer out) {
        RenderManager renders = app.getRenderManager();
        if (chain != null || blending) {
            // An idle chain of the game's has bound the target.
            renders.getRenderer().setFrameBuffer(out);
            // The engine draws this bucket after a chain, with no depth left to hide it behind walls.
            renders.renderTranslucentQueue(viewPort);
        }
        if (blending) {
            fog.blendOverTarget();
        } else if (chain != null) {
            LightFilter lights = LightFilters.setAside(renders);
            try {
                chain.postFrame(out);
                copyStencil(out, false);
                size.useCamera(renders, viewPort.getCamera());
            } finally {
                renders.setLightFilter(lights);
            }
            viewPort.setOutputFrameBuffer(output);
        }
        if (last != null) {
            viewPort.getQueue().addToQueue(last, RenderQueue.Bucket.Translucent);
            last = null;
        }
        drawing = false;
        if (leaving) {
            leave();
        }
    }

    @Override
    public void cleanup() {
        drawing = false;
        blending = false;
        if (chain != null) {
            leavingTheViewPortAsItIs(chain::cleanup);
            chain = null;
        }
    }

    @Override
    public boolean isInitialized() {
        return true;
    }

    @Override
    public void initialize(RenderManager renders, ViewPort port) {
        // The chain is made when a frame first needs it.
    }

    @Override
    public void reshape(ViewPort port, int newWidth, int newHeight) {
        // The window's size is not that of a viewport that draws into a texture. Each frame asks the camera.
    }

    @Override
    public void postQueue(RenderQueue queue) {
        // The fog has no pass over the scene.
    }

    @Override
    public void setProfiler(AppProfiler profiler) {
        // The engine already times this processor as a whole.
    }
}
