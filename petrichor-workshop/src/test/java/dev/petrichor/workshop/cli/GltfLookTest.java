package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.Levels.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.material.Material;
import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Triangle;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.texture.Texture;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfLookTest {
    private static final String TEXTURED = "pbrMetallicRoughness: {baseColorTexture: {index: 0}}";

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();
    private GltfBuilder gltf;

    /** The picture stands upright on the triangle. It is grey 100 above and black below. */
    @BeforeEach
    void startWithAMappedTriangle() throws IOException {
        BufferedImage picture = new BufferedImage(1, 2, BufferedImage.TYPE_BYTE_GRAY);
        picture.getRaster().setSample(0, 0, 0, 100);
        ImageIO.write(picture, "png", folder.resolve("wall.png").toFile());
        gltf = new GltfBuilder()
                .attribute("NORMAL", 3, 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .attribute("TEXCOORD_0", 2, 0, 1, 1, 1, 0, 0)
                .with(
                        "",
                        "images: [{uri: 'wall.png'}], textures: [{source: 0, sampler: 0}],"
                                + " samplers: [{wrapS: 33071, magFilter: 9728}]");
    }

    private Geometry draw() throws IOException {
        return drawn(gltf.save(folder), warnings).get(0);
    }

    private static float[] values(Geometry geometry, VertexBuffer.Type type) {
        return BufferUtils.getFloatArray(geometry.getMesh().getFloatBuffer(type));
    }

    @Test
    void theWeathersExtrasBecomeUserDataAndANodesOverrideItsMaterials() throws IOException {
        gltf.material("extras: {'petrichor.porosity': 0.25, 'petrichor.foliage': true, author: 'x'}")
                .with("/nodes/0", "extras: {'petrichor.foliage': 0}");

        Geometry wall = draw();

        assertThat(wall.getUserDataKeys()).containsExactly("petrichor.porosity");
        assertThat(wall.<Float>getUserData("petrichor.porosity")).isEqualTo(0.25f);
        assertThat(wall.getParent().<Float>getUserData("petrichor.foliage")).isZero();
    }

    @Test
    void aPictureStandsUprightWithItsStoredValuesAndItsSampler() throws IOException {
        gltf.material(TEXTURED);

        Geometry wall = draw();

        Texture texture = wall.getMaterial().getParamValue("BaseColorMap");
        assertThat(values(wall, VertexBuffer.Type.TexCoord)).containsExactly(0, 0, 1, 0, 0, 1);
        byte[] bottomThenTop = new byte[8];
        texture.getImage().getData(0).get(0, bottomThenTop);
        assertThat(bottomThenTop).containsExactly(0, 0, 0, 255, 100, 100, 100, 255);
        assertThat(texture.getWrap(Texture.WrapAxis.S)).isEqualTo(Texture.WrapMode.EdgeClamp);
        assertThat(texture.getWrap(Texture.WrapAxis.T)).isEqualTo(Texture.WrapMode.Repeat);
        assertThat(texture.getMagFilter()).isEqualTo(Texture.MagFilter.Nearest);
        assertThat(texture.getMinFilter().usesMipMapLevels()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "wall.webp, UklGRiAAAABXRUJQVlA4TBMAAAAvAEAAAA8wZEM2ZPMfeJiAiP5HAA==",
        "wall.tga, AAACAAAAAAAAAAAAAQACABgAAAAAZGRk"
    })
    void webpAndTgaGiveTheSamePixelsAsPng(String name, String base64) throws IOException {
        Files.write(folder.resolve(name), Base64.getDecoder().decode(base64));
        gltf.material(TEXTURED)
                .with("", "images: [{uri: '" + name + "'}], textures: [{extensions: {EXT_texture_webp: {source: 0}}}]");

        Texture texture = draw().getMaterial().getParamValue("BaseColorMap");

        byte[] bottomThenTop = new byte[8];
        texture.getImage().getData(0).get(0, bottomThenTop);
        assertThat(bottomThenTop).containsExactly(0, 0, 0, 255, 100, 100, 100, 255);
    }

    @Test
    void onePictureIsSrgbAsColourAndLinearAsData() throws IOException {
        gltf.material("pbrMetallicRoughness: {baseColorTexture: {index: 0}, metallicRoughnessTexture: {index: 0}},"
                + " normalTexture: {index: 0}, occlusionTexture: {index: 0}, emissiveTexture: {index: 0},"
                + " emissiveFactor: [1, 1, 1]");

        Material material = draw().getMaterial();

        assertThat(List.of("BaseColorMap", "EmissiveMap", "MetallicRoughnessMap", "NormalMap", "LightMap"))
                .extracting(
                        map -> material.<Texture>getParamValue(map).getImage().getColorSpace())
                .containsExactly(
                        ColorSpace.sRGB, ColorSpace.sRGB, ColorSpace.Linear, ColorSpace.Linear, ColorSpace.Linear);
    }

    @Test
    void aTextureTransformMovesTheCoordinatesAndOcclusionKeepsItsOwn() throws IOException {
        gltf.attribute("TEXCOORD_1", 2, 0, 1, 0.5f, 1, 0, 0.5f)
                .material(
                        "occlusionTexture: {index: 0, texCoord: 1}, pbrMetallicRoughness: {baseColorTexture: {index: 0,"
                                + " extensions: {KHR_texture_transform: {offset: [0.25, 0], scale: [2, 3]}}}}");

        Geometry wall = draw();

        assertThat(values(wall, VertexBuffer.Type.TexCoord)).containsExactly(0.25f, -2, 2.25f, -2, 0.25f, 1);
        assertThat(values(wall, VertexBuffer.Type.TexCoord2)).containsExactly(0, 0, 0.5f, 0, 0, 0.5f);
        assertThat(wall.getMaterial().<Boolean>getParamValue("SeparateTexCoord"))
                .isTrue();
    }

    /** The shader takes the picture's up to be w times the cross of normal and tangent, which here must be +Y. */
    @ParameterizedTest
    @CsvSource({"true, 1", "false, 1", "true, -1", "false, -1"})
    void givenAndGeneratedTangentsAgreeEvenInAMirror(boolean given, float mirror) throws IOException {
        gltf.material("normalTexture: {index: 0}").with("/nodes/0", "scale: [" + mirror + ", 1, 1]");
        if (given) {
            gltf.attribute("TANGENT", 4, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1);
        }

        Geometry wall = draw();

        float[] tangents = values(wall, VertexBuffer.Type.Tangent);
        assertThat(new float[] {tangents[0], tangents[3]}).containsExactly(new float[] {mirror, mirror}, within(1e-5f));
        assertThat(wall.getMaterial().<Float>getParamValue("NormalType")).isEqualTo(1);
    }

    @Test
    void aMirroredNodeStillFacesTheWayOfItsNormals() throws IOException {
        gltf.with("/nodes/0", "scale: [1, 1, -1]");

        Geometry wall = draw();

        Triangle triangle = new Triangle();
        wall.getMesh().getTriangle(0, triangle);
        assertThat(wall.getWorldTransform().toTransformMatrix().determinant()).isPositive();
        assertThat(triangle.getNormal().z).isEqualTo(-1);
        assertThat(values(wall, VertexBuffer.Type.Normal)[2]).isEqualTo(-1);
    }

    @Test
    void aMaskIsOpaqueAndABlendWritesNoDepth() throws IOException {
        gltf.material("alphaMode: 'MASK', alphaCutoff: 0.25, doubleSided: true");
        Geometry leaf = draw();
        gltf.material("alphaMode: 'BLEND'");
        Geometry pane = draw();

        assertThat(leaf.getQueueBucket()).isEqualTo(Bucket.Opaque);
        assertThat(leaf.getMaterial().<Float>getParamValue("AlphaDiscardThreshold"))
                .isEqualTo(0.25f);
        assertThat(leaf.getMaterial().getAdditionalRenderState().getFaceCullMode())
                .isEqualTo(RenderState.FaceCullMode.Off);
        assertThat(pane.getQueueBucket()).isEqualTo(Bucket.Transparent);
        assertThat(pane.getMaterial().getAdditionalRenderState().isDepthWrite()).isFalse();
        assertThat(pane.getMaterial().getAdditionalRenderState().getFaceCullMode())
                .isEqualTo(RenderState.FaceCullMode.Back);
    }

    @Test
    void anUnlitMaterialBecomesANonMetalThatCanGetWet() throws IOException {
        gltf.material("extensions: {KHR_materials_unlit: {}}, pbrMetallicRoughness: {baseColorFactor: [1, 0.5, 0, 1]}");

        Material material = draw().getMaterial();

        assertThat(material.getMaterialDef().getAssetName()).endsWith("PBRLighting.j3md");
        assertThat(material.<Float>getParamValue("Metallic")).isZero();
        assertThat(material.<ColorRGBA>getParamValue("BaseColor")).isEqualTo(new ColorRGBA(1, 0.5f, 0, 1));
    }

    @Test
    void vertexColoursWithNoAlphaAreOpaque() throws IOException {
        gltf.attribute("COLOR_0", 3, 0.5f, 0, 0, 0, 1, 0, 0, 0, 1);

        Geometry wall = draw();

        assertThat(values(wall, VertexBuffer.Type.Color)).startsWith(0.5f, 0, 0, 1);
        assertThat(wall.getMaterial().<Boolean>getParamValue("UseVertexColor")).isTrue();
    }

    @Test
    void anUnreadableTextureIsAWarningAndOnlyForDrawing() throws IOException {
        Files.writeString(folder.resolve("wall.png"), "not a picture");
        gltf.material(TEXTURED);

        assertThat(draw().getMaterial().getParam("BaseColorMap")).isNull();
        assertThat(warnings).singleElement().asString().contains("wall.png", "cannot be read");
        assertThat(Run.petrichor("inspect", gltf.save(folder)).err()).isEmpty();
    }

    @Test
    void aMissingTextureIsAWarning() throws IOException {
        Files.delete(folder.resolve("wall.png"));

        Run run = Run.petrichor("inspect", gltf.material(TEXTURED).save(folder));

        assertThat(run.exit()).isZero();
        assertThat(run.err()).hasLineCount(1).contains("warning", "wall.png", "missing");
    }

    @Test
    void theAlphaOfAnEmissivePictureDimsNothing() throws IOException {
        BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        picture.setRGB(0, 0, 0x20403020);
        ImageIO.write(picture, "png", folder.resolve("wall.png").toFile());
        gltf.material(TEXTURED + ", emissiveTexture: {index: 0}, emissiveFactor: [1, 1, 1]");

        Material material = draw().getMaterial();

        byte[] texel = new byte[4];
        material.<Texture>getParamValue("EmissiveMap").getImage().getData(0).get(0, texel);
        assertThat(texel).containsExactly(0x40, 0x30, 0x20, 0xff);
        material.<Texture>getParamValue("BaseColorMap").getImage().getData(0).get(0, texel);
        assertThat(texel).containsExactly(0x40, 0x30, 0x20, 0x20);
    }
}
