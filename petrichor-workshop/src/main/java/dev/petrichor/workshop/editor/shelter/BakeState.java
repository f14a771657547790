package dev.petrichor.workshop.editor.shelter;

import dev.petrichor.jme.SceneTriangles;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.mesh.Bounds;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.shelter.ShelterSettings;
import dev.petrichor.workshop.editor.model.BackgroundTasks;
import dev.petrichor.workshop.editor.model.BackgroundValue;
import dev.petrichor.workshop.editor.session.Session;
import dev.petrichor.workshop.editor.viewport.OpenLevel;
import dev.petrichor.workshop.editor.viewport.TerrainDocument;
import dev.petrichor.workshop.view.camera.LevelRaycaster;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One level's settings for a bake, and its result. */
final class BakeState {
    /** Which triangles: without some parts, and after some edits of the terrain. */
    private record Selection(Set<String> excluded, long revision) {}

    /** The triangles, and the box around them. Each is equal only to itself. */
    static final class Triangles {
        final List<TriangleMesh> meshes;
        final Bounds box;

        private Triangles(List<TriangleMesh> meshes) {
            this.meshes = meshes;
            box = TriangleMesh.boundsOf(meshes);
        }
    }

    /** What to bake. */
    record Request(Triangles triangles, float voxelSize, Bounds bounds) {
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

    record Baked(Request request, ShelterMap map, LevelRaycaster solids) {}

    final OpenLevel level;
    /** In metres. */
    float voxelSize = ShelterSettings.forUnits(1).voxelSize();

    Bounds bounds = Bounds.EVERYWHERE;

    private final Session session;
    private final Set<String> excluded = new HashSet<>();
    private final BackgroundValue<Selection, Triangles> triangles;

    private BackgroundTasks.@Nullable Task task;
    private @Nullable Baked baked;

    BakeState(Session session, OpenLevel level) {
        this.session = session;
        this.level = level;
        level.parts.stream().filter(part -> !part.shelters()).forEach(part -> excluded.add(part.name()));
        triangles = new BackgroundValue<>(
                session.tasks,
                selection -> new Triangles(session.scene
                        .ask(() -> SceneTriangles.solid(level.scene))
                        .get()));
    }

    boolean includes(OpenLevel.Part part) {
        return !excluded.contains(part.name());
    }

    /** Takes a part into the bake or out of it. The rain in the view follows. */
    void include(OpenLevel.Part part, boolean included) {
        if (included ? excluded.remove(part.name()) : excluded.add(part.name())) {
            // Left unsaid, the weather goes on deciding for itself about leaves and things that move.
            Boolean said = (included && part.shelters()) ? null : Boolean.valueOf(included);
            session.scene.change(
                    () -> part.spatials().forEach(spatial -> spatial.setUserData(WeatherState.SHELTERS, said)));
        }
    }

    /** Returns what a bake would now be asked for, or null while the triangles are being gathered. */
    @Nullable
    Request request() {
        TerrainDocument terrain = session.terrain();
        Triangles found =
                triangles.exactly(new Selection(Set.copyOf(excluded), terrain == null ? 0 : terrain.revision()));
        return found == null ? null : new Request(found, voxelSize, bounds);
    }

    void start(Request request, Consumer<Baked> then) {
        List<TerrainNode> terrains = level.terrains.stream()
                .filter(node -> !excluded.contains(node.getName()))
                .toList();
        task = session.tasks.start(
                "Baking",
                progress -> {
                    ShelterMap map = ShelterMap.bake(request.triangles().meshes, request.settings(), progress);
                    return new Baked(request, map, new LevelRaycaster(request.triangles().meshes, terrains));
                },
                done -> {
                    baked = done;
                    session.notices.tell("Baked " + level.name);
                    then.accept(done);
                });
    }

    /** Takes an export for the work that the panel shows and can cancel. An atlas takes far longer than its bake. */
    void follow(BackgroundTasks.Task export) {
        task = export;
    }

    /** Stops the bake or the export under way, if there is one. */
    void cancel() {
        BackgroundTasks.Task running = running();
        if (running != null) {
            running.cancel();
            session.notices.tell(running.label() + " cancelled");
        }
    }

    BackgroundTasks.@Nullable Task running() {
        return task != null && task.isRunning() ? task : null;
    }

    @Nullable
    Baked baked() {
        return baked;
    }
}
