package dev.petrichor.workshop.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.jme3.scene.Geometry;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.workshop.cli.LevelOptions.Measured;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Says what a level holds, as it would be drawn and baked. */
@Command(name = "inspect", description = "Print a level's triangle count, extent and materials.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class InspectCommand extends Subcommand {
    private static final int MATERIALS_SHOWN = 12;

    @Mixin
    private LevelOptions options;

    @Option(names = "--json", description = "Print one JSON object, for scripts.")
    private boolean json;

    /** A placed mesh knows only the box around its source's box, which is too large once it is turned. */
    private static Bounds exactBounds(TriangleMesh mesh) {
        double[] m = mesh.transform();
        boolean turned = IntStream.of(1, 2, 4, 6, 8, 9).anyMatch(i -> m[i] != 0);
        return turned ? new TriangleMesh(mesh.positions(), mesh.indices()).bounds() : mesh.bounds();
    }

    @Override
    public void run() {
        Measured measured;
        try (ProgressBars progress = progress("Loading")) {
            measured = options.measure(progress::warn);
        }
        long triangles = measured.meshes().stream()
                .mapToLong(TriangleMesh::triangleCount)
                .sum();
        Bounds box = measured.meshes().stream().map(InspectCommand::exactBounds).reduce(Bounds.EMPTY, Bounds::union);
        SortedSet<String> materials = new TreeSet<>();
        measured.level().scene().depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry
                    && geometry.getMaterial() != null
                    && geometry.getMaterial().getName() != null) {
                materials.add(geometry.getMaterial().getName());
            }
        });
        materials.remove("");
        if (json) {
            ObjectNode report = JsonNodeFactory.instance.objectNode().put("triangles", triangles);
            report.putArray("min").add(box.minX()).add(box.minY()).add(box.minZ());
            report.putArray("max").add(box.maxX()).add(box.maxY()).add(box.maxZ());
            measured.level().voxels().ifPresent(voxels -> report.put("voxels", voxels));
            report.put("meshes", measured.meshes().size());
            materials.forEach(report.putArray("materials")::add);
            out().println(report);
        } else {
            out().println("triangles  " + triangles);
            measured.level().voxels().ifPresent(voxels -> out().println("voxels     " + voxels));
            out().println("meshes     " + measured.meshes().size());
            out().println("min        " + triple(box.minX(), box.minY(), box.minZ()));
            out().println("max        " + triple(box.maxX(), box.maxY(), box.maxZ()));
            out().println("size       "
                    + triple(box.maxX() - box.minX(), box.maxY() - box.minY(), box.maxZ() - box.minZ()) + " m");
            out().println("materials  " + abridged(materials));
        }
    }

    private static String triple(float x, float y, float z) {
        return String.format(Locale.ROOT, "%.3f, %.3f, %.3f", x, y, z);
    }

    private static String abridged(SortedSet<String> names) {
        String shown = names.stream().limit(MATERIALS_SHOWN).collect(Collectors.joining(", "));
        int rest = names.size() - MATERIALS_SHOWN;
        return names.isEmpty()
                ? "none named"
                : shown.replaceAll("\\p{Cc}+", " ") + (rest > 0 ? " and " + rest + " more (see --json)" : "");
    }
}
