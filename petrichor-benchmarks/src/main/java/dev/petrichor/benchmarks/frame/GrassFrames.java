package dev.petrichor.benchmarks.frame;

import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedNode;
import dev.petrichor.jme.Plant;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;
import dev.petrichor.workshop.view.ViewSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import jme3tools.optimize.GeometryBatchFactory;

/** Fifty thousand blades of PBR grass, all in view: still on the stock engine, swaying, and with actors among them. */
final class GrassFrames {
    private static final int PATCHES_ACROSS = 5;
    private static final int BLADES_IN_A_PATCH = 2000;
    private static final float PATCH = 5;
    private static final int ACTORS = 16;
    private static final double AIM = 1.3;

    /** How the game holds its blades. */
    enum Layout {
        PATCHES,
        INSTANCES
    }

    private final FrameTimer frameTimer;
    private final Layout layout;

    GrassFrames(FrameTimer frameTimer, Layout layout) {
        this.frameTimer = frameTimer;
        this.layout = layout;
    }

    /** Returns the stock engine's variant first. */
    List<Variant> variants() {
        return List.of(
                Variant.stock(frameTimer, viewOf(meadow()), frame -> {}),
                swaying("swaying", 0),
                swaying("with 16 actors", ACTORS));
    }

    private Variant swaying(String name, int actorCount) {
        Node meadow = meadow();
        ViewPort view = viewOf(meadow);
        WeatherState weather = new WeatherState(1, WeatherSettings.defaults().withViewPort(view));
        weather.director().settle(Preset.CLEAR.withWind(7, 2));
        weather.wind().sway(meadow, Plant.grass(0.4f));
        List<Node> actors = new ArrayList<>();
        for (int i = 0; i < actorCount; i++) {
            actors.add(new Node("actor"));
            weather.wind().addActor(actors.get(i), 0.4f);
        }
        return Variant.in(weather, name, actorCount == 0 ? AIM : Double.NaN, frameTimer, view, frame -> {
            for (int i = 0; i < actors.size(); i++) {
                float radius = 2 + 0.6f * i;
                float angle = 2.4f * i + 2 * frame * FrameTimer.FRAME_SECONDS / radius;
                actors.get(i).setLocalTranslation(radius * FastMath.cos(angle), 0.3f, radius * FastMath.sin(angle));
            }
        });
    }

    private ViewPort viewOf(Node meadow) {
        ViewPort view = frameTimer.viewOf(meadow);
        view.getCamera().setLocation(new Vector3f(0, 9, 28));
        view.getCamera().lookAt(Vector3f.ZERO, Vector3f.UNIT_Y);
        return view;
    }

    /** Each variant has its own assets, so that one's hook is not in another's way. */
    private Node meadow() {
        Material green = new Material(ViewSetup.newAssets(), "Common/MatDefs/Light/PBRLighting.j3md");
        green.setColor("BaseColor", new ColorRGBA(0.15f, 0.3f, 0.05f, 1));
        green.setFloat("Metallic", 0);
        green.setBoolean("UseInstancing", layout == Layout.INSTANCES);
        green.getAdditionalRenderState().setFaceCullMode(RenderState.FaceCullMode.Off);
        Node meadow = layout == Layout.INSTANCES ? new InstancedNode("meadow") : new Node("meadow");
        Mesh blade = blade();
        Random random = new Random(1);
        for (int patch = 0; patch < PATCHES_ACROSS * PATCHES_ACROSS; patch++) {
            int row = patch / PATCHES_ACROSS;
            Vector3f corner = new Vector3f(patch % PATCHES_ACROSS - PATCHES_ACROSS / 2f, 0, row - PATCHES_ACROSS / 2f);
            List<Geometry> blades = new ArrayList<>();
            for (int i = 0; i < BLADES_IN_A_PATCH; i++) {
                Geometry one = new Geometry("blade", blade, green);
                one.setLocalTranslation(
                        corner.add(random.nextFloat(), 0, random.nextFloat()).multLocal(PATCH));
                one.rotate(0, random.nextFloat(FastMath.TWO_PI), 0).scale(random.nextFloat(0.7f, 1.2f));
                blades.add(one);
            }
            (layout == Layout.INSTANCES ? blades : GeometryBatchFactory.makeBatches(blades))
                    .forEach(meadow::attachChild);
        }
        if (meadow instanceof InstancedNode instances) {
            instances.instance();
        }
        meadow.addLight(new DirectionalLight(new Vector3f(-0.4f, -1, -0.5f).normalize()));
        meadow.updateGeometricState();
        return meadow;
    }

    private static Mesh blade() {
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, new float[] {
            -0.02f, 0, 0, 0.02f, 0, 0, -0.015f, 0.35f, 0.03f, 0.015f, 0.35f, 0.03f, 0, 0.6f, 0.12f
        });
        mesh.setBuffer(VertexBuffer.Type.Normal, 3, new float[] {0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0});
        mesh.setBuffer(VertexBuffer.Type.Index, 3, new short[] {0, 1, 3, 0, 3, 2, 2, 3, 4});
        mesh.updateBound();
        return mesh;
    }
}
