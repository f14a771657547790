package dev.petrichor.workshop.editor.viewport;

import com.jme3.asset.AssetManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.workshop.level.Level;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.view.camera.ViewpointFinder;
import dev.petrichor.workshop.view.camera.Walker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A level that is open in the window. Make it in the background; from then on only the render thread touches its spatials. */
public final class OpenLevel {
    /** The spatials that share a name, or a terrain. */
    public record Part(String name, List<Spatial> spatials, long triangles, boolean shelters) {}

    public final String name;
    public final AssetManager assets;
    public final Node scene;
    /** At least one. */
    public final List<Viewpoint> viewpoints;

    public final List<TerrainNode> terrains;
    public final List<Part> parts;
    /** The height of the ground at the first viewpoint, which stands for the Weather Lab's. */
    final double ground;

    public OpenLevel(Level level, AssetManager assets) {
        this.assets = assets;
        name = level.name();
        viewpoints =
                level.viewpoints().isEmpty() ? List.of(ViewpointFinder.choose(level, 16 / 9f)) : level.viewpoints();
        // Under another node, a level that would stream in is only a still of itself.
        scene = new Node();
        scene.attachChild(level.scene());
        scene.updateGeometricState();
        terrains = scene.descendantMatches(TerrainNode.class);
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
