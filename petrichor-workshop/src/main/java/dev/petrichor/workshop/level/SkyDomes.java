package dev.petrichor.workshop.level;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.WeatherState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Removes a sky that was exported with a level, and would keep all of it dry. By its shape alone a sky is a hall, and by its
 * name alone it may be a bridge, so it takes both.
 */
public final class SkyDomes {
    // The last word, as in "SM_SkySphere" and "NightSky.001", but not "sky_island" or "whisky".
    private static final Pattern SKY =
            Pattern.compile("((?<![A-Za-z])(?i:sky)|(?<=[a-z])Sky)(?i:[ _-]?(box|dome|sphere))?"
                    + "(?i:[ _-]?(mat|material|mesh))?[^A-Za-z]*$");

    private SkyDomes() {}

    /** Takes a scene with Y up, and tells the warnings what it removed. */
    public static void remove(Node scene, Consumer<String> warnings) {
        List<Geometry> named = new ArrayList<>();
        List<Geometry> rest = new ArrayList<>();
        scene.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry) {
                (isCalledSky(geometry, scene) ? named : rest).add(geometry);
            }
        });
        if (named.isEmpty() || rest.isEmpty()) {
            return;
        }
        scene.updateGeometricState();
        // The faces of a sky box may be meshes of their own.
        BoundingBox sky = boxOf(named.get(0));
        named.forEach(geometry -> sky.mergeLocal(boxOf(geometry)));
        if (!rest.stream().allMatch(geometry -> isOver(sky, boxOf(geometry)))) {
            return;
        }
        for (Geometry geometry : named) {
            if (width(boxOf(geometry)) > width(sky) / 2) {
                warnings.accept("\"" + geometry.getName()
                        + "\" is a sky around the level; leaving it out. If it is a roof, rename it");
                geometry.removeFromParent();
            }
        }
    }

    private static boolean isCalledSky(Geometry geometry, Node scene) {
        boolean called =
                geometry.getMaterial() != null && isSky(geometry.getMaterial().getName());
        for (Spatial at = geometry; at != null && !at.equals(scene); at = at.getParent()) {
            if (at.getUserData(WeatherState.SHELTERS) != null) {
                return false;
            }
            called |= isSky(at.getName());
        }
        return called;
    }

    private static boolean isSky(@Nullable String name) {
        return name != null && SKY.matcher(name).find();
    }

    /** Ground often reaches past the sky's rim, so only its middle must be under it. */
    private static boolean isOver(BoundingBox sky, BoundingBox other) {
        Vector3f apart = other.getCenter().subtract(sky.getCenter());
        return Math.abs(apart.x) < sky.getXExtent()
                && Math.abs(apart.z) < sky.getZExtent()
                && apart.y + other.getYExtent() < sky.getYExtent();
    }

    private static float width(BoundingBox box) {
        return Math.max(box.getXExtent(), box.getZExtent());
    }

    private static BoundingBox boxOf(Geometry geometry) {
        BoundingVolume bound = geometry.getWorldBound();
        return (BoundingBox) new BoundingBox(bound.getCenter(), 0, 0, 0).mergeLocal(bound);
    }
}
