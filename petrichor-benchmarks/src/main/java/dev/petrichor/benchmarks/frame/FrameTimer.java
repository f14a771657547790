package dev.petrichor.benchmarks.frame;

import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import com.jme3.system.AppSettings;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.util.BufferUtils;
import com.sun.management.OperatingSystemMXBean;
import dev.petrichor.benchmarks.Median;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.view.OffscreenContext;
import java.awt.image.BufferedImage;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;
import org.lwjgl.system.Platform;

/**
 * One graphics context in which variants of a scene are drawn in turn, frame by frame, so that whatever else the
 * machine is doing weighs on all alike.
 */
final class FrameTimer extends SimpleApplication implements AutoCloseable {
    static final float FRAME_SECONDS = 1 / 60f;
    static final int WARM_UP_FRAMES = 12;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    static final OperatingSystemMXBean SYSTEM = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    private final OffscreenContext surface = needsEgl() ? new EglContext() : new OffscreenContext();
    private final FrameBuffer picture;

    /**
     * The frames of one variant, in milliseconds.
     *
     * @param threadMedian the processor time of the render thread
     * @param cpuMean that of all threads, a software renderer's among them
     * @param gpuMedian by the driver's timer queries, which on a software renderer mean little
     * @param ratio the median, over the frames, of its time to the first variant's beside it
     */
    record Timing(double median, double worst, double threadMedian, double cpuMean, double gpuMedian, Median ratio) {}

    FrameTimer(int width, int height) {
        super(new AppState[0]);
        settings = new AppSettings(true);
        settings.setRenderer(AppSettings.LWJGL_OPENGL32);
        settings.setResolution(width, height);
        settings.setAudioRenderer(null);
        settings.setGammaCorrection(true);
        inputEnabled = false;
        context = surface;
        surface.setSettings(settings);
        surface.setSystemListener(this);
        picture = OffscreenContext.newPicture(width, height);
        picture.setSrgb(true);

        picture.setDepthTarget(FrameBuffer.FrameBufferTarget.newTarget(Image.Format.Depth24));
        if (!surface.open()) {
            throw new Failure(
                    needsEgl()
                            ? "cannot draw: there is no display, and no EGL device with OpenGL 3.2"
                            : "cannot draw: the display has no OpenGL 3.2");
        }
    }

    private static boolean needsEgl() {
        return Platform.get() == Platform.LINUX
                && Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                        .map(System::getenv)
                        .allMatch(name -> name == null || name.isEmpty());
    }

    @Override
    public void simpleInitApp() {
        renderManager.setPreferredLightMode(TechniqueDef.LightMode.SinglePass);
    }

    @Override
    public void handleError(String message, @Nullable Throwable cause) {
        // GLFW's harmless complaints come here too. A context that does not open is reported where it is opened.
    }

    String rendererName() {
        return String.valueOf(GL11.glGetString(GL11.GL_RENDERER));
    }

    /** Returns a viewport of its own for a scene. Only {@link #alternate} draws it. */
    ViewPort viewOf(Spatial scene) {
        ViewPort view = new ViewPort(scene.getName(), new Camera(picture.getWidth(), picture.getHeight()));
        view.getCamera().setFrustumPerspective(50, picture.getWidth() / (float) picture.getHeight(), 0.1f, 1000);
        view.setClearFlags(true, true, true);
        view.setBackgroundColor(new ColorRGBA(0.4f, 0.43f, 0.47f, 1));
        view.setOutputFrameBuffer(picture);
        view.attachScene(scene);
        return view;
    }

    /** Draws each variant once for each frame, and returns their timings in the same order. */
    List<Timing> alternate(List<Variant> variants, int frames) {
        boolean queries = GL.getCapabilities().GL_ARB_timer_query;
        int query = queries ? renderer.generateProfilingTasks(1)[0] : 0;
        double[][] wall = new double[variants.size()][frames];
        double[][] gpu = new double[variants.size()][frames];
        double[][] thread = new double[variants.size()][frames];
        double[] cpu = new double[variants.size()];
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, variants.size()).boxed().toList());
        Random dice = new Random(1);
        for (int frame = -WARM_UP_FRAMES; frame < frames; frame++) {
            // A variant inherits caches and background work from the one before, so none may always follow the same.
            Collections.shuffle(order, dice);
            for (int which : order) {
                long cpuStart = SYSTEM.getProcessCpuTime();
                long threadStart = THREADS.getCurrentThreadCpuTime();
                long start = System.nanoTime();
                if (queries) {
                    renderer.startProfiling(query);
                }
                variants.get(which).draw(renderManager, frame + WARM_UP_FRAMES);
                if (queries) {
                    renderer.stopProfiling();
                }
                GL11.glFinish();
                if (frame >= 0) {
                    wall[which][frame] = (System.nanoTime() - start) / 1e6;
                    thread[which][frame] = (THREADS.getCurrentThreadCpuTime() - threadStart) / 1e6;
                    cpu[which] += (SYSTEM.getProcessCpuTime() - cpuStart) / 1e6 / frames;
                    gpu[which][frame] = queries ? renderer.getProfilingTime(query) / 1e6 : Double.NaN;
                }
            }
        }
        return IntStream.range(0, variants.size())
                .mapToObj(i -> new Timing(
                        median(wall[i]),
                        Arrays.stream(wall[i]).max().orElseThrow(),
                        median(thread[i]),
                        cpu[i],
                        median(gpu[i]),
                        Median.of(IntStream.range(0, frames).mapToDouble(frame -> wall[i][frame] / wall[0][frame]))))
                .toList();
    }

    /** Draws a variant's next frames pass by pass, after as many as have been timed. */
    List<PassMeter.Pass> passes(Variant variant, int timed, int frames) {
        return PassMeter.measure(
                renderer, frames, frame -> variant.draw(renderManager, WARM_UP_FRAMES + timed + frame));
    }

    /** Draws a variant once more, and returns the picture. */
    BufferedImage look(Variant variant, int frames) {
        variant.draw(renderManager, WARM_UP_FRAMES + frames);
        return surface.toImage(picture, BufferUtils.createByteBuffer(4 * picture.getWidth() * picture.getHeight()));
    }

    private static double median(double[] values) {
        return Median.of(Arrays.stream(values)).value();
    }

    @Override
    public void close() {
        surface.close();
    }
}
