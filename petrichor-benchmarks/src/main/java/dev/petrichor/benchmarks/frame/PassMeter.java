package dev.petrichor.benchmarks.frame;

import com.jme3.renderer.RenderContext;
import com.jme3.renderer.Renderer;
import com.jme3.shader.Shader;
import dev.petrichor.benchmarks.Median;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11;

/**
 * Splits frames into passes, each named after its fragment shader. The driver finishes one pass before the next begins, so
 * these frames are slower than those that are timed whole, and their passes overlap in nothing.
 */
final class PassMeter {
    private static final Pattern DRAW = Pattern.compile("glDraw(Arrays|Elements|RangeElements).*");
    private static final Pattern UPLOAD = Pattern.compile("gl(Compressed)?Tex(Sub)?Image.*|glBuffer(Sub)?Data");

    /**
     * What a pass takes in a frame.
     *
     * @param gpu the median, in milliseconds, by the driver's timer queries; NaN without them
     * @param wall the median, in milliseconds, from its first call until the driver has finished it
     * @param cpu the mean processor time of all threads meanwhile, a software renderer's among them
     * @param draws the mean
     * @param bytes the mean of textures and buffers that it uploads
     */
    record Pass(String name, double gpu, double wall, double cpu, double draws, double bytes) {}

    private static final class Tally {
        final double[] gpu;
        final double[] wall;
        long cpuNanos;
        long draws;
        long bytes;

        Tally(int frames) {
            gpu = new double[frames];
            wall = new double[frames];
        }
    }

    private final Renderer renderer;
    private final RenderContext bound;
    private final int query;
    private final int frames;
    private final Map<String, Tally> tallies = new LinkedHashMap<>();
    private @Nullable Tally current;
    private long began;
    private long cpuBegan;
    private int frame;

    private PassMeter(Renderer renderer, int frames) {
        this.renderer = renderer;
        this.frames = frames;
        bound = GlCalls.stateOf(renderer);
        query = GL.getCapabilities().GL_ARB_timer_query ? renderer.generateProfilingTasks(1)[0] : 0;
    }

    /** Draws some frames, given their numbers from 0, and returns their passes in the order in which they first ran. */
    static List<Pass> measure(Renderer renderer, int frames, IntConsumer draw) {
        PassMeter meter = new PassMeter(renderer, frames);
        GlCalls calls = new GlCalls(renderer, meter::see);
        try (calls) {
            for (; meter.frame < frames; meter.frame++) {
                draw.accept(meter.frame);
                meter.finish();
            }
        }
        return meter.tallies.entrySet().stream()
                .map(entry -> meter.summary(entry.getKey(), entry.getValue()))
                .toList();
    }

    private Pass summary(String name, Tally tally) {
        return new Pass(
                name,
                query == 0 ? Double.NaN : Median.of(DoubleStream.of(tally.gpu)).value(),
                Median.of(DoubleStream.of(tally.wall)).value(),
                tally.cpuNanos / 1e6 / frames,
                (double) tally.draws / frames,
                (double) tally.bytes / frames);
    }

    private void see(String function, Object[] arguments) {
        if (DRAW.matcher(function).matches()) {
            enter(nameOf(bound.boundShader)).draws++;
        } else if (UPLOAD.matcher(function).matches()) {
            Tally uploads = enter("uploads");
            for (Object argument : arguments) {
                if (argument instanceof Buffer data) {
                    uploads.bytes += (long) data.remaining()
                            * (data instanceof ByteBuffer ? 1 : data instanceof ShortBuffer ? 2 : 4);
                }
            }
        } else if (function.startsWith("glBlit") || function.startsWith("glCopyTex")) {
            enter("copies");
        } else if (function.equals("glClear")) {
            enter("clears");
        }
    }

    private static String nameOf(Shader shader) {
        for (Shader.ShaderSource source : shader.getSources()) {
            if (source.getType() == Shader.ShaderType.Fragment) {
                return source.getName().replaceFirst("^\\S*/", "");
            }
        }
        return "no fragment shader";
    }

    private Tally enter(String name) {
        Tally tally = tallies.computeIfAbsent(name, any -> new Tally(frames));
        if (!tally.equals(current)) {
            finish();
            current = tally;
            cpuBegan = FrameTimer.SYSTEM.getProcessCpuTime();
            began = System.nanoTime();
            if (query != 0) {
                renderer.startProfiling(query);
            }
        }
        return tally;
    }

    private void finish() {
        if (current == null) {
            return;
        }
        if (query != 0) {
            renderer.stopProfiling();
        }
        GL11.glFinish();
        current.wall[frame] += (System.nanoTime() - began) / 1e6;
        current.cpuNanos += FrameTimer.SYSTEM.getProcessCpuTime() - cpuBegan;
        current.gpu[frame] += query == 0 ? 0 : renderer.getProfilingTime(query) / 1e6;
        current = null;
    }
}
