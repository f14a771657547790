package dev.petrichor.examples;

import com.jme3.app.SimpleApplication;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Box;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;

/** A game that knows nothing of weather, and the three lines that make it rain there. */
public class RainInAGame extends SimpleApplication {
    public static void main(String[] arguments) {
        Launcher.start(new RainInAGame());
    }

    @Override
    public void simpleInitApp() {
        buildTheLevel();

        WeatherState weather = new WeatherState(42);
        stateManager.attach(weather);
        weather.director().blendTo(Preset.DOWNPOUR, 5);
    }

    private void buildTheLevel() {
        Material stone = new Material(assetManager, "Common/MatDefs/Light/PBRLighting.j3md");
        stone.setColor("BaseColor", new ColorRGBA(0.25f, 0.22f, 0.2f, 1));
        stone.setFloat("Metallic", 0);
        addBox(stone, new Vector3f(-30, -1, -30), new Vector3f(30, 0, 30));
        addBox(stone, new Vector3f(-2, 2.6f, -2), new Vector3f(2, 2.7f, 2));
        addBox(stone, new Vector3f(-2, 0, -2), new Vector3f(2, 2.6f, -1.8f));
        rootNode.addLight(new DirectionalLight(new Vector3f(0.3f, -1, -0.6f).normalizeLocal()));
        viewPort.setBackgroundColor(ColorRGBA.Gray);
        cam.setLocation(new Vector3f(3, 1.7f, 8));
        cam.lookAt(new Vector3f(0, 1, 0), Vector3f.UNIT_Y);
    }

    private void addBox(Material material, Vector3f min, Vector3f max) {
        Geometry box = new Geometry("box", new Box(min, max));
        box.setMaterial(material);
        rootNode.attachChild(box);
    }
}
