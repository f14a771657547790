package dev.petrichor.workshop.cli;

import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.internal.Heightmap;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.InputFile;
import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.workshop.level.terrain.TerrainAssets;
import dev.petrichor.workshop.level.terrain.TerrainPictures;
import dev.petrichor.workshop.samples.hills.Hills;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a terrain as pictures. */
@Command(name = "export", description = "Write a terrain's weights as RGBA8 and its heights as 16-bit grey.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TerrainExportCommand extends Subcommand {

    @Parameters(paramLabel = "FILE.terrain", description = "The terrain, or sample:hills.")
    private String name;

    @Option(names = "--weights", paramLabel = "OUT.png", description = "Where to write the weights.")
    private @Nullable Path weights;

    @Option(names = "--heights", paramLabel = "OUT.png", description = "Where to write the heights.")
    private @Nullable Path heights;

    @Override
    public void run() {
        if (weights == null && heights == null) {
            throw usage("give --weights OUT.png, --heights OUT.png or both");
        }
        check("--weights", weights);
        check("--heights", heights);
        if (weights != null && heights != null) {
            OutputFile.checkNotReplaced(weights, heights);
        }
        try {
            write(name.equals("sample:hills") ? Hills.terrain() : read(Path.of(name)));
        } catch (OutOfMemoryError e) {
            throw Failure.tooLarge(name, e);
        }
    }

    private void check(String option, @Nullable Path output) {
        if (output != null) {
            checkExtension(option, output, ".png");
            OutputFile.checkWritable(output);
        }
    }

    private Terrain read(Path file) {
        InputFile.checkReadable(file);
        Stream.of(weights, heights).filter(Objects::nonNull).forEach(out -> OutputFile.checkNotReplaced(file, out));
        try {
            return TerrainAssets.read(file);
        } catch (Failure e) {
            throw new Failure(file + ": " + e.getMessage(), e);
        }
    }

    private void write(Terrain terrain) {
        String size = ": " + terrain.columns() + " by " + terrain.rows();
        if (weights != null) {
            TerrainPictures.writeWeights(terrain, weights);
            out().println(weights + size + " weights");
        }
        if (heights != null) {
            TerrainPictures.writeHeights(Heightmap.of(terrain), heights);
            out().println(heights + size + " heights, " + terrain.spacing() + " m apart; black is "
                    + Heightmap.blackOf(terrain) + " m and white " + Heightmap.whiteOf(terrain) + " m");
        }
    }
}
