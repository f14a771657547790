package dev.petrichor.workshop.editor.viewport;

import com.jme3.asset.AssetManager;
import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.terrain.geomipmap.TerrainPatch;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.level.terrain.QuadCopy;
import dev.petrichor.workshop.view.camera.ViewpointFinder;
import dev.petrichor.workshop.view.camera.Walker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A level that is open in the window. Make it in the background; from then on only the render thread touches its spatials. */
public final class OpenLevel {
    /** The spatials that share a name, or a terrain. */
    public record Part(String name, List<Spatial> spatials, long triangles, boolean shelters) {}

    public final String name;

    /** The model's file, if it has one. */
    public final @Nullable Path file;

    /** Whether it has one of the engine's terrains, of which a copy can be painted. */
    public final boolean hasQuad;

    public final AssetManager assets;
    public final Node scene;
    /** At least one. */
    public final List<Viewpoint> viewpoints;

    public final List<TerrainNode> terrains;
    public final List<Part> parts;
    /** The height of the ground at the first viewpoint, which stands for the Weather Lab's. */
    final double ground;

    public OpenLevel(Level level, @Nullable Path file, AssetManager assets) {
        this.assets = assets;
        this.file = file;
        name = level.name();
        List<Viewpoint> views =
                level.viewpoints().isEmpty() ? List.of(ViewpointFinder.choose(level, 16 / 9f)) : level.viewpoints();
        // Under another node, a level that would stream in is only a still of itself.
        scene = new Node();
        scene.attachChild(level.scene());
        scene.updateGeometricState();
        terrains = scene.descendantMatches(TerrainNode.class);
        hasQuad = QuadCopy.firstIn(scene).isPresent();
        boolean needsAbove = level.viewpoints().isEmpty() && (hasQuad || !terrains.isEmpty());
        viewpoints = needsAbove ? List.of(above(scene), views.get(0)) : views;
        Viewpoint first = viewpoints.get(0);
        ground = Math.min(first.eye().y - Walker.EYE_HEIGHT, first.target().y);
        Map<String, List<Geometry>> named = new TreeMap<>();
        for (Geometry geometry : scene.descendantMatches(Geometry.class)) {
            named.computeIfAbsent(nameOf(objectOf(geometry)), unknown -> new ArrayList<>())
                    .add(geometry);
        }
        parts = named.entrySet().stream()
                .map(entry -> part(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** Returns a view down on what stands on a terrain, from which to paint around it. */
    private static Viewpoint above(Node scene) {
        BoundingVolume bound = scene.descendantMatches(Geometry.class).stream()
                .filter(geometry -> !(geometry instanceof TerrainPatch)
                        && objectOf(geometry).equals(geometry))
                .map(geometry -> geometry.getWorldBound().clone())
                .reduce(BoundingVolume::merge)
                .orElse(scene.getWorldBound());
        float size =
                bound instanceof BoundingBox box ? box.getExtent(null).length() : ((BoundingSphere) bound).getRadius();
        return new Viewpoint(
                "above",
                new Vector3f(0.5f, 1.4f, 1.2f).multLocal(size + 3).addLocal(bound.getCenter()),
                bound.getCenter().clone());
    }

    private static Part part(String name, List<Geometry> geometries) {
        List<Spatial> objects =
                geometries.stream().map(OpenLevel::objectOf).distinct().toList();
        long triangles = 0;
        for (Spatial object : objects) {
            triangles += object instanceof TerrainNode node
                    ? 2L * (node.terrain().columns() - 1) * (node.terrain().rows() - 1)
                    : object.getTriangleCount();
        }
        return new Part(name, objects, triangles, objects.stream().anyMatch(OpenLevel::shelters));
    }

    private static boolean shelters(Spatial spatial) {
        for (Spatial at = spatial; at != null; at = at.getParent()) {
            Object said = at.getUserData(WeatherState.SHELTERS);
            if (said != null) {
                return !said.toString().matches("(?i)false|0(\\.0*)?");
            }
        }
        return true;
    }

    /** Returns what a designer takes a geometry for: the terrain, if it is a chunk of one, and otherwise itself. */
    static Spatial objectOf(Geometry geometry) {
        for (Spatial at = geometry; at != null; at = at.getParent()) {
            if (at instanceof TerrainNode node && node.material() == geometry.getMaterial()) {
                return at;
            }
        }
        return geometry;
    }

    static String nameOf(Spatial spatial) {
        return Objects.requireNonNullElse(spatial.getName(), "");
    }

    Level level() {
        return new Level(name, scene, viewpoints);
    }
}
