package dev.petrichor.examples;

import com.jme3.app.SimpleApplication;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.scene.shape.Box;
import com.jme3.scene.shape.Quad;
import com.jme3.scene.shape.Sphere;
import dev.petrichor.jme.Anchor;
import dev.petrichor.jme.Plant;
import dev.petrichor.jme.Rope;
import dev.petrichor.jme.Strand;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;
import java.util.Random;

/** Instanced grass in the wind, a ball that parts it, and a line of bunting that the ball tows round a post. */
public class WindInAGame extends SimpleApplication {
    private final Geometry ball = new Geometry("ball", new Sphere(12, 16, 0.4f));
    private float angle;

    public static void main(String[] arguments) {
        Launcher.start(new WindInAGame());
    }

    @Override
    public void simpleInitApp() {
        InstancedNode meadow = buildTheLevel();

        WeatherState weather = new WeatherState(42);
        stateManager.attach(weather);
        weather.director().blendTo(Preset.CLEAR.withWind(7, 2), 2);
        weather.wind().sway(meadow, Plant.grass(0.4f));
        weather.wind().addActor(ball, 0.4f);

        Anchor postTop = Anchor.at(new Vector3f(0, 3.5f, 0));
        Rope line = new Rope(postTop, Anchor.on(ball, new Vector3f(0, 0.4f, 0)), 4.5f, 0.012f, paint(ColorRGBA.White));
        line.add(Strand.bunting(0.3f, 0.3f), paint(ColorRGBA.Red));
        rootNode.attachChild(line);
    }

    @Override
    public void simpleUpdate(float seconds) {
        angle += 0.6f * seconds;
        ball.setLocalTranslation(3 * FastMath.cos(angle), 0.4f, 3 * FastMath.sin(angle));
    }

    private InstancedNode buildTheLevel() {
        add(new Box(30, 0.1f, 30), new ColorRGBA(0.05f, 0.1f, 0.02f, 1)).move(0, -0.1f, 0);
        add(new Box(0.06f, 1.75f, 0.06f), ColorRGBA.Brown).move(0, 1.75f, 0);
        ball.setMaterial(paint(ColorRGBA.Orange));
        rootNode.attachChild(ball);

        Geometry blade = new Geometry("blade", new Quad(0.03f, 0.5f));
        blade.setMaterial(paint(new ColorRGBA(0.2f, 0.45f, 0.08f, 1)));
        blade.getMaterial().setBoolean("UseInstancing", true);
        blade.getMaterial().getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);
        InstancedNode meadow = new InstancedNode("meadow");
        Random random = new Random(1);
        for (int i = 0; i < 6000; i++) {
            meadow.attachChild(blade.clone(false)
                    .move(random.nextFloat(-5, 5), 0, random.nextFloat(-5, 5))
                    .rotate(0, random.nextFloat(FastMath.TWO_PI), 0));
        }
        meadow.instance();
        rootNode.attachChild(meadow);

        rootNode.addLight(new DirectionalLight(new Vector3f(0.3f, -1, -0.6f).normalizeLocal()));
        rootNode.addLight(new AmbientLight(ColorRGBA.Gray));
        viewPort.setBackgroundColor(new ColorRGBA(0.4f, 0.55f, 0.8f, 1));
        cam.setLocation(new Vector3f(0, 4, 9));
        cam.lookAt(new Vector3f(0, 1, 0), Vector3f.UNIT_Y);
        return meadow;
    }

    private Geometry add(Mesh mesh, ColorRGBA color) {
        Geometry geometry = new Geometry("prop", mesh);
        geometry.setMaterial(paint(color));
        rootNode.attachChild(geometry);
        return geometry;
    }

    private Material paint(ColorRGBA color) {
        Material material = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", color);
        material.setColor("Ambient", color);
        return material;
    }
}
