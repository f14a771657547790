package dev.petrichor.benchmarks.frame;

import java.util.List;
import java.util.Locale;

/** Prints the timings of a scene's variants, the stock engine's first. */
final class Report {
    private Report() {}

    /** Judges each variant by its ratio to the stock frame or, for hitches, by its worst frame against its median. */
    static void print(List<Variant> variants, List<FrameTimer.Timing> timings, boolean hitches) {
        System.out.printf(
                "%-18s %10s %10s %10s %10s %10s %13s %6s %5s%n",
                "",
                "median ms",
                "worst ms",
                "thread ms",
                "CPU ms",
                "GPU ms",
                hitches ? "worst/median" : "to stock",
                hitches ? "" : "+-",
                "aim");
        for (int i = 0; i < variants.size(); i++) {
            FrameTimer.Timing timing = timings.get(i);
            double figure =
                    hitches ? timing.worst() / timing.median() : timing.ratio().value();
            System.out.printf(
                    Locale.ROOT,
                    "%-18s %10.2f %10.2f %10.2f %10.2f %10.2f %13.3f %6s %s%n",
                    variants.get(i).name(),
                    timing.median(),
                    timing.worst(),
                    timing.threadMedian(),
                    timing.cpuMean(),
                    timing.gpuMedian(),
                    figure,
                    hitches
                            ? ""
                            : String.format(Locale.ROOT, "%.3f", timing.ratio().error()),
                    verdict(figure, variants.get(i).aim()));
        }
    }

    /** Prints a variant's passes, and their sum. */
    static void print(Variant variant, List<PassMeter.Pass> passes) {
        System.out.printf(
                "%n%-44s %10s %10s %10s %8s %12s%n",
                variant.name() + ", pass by pass", "GPU ms", "wall ms", "CPU ms", "draws", "uploaded B");
        passes.forEach(Report::print);
        print(new PassMeter.Pass(
                "all",
                passes.stream().mapToDouble(PassMeter.Pass::gpu).sum(),
                passes.stream().mapToDouble(PassMeter.Pass::wall).sum(),
                passes.stream().mapToDouble(PassMeter.Pass::cpu).sum(),
                passes.stream().mapToDouble(PassMeter.Pass::draws).sum(),
                passes.stream().mapToDouble(PassMeter.Pass::bytes).sum()));
    }

    private static void print(PassMeter.Pass pass) {
        System.out.printf(
                Locale.ROOT,
                "  %-42s %10.3f %10.3f %10.1f %8.1f %12.0f%n",
                pass.name(),
                pass.gpu(),
                pass.wall(),
                pass.cpu(),
                pass.draws(),
                pass.bytes());
    }

    private static String verdict(double figure, double aim) {
        return Double.isNaN(aim) ? "" : String.format(Locale.ROOT, "%5.2f %s", aim, figure <= aim ? "met" : "missed");
    }
}
