package dev.petrichor.benchmarks.frame;

import com.jme3.asset.AssetManager;
import com.jme3.material.MatParam;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.texture.Texture;
import dev.petrichor.benchmarks.gallery.Catalogue;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.LevelFile;
import dev.petrichor.workshop.level.Placement;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.level.model.Purpose;
import dev.petrichor.workshop.samples.Samples;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the frame times of a scene's variants, and their ratios to the first. */
@Command(name = "run-benchmarks frame", mixinStandardHelpOptions = true)
public final class FrameBenchmark implements Runnable {
    private static final String SAMPLE = "sample:";
    private static final String GALLERY = "gallery:";
    private static final int MOST_PASS_FRAMES = 32;
    private static final Logger ENGINE_LOG = Logger.getLogger("com.jme3");

    @Parameters(
            arity = "0..1",
            paramLabel = "LEVEL",
            description = "A file, sample:NAME or gallery:VIEW. Default: sample:village.")
    private String level = "sample:village";

    @Option(names = "--scale", description = "Metres for each of the file's units.")
    private float scale = 1;

    @Option(names = "--view", split = ",", paramLabel = "X,Y,Z,X,Y,Z", description = "The eye, then what it looks at.")
    private float[] view = {};

    @Option(names = "--size", split = "x", paramLabel = "WxH", description = "Default: 1280x720.")
    private int[] size = {1280, 720};

    @Option(names = "--frames", description = "Frames of each variant. Default: 60.")
    private int frames = 60;

    @Option(
            names = "--grass",
            paramLabel = "patches|instances",
            description = "Draw 50,000 blades in the wind, in place of a level in the rain.")
    private GrassFrames.@Nullable Layout grass;

    @Option(
            names = "--changes",
            description = "Look for the worst frame while walking, as rain starts and as wind turns.")
    private boolean changes;

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "ROW",
            description = "The rows to draw beside the stock engine.")
    private Set<String> only = new HashSet<>();

    @Option(
            names = "--passes",
            split = ",",
            paramLabel = "ROW",
            description = "The rows to split into passes, with their draws and uploads. Default: stock,medium.")
    private Set<String> passes = Set.of("stock", "medium");

    @Option(names = "--isotropic", description = "Switch off the anisotropic filter of the level's textures.")
    private boolean isotropic;

    @Option(names = "--pictures", paramLabel = "FOLDER", description = "Save the last frame of each row there.")
    private @Nullable Path pictures;

    /** Runs the benchmark. */
    public static void main(String[] arguments) {
        ENGINE_LOG.setLevel(java.util.logging.Level.SEVERE);
        System.exit(new CommandLine(new FrameBenchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(FrameBenchmark::explain)
                .execute(arguments));
    }

    private static int explain(Exception thrown, CommandLine command, CommandLine.ParseResult parsed) throws Exception {
        if (!(thrown instanceof Failure)) {
            throw thrown;
        }
        command.getErr().println(thrown.getMessage());
        return 1;
    }

    @Override
    public void run() {
        if (size.length != 2 || (view.length != 0 && view.length != 6) || frames < 1) {
            throw new CommandLine.ParameterException(
                    new CommandLine(this), "--size takes two numbers, --view six, and --frames at least 1");
        }
        if (pictures != null) {
            OutputFile.makeFolder(pictures, "--pictures");
        }
        try (FrameTimer frameTimer = new FrameTimer(size[0], size[1])) {
            List<Variant> variants = variants(frameTimer);
            List<FrameTimer.Timing> timings = frameTimer.alternate(variants, frames);
            System.out.printf(
                    Locale.ROOT,
                    "%s at %dx%d on %s, %d frames%n",
                    grass == null ? level : "50,000 blades",
                    size[0],
                    size[1],
                    frameTimer.rendererName(),
                    frames);
            Report.print(variants, timings, changes);
            for (Variant variant : variants) {
                if (pictures != null) {
                    OutputFile.writePng(pictures.resolve(variant.name() + ".png"), frameTimer.look(variant, frames));
                }
                if (passes.contains(variant.name()) && !changes) {
                    Report.print(
                            variant,
                            frameTimer.passes(variant, frames + 1, Math.min((frames + 1) / 2, MOST_PASS_FRAMES)));
                }
            }
            variants.forEach(Variant::close);
        }
    }

    private List<Variant> variants(FrameTimer frameTimer) {
        if (grass != null) {
            return new GrassFrames(frameTimer, grass).variants();
        }
        Predicate<String> wanted = name -> only.isEmpty() || only.contains(name);
        RainFrames rain = new RainFrames(frameTimer, (assets, speed) -> walk(frameTimer, assets, speed), isotropic);
        List<Variant> variants = changes ? rain.changing(wanted) : rain.steady(wanted);
        if (variants.size() <= only.size()) {
            throw new CommandLine.ParameterException(new CommandLine(this), "--only names a row that is not: " + only);
        }
        return variants;
    }

    private Walk walk(FrameTimer frameTimer, AssetManager assets, float speed) {
        if (!level.startsWith(GALLERY)) {
            return Walk.through(load(assets), frameTimer, speed);
        }
        if (FrameBenchmark.class.getResource("/Scenes/LightProbes/quarry_Probe.j3o") == null) {
            throw new Failure(level + " needs jme3-testdata on the class path, which a packed folder leaves out");
        }
        String name = level.substring(GALLERY.length());
        List<Catalogue.Entry> entries = Catalogue.entries(Path.of("")).stream()
                .filter(entry -> entry.file().isEmpty())
                .toList();
        for (Catalogue.Entry entry : entries) {
            if (entry.views().contains(name)) {
                return Walk.through(entry, name, assets, frameTimer);
            }
        }
        throw new Failure("the gallery has no view " + name + "; it has "
                + entries.stream().flatMap(entry -> entry.views().stream()).toList());
    }

    private Level load(AssetManager assets) {
        Level read = level.startsWith(SAMPLE)
                ? Samples.load(level.substring(SAMPLE.length()), assets)
                : new LevelFile(Path.of(level)).read(assets, Purpose.DRAW, warning -> {});
        Level placed = new Placement(scale, false).apply(read);
        if (isotropic) {
            placed.scene().depthFirstTraversal(FrameBenchmark::filterPlainly);
        }
        return view.length == 0
                ? placed
                : new Level(
                        placed.name(),
                        placed.scene(),
                        placed.voxels(),
                        List.of(new Viewpoint(
                                "given",
                                new Vector3f(view[0], view[1], view[2]),
                                new Vector3f(view[3], view[4], view[5]))));
    }

    private static void filterPlainly(Spatial spatial) {
        if (spatial instanceof Geometry geometry) {
            for (MatParam parameter : geometry.getMaterial().getParams()) {
                if (parameter.getValue() instanceof Texture texture) {
                    texture.setAnisotropicFilter(1);
                }
            }
        }
    }
}
