package dev.petrichor.benchmarks.engine;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import dev.petrichor.jme.Plant;
import dev.petrichor.jme.SkyStyle;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;
import java.util.Random;

/**
 * A camera that walks to and fro under some roofs. Ten geometries are in view, and the rest stand behind it, so that
 * the draws are the same however many there are. Every fifth geometry is a plant.
 */
final class StormWalk implements AutoCloseable {
    private static final int IN_VIEW = 10;
    private static final float METRES_PER_SECOND = 1.4f;
    private static final float PATH_METRES = 30;

    final StubGame game = new StubGame();

    private final Mesh roof = new Box(1.5f, 0.1f, 1.5f);
    private final Mesh stalk = new Box(new Vector3f(-0.05f, 0, -0.05f), new Vector3f(0.05f, 1, 0.05f));
    private final Material material = new Material(game.getAssetManager(), "Common/MatDefs/Light/PBRLighting.j3md");
    private final Vector3f eye = new Vector3f();
    private int frames;

    /** Without the storm, this is the engine alone. */
    StormWalk(int geometries, boolean storm) {
        DirectionalLight sun = new DirectionalLight(new Vector3f(-0.4f, -1, -0.5f).normalize());
        game.root.addLight(sun);
        game.root.addLight(new AmbientLight(ColorRGBA.Gray.clone()));
        Geometry ground = new Geometry("ground", new Box(60, 0.1f, 90));
        ground.setMaterial(material);
        game.root.attachChild(ground);
        for (int i = 1; i < IN_VIEW; i++) {
            game.root.attachChild(piece(i, 0, 4 * i + PATH_METRES + 5));
        }
        // One node, which the engine culls in one step and the weather has to look through.
        Node behind = new Node("behind");
        Random random = new Random(1);
        for (int i = IN_VIEW; i < geometries; i++) {
            behind.attachChild(piece(i, random.nextFloat(-55, 55), random.nextFloat(-85, -4)));
        }
        game.root.attachChild(behind);
        game.getCamera().lookAtDirection(Vector3f.UNIT_Z, Vector3f.UNIT_Y);
        if (storm) {
            brew(sun);
        }
    }

    private Geometry piece(int number, float x, float z) {
        boolean plant = number % 5 == 0;
        Geometry piece = new Geometry("piece " + number, plant ? stalk : roof);
        piece.setMaterial(material);
        piece.setLocalTranslation(x, plant ? 0.1f : 3 - z / 40, z);
        if (plant) {
            Plant.tree(0.5f).mark(piece);
        }
        return piece;
    }

    private void brew(DirectionalLight sun) {
        WeatherState weather = new WeatherState(1);
        weather.director().settle(Preset.STORM);
        weather.sky().show(SkyStyle.SMOOTH);
        weather.sky().addLight(sun);
        game.getStateManager().attach(weather);
        frame();
        weather.awaitShelter();
    }

    void frame() {
        float walked = frames++ * StubGame.FRAME_SECONDS * METRES_PER_SECOND;
        game.getCamera()
                .setLocation(eye.set(0, 1.7f, PATH_METRES - Math.abs(walked % (2 * PATH_METRES) - PATH_METRES)));
        game.frame();
    }

    @Override
    public void close() {
        game.getStateManager().cleanup();
    }
}
