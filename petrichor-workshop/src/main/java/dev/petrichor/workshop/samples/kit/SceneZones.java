package dev.petrichor.workshop.samples.kit;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Transform;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Where a scene is built. It has zones, each with one mesh for each surface and lamps that light that zone alone:
 * lamps cast no shadows, so this is what keeps a room's light from shining through its walls.
 */
public final class SceneZones {
    /** The name of the lights that a game would switch off by day. */
    public static final String STREET_LAMP = "street lamp";

    private final List<Zone> zones = new ArrayList<>();

    /** Starts a zone, and returns a builder at the world's origin. */
    public ShapeBuilder zone(String name) {
        Zone zone = new Zone(new Node(name), new EnumMap<>(Surface.class));
        zones.add(zone);
        return new ShapeBuilder(zone, new Transform(), Surface.PLAIN, ColorRGBA.White);
    }

    /** Paints the textures and returns the scene. Call it once. */
    public Node finish(String name, AssetManager assets) {
        Node scene = new Node(name);
        Map<Surface, Material> materials = new EnumMap<>(Surface.class);
        for (Zone zone : zones) {
            zone.batches().forEach((surface, batch) -> {
                Geometry geometry = new Geometry(surface.name().toLowerCase(Locale.ROOT), batch.toMesh());
                geometry.setMaterial(materials.computeIfAbsent(surface, unpainted -> unpainted.material(assets)));
                if (surface == Surface.GLASS) {
                    geometry.setQueueBucket(RenderQueue.Bucket.Transparent);
                }
                zone.node().attachChild(geometry);
            });
            scene.attachChild(zone.node());
        }
        scene.updateGeometricState();
        return scene;
    }

    record Zone(Node node, Map<Surface, MeshBatch> batches) {
        MeshBatch batch(Surface surface) {
            return batches.computeIfAbsent(surface, unused -> new MeshBatch());
        }
    }
}
