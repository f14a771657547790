package dev.petrichor.benchmarks.suite;

import dev.petrichor.benchmarks.BakeBenchmark;
import dev.petrichor.benchmarks.CityBenchmark;
import dev.petrichor.benchmarks.ShelterQueryBenchmark;
import dev.petrichor.benchmarks.WindowBenchmark;
import dev.petrichor.benchmarks.engine.ParticleBenchmark;
import dev.petrichor.benchmarks.engine.RenderThreadCost;
import dev.petrichor.benchmarks.suite.Figure.Amount;
import dev.petrichor.benchmarks.suite.Jmh.Score;
import dev.petrichor.jme.Quality;
import java.io.File;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** The rows that have a target against a peer. */
record TargetRows(Jmh jmh, InterleavedTimer timer, List<String> levels, Consumer<Figure> table) {
    // Two minutes of the game.
    private static final int STORM_FRAMES = 7200;
    // "The same cost", with room for the noise of a shared machine.
    static final double SAME = 1.2;

    void bake() {
        for (String level : levels) {
            for (int voxels : List.of(256, 512, 1024)) {
                BakeBenchmark bake = new BakeBenchmark();
                bake.level = level;
                bake.voxels = voxels;
                bake.load();
                String work = "Voxelize " + nameOf(level) + " at " + voxels;
                List<Amount> times = timer.time(work, List.of(bake::recast, bake::oneThread, bake::twoThreads));
                table.accept(Figure.faster(work + ", 1 thread / recast4j", times.get(1), times.get(0), 3.5));
                table.accept(Figure.faster(work + ", 2 threads / recast4j", times.get(2), times.get(0), 6));
            }
        }
    }

    void city() {
        Score small = jmh.run(CityBenchmark.class, "bake", "triangles", "500000");
        Score large = jmh.run(CityBenchmark.class, "bake", "triangles", "5000000");
        String work = "City of 5 / 0.5 million triangles, ";
        table.accept(Figure.atMost(work + "time", large.time(), small.time(), 12));
        table.accept(Figure.atMost(work + "allocated", megabytes(large.bytes()), megabytes(small.bytes()), 12));
        Amount smallKept = megabytes((double) CityBenchmark.bytesKept(500_000));
        table.accept(
                Figure.atMost(work + "kept", megabytes((double) CityBenchmark.bytesKept(5_000_000)), smallKept, 12));
    }

    void query() {
        for (String level : levels) {
            Amount ray = jmh.time(ShelterQueryBenchmark.class, "engineRay", "level", level);
            Score air = jmh.run(ShelterQueryBenchmark.class, "air", "level", level);
            Score surface = jmh.run(ShelterQueryBenchmark.class, "surface", "level", level);
            Score cover = jmh.run(ShelterQueryBenchmark.class, "cover", "level", level);
            String in = " in " + nameOf(level);
            table.accept(Figure.faster("Is a point sheltered" + in + " / ray", air.time(), ray, 100));
            table.accept(Figure.faster("Is a surface sheltered" + in + " / ray", surface.time(), ray, 100));
            table.accept(Figure.beside("Cover" + in + " / ray", cover.time(), ray));
            table.accept(Figure.noBytes("All three queries" + in, air.bytes() + surface.bytes() + cover.bytes()));
        }
    }

    void direction() {
        for (String level : levels) {
            WindowBenchmark window = new WindowBenchmark();
            window.level = level;
            window.load();
            String work = "New direction in " + nameOf(level);
            List<Amount> times = timer.time(work, List.of(window::fullBake, window::newDirection));
            table.accept(Figure.atMost(work + " / full bake", times.get(1), times.get(0), 0.2));
        }
    }

    void thread() {
        List<RenderThreadCost> costs = RenderThreadCost.of(jmh.brief() ? 600 : STORM_FRAMES, 100, 10_000);
        RenderThreadCost few = costs.get(0);
        RenderThreadCost many = costs.get(1);
        table.accept(Figure.atMost(
                "Render thread, 10,000 / 100 geometries",
                Amount.exactly(many.micros(), "us"),
                Amount.exactly(few.micros(), "us"),
                SAME));
        table.accept(Figure.noBytes("Render thread, mean of a frame", Math.max(few.bytes(), many.bytes())));
        double share = Math.max(few.allocatingShare(), many.allocatingShare());
        table.accept(Figure.alone("Render thread, frames that allocate", Amount.exactly(100 * share, "%")));
    }

    void particles() {
        for (Quality tier : Quality.values()) {
            Amount emitter = jmh.time(ParticleBenchmark.class, "emitter", "tier", tier.name());
            Amount rain = jmh.time(ParticleBenchmark.class, "rain", "tier", tier.name());
            String work = "Rain on " + tier.name().toLowerCase(Locale.ROOT) + " / ParticleEmitter";
            table.accept(Figure.faster(work, rain, emitter, 20));
        }
    }

    private static Amount megabytes(double bytes) {
        return Amount.exactly(bytes / 1e6, "MB");
    }

    private static String nameOf(String level) {
        return new File(level).getName();
    }
}
