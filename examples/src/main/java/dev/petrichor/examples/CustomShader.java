package dev.petrichor.examples;

import com.jme3.app.SimpleApplication;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Sphere;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;

/** A game with a toon shader of its own. One import and one call in {@code Shaders/Toon.frag} make it wet. */
public class CustomShader extends SimpleApplication {
    public static void main(String[] arguments) {
        Launcher.start(new CustomShader());
    }

    @Override
    public void simpleInitApp() {
        add(new Box(30, 0.5f, 30), new ColorRGBA(0.3f, 0.28f, 0.25f, 1)).move(0, -0.5f, 0);
        add(new Sphere(32, 48, 1), new ColorRGBA(0.7f, 0.15f, 0.1f, 1)).move(0, 1, 0);
        // The shader has a light of its own. Water and snow take theirs from the scene.
        rootNode.addLight(new DirectionalLight(new Vector3f(-0.36f, -0.8f, -0.48f)));
        viewPort.setBackgroundColor(new ColorRGBA(0.3f, 0.35f, 0.42f, 1));
        cam.setLocation(new Vector3f(2, 1.7f, 7));
        cam.lookAt(new Vector3f(0, 0.6f, 0), Vector3f.UNIT_Y);

        WeatherState weather = new WeatherState(42);
        stateManager.attach(weather);
        weather.director().settle(Preset.DOWNPOUR);
    }

    private Geometry add(Mesh mesh, ColorRGBA color) {
        Material toon = new Material(assetManager, "Shaders/Toon.j3md");
        toon.setColor("Color", color);
        Geometry geometry = new Geometry("toon", mesh);
        geometry.setMaterial(toon);
        rootNode.attachChild(geometry);
        return geometry;
    }
}
