package dev.petrichor.examples.manual;

import com.jme3.asset.AssetManager;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import dev.petrichor.jme.terrain.TerrainLoader;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.terrain.Brush;
import dev.petrichor.terrain.TerrainEditor;
import dev.petrichor.terrain.TerrainFile;
import dev.petrichor.terrain.Tool;
import java.io.IOException;
import java.nio.file.Path;

/** Loading and painting a terrain. */
final class TerrainSnippets {
    private TerrainSnippets() {}

    static float load(AssetManager assetManager, Node rootNode, float x, float z) {
        // snippet: terrain
        TerrainLoader.register(assetManager);
        TerrainNode isle = (TerrainNode) assetManager.loadModel("Levels/isle.terrain");
        rootNode.attachChild(isle);
        float y = isle.worldHeightAt(x, z);
        // end snippet
        return y;
    }

    static void paint(TerrainNode node, Ray ray, Vector3f at, double seconds, Path path) throws IOException {
        // snippet: painting
        TerrainEditor editor = new TerrainEditor(node.terrain());
        Brush brush = new Brush(4, 0.5f, 0.3f); // radius, falloff, strength

        if (node.pick(ray, at)) {
            editor.beginStroke(Tool.paint(1), brush, at.x, at.z); // button down
        }
        editor.moveTo(at.x, at.z); // pointer moved, after another pick
        editor.hold(seconds); // pointer at rest
        editor.endStroke(); // button up, or cancelStroke()

        TerrainFile.write(editor.terrain(), path);
        editor.markSaved();
        // end snippet
    }
}
