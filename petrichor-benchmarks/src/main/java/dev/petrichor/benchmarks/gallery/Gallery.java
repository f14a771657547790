package dev.petrichor.benchmarks.gallery;

import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.workshop.manual.ContactSheet;
import dev.petrichor.workshop.view.EngineLog;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Draws the catalogue's scenes in each weather, by day and by night, as single pictures and as contact sheets. */
@Command(
        name = "scripts/gallery",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        description = "Draws scenes of several kinds of game in each weather, and prints the path of the sheet.")
public final class Gallery implements Runnable {
    /** The sheet and its pictures are held in memory, at four bytes a pixel each. */
    private static final int MOST_MEGAPIXELS = 120;

    enum Weather {
        DRY(Preset.CLEAR),
        DRIZZLE(Preset.DRIZZLE),
        DOWNPOUR(Preset.DOWNPOUR),
        STORM(Preset.STORM),
        SNOW(Preset.SNOW),
        /** Deep snow under a sky that has just cleared. */
        WINTER(Preset.BLIZZARD),
        FOG(Preset.FOG);

        @SuppressWarnings("ImmutableEnumChecker") // A preset is immutable, but is not annotated so.
        final Preset preset;

        Weather(Preset preset) {
            this.preset = preset;
        }
    }

    enum Time {
        DAY(14),
        NIGHT(1);

        final double hour;

        Time(double hour) {
            this.hour = hour;
        }
    }

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "NAME",
            description = "Scenes (sponza, valley, car, town, zdm2, tokyo), or single views such as car-fast.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--weather",
            split = ",",
            paramLabel = "NAME",
            description = "dry, drizzle, downpour, storm, snow, winter, fog.")
    private List<Weather> weathers = List.of(Weather.values());

    @Option(names = "--time", split = ",", paramLabel = "day|night", description = "Default: both.")
    private List<Time> times = List.of(Time.values());

    @Option(names = "--size", split = "x", paramLabel = "WxH", description = "Of each picture. Default: 640x360.")
    private int[] size = {640, 360};

    @Option(names = "--frames", paramLabel = "N", description = "Draw a strip of N frames, 1/60 s apart. Default: 1.")
    private int frames = 1;

    @Option(names = "--warm-up", paramLabel = "N", description = "Frames between a cut and its picture. Default: 2.")
    private int warmUp = 2;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "Default: petrichor-gallery.")
    private Path folder = Path.of("petrichor-gallery");

    @Option(
            names = "--levels",
            paramLabel = "FOLDER",
            description = "Holds zdm2.glb and littlest-tokyo.glb. Default: where the benchmarks look.")
    private Path levels = Path.of(System.getProperty("petrichor.project", "."), "../shared/corpus/levels");

    private final CommandLine command = new CommandLine(this).setCaseInsensitiveEnumValuesAllowed(true);

    /** Draws the gallery. */
    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new Gallery().command.setExecutionExceptionHandler((thrown, failed, parsed) -> {
            if (!(thrown instanceof Failure)) {
                throw thrown;
            }
            failed.getErr().println("petrichor: " + thrown.getMessage());
            return 1;
        });
    }

    @Override
    public void run() {
        List<Catalogue.Entry> entries = Catalogue.entries(levels.normalize());
        checkOptions(entries);
        OutputFile.makeFolder(folder, "-o");
        ContactSheet sheet = newSheet();
        boolean drawn = false;
        try (EngineLog unused = new EngineLog(command.getErr()::println)) {
            for (Catalogue.Entry entry : entries) {
                drawn |= draw(entry, sheet);
            }
        }
        if (!drawn) {
            throw new Failure("there is nothing to draw; give --levels the folder that has those levels");
        }
        OutputFile.writePng(folder.resolve("sheet.png"), sheet.draw());
        command.getOut().println(folder.resolve("sheet.png"));
    }

    private void checkOptions(List<Catalogue.Entry> entries) {
        List<String> names = entries.stream()
                .flatMap(entry -> Stream.concat(Stream.of(entry.name()), entry.views().stream()))
                .distinct()
                .toList();
        for (String name : only) {
            require(names.contains(name), "--only is " + name + "; choose from " + String.join(", ", names));
        }
        require(size.length == 2, "--size takes a width and a height, as in 640x360");
        requireWithin("the width of --size", size[0], 16, 4096);
        requireWithin("the height of --size", size[1], 16, 4096);
        requireWithin("--frames", frames, 1, 120);
        requireWithin("--warm-up", warmUp, 0, 600);
        long pictures =
                entries.stream().mapToLong(entry -> viewsOf(entry).size()).sum()
                        * times.size()
                        * weathers.size()
                        * frames;
        long megapixels = pictures * size[0] * size[1] / 1_000_000;
        require(
                megapixels <= MOST_MEGAPIXELS,
                "the sheet would have " + megapixels + " megapixels, but the most is " + MOST_MEGAPIXELS
                        + "; narrow it with --only, --weather, --time, --frames or --size");
    }

    private List<String> viewsOf(Catalogue.Entry entry) {
        return entry.views().stream()
                .filter(view -> only.isEmpty() || only.contains(entry.name()) || only.contains(view))
                .toList();
    }

    private void requireWithin(String option, int value, int least, int most) {
        require(
                value >= least && value <= most,
                option + " is " + value + "; it must be from " + least + " to " + most);
    }

    private void require(boolean holds, String complaint) {
        if (!holds) {
            throw new CommandLine.ParameterException(command, complaint);
        }
    }

    /** A row is one strip, or else one view at one time in each weather. */
    private ContactSheet newSheet() {
        return new ContactSheet(frames > 1 ? frames : weathers.size());
    }

    /** Draws the wanted views of a scene, with a sheet of their own, and returns whether there were any. */
    private boolean draw(Catalogue.Entry entry, ContactSheet whole) {
        List<String> views = viewsOf(entry);
        if (views.isEmpty()) {
            return false;
        }
        Optional<Path> missing = entry.file().filter(file -> !Files.isRegularFile(file));
        if (missing.isPresent()) {
            command.getErr().println("skipping " + entry.name() + ": there is no " + missing.get());
            return false;
        }
        ContactSheet own = newSheet();
        try (Game game = new Game(entry, size[0], size[1])) {
            for (String view : views) {
                command.getErr().println("drawing " + view);
                for (Time time : times) {
                    for (Weather weather : weathers) {
                        String name = (view + "-" + weather + "-" + time).toLowerCase(Locale.ROOT);
                        keep(name, game.shoot(view, weather, time, warmUp, frames), List.of(own, whole));
                    }
                }
            }
        }
        OutputFile.writePng(folder.resolve("sheet-" + entry.name() + ".png"), own.draw());
        return true;
    }

    private void keep(String name, List<BufferedImage> strip, List<ContactSheet> sheets) {
        OutputFile.writePng(folder.resolve(name + ".png"), strip.get(0));
        for (int frame = 0; frame < frames; frame++) {
            String label = frames == 1 ? name : String.format(Locale.ROOT, "%s-%03d", name, frame + 1);
            if (frames > 1) {
                OutputFile.writePng(folder.resolve(label + ".png"), strip.get(frame));
            }
            for (ContactSheet sheet : sheets) {
                sheet.add(label, strip.get(frame));
            }
        }
    }
}
