package dev.petrichor.benchmarks.suite;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs benchmarks beside their peers, and prints one table. A miss is a result; one that cannot run is a failure. */
@Command(
        name = "run-benchmarks",
        description = "Runs the benchmarks beside their peers, and says which targets are met.",
        footer = {
            "",
            "run-benchmarks jmh ARGUMENTS    JMH itself",
            "run-benchmarks frame ARGUMENTS  one scene's frames",
            "run-benchmarks gdx ARGUMENTS    the same in libGDX",
            "run-benchmarks pack FOLDER      a folder that runs frame on another machine"
        })
public final class Suite implements Callable<Integer> {
    private static final String SAMPLE = "sample:";
    private static final Logger LOG = Logger.getLogger(Suite.class.getName());

    private enum Row {
        BAKE,
        ATTACH,
        CLONES,
        SERVER,
        SOAK,
        CITY,
        QUERY,
        DIRECTION,
        THREAD,
        PARTICLES,
        WEATHER,
        WATER,
        SOIL,
        SNOW,
        STORM,
        BLOCKS,
        TERRAIN,
        FRAMES,
        CHANGES,
        GRASS
    }

    @Parameters(paramLabel = "ROW", description = "Any of these, in any case: ${COMPLETION-CANDIDATES}. Default: all.")
    private List<Row> rows = new ArrayList<>();

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "A file or sample:NAME; may be repeated. Default: zdm2 and Littlest Tokyo if"
                    + " ../shared/corpus lies beside the project, and otherwise sample:village.")
    private List<String> levels = new ArrayList<>();

    @Option(names = "--brief", description = "Only show that each benchmark runs. The figures mean nothing.")
    private boolean brief;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this.")
    boolean help;

    private final Path project = Path.of(System.getProperty("petrichor.project", "."));
    private final List<Figure> table = new ArrayList<>(List.of(Figure.HEADINGS));

    /** Runs the suite. */
    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Suite())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() {
        chooseLevels();
        Set<Row> chosen = rows.isEmpty() ? EnumSet.allOf(Row.class) : EnumSet.copyOf(rows);
        List<String> failed = new ArrayList<>();
        for (Row row : chosen) {
            String name = row.name().toLowerCase(Locale.ROOT);
            System.err.println("Running " + name);
            try {
                work(row).run();
            } catch (RuntimeException e) {
                LOG.log(Level.SEVERE, "The row " + name + " could not run", e);
                table.add(new Figure(name, "", "", "", "", "FAILED"));
                failed.add(name);
            }
        }
        if (table.size() > 1) {
            System.out.printf(
                    "%nJava %s on %s %s, %d cores%s%n%s",
                    Runtime.version(),
                    System.getProperty("os.name"),
                    System.getProperty("os.arch"),
                    Runtime.getRuntime().availableProcessors(),
                    brief ? "; a brief run, whose figures mean nothing" : "",
                    Figure.table(table));
        }
        if (!failed.isEmpty()) {
            System.err.println("petrichor: these could not run, as told above: " + String.join(", ", failed));
        }
        return failed.isEmpty() ? 0 : 1;
    }

    private void chooseLevels() {
        Path corpus = project.resolve("../shared/corpus/levels").normalize();
        if (levels.isEmpty()) {
            levels = Files.isDirectory(corpus)
                    ? Stream.of("zdm2.glb", FrameRows.TOKYO)
                            .map(name -> corpus.resolve(name).toString())
                            .toList()
                    : List.of(SAMPLE + "village");
        }
        for (String level : levels) {
            if (!level.startsWith(SAMPLE) && !Files.isRegularFile(Path.of(level))) {
                throw new CommandLine.ParameterException(new CommandLine(this), level + ": there is no such file");
            }
        }
        System.err.println("Levels: " + String.join(", ", levels));
    }

    private Runnable work(Row row) {
        TargetRows targets = new TargetRows(new Jmh(brief), new InterleavedTimer(brief), levels, table::add);
        WorldRows worlds = new WorldRows(new Jmh(brief), new InterleavedTimer(brief), levels, table::add);
        OtherRows others = new OtherRows(new Jmh(brief), table::add);
        FrameRows frames = new FrameRows(project.resolve("run-benchmarks"), levels, brief);
        return switch (row) {
            case BAKE -> targets::bake;
            case ATTACH -> worlds::attach;
            case CLONES -> worlds::clones;
            case SERVER -> worlds::server;
            case SOAK -> worlds::soak;
            case CITY -> targets::city;
            case QUERY -> targets::query;
            case DIRECTION -> targets::direction;
            case THREAD -> targets::thread;
            case PARTICLES -> targets::particles;
            case WEATHER -> others::weather;
            case WATER -> others::water;
            case SOIL -> others::soil;
            case SNOW -> others::snow;
            case STORM -> others::storm;
            case BLOCKS -> others::blocks;
            case TERRAIN -> others::terrain;
            case FRAMES -> frames::frames;
            case CHANGES -> frames::changes;
            case GRASS -> frames::grass;
        };
    }
}
