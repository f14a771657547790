package dev.petrichor.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.math.Vector3;
import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import dev.petrichor.weather.Preset;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/** Prints the frame times of a walk through an OBJ level, beside stock libGDX. The variants take turns frame by frame. With
 * LP_NUM_THREADS=0 llvmpipe draws on the render thread, whose processor time is then the whole frame's, however busy the machine is.
 */
final class FrameBenchmark {
    private static final String[] NAMES = {"stock", "dry", "downpour", "blizzard"};
    private static final Preset[] WEATHERS = {null, Preset.CLEAR, Preset.DOWNPOUR, Preset.BLIZZARD};
    private static final int WARM_UP_FRAMES = 12;
    private static final float WALK = 1.4f;

    private FrameBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 2 || arguments[1].split(",").length != 6) {
            System.err.println("usage: run-benchmarks gdx LEVEL.obj X,Y,Z,X,Y,Z [FRAMES]");
            System.exit(2);
        }
        double[] view = Arrays.stream(arguments[1].split(","))
                .mapToDouble(Double::parseDouble)
                .toArray();
        int frames = arguments.length > 2 ? Integer.parseInt(arguments[2]) : 60;
        System.setProperty("petrichor.width", "1280");
        System.setProperty("petrichor.height", "720");
        Backend.usual();
        Backend.fresh(0);
        Game[] games = new Game[NAMES.length];
        for (int i = 0; i < games.length; i++) {
            games[i] = new Game();
            games[i].add(ObjLevel.load(Path.of(arguments[0])), 0, 0, 0);
            if (WEATHERS[i] != null) {
                games[i].addWeather().director().settle(WEATHERS[i]);
                games[i].weather.awaitShelter();
            }
        }
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        OperatingSystemMXBean process = (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
        double[][] millis = new double[games.length][frames];
        double[][] bytes = new double[games.length][frames];
        double[][] onThread = new double[games.length][frames];
        double[] cpu = new double[games.length];
        for (int frame = -WARM_UP_FRAMES; frame < frames; frame++) {
            for (int turn = 0; turn < games.length; turn++) {
                // Each takes each place in the order, since a frame finds the caches as the last one left them.
                int i = Math.floorMod(frame + (frame / games.length % 2 == 0 ? turn : -turn), games.length);
                walk(games[i], view, frame + WARM_UP_FRAMES);
                long cpuBefore = process.getProcessCpuTime();
                long allocated = thread.getCurrentThreadAllocatedBytes();
                long threadBefore = thread.getCurrentThreadCpuTime();
                long began = System.nanoTime();
                games[i].frame();
                Gdx.gl.glFinish();
                millis[i][Math.max(0, frame)] = (System.nanoTime() - began) / 1e6;
                onThread[i][Math.max(0, frame)] = (thread.getCurrentThreadCpuTime() - threadBefore) / 1e6;
                bytes[i][Math.max(0, frame)] = thread.getCurrentThreadAllocatedBytes() - allocated;
                cpu[i] += frame < 0 ? 0 : (process.getProcessCpuTime() - cpuBefore) / 1e6 / frames;
            }
        }
        System.out.printf(
                "%-10s %10s %10s %10s %10s %10s %10s%n",
                "", "median ms", "to stock", "thread ms", "to stock", "CPU ms", "bytes");
        for (int i = 0; i < games.length; i++) {
            System.out.printf(
                    Locale.ROOT,
                    "%-10s %10.2f %10.3f %10.2f %10.3f %10.2f %10.0f%n",
                    NAMES[i],
                    median(millis[i]),
                    medianRatio(millis[i], millis[0]),
                    median(onThread[i]),
                    medianRatio(onThread[i], onThread[0]),
                    cpu[i],
                    median(bytes[i]));
        }
        System.exit(0);
    }

    /** To and fro over two metres, as the benchmark of jMonkeyEngine walks. */
    private static void walk(Game game, double[] view, int frame) {
        float metres = 2 - Math.abs(frame * Game.STEP * WALK % 4 - 2);
        Vector3 eye = new Vector3((float) (view[3] - view[0]), 0, (float) (view[5] - view[2]))
                .setLength(metres)
                .add((float) view[0], (float) view[1], (float) view[2]);
        game.look(eye.x, eye.y, eye.z, (float) view[3], (float) view[4], (float) view[5]);
    }

    private static double medianRatio(double[] times, double[] stock) {
        return median(IntStream.range(0, times.length)
                .mapToDouble(at -> times[at] / stock[at])
                .toArray());
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
