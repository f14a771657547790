package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.Levels.assertBounds;
import static dev.petrichor.workshop.cli.Levels.assertRefused;
import static dev.petrichor.workshop.cli.Levels.drawn;
import static dev.petrichor.workshop.cli.Levels.inspect;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.asset.AssetManager;
import com.jme3.asset.ModelKey;
import com.jme3.asset.TextureKey;
import com.jme3.export.JmeExporter;
import com.jme3.export.JmeImporter;
import com.jme3.export.Savable;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.BillboardControl;
import com.jme3.scene.instancing.InstancedNode;
import com.jme3.scene.shape.Box;
import com.jme3.terrain.geomipmap.TerrainLodControl;
import com.jme3.terrain.geomipmap.TerrainQuad;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import com.jme3.texture.plugins.AWTLoader;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class J3oImportTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();
    private final AssetManager assets = Levels.assets();
    private final Node scene = new Node("scene");
    private final Geometry hut = new Geometry("hut", new Box(1, 2, 3));

    J3oImportTest() {
        hut.setMaterial(new Material(assets, "Common/MatDefs/Light/PBRLighting.j3md"));
        hut.setLocalTranslation(10, 0, 0);
        scene.attachChild(hut);
    }

    /** Saves into a game's Scenes folder. Each pair of names is swapped in the bytes, so both have one length. */
    private Path save(Spatial saved, String name, String... renamed) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        BinaryExporter.getInstance().save(saved, out);
        String bytes = out.toString(StandardCharsets.ISO_8859_1);
        for (int i = 0; i < renamed.length; i += 2) {
            assertThat(bytes).contains(renamed[i]);
            bytes = bytes.replace(renamed[i], renamed[i + 1]);
        }
        Path file = Files.createDirectories(folder.resolve("Scenes")).resolve(name);
        return Files.writeString(file, bytes, StandardCharsets.ISO_8859_1);
    }

    @Test
    void theSkyAndHiddenGeometryAreNeitherDrawnNorBaked() throws IOException {
        Geometry sky = new Geometry("sky", new Box(99, 99, 99));
        sky.setQueueBucket(Bucket.Sky);
        Geometry trigger = new Geometry("trigger", new Box(50, 50, 50));
        trigger.setCullHint(Spatial.CullHint.Always);
        scene.attachChild(sky);
        scene.attachChild(trigger);

        assertBounds(inspect(save(scene, "a.j3o")), 9, -2, -3, 11, 2, 3);
    }

    @Test
    void instancesCountOnceEach() throws IOException {
        InstancedNode street = new InstancedNode("street");
        hut.getMaterial().setBoolean("UseInstancing", true);
        street.attachChild(hut);
        street.attachChild(hut.clone(false).move(5, 0, 0));
        street.instance();

        assertThat(inspect(save(street, "a.j3o")).get("triangles").asInt()).isEqualTo(24);
    }

    @Test
    void aGamesOwnClassesAreWarningsAndLoseNoGeometry() throws IOException {
        hut.addControl(new BillboardControl());

        Path file = save(
                scene,
                "a.j3o",
                "BillboardControl",
                "MyOwnGameControl",
                "scene.Node",
                "scene.Town",
                "shape.Box",
                "shape.Hut");

        assertBounds(inspect(file), 9, -2, -3, 11, 2, 3);
        assertThat(drawn(file, warnings).get(0).getNumControls()).isZero();
        assertThat(warnings).hasSize(3).anyMatch(warning -> warning.contains("MyOwnGameControl"));
    }

    @Test
    void aMissingMaterialDefinitionIsAWarningAndNeutralGrey() throws IOException {
        scene.attachChild(hut.clone(false));

        List<Geometry> huts = drawn(save(scene, "a.j3o", "PBRLighting", "OurLighting"), warnings);

        assertThat(huts)
                .extracting(each -> each.getMaterial().getParamValue("Roughness"))
                .containsExactly(0.85f, 0.85f);
        assertThat(warnings).singleElement().asString().contains("OurLighting.j3md");
    }

    @Test
    void aTextureComesFromTheAssetFolderAboveOrIsAWarning() throws IOException {
        Texture texture = new Texture2D(1, 1, Image.Format.RGB8);
        texture.setKey(new TextureKey("Textures/wall.png"));
        hut.getMaterial().setTexture("BaseColorMap", texture);
        Path file = save(scene, "a.j3o");
        assertThat(drawn(file, warnings).get(0).getMaterial().getParam("BaseColorMap"))
                .isNull();
        assertThat(warnings).singleElement().asString().contains("Textures/wall.png", "missing");

        Path picture = Files.createDirectory(folder.resolve("Textures")).resolve("wall.png");
        ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_3BYTE_BGR), "png", picture.toFile());
        assets.registerLoader(AWTLoader.class, "png");
        Node loaded =
                LevelOptions.of(file.toString()).load(assets, warnings::add).scene();
        Texture found = Levels.geometries(loaded).get(0).getMaterial().getParamValue("BaseColorMap");
        assertThat(found.getImage().getWidth()).isEqualTo(4);
    }

    @Test
    void aLinkedModelIsReadAndAMissingOneRefused() throws IOException {
        Path file = save(new AssetLinkNode(new ModelKey("Scenes/hut.j3o")), "town.j3o");
        assertRefused(file, "Scenes/hut.j3o", "missing");

        save(hut, "hut.j3o");
        assertBounds(inspect(file), 9, -2, -3, 11, 2, 3);

        save(new AssetLinkNode(new ModelKey("Scenes/town.j3o")), "hut.j3o");
        assertRefused(file, "cycle");
    }

    @Test
    void lampsFollowScaleAndUp() throws IOException {
        scene.addLight(new PointLight(new Vector3f(1, 2, 3), 5));
        LevelOptions options = CommandLine.populateCommand(
                new LevelOptions(), save(scene, "a.j3o").toString(), "--scale=2", "--up=Z");

        Spatial loaded = options.load(assets, warnings::add).scene().getChild("hut");

        PointLight lamp = (PointLight) loaded.getWorldLightList().get(0);
        assertThat(lamp.getPosition().distance(new Vector3f(2, 6, -4))).isLessThan(1e-5f);
        assertThat(lamp.getRadius()).isEqualTo(10);
    }

    @Test
    void aFileCutAnywhereIsRefused() throws IOException {
        Path file = save(scene, "a.j3o");
        byte[] whole = Files.readAllBytes(file);
        for (int length = whole.length - 1; length >= 12; length -= 61) {
            assertRefused(Files.write(file, Arrays.copyOf(whole, length)), "cut short");
        }
    }

    @Test
    void theEnginesTerrainOpensWithoutItsControls() throws IOException {
        float[] heights = new float[17 * 17];
        heights[40] = 5;
        TerrainQuad ground = new TerrainQuad("ground", 9, 17, heights);
        ground.setMaterial(new Material(assets, "Common/MatDefs/Terrain/TerrainLighting.j3md"));
        ground.addControl(new TerrainLodControl(ground, new Camera(8, 8)));
        ground.setLocalScale(2, 1, 2);
        scene.attachChild(ground);

        Path file = save(scene, "a.j3o");

        assertThat(inspect(file).get("triangles").asInt()).isEqualTo(12 + 2 * 16 * 16);
        assertBounds(inspect(file), -16, -2, -16, 16, 5, 16);
        assertThat(drawn(file, warnings)).hasSize(5);
        assertThat(warnings).isEmpty();
    }

    /** Like a physics engine's compound shape, it saves children, and is no node. */
    public static final class CompoundShape implements Savable {
        @Override
        public void write(JmeExporter exporter) throws IOException {
            exporter.getCapsule(this).write(new Savable[] {new Vector3f()}, "children", null);
        }

        @Override
        public void read(JmeImporter importer) {}
    }

    @Test
    void allThatIsLeftOutIsNamedInOneLine() throws IOException {
        hut.addControl(new BillboardControl());
        hut.setUserData("shape", new CompoundShape());

        drawn(save(scene, "a.j3o", "BillboardControl", "RigidBodyControl", "CompoundShape", "PhysicalShape"), warnings);

        assertThat(warnings).singleElement().asString().contains("leaving out", "RigidBodyControl", "PhysicalShape");
    }

    @Test
    void aSceneOutsideTheAssetFolderFindsItInTheProject() throws IOException {
        Path linking = save(new AssetLinkNode(new ModelKey("Models/hut.j3o")), "town.j3o");
        Path models = Files.createDirectories(folder.resolve("src/main/resources/Models"));
        Files.move(save(hut, "hut.j3o"), models.resolve("hut.j3o"));

        assertBounds(inspect(linking), 9, -2, -3, 11, 2, 3);
    }

    @Test
    void aSceneThatIsAllUnlitWhiteIsLitButAWhiteLampInAnotherIsNot() throws IOException {
        Geometry lamp = new Geometry("lamp", new Box(1, 1, 1));
        lamp.setMaterial(new Material(assets, "Common/MatDefs/Misc/Unshaded.j3md"));
        assertThat(drawn(save(lamp, "a.j3o"), warnings).get(0).getMaterial().getParam("Roughness"))
                .isNotNull();

        scene.attachChild(lamp);
        assertThat(drawn(save(scene, "b.j3o"), warnings).get(1).getMaterial().getParam("Roughness"))
                .isNull();
    }
}
