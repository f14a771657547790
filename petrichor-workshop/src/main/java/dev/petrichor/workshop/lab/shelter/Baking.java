package dev.petrichor.workshop.lab.shelter;

import dev.petrichor.jme.SceneTriangles;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.workshop.lab.desk.Desk;
import dev.petrichor.workshop.lab.scene.OpenLevel;
import dev.petrichor.workshop.lab.scene.TerrainWork;
import dev.petrichor.workshop.lab.work.Errands;
import dev.petrichor.workshop.lab.work.Latest;
import dev.petrichor.workshop.stage.camera.Solids;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One level's settings for a bake, and its result. */
final class Baking {
    /** Which triangles: without some parts, and after some edits of the terrain. */
    private record Selection(Set<String> excluded, long revision) {}

    /** The triangles, and the box around them. Each is equal only to itself. */
    static final class Triangles {
        final List<TriangleMesh> meshes;
        final Bounds box;

        private Triangles(List<TriangleMesh> meshes) {
            this.meshes = meshes;
            box = Bounds.around(meshes);
        }
    }

    /** What to bake. */
    record Order(Triangles triangles, float voxelSize, Bounds bounds) {
        /** Counts the triangles of the meshes that reach into the bounds. */
        long count() {
            return triangles.meshes.stream()
                    .filter(mesh -> !mesh.bounds().intersection(bounds).isEmpty())
                    .mapToLong(TriangleMesh::triangleCount)
                    .sum();
        }

        ShelterSettings settings() {
            return ShelterSettings.of(voxelSize).withBounds(bounds);
        }
    }

    record Baked(Order order, ShelterMap map, Solids solids) {}

    final OpenLevel level;
    /** In metres. */
    float voxelSize = ShelterSettings.forUnits(1).voxelSize();

    Bounds bounds = Bounds.EVERYWHERE;

    private final Desk desk;
    private final Set<String> excluded = new HashSet<>();
    private final Latest<Selection, Triangles> triangles;

    private Errands.@Nullable Errand errand;
    private @Nullable Baked baked;

    Baking(Desk desk, OpenLevel level) {
        this.desk = desk;
        this.level = level;
        level.parts.stream().filter(part -> !part.shelters()).forEach(part -> excluded.add(part.name()));
        triangles = new Latest<>(
                desk.errands,
                selection -> new Triangles(
                        desk.scene.ask(() -> SceneTriangles.solid(level.scene)).get()));
    }

    boolean includes(OpenLevel.Part part) {
        return !excluded.contains(part.name());
    }

    /** Takes a part into the bake or out of it. The rain in the view follows. */
    void include(OpenLevel.Part part, boolean included) {
        if (included ? excluded.remove(part.name()) : excluded.add(part.name())) {
            // Left unsaid, the weather goes on deciding for itself about leaves and things that move.
            Boolean said = (included && part.shelters()) ? null : Boolean.valueOf(included);
            desk.scene.change(
                    () -> part.spatials().forEach(spatial -> spatial.setUserData(WeatherState.SHELTERS, said)));
        }
    }

    /** Returns what a bake would now be asked for, or null while the triangles are being gathered. */
    @Nullable
    Order order() {
        TerrainWork terrain = desk.terrain();
        Triangles found =
                triangles.exactly(new Selection(Set.copyOf(excluded), terrain == null ? 0 : terrain.revision()));
        return found == null ? null : new Order(found, voxelSize, bounds);
    }

    void start(Order order, Consumer<Baked> then) {
        List<TerrainNode> terrains = level.terrains.stream()
                .filter(node -> !excluded.contains(node.getName()))
                .toList();
        errand = desk.errands.start(
                "Baking",
                progress -> {
                    ShelterMap map = ShelterMap.bake(order.triangles().meshes, order.settings(), progress);
                    return new Baked(order, map, new Solids(order.triangles().meshes, terrains));
                },
                done -> {
                    baked = done;
                    desk.notices.tell("Baked " + level.name);
                    then.accept(done);
                });
    }

    /** Takes an export for the work that the panel shows and can cancel. An atlas takes far longer than its bake. */
    void follow(Errands.Errand export) {
        errand = export;
    }

    /** Stops the bake or the export under way, if there is one. */
    void cancel() {
        Errands.Errand running = running();
        if (running != null) {
            running.cancel();
            desk.notices.tell(running.label() + " cancelled");
        }
    }

    Errands.@Nullable Errand running() {
        return errand != null && errand.isRunning() ? errand : null;
    }

    @Nullable
    Baked baked() {
        return baked;
    }
}
