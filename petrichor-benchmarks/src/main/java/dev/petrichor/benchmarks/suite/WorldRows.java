package dev.petrichor.benchmarks.suite;

import com.jme3.math.Vector3f;
import dev.petrichor.benchmarks.BakeBenchmark;
import dev.petrichor.benchmarks.BenchmarkLevel;
import dev.petrichor.benchmarks.ServerBenchmark;
import dev.petrichor.benchmarks.engine.CloneField;
import dev.petrichor.benchmarks.engine.FirstWetFrame;
import dev.petrichor.benchmarks.engine.Soak;
import dev.petrichor.benchmarks.suite.Figure.Amount;
import dev.petrichor.benchmarks.suite.Jmh.Score;
import dev.petrichor.mesh.Bounds;
import java.io.File;
import java.util.List;
import java.util.function.Consumer;

/** The rows of what a level costs to attach, of large worlds, and of long games. */
record WorldRows(Jmh jmh, InterleavedTimer timer, List<String> levels, Consumer<Figure> table) {
    private static final float TOKYO_UNITS_PER_METRE = 1 / 0.03f;

    void attach() {
        for (String level : levels) {
            String name = new File(level).getName();
            BenchmarkLevel loaded = BenchmarkLevel.load(level);
            Bounds box = loaded.bounds();
            Vector3f eye = new Vector3f(
                    (box.minX() + box.maxX()) / 2,
                    box.minY() + (box.maxY() - box.minY()) / 6,
                    (box.minZ() + box.maxZ()) / 2);
            FirstWetFrame first =
                    new FirstWetFrame(loaded.scene(), name.equals(FrameRows.TOKYO) ? TOKYO_UNITS_PER_METRE : 1, eye);
            BakeBenchmark peer = new BakeBenchmark();
            peer.level = level;
            peer.voxels = 512;
            peer.load();
            String work = "First wet frame of " + name;
            List<Amount> times = timer.time(work, List.of(peer::recast, first::run));
            table.accept(Figure.beside(work + " / recast4j at 512", times.get(1), times.get(0)));
        }
    }

    void clones() {
        int frames = jmh.brief() ? 10 : 900;
        // The first run is that of a game which has just started, with nothing compiled.
        CloneField cold = CloneField.of(40_000, frames);
        CloneField small = CloneField.of(4000, frames);
        CloneField large = CloneField.of(40_000, frames);
        CloneField one = CloneField.of(1, frames);
        table.accept(Figure.alone("One clone, the weather's memory", Amount.exactly(one.megabytes(), "MB")));
        table.accept(Figure.under(
                "40,000 clones, memory added to that", Amount.exactly(large.megabytes() - one.megabytes(), "MB"), 100));
        table.accept(Figure.under("40,000 clones, frames that set up", Amount.exactly(large.setUpMillis(), "ms"), 50));
        table.accept(Figure.alone("One clone, frames that set up", Amount.exactly(one.setUpMillis(), "ms")));
        table.accept(Figure.under("40,000 clones, worst other frame", Amount.exactly(large.worstMillis(), "ms"), 50));
        table.accept(Figure.under("The same in a new process", Amount.exactly(cold.worstMillis(), "ms"), 50));
        table.accept(Figure.atMost(
                "40,000 / 4,000 clones, attaching",
                Amount.exactly(large.attachMillis(), "ms"),
                Amount.exactly(small.attachMillis(), "ms"),
                10));
        table.accept(Figure.atMost(
                "40,000 / 4,000 clones, a frame",
                Amount.exactly(large.medianMicros(), "us"),
                Amount.exactly(small.medianMicros(), "us"),
                TargetRows.SAME));
    }

    void soak() {
        Soak soak = jmh.brief() ? Soak.of(5, 10) : Soak.of(3600, 6 * 3600);
        table.accept(flat("memory", soak.old().megabytes(), soak.young().megabytes(), "MB"));
        table.accept(flat("a frame", soak.old().frameMicros(), soak.young().frameMicros(), "us"));
        table.accept(
                flat("sync message", soak.old().messageBytes(), soak.young().messageBytes(), "B"));
    }

    private static Figure flat(String what, double old, double young, String unit) {
        return Figure.atMost(
                "Soak, six hours / one, " + what,
                Amount.exactly(old, unit),
                Amount.exactly(young, unit),
                TargetRows.SAME);
    }

    void server() {
        Score tick = jmh.run(ServerBenchmark.class, "tick");
        table.accept(Figure.under("Server's tick, 200 players and an edit", tick.time(), 1000));
        table.accept(Figure.alone("Server's tick, garbage", Amount.exactly(tick.bytes() / 1e3, "KB")));
    }
}
