package dev.petrichor.workshop.cli;

import com.jme3.scene.Geometry;
import dev.petrichor.jme.SceneTriangles;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterFile;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.workshop.io.AtlasFiles;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.io.OutputFile;
import dev.petrichor.workshop.io.ShelterSlices;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Turns a level into a shelter map ahead of time. */
@Command(name = "bake", description = "Write a level's shelter map, for a game, a server or query to load.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class BakeCommand extends Subcommand {
    private static final String THRESHOLD = "AlphaDiscardThreshold";

    @Mixin
    private LevelOptions level;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.shelter",
            required = true,
            description = "The file to write.")
    private Path output;

    @Option(
            names = "--atlas",
            paramLabel = "OUT.png",
            description = "Also draw the map's slices, for --rain-direction, with their layout in OUT.json.")
    private @Nullable Path atlas;

    @Option(
            names = "--solid-cutouts",
            description = "Let alpha cutouts shelter all over, and not only where they are opaque.")
    private boolean solidCutouts;

    @Mixin
    private RainOption rain;

    @Override
    public void run() {
        List<Path> outputs = checkedOutputs();
        List<TriangleMesh> meshes;
        try (ProgressBars progress = progress("Loading")) {
            meshes = sheltering(level.measure(progress::warn));
        }
        outputs.forEach(level::checkNotReplacedBy);

        ShelterMap map = bake(meshes);
        // The atlas can still be refused, and then no file should have changed.
        ShelterSlices slices = atlas == null ? null : slice(map);
        try (ProgressBars progress = progress("Writing")) {
            OutputFile.write(output, out -> ShelterFile.write(map, out));
            if (atlas != null && slices != null) {
                progress.show(0.5);
                AtlasFiles.write(slices, rain.direction(), atlas);
            }
        }

        long triangles = meshes.stream().mapToLong(TriangleMesh::triangleCount).sum();
        out().println(output + ": " + triangles + " triangles, with voxels of "
                + map.settings().voxelSize() + " m for cover");
        if (slices != null) {
            out().println(atlas + ": " + slices.layout().cellsY() + " slices, laid out in " + outputs.get(2));
        }
    }

    private List<Path> checkedOutputs() {
        List<Path> outputs = new ArrayList<>(List.of(output));
        if (atlas != null) {
            checkExtension("--atlas", atlas, ".png");
            outputs.addAll(List.of(atlas, AtlasFiles.layoutBeside(atlas)));
            OutputFile.checkNotReplaced(output, outputs.get(1));
            OutputFile.checkNotReplaced(output, outputs.get(2));
        }
        outputs.forEach(OutputFile::checkWritable);
        return outputs;
    }

    /** Takes what would shelter in a game. */
    private List<TriangleMesh> sheltering(LevelOptions.Measured measured) {
        if (solidCutouts) {
            measured.level().scene().depthFirstTraversal(spatial -> {
                if (spatial instanceof Geometry geometry
                        && geometry.getMaterial() != null
                        && geometry.getMaterial().getParam(THRESHOLD) != null) {
                    geometry.getMaterial().clearParam(THRESHOLD);
                }
            });
        }
        List<TriangleMesh> meshes = SceneTriangles.solid(measured.level().scene());
        if (meshes.isEmpty()) {
            throw new Failure(measured.level().name() + ": all of it is skinned or has " + WeatherState.SHELTERS
                    + " set to false; set that to true on what should keep rain off");
        }
        return meshes;
    }

    private ShelterMap bake(List<TriangleMesh> meshes) {
        ShelterMap map;
        try (ProgressBars progress = progress("Baking")) {
            ShelterSettings settings =
                    level.voxelSize().map(ShelterSettings::of).orElse(ShelterSettings.forUnits(1));
            map = ShelterMap.bake(meshes, settings.withBounds(level.bounds()), progress::show);
        } catch (IllegalArgumentException e) {
            throw new Failure(level.name() + ": " + e.getMessage(), e);
        }
        if (map.bounds().isEmpty()) {
            throw new Failure(level.name() + ": nothing solid lies within the bounds; widen --bounds");
        }
        return map;
    }

    private ShelterSlices slice(ShelterMap map) {
        try (ProgressBars progress = progress("Slicing")) {
            return ShelterSlices.paint(map.shadow(rain.direction()), progress::show);
        } catch (IllegalArgumentException e) {
            throw new Failure(atlas + ": " + e.getMessage(), e);
        }
    }
}
