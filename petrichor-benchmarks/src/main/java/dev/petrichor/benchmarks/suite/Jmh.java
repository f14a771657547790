package dev.petrichor.benchmarks.suite;

import dev.petrichor.benchmarks.suite.Figure.Amount;
import java.lang.management.ManagementFactory;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs one benchmark method at a time, each in a process of its own.
 *
 * @param brief whether to run just long enough to show that it works
 */
record Jmh(boolean brief) {
    /** The time and the allocation of one call. */
    record Score(Amount time, double bytes) {}

    /** Takes the parameters as names and values in turn. */
    Score run(Class<?> benchmark, String method, String... parameters) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include(Pattern.quote(benchmark.getName() + "." + method) + "$")
                .jvmArgs(properties())
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        for (int i = 0; i < parameters.length; i += 2) {
            options.param(parameters[i], parameters[i + 1]);
        }
        if (brief) {
            TimeValue moment = TimeValue.milliseconds(200);
            options.forks(1).warmupIterations(1).warmupTime(moment);
            options.measurementIterations(1).measurementTime(moment);
        }
        String name = benchmark.getSimpleName() + "." + method + " " + String.join(" ", parameters);
        System.err.println("  " + name);
        try {
            RunResult run = new Runner(options.build()).runSingle();
            Result<?> time = run.getPrimaryResult();
            Result<?> bytes = run.getSecondaryResults().get("gc.alloc.rate.norm");
            if (bytes == null) {
                throw new IllegalStateException("this Java does not count the bytes that " + name + " allocates");
            }
            String unit = time.getScoreUnit().replace("/op", "");
            return new Score(new Amount(time.getScore(), time.getScoreError(), unit), bytes.getScore());
        } catch (RunnerException e) {
            throw new IllegalStateException(name + " did not run", e);
        }
    }

    /** A fork would otherwise inherit this process's heap, which may clash with the one that a benchmark asks for. */
    private static String[] properties() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(argument -> argument.startsWith("-D"))
                .toArray(String[]::new);
    }

    Amount time(Class<?> benchmark, String method, String... parameters) {
        return run(benchmark, method, parameters).time;
    }
}
