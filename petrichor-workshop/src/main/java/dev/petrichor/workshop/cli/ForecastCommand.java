package dev.petrichor.workshop.cli;

import dev.petrichor.surface.SoilPlot;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.Landscape;
import dev.petrichor.workshop.forecast.ForecastChart;
import dev.petrichor.workshop.forecast.ForecastRow;
import dev.petrichor.workshop.forecast.ForecastTable;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.workshop.io.SettingsFiles;
import dev.petrichor.world.WeatherWorld;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Prints what a game with the same seed and climate would find at one place over time. */
@Command(name = "forecast", description = "Print the weather of one place over time, as CSV.", sortOptions = false)
final class ForecastCommand extends Subcommand {
    private static final double FARTHEST = 1e9;
    private static final double LATEST = 5e9;
    private static final double LONGEST = 4e8;
    private static final double SHORTEST_STEP = 0.001;
    private static final int MOST_ROWS = 10_000_000;
    private static final int ROWS_BETWEEN_CHECKS = 1024;

    @Option(names = "--seed", paramLabel = "N", description = "The world's seed. Only --pressure needs none.")
    private @Nullable Long seed;

    @Option(
            names = "--at",
            paramLabel = "X,Z",
            split = ",",
            hideParamSyntax = true,
            description = "The place, in metres (default: 0,0).")
    private double[] at = {0, 0};

    @Option(names = "--height", paramLabel = "Y", description = "The surface's height in metres (default: 48).")
    private double height = 48;

    @Option(names = "--biome", paramLabel = "NAME", description = "The biome (default: plains).")
    private String biomeName = "plains";

    @Option(names = "--from", paramLabel = "S", description = "The first row's time in seconds (default: 0).")
    private double from;

    @Option(names = "--to", paramLabel = "S", description = "The last row's time (default: two hours later).")
    private @Nullable Double to;

    @Option(names = "--step", paramLabel = "S", description = "Seconds between rows (default: 30).")
    private double step = 30;

    @Option(names = "--climate", paramLabel = "FILE", description = "A climate.properties with your own biomes.")
    private @Nullable Path climateFile;

    @Option(names = "--pressure", paramLabel = "P", description = "Classify this pressure, -1 to 1, in one row.")
    private @Nullable Double pressure;

    @Option(names = "--chart", paramLabel = "OUT.png", description = "Plot the rows as well.")
    private @Nullable Path chartFile;

    @Override
    public void run() {
        if (at.length != 2) {
            throw usage("--at takes two numbers with a comma between, as in --at=120.5,-40");
        }
        if (pressure != null && chartFile != null) {
            throw usage("--pressure gives one row, which --chart cannot plot; leave one of them out");
        }
        check("--height", height, -FARTHEST, FARTHEST);
        check("--from", from, -LATEST, LATEST);
        try {
            if (pressure != null) {
                classify(check("--pressure", pressure, -1, 1));
            } else if (seed != null) {
                forecast(seed, check("--to", to == null ? from + 7200 : to, from, from + LONGEST));
            } else {
                throw usage("Missing required option: '--seed=N'");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void classify(double value) throws IOException {

        Climate climate = climateFile == null ? Climate.STANDARD : SettingsFiles.readClimate(climateFile);
        Biome biome = biome(climate);
        try (ForecastTable table = new ForecastTable(out(), biome.name())) {
            table.add(new ForecastRow(from, climate.classify(value, biome, height), new WaterReading(), 0));
        }
        checkWritten();
    }

    private void forecast(long worldSeed, double end) throws IOException {
        double x = check("the X of --at", at[0], -FARTHEST, FARTHEST);
        double z = check("the Z of --at", at[1], -FARTHEST, FARTHEST);
        long steps = stepsTo(end);

        Climate climate = climateFile == null ? Climate.STANDARD : SettingsFiles.readClimate(climateFile);
        Biome biome = biome(climate);
        ForecastChart chart = chartFile == null ? null : startChart(chartFile, biome, end);

        WeatherWorld world = new WeatherWorld(worldSeed, climate, Landscape.uniform(biome.name(), height));
        world.clock().set(from);
        SoilPlot plot = world.soil().plotAt(x, height, z);
        plot.sow();
        try (ForecastTable table = new ForecastTable(out(), biome.name())) {
            for (long i = 0; i <= steps; i++) {
                double time = i == steps ? end : from + (double) i * step;
                world.clock().set(time);
                ForecastRow row = new ForecastRow(
                        time, world.snapshot(x, z), world.water().sample(x, z, new WaterReading()), plot.moisture());
                table.add(row);
                if (chart != null) {
                    chart.add(row);
                } else if (i % ROWS_BETWEEN_CHECKS == 0) {
                    checkWritten();
                }
            }
        }
        if (chart != null && chartFile != null) {
            OutputFile.writePng(chartFile, chart.draw());
        }
        checkWritten();
    }

    /** The writer keeps a full disk or a closed pipe to itself. */
    private void checkWritten() {
        if (out().checkError()) {
            throw new Failure("standard output cannot be written; the table is incomplete");
        }
    }

    /** Counts in decimals, as the user typed them, so that 0.3 is three steps of 0.1. The last step may be short. */
    private long stepsTo(double end) {
        check("--step", step, SHORTEST_STEP, LATEST);
        long steps = BigDecimal.valueOf(end)
                .subtract(BigDecimal.valueOf(from))
                .divide(BigDecimal.valueOf(step), 0, RoundingMode.CEILING)
                .longValue();
        if (steps >= MOST_ROWS) {
            throw new Failure("that is " + (steps + 1) + " rows, and the most is " + MOST_ROWS
                    + "; give a longer --step or an earlier --to");
        }
        return steps;
    }

    private ForecastChart startChart(Path file, Biome biome, double end) {
        if (!endsIn(file, ".png")) {
            throw new Failure(file + ": the chart is a PNG; give it a name that ends in .png");
        }
        if (end - from < SHORTEST_STEP) {
            throw new Failure(file + ": a chart needs a span of time; give a --to later than --from");
        }
        OutputFile.checkWritable(file);
        if (climateFile != null) {
            OutputFile.checkNotReplaced(climateFile, file);
        }
        String title = "Seed " + seed + ", " + biome.name() + " at " + shown(at[0]) + ", " + shown(at[1]) + ", height "
                + shown(height) + " m";
        return new ForecastChart(title, from, end, biome.onsetHpa());
    }

    private Biome biome(Climate climate) {
        try {
            return climate.biome(biomeName.strip());
        } catch (IllegalArgumentException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
    }

    private static double check(String option, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new Failure(
                    option + " is " + shown(value) + "; it must be from " + shown(least) + " to " + shown(most));
        }
        return value;
    }

    private static String shown(double value) {
        return Math.abs(value) < 1e15 ? plain(value) : Double.toString(value);
    }
}
