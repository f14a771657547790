package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.asset.plugins.FileLocator;
import com.jme3.collision.CollisionResults;
import com.jme3.export.binary.BinaryExporter;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Ray;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer.Type;
import com.jme3.texture.Image;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import com.sun.management.ThreadMXBean;
import dev.petrichor.jme.terrain.LayerDiagnostic;
import dev.petrichor.jme.terrain.TerrainLoader;
import dev.petrichor.jme.terrain.TerrainNode;
import dev.petrichor.terrain.TerrainEditor;
import dev.petrichor.terrain.TerrainFile;
import dev.petrichor.terrain.TerrainLayer;
import dev.petrichor.terrain.Tool;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainPictureTest extends TerrainTestBase {
    @TempDir
    Path folder;

    @Test
    void aTerrainAllOfOneLayerDrawsLikeThatMaterialOnTheSameMesh() {
        Material material = fullyTextured();
        TerrainNode node = show(shaped(17, (x, z) -> Math.sin(x / 3) * Math.cos(z / 4), layer("full", material)));
        // The same sun on every engine. The tests' sun for 3.10 would triple the highlights, and their rounding.
        game.getRootNode().getLocalLightList().get(0).setColor(ColorRGBA.White);
        node.setPixelError(0);
        Picture asTerrain = game.frame();

        Mesh mesh = ((Geometry) node.getChild("chunk 0")).getMesh().deepClone();
        FloatBuffer places = mesh.getFloatBuffer(Type.Position);
        FloatBuffer normals = mesh.getFloatBuffer(Type.Normal);
        FloatBuffer uv = BufferUtils.createFloatBuffer(2 * mesh.getVertexCount());
        FloatBuffer tangents = BufferUtils.createFloatBuffer(4 * mesh.getVertexCount());
        for (int i = 0; i < 3 * mesh.getVertexCount(); i += 3) {
            uv.put(places.get(i) / 4).put(-places.get(i + 2) / 4);
            Vector3f normal = new Vector3f(normals.get(i), normals.get(i + 1), normals.get(i + 2));
            Vector3f tangent = Vector3f.UNIT_X.subtract(normal.mult(normal.x)).normalizeLocal();
            tangents.put(tangent.x).put(tangent.y).put(tangent.z).put(1);
        }
        mesh.setBuffer(Type.TexCoord, 2, uv.flip());
        mesh.setBuffer(Type.Tangent, 4, tangents.flip());
        node.removeFromParent();
        add(new Geometry("stock", mesh, material));
        assertThat(asTerrain.brightest()).isGreaterThan(0.4);
        assertThat(game.frame().differenceFrom(asTerrain)).isLessThanOrEqualTo(2);
    }

    @Test
    void aCliffIsNotStretched() {
        Material stripes = stone();
        stripes.setTexture("BaseColorMap", texture(16, 16, (x, y) -> y < 8 ? 0xFFFFFF : 0));
        show(shaped(17, (x, z) -> 12 * Math.max(0, 9 - z) - 12, layer("stripes", stripes)));
        game.look(8, 6, 22, 8, 6, 7.5f);
        Picture cliff = game.frame();
        // The repeat is 4 m, up the cliff as on the level.
        assertThat(IntStream.of(1, 3, 5, 7, 9).mapToObj(y -> cliff.at(8, y, 8 - y / 12f) > 0.1))
                .containsExactly(true, false, true, false, true);
    }

    @Test
    void antiTilingHidesTheRepeat() {
        Material blots = stone();
        blots.setTexture("BaseColorMap", texture(16, 16, (x, y) -> (x < 8) == (y < 8) ? 0xFFFFFF : 0x303030));
        TerrainNode node = show(shaped(17, (x, z) -> 0, layer("blots", blots)));
        assertThat(changeOverARepeat(game.frame())).isLessThan(0.02);
        node.setAntiTiling(true);
        assertThat(changeOverARepeat(game.frame())).isGreaterThan(0.1);
    }

    private static double changeOverARepeat(Picture picture) {
        return IntStream.range(0, 48)
                .mapToDouble(i -> picture.at(1 + i % 6 * 2, 0, 1 + Math.floorDiv(i, 6) * 2)
                        - picture.at(5 + i % 6 * 2, 0, 1 + Math.floorDiv(i, 6) * 2))
                .map(Math::abs)
                .average()
                .orElseThrow();
    }

    @Test
    void layersOfAnySizeAndFormatDrawTheirOwnColours() {
        Material narrow = stone();
        narrow.setTexture("BaseColorMap", texture(7, 50, (x, y) -> 0x404040));
        Material compressed = stone();
        // One DXT1 block, all a third of the way from white to black.
        byte third = (byte) 0xAA;
        ByteBuffer block = BufferUtils.createByteBuffer(new byte[] {-1, -1, 0, 0, third, third, third, third});
        compressed.setTexture("BaseColorMap", repeating(new Image(Image.Format.DXT1, 4, 4, block, ColorSpace.Linear)));
        spotted(grey(0.6f), layer("narrow", narrow), layer("compressed", compressed), grey(0.3f));
        Picture picture = game.frame();
        float white = picture.at(4, 0, 4);
        assertThat(picture.at(4, 0, 12) / white).isCloseTo(0.25f, within(0.04f));
        assertThat(picture.at(12, 0, 4) / white).isCloseTo(0.67f, within(0.04f));
        assertThat(picture.at(12, 0, 12) / white).isCloseTo(0.5f, within(0.04f));
    }

    @Test
    void changingASharedMaterialChangesEveryTerrainThatUsesIt() throws IOException {
        String text = "Material M : " + PBR + " {\n MaterialParameters {\n Metallic : 0\n BaseColor : %s 1\n }\n}";
        Path file = Files.writeString(folder.resolve("Moss.j3m"), text.formatted("0.8 0.8 0.8"));
        assets.registerLocator(folder.toString(), FileLocator.class);
        show(shaped(9, (x, z) -> 0, TerrainLayer.of("Moss.j3m")));
        show(shaped(9, (x, z) -> 0, TerrainLayer.of("Moss.j3m"))).move(8, 0, 8);
        assertBoth(0.8f);
        shared.get("Moss.j3m").orElseThrow().setColor("BaseColor", new ColorRGBA(0.4f, 0.4f, 0.4f, 1));
        assertBoth(0.4f);
        shared.get("Moss.j3m").orElseThrow().setTexture("BaseColorMap", texture(64, 64, (x, y) -> 0x808080));
        assertBoth(0.2f);
        Files.writeString(file, text.formatted("0.6 0.6 0.6"));
        shared.reload("Moss.j3m");
        assertBoth(0.6f);
        assets.unregisterLocator(folder.toString(), FileLocator.class);
    }

    private void assertBoth(float albedo) {
        Picture picture = game.frame();
        // The sun's cosine on level ground is 0.89.
        assertThat(new float[] {picture.at(4, 0, 4), picture.at(12, 0, 12)})
                .containsExactly(new float[] {0.89f * albedo, 0.89f * albedo}, within(0.04f));
    }

    @Test
    void aBadReferenceShowsAFallbackAndADiagnosticAndTheOthersStillDraw() throws IOException {
        Files.writeString(
                folder.resolve("Bare.j3m"),
                "Material M : " + PBR + " {\n MaterialParameters {\n BaseColorMap : Gone.png\n }\n}");
        assets.registerLocator(folder.toString(), FileLocator.class);
        TerrainNode node = spotted(
                grey(0.6f),
                TerrainLayer.of("Materials/Absent.j3m"),
                layer("flat", new Material(assets, "Common/MatDefs/Misc/ShowNormals.j3md")),
                TerrainLayer.of("Bare.j3m"));
        Picture picture = game.frame();
        assets.unregisterLocator(folder.toString(), FileLocator.class);
        assertThat(picture.at(4, 0, 4)).isGreaterThan(0.5f);
        Vector3f square = game.getCamera().getScreenCoordinates(new Vector3f(5, 0, 11));
        int at = 4 * ((int) square.y * Game.WIDTH + (int) square.x);
        assertThat(IntStream.range(at, at + 3).mapToObj(i -> (picture.rgba()[i] & 0xFF) > 128))
                .as("magenta")
                .containsExactly(true, false, true);
        List<String> messages =
                node.diagnostics().stream().map(LayerDiagnostic::message).toList();
        assertThat(messages).hasSize(3).hasSameSizeAs(warnings);
        assertThat(messages.get(0)).contains("layer 1", "Materials/Absent.j3m", "no such asset");
        assertThat(messages.get(1)).contains("layer 2", "PBR");
        assertThat(messages.get(2)).contains("layer 3", "Gone.png is missing");

        new TerrainEditor(node.terrain()).setLayer(1, grey(0.6f));
        assertThat(game.frame().at(5, 0, 11)).isGreaterThan(0.5f);
        assertThat(node.diagnostics()).hasSize(2);
    }

    @Test
    void editsShowInTheNextFrameAndCancelGivesBackThePicture() {
        TerrainNode node = spotted(grey(0.2f), grey(0.8f));
        TerrainEditor editor = new TerrainEditor(node.terrain());
        Picture before = game.frame();
        for (Tool tool : List.of(Tool.paint(1), Tool.raise())) {
            editor.beginStroke(tool, HARD, 11, 5);
            editor.hold(0.5);
            assertThat(game.frame().differenceFrom(before)).isGreaterThan(20);
            editor.cancelStroke();
            assertThat(game.frame().differenceFrom(before)).isZero();
        }
    }

    @Test
    void anAssetACloneAndAJ3oAllDrawAsTheOriginalDid() throws IOException {
        TerrainNode node = spotted(grey(0.2f), layer("full", fullyTextured()));
        node.attachChild(box(1, 0, 1, 2, 1, 2));
        Picture original = game.frame();
        TerrainFile.write(node.terrain(), folder.resolve("isle.terrain"));
        TerrainLoader.register(assets);
        assets.registerLocator(folder.toString(), FileLocator.class);
        TerrainNode loaded = (TerrainNode) assets.loadModel("isle.terrain");
        assets.unregisterLocator(folder.toString(), FileLocator.class);
        loaded.setAntiTiling(false);
        loaded.attachChild(box(1, 0, 1, 2, 1, 2));
        Node scene = new Node("scene");
        scene.attachChild(node);
        for (Node copy : List.of(loaded, scene.clone(true), BinaryExporter.saveAndLoad(assets, scene))) {
            add(copy);
            assertThat(game.frame().differenceFrom(original)).isZero();
            assertThat(copy.descendantMatches(Geometry.class)).hasSize(2);
            copy.removeFromParent();
        }
        assertThat(((TerrainNode) node.clone()).terrain()).isNotSameAs(node.terrain());
    }

    @Test
    void picksAndCollisionsMeetTheFullHeightsOfAMovedTerrain() {
        TerrainNode node = show(shaped(17, (x, z) -> x == 5 && z == 7 ? 3 : 0, grey(0.5f)));
        node.move(100, 10, 0).rotate(0, 1, 0).scale(2);
        Vector3f peak = node.localToWorld(new Vector3f(5.1f, 2.7f, 7.05f), null);
        Ray ray = new Ray(peak.add(0, 30, 0), new Vector3f(0, -1, 0));
        Vector3f picked = new Vector3f();
        assertThat(node.pick(ray, picked)).isTrue();
        assertThat(picked.distance(new Vector3f(5.1f, 2.7f, 7.05f))).isLessThan(1e-3f);
        assertThat(node.worldHeightAt(peak.x, peak.z)).isCloseTo(peak.y, within(1e-3f));
        CollisionResults results = new CollisionResults();
        node.collideWith(ray, results);
        assertThat(results.getClosestCollision().getDistance()).isCloseTo(30, within(1e-3f));
        ray.setLimit(29);
        assertThat(node.pick(ray, picked)).isFalse();
    }

    @Test
    void aTerrainThatIsScaledToNothingForAFrameComesBack() {
        TerrainNode node = show(shaped(17, (x, z) -> x == 5 && z == 7 ? 3 : 0, grey(0.5f)));
        Picture before = game.frame();
        node.setLocalScale(0);
        game.frame();
        assertThat(node.pick(new Ray(new Vector3f(5, 9, 7), new Vector3f(0, -1, 0)), new Vector3f()))
                .isFalse();
        assertThat(node.worldHeightAt(5, 7)).isNaN();
        node.setLocalScale(1);
        assertThat(game.frame().differenceFrom(before)).isZero();
    }

    @Test
    void followingAMovingCameraAllocatesNothing() {
        TerrainNode node = show(shaped(129, (x, z) -> Math.sin(x / 3), layer("full", fullyTextured())));
        game.update();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Vector3f eye = new Vector3f();
        long least = Long.MAX_VALUE;
        for (int lap = 0; lap < 4; lap++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 20; frame++) {
                game.getCamera().setLocation(eye.set(8, 5 + 20 * frame, 8));
                node.updateLogicalState(0);
                node.runControlRender(game.getRenderManager(), game.getViewPort());
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void aPictureAndAPhongMaterialAreLayersWithTheirOwnColours() throws IOException {
        BufferedImage green = new BufferedImage(1, 1, BufferedImage.TYPE_3BYTE_BGR);
        green.setRGB(0, 0, 0x20e020);
        ImageIO.write(green, "png", folder.resolve("green.png").toFile());
        Material phong = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        phong.setTexture("DiffuseMap", texture(2, 2, (x, y) -> 0x10e0e0));
        phong.setBoolean("UseMaterialColors", true);
        phong.setColor("Diffuse", new ColorRGBA(1, 0.05f, 1, 1));
        assets.registerLocator(folder.toString(), FileLocator.class);
        TerrainNode node = spotted(grey(0.6f), TerrainLayer.of("green.png"), layer("phong", phong));
        Picture picture = game.frame();
        assets.unregisterLocator(folder.toString(), FileLocator.class);

        assertThat(node.diagnostics()).isEmpty();
        assertThat(brightChannels(picture, 4, 12)).containsExactly(false, true, false);
        assertThat(brightChannels(picture, 12, 4)).containsExactly(false, false, true);
    }

    private List<Boolean> brightChannels(Picture picture, float x, float z) {
        Vector3f place = game.getCamera().getScreenCoordinates(new Vector3f(x, 0, z));
        int at = 4 * ((int) place.y * Game.WIDTH + (int) place.x);
        return IntStream.range(at, at + 3)
                .mapToObj(i -> (picture.rgba()[i] & 0xFF) > 128)
                .toList();
    }
}
