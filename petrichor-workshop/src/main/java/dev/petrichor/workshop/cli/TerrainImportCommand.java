package dev.petrichor.workshop.cli;

import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.TerrainFile;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.terrain.internal.Heightmap;
import dev.petrichor.terrain.internal.WeightMap;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import dev.petrichor.workshop.level.terrain.TerrainAssets;
import dev.petrichor.workshop.level.terrain.TerrainPictures;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes a terrain from pictures. */
@Command(name = "import", description = "Make a terrain from a heightmap and, if you have one, a weight map.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TerrainImportCommand extends Subcommand {
    private static final Pattern LAYER = Pattern.compile("(.*?)(?:,([-+.0-9]+))?(?:,([-+.0-9]+))?", Pattern.DOTALL);
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,8})[xX\u00d7]([1-9]\\d{0,8})");

    @Parameters(paramLabel = "HEIGHTMAP", description = "An 8-bit or 16-bit PNG, or raw 16-bit heights (.r16, .raw).")
    private Path heightmap;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.terrain",
            required = true,
            description = "The file to write.")
    private Path output;

    @Option(
            names = "--weights",
            paramLabel = "MAP.png",
            description = "A picture of any size whose red, green, blue and alpha are the layers' weights.")
    private @Nullable Path weights;

    @Option(
            names = "--layer",
            paramLabel = "MATERIAL[,REPEAT[,POROSITY]]",
            description = "A .j3m asset path, or builtin:grass, dirt, rock or sand; the metres that its textures cover;"
                    + " and 0 (shines when wet) to 1 (darkens). Up to four. Default: the built-in four.")
    private List<String> named = new ArrayList<>();

    @Option(
            names = "--spacing",
            paramLabel = "M",
            converter = Converters.Positive.class,
            description = "Metres between samples. Default: 1.")
    private float spacing = 1;

    @Option(
            names = "--height",
            paramLabel = "M",
            converter = Converters.Positive.class,
            description = "Metres from black to white. Default: an eighth of the longer side.")
    private @Nullable Float height;

    @Option(names = "--raw-size", paramLabel = "WxH", description = "The size of a raw file that is not square.")
    private @Nullable String rawSize;

    @Option(names = "--big-endian", description = "A raw file has its high bytes first.")
    private boolean bigEndian;

    @Option(names = "--smooth", description = "Smooth away the terraces of an 8-bit heightmap.")
    private boolean smooth;

    @Option(names = "--paint-slopes", description = "Paint layer 1 on banks and layer 2 on cliffs.")
    private boolean paintSlopes;

    private final List<String> warnings = new ArrayList<>();

    @Override
    public void run() {
        checkExtension("--output", output, ".terrain");
        OutputFile.checkWritable(output);
        OutputFile.checkNotReplaced(heightmap, output);
        Terrain terrain;
        try {
            terrain = build();
        } catch (IllegalArgumentException e) {
            throw new Failure(output + ": " + e.getMessage(), e);
        } catch (OutOfMemoryError e) {
            throw Failure.tooLarge(heightmap, e);
        }
        OutputFile.write(output, out -> TerrainFile.write(terrain, out));
        try (ProgressBars progress = progress("Importing")) {
            warnings.forEach(progress::warn);
        }
        out().printf(
                        Locale.ROOT,
                        "%s: %d by %d samples over %.1f by %.1f m, white at %s m, layers %s%n",
                        output,
                        terrain.columns(),
                        terrain.rows(),
                        terrain.width(),
                        terrain.depth(),
                        terrain.heightScale(),
                        terrain.layers().stream().map(TerrainLayer::material).toList());
    }

    private Terrain build() {
        List<TerrainLayer> layers = new ArrayList<>(
                named.isEmpty()
                        ? TerrainLayer.BUILT_IN
                        : named.stream().map(this::layer).toList());
        Heightmap heights = smooth ? readHeights().withoutTerraces() : readHeights();
        WeightMap map = weights == null ? null : TerrainPictures.readWeights(weights);
        int needed = Math.max(map == null ? 1 : map.layersUsed(), paintSlopes ? 3 : 1);
        while (layers.size() < needed) {
            TerrainLayer spare = TerrainLayer.BUILT_IN.get(layers.size());
            warnings.add("layer " + layers.size() + " is painted but has no --layer; using " + spare.material());
            layers.add(spare);
        }
        float white = height == null ? spacing * Math.max(heights.columns(), heights.rows()) / 8 : height;
        Terrain terrain = heights.toTerrain(spacing, white, layers, map);
        if (paintSlopes) {
            TerrainPictures.paintSlopes(terrain);
        }
        return terrain;
    }

    private Heightmap readHeights() {
        if (rawSize == null && !bigEndian) {
            return TerrainPictures.readHeights(heightmap, warnings::add);
        }
        ByteOrder order = bigEndian ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        if (rawSize == null) {
            return TerrainPictures.readRaw(heightmap, 0, 0, order, warnings::add);
        }
        Matcher size = SIZE.matcher(rawSize);
        if (!size.matches()) {
            throw usage("--raw-size must be as in 1025x513, but is " + rawSize);
        }
        return TerrainPictures.readRaw(
                heightmap, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)), order, warnings::add);
    }

    private TerrainLayer layer(String text) {
        Matcher parts = LAYER.matcher(text);
        try {
            TerrainLayer layer = TerrainLayer.of(assetPath(parts.matches() ? parts.group(1) : text));
            layer = parts.group(2) == null ? layer : layer.withRepeat(Float.parseFloat(parts.group(2)));
            return parts.group(3) == null ? layer : layer.withPorosity(Float.parseFloat(parts.group(3)));
        } catch (IllegalArgumentException e) {
            throw usage("--layer " + text + ": " + e.getMessage());
        }
    }

    /** Keeps a path that leads to a file from the terrain's folder or one above. Any other file is named from there. */
    private String assetPath(String given) {
        String path = given.replace('\\', '/');
        if (path.isBlank() || TerrainLayer.BUILT_IN.contains(TerrainLayer.of(path))) {
            return path;
        }
        if (path.startsWith("builtin:")) {
            throw new IllegalArgumentException("the built-in materials are "
                    + TerrainLayer.BUILT_IN.stream().map(TerrainLayer::material).toList());
        }
        ReferencedFiles references = new ReferencedFiles(output);
        Path file = Path.of(path).toAbsolutePath().normalize();
        boolean assetLike = !Path.of(path).isAbsolute() && !path.startsWith(".");
        if (assetLike && references.findAsset(path).isPresent()) {
            return path;
        }
        if (!Files.isRegularFile(file)) {
            warnings.add("--layer " + path + ": there is no such file in the terrain's folder or above it;"
                    + " it will be drawn as a magenta chequer until there is");
            return path;
        }
        return TerrainAssets.pathOf(file, references);
    }
}
