package dev.petrichor.benchmarks.gallery;

import com.jme3.light.Light;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.jme3.water.WaterFilter;
import dev.petrichor.workshop.samples.kit.SceneZones;
import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;
import dev.petrichor.workshop.samples.village.House;
import dev.petrichor.workshop.samples.village.Lamps;
import java.util.List;
import java.util.Random;

/** An open-world game: a {@code TerrainQuad}, a {@code WaterFilter} sea, cutout trees and a few houses. */
final class ValleyScene implements Scene {
    static final List<String> VIEWS = List.of("valley");

    private static final int TREES = 30;
    private static final float CAMERA_Z = 92;

    private final Stage stage;
    private final Vector3f eye = besideRoad(CAMERA_Z, 0.8f).addLocal(0, 1.7f, 0);
    private final Vector3f target = eye.add(1, -2.2f, -30);

    ValleyScene(Stage stage) {
        this.stage = stage;
        TerrainQuad terrain = ValleyTerrain.build(stage);
        stage.add(terrain);
        terrain.setShadowMode(RenderQueue.ShadowMode.Receive);
        plantTrees();
        buildHouses();
        stage.addProbe();
        stage.perspective(0.3f, 2000);

        WaterFilter sea = new WaterFilter(stage.root, stage.sun.getDirection().clone());
        sea.setWaterHeight(ValleyTerrain.SEA_LEVEL);
        sea.setMaxAmplitude(0.3f);
        sea.setWaveScale(0.02f);
        sea.setFoamExistence(new Vector3f(0.2f, 0.9f, 0.5f));
        sea.setReflectionMapSize(256);
        sea.setRefractionConstant(0.25f);
        sea.setRefractionStrength(0.2f);
        sea.setNormalScale(4);
        stage.addFilters(stage.shadowFilter(110), sea);
    }

    private void plantTrees() {
        Spatial model = stage.assets.loadModel("Models/Tree/Tree.mesh.j3o");
        // The bark comes with no ambient colour, and would be black in the shade.
        ((Geometry) ((Node) model).getChild(0)).getMaterial().setColor("Ambient", ColorRGBA.White);
        Random random = new Random(4);
        for (int i = 0; i < TREES; i++) {
            float z = i == 0 ? 66 : 60 - 170 * random.nextFloat();
            float right = i == 0 ? 20 : i % 12 == 0 ? 6 + 6 * random.nextFloat() : -18 - 50 * random.nextFloat();
            Spatial tree = model.clone(false);
            tree.setLocalTranslation(besideRoad(z, right));
            tree.setLocalScale(1.4f + random.nextFloat());
            tree.rotate(0, FastMath.TWO_PI * random.nextFloat(), 0);
            stage.add(tree);
        }
    }

    private void buildHouses() {
        SceneZones site = new SceneZones();
        new House(7, 6, "wdl", "lww").timberFramed().build(plot(site, 62, -9).turned(80));
        new House(6, 6, "ldw", "wlw").gableToStreet().build(plot(site, 30, -5).turned(100));
        new House(8, 6, "wldw")
                .walls(Surface.STONE, Surface.STONE)
                .build(plot(site, -24, 7).turned(-80));
        for (float z : new float[] {78, 54, 30}) {
            Lamps.post(plot(site, z, z == 54 ? 3 : -3));
        }
        Node hamlet = site.finish("hamlet", stage.assets);
        // The lamps must light the terrain too.
        hamlet.depthFirstTraversal(part -> {
            for (Light lamp : part.getLocalLightList()) {
                lamp.setName(SceneZones.STREET_LAMP);
                lamp.setColor(lamp.getColor().mult(2));
                stage.root.addLight(lamp);
            }
        });
        stage.add(hamlet);
        hamlet.depthFirstTraversal(ValleyScene::dropLights);
    }

    private static void dropLights(Spatial part) {
        while (part.getLocalLightList().size() > 0) {
            part.removeLight(part.getLocalLightList().get(0));
        }
    }

    /** Returns a builder on the ground, in a zone of its own. */
    private static ShapeBuilder plot(SceneZones site, float z, float right) {
        Vector3f at = besideRoad(z, right);
        return site.zone("plot " + z).at(at.x, at.y - 0.2, at.z);
    }

    private static Vector3f besideRoad(float z, float right) {
        float x = ValleyTerrain.roadAt(z) + right;
        return new Vector3f(x, ValleyTerrain.height(x, z), z);
    }

    @Override
    public void pose(String view, float seconds) {
        stage.walk(eye, target, seconds);
    }
}
