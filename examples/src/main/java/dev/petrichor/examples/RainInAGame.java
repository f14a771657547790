package dev.petrichor.examples;

import com.jme3.app.SimpleApplication;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.light.DirectionalLight;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.shape.Box;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;

/**
 * A game that knows nothing of weather, and the three lines that make it rain there. The space bar switches between the
 * game before those lines and after.
 */
public class RainInAGame extends SimpleApplication {
    public static void main(String[] arguments) {
        Launcher.start(new RainInAGame());
    }

    @Override
    public void simpleInitApp() {
        buildTheLevel();

        // snippet: rain
        WeatherState weather = new WeatherState(42);
        stateManager.attach(weather);
        weather.director().blendTo(Preset.DOWNPOUR, 5);
        // end snippet

        ActionListener compare = (name, pressed, seconds) -> {
            if (pressed) {
                weather.setEnabled(!weather.isEnabled());
            }
        };
        inputManager.addMapping("compare", new KeyTrigger(KeyInput.KEY_SPACE));
        inputManager.addListener(compare, "compare");
    }

    /** The game as it was: a bus shelter in a yard, in stock materials. */
    private void buildTheLevel() {
        ColorRGBA paving = new ColorRGBA(0.25f, 0.22f, 0.2f, 1);
        ColorRGBA brick = new ColorRGBA(0.4f, 0.13f, 0.08f, 1);
        ColorRGBA paint = new ColorRGBA(0.05f, 0.2f, 0.17f, 1);
        addBox(paving, new Vector3f(-30, -1, -30), new Vector3f(30, 0, 30));
        addBox(brick, new Vector3f(-16, 0, -14), new Vector3f(-5, 5, -6));
        addBox(brick, new Vector3f(1, 0, -20), new Vector3f(9, 4, -12));
        addBox(paint, new Vector3f(-2, 2.6f, -2), new Vector3f(2, 2.7f, 2));
        addBox(paint, new Vector3f(-2, 0, -2), new Vector3f(2, 2.6f, -1.8f));
        addBox(paint, new Vector3f(-2, 0, 1.7f), new Vector3f(-1.9f, 2.6f, 1.8f));
        addBox(paint, new Vector3f(1.9f, 0, 1.7f), new Vector3f(2, 2.6f, 1.8f));

        rootNode.addLight(new DirectionalLight(new Vector3f(-0.3f, -1, -0.6f).normalizeLocal()));
        rootNode.addLight(new PointLight(new Vector3f(0, 2.2f, 0), new ColorRGBA(1, 0.75f, 0.45f, 1), 6));
        viewPort.setBackgroundColor(new ColorRGBA(0.3f, 0.35f, 0.42f, 1));
        cam.setLocation(new Vector3f(3, 1.7f, 8));
        cam.lookAt(new Vector3f(0, 0.8f, 0), Vector3f.UNIT_Y);
    }

    private void addBox(ColorRGBA color, Vector3f min, Vector3f max) {
        Material material = new Material(assetManager, "Common/MatDefs/Light/PBRLighting.j3md");
        material.setColor("BaseColor", color);
        material.setFloat("Metallic", 0);
        Geometry box = new Geometry("box", new Box(min, max));
        box.setMaterial(material);
        rootNode.attachChild(box);
    }
}
