package dev.petrichor.workshop.level;

import com.jme3.asset.AssetManager;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.terrain.geomipmap.TerrainPatch;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.terrain.Terrain;
import dev.petrichor.terrain.internal.Heightmap;
import java.util.List;

/** Makes a level of a terrain, with views of it that are found from its heights alone. */
public final class TerrainLevel {
    private static final float EYE_HEIGHT = 1.7f;
    private static final int PLACES_ACROSS = 12;
    private static final int HEADINGS = 12;

    private TerrainLevel() {}

    /** Returns a level whose viewpoints are {@code above} and {@code ground}. */
    public static Level of(String name, Terrain terrain, AssetManager assets) {
        return of(name, terrain, assets, List.of(above(terrain), onTheGround(terrain)));
    }

    public static Level of(String name, Terrain terrain, AssetManager assets, List<Viewpoint> viewpoints) {
        Node scene = new Node(name);
        scene.attachChild(new TerrainNode(assets, terrain));
        scene.updateGeometricState();
        return new Level(name, scene, viewpoints);
    }

    /** Returns a level with a terrain in it, as {@link TerrainNode#placeIn} puts it in a game. It takes over the level's scene. */
    public static Level joined(Level model, Terrain terrain, AssetManager assets) {
        Node scene = new Node(model.name());
        scene.attachChild(model.scene());
        new TerrainNode(assets, terrain).placeIn(scene);
        // What a game only hides must be neither counted nor baked.
        for (TerrainPatch patch : scene.descendantMatches(TerrainPatch.class)) {
            if (patch.getCullHint() == Spatial.CullHint.Always) {
                patch.removeFromParent();
            }
        }
        for (TerrainNode old : scene.descendantMatches(TerrainNode.class)) {
            if (old.getChild(0).getCullHint() == Spatial.CullHint.Always) {
                Node rest = new Node(old.getName());
                rest.setLocalTransform(old.getLocalTransform());
                List.copyOf(old.getChildren().subList(1, old.getQuantity())).forEach(rest::attachChild);
                old.getLocalLightList().forEach(rest::addLight);
                old.getParent().attachChild(rest);
                old.removeFromParent();
            }
        }
        scene.updateGeometricState();
        return new Level(model.name(), scene, model.voxels(), model.viewpoints());
    }

    /** Returns a view of most of a terrain, from over one corner. */
    public static Viewpoint above(Terrain terrain) {
        float size = Math.max(terrain.width(), terrain.depth());
        Vector3f middle = standing(terrain, terrain.width() / 2, terrain.depth() / 2, 0);
        Vector3f eye = middle.add(0.42f * size, 0.3f * size, 0.6f * size);
        float lowest = Heightmap.blackOf(terrain);
        eye.y = Math.max(eye.y, lowest + 1.3f * (Heightmap.whiteOf(terrain) - lowest));
        return new Viewpoint("above", eye, middle.add(0.04f * size, 0, 0.06f * size));
    }

    /** Stands on gentle ground, and faces where rays just under the horizon travel farthest and still land. */
    private static Viewpoint onTheGround(Terrain terrain) {
        Vector3f middle = standing(terrain, terrain.width() / 2, terrain.depth() / 2, EYE_HEIGHT);
        Viewpoint best = new Viewpoint("ground", middle, middle.add(0, -2, -10));
        double bestScore = 0;
        for (int place = 0; place < PLACES_ACROSS * PLACES_ACROSS; place++) {
            int row = place / PLACES_ACROSS;
            float x = terrain.width() * (place % PLACES_ACROSS + 1) / (PLACES_ACROSS + 1);
            float z = terrain.depth() * (row + 1) / (PLACES_ACROSS + 1);
            Vector3f eye = standing(terrain, x, z, EYE_HEIGHT);
            for (int heading = 0; heading < HEADINGS; heading++) {
                double angle = 2 * Math.PI * heading / HEADINGS;
                double score = outlook(terrain, eye, angle) / (8 + terrain.slopeAt(x, z));
                if (score > bestScore) {
                    bestScore = score;
                    Vector3f ahead = new Vector3f((float) Math.cos(angle), -0.08f, (float) Math.sin(angle));
                    best = new Viewpoint("ground", eye, ahead.multLocal(10).addLocal(eye));
                }
            }
        }
        return best;
    }

    private static double outlook(Terrain terrain, Vector3f eye, double heading) {
        double sum = 0;
        for (int ray = -3; ray <= 3; ray++) {
            double angle = heading + 0.2 * ray;
            double distance = terrain.raycast(eye.x, eye.y, eye.z, Math.cos(angle), -0.01, Math.sin(angle));
            sum += Double.isFinite(distance) ? Math.sqrt(distance) : 0;
        }
        return sum;
    }

    /** Returns the point at a height over the ground. */
    public static Vector3f standing(Terrain terrain, float x, float z, float height) {
        return new Vector3f(x, (float) terrain.heightAt(x, z) + height, z);
    }
}
