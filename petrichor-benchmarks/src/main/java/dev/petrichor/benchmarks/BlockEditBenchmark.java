package dev.petrichor.benchmarks;

import dev.petrichor.render.internal.atlas.ShelterAtlas;
import dev.petrichor.render.internal.glsl.TexelSink;
import dev.petrichor.shelter.BlockSource;
import dev.petrichor.shelter.RainDirection;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One block edit against a bake of the whole world, 128 high, on one thread. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class BlockEditBenchmark {
    private static final int HEIGHT = 128;
    // A player builds within reach, wherever the world ends.
    private static final int SITE = 96;
    private static final RainDirection RAIN = RainDirection.of(0.375, -1, 0.125);
    private static final ShelterMap EMPTY =
            ShelterMap.empty(ShelterSettings.of(1).withBlocks().withThreads(1));

    private static final TexelSink NO_GPU = (left, bottom, width, height, rgba) -> {};

    /** The second has ten times the blocks of the first. */
    @Param({"512", "1620"})
    public int side = 512;

    private final BitSet solid = new BitSet();
    private final BlockSource blocks = (x, y, z) -> solid.get((z * side + x) * HEIGHT + y);
    private final SplittableRandom random = new SplittableRandom(1);
    // What is left to the background is never run, so an edit's time is the render thread's.
    private final ShelterAtlas atlas = new ShelterAtlas(1, job -> {});
    private RainShadow shadow = EMPTY.shadow(RAIN);
    private int x;
    private int y;
    private int z;
    private boolean placed;

    /** Hills, with a cave under a third of them. */
    @Setup
    public void generate() {
        for (int column = 0; column < side * side; column++) {
            int row = column / side;
            double wave = Math.sin(column % side / 31.0) * Math.cos(row / 43.0);
            solid.set(column * HEIGHT, column * HEIGHT + 64 + (int) (30 * wave + 4 * Math.sin(row / 5.0)));
            solid.clear(column * HEIGHT + 20, column * HEIGHT + (wave > 0.25 ? 25 : 20));
        }
        shadow = bake();
        aim();
        atlas.catchUp(NO_GPU, true);
    }

    private void aim() {
        atlas.aim(shadow, List.of(), 256, 80, 256, 1000);
    }

    @Benchmark
    public RainShadow bake() {
        return EMPTY.withBlocks(0, 0, 0, side, HEIGHT, side, blocks).shadow(RAIN);
    }

    /** Places a block over the ground or takes it away again, and asks about the ray through it. */
    @Benchmark
    public float edit() {
        ShelterMap map = shadow.map();
        if (!placed) {
            x = 256 - SITE / 2 + random.nextInt(SITE);
            z = 256 - SITE / 2 + random.nextInt(SITE);
            y = (int) map.surfaceHeightAt(x, z) + random.nextInt(4);
        }
        placed = !placed;
        shadow = shadow.following(map.withBlock(x, y, z, placed));
        return shadow.exposureAt(x + 0.5, y + 0.5, z + 0.5);
    }

    /** The same, and the texels for a GPU whose window is on the site. */
    @Benchmark
    public float editAndAmendTheWindow() {
        float exposure = edit();
        aim();
        atlas.update(NO_GPU, true);
        return exposure;
    }
}
