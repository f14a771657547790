package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.Levels.ROOF_OBJ;
import static dev.petrichor.workshop.cli.Levels.assertBounds;
import static dev.petrichor.workshop.cli.Levels.assertRefused;
import static dev.petrichor.workshop.cli.Levels.drawn;
import static dev.petrichor.workshop.cli.Levels.inspect;
import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.material.Material;
import com.jme3.material.RenderState.FaceCullMode;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Triangle;
import com.jme3.math.Vector3f;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.VertexBuffer.Type;
import com.jme3.texture.Texture;
import com.jme3.util.BufferUtils;
import dev.petrichor.fuzz.Fuzzer;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ObjImportTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private Path obj(String text) throws IOException {
        return Files.writeString(folder.resolve("level.obj"), text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "windows-1252"})
    void anyUsualEncodingGivesTheSameLevel(String encoding) throws IOException {
        Path file =
                Files.writeString(folder.resolve("a.OBJ"), "usemtl Façade\r\n" + ROOF_OBJ, Charset.forName(encoding));

        assertBounds(inspect(file), 0, 2, 0, 4, 2, 3);
        assertThat(inspect(file).get("materials")).hasToString("[\"Façade\"]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFv 0 2 0\nv 0 2 3\nv 4 2 3\nv 4 2 0\nf 1 2 3 4",
                "v 0 2 0\rv 0 2 3\rv 4,0 2,0 3,0\rv +4. .2e1 0\rf -4 -3 -2 -1\r",
                "  v\t0 2 0 # a corner\nv 0 2 3 1\nv 4 2 3 1 0 0 1\nv 4 2 0\nf 1 2 \\\n 3 4\n",
                "f 1/9/9 2 3// 4\nv 0 2 0\nv 0 2 3\nv 4 2 3\nv 4 2 0\n",
                "v 0 2 0\nv 0 2 3\nv 4 2 3\nv 4 2 0\nv 9 9 9\no a\nf 1 2 3\no b\nl 1 5\no a\nf 1 3 4\n"
            })
    void anySpellingGivesTheSameLevel(String text) throws IOException {
        assertThat(inspect(obj(text)).get("triangles").asInt()).isEqualTo(2);
        assertBounds(inspect(obj(text)), 0, 2, 0, 4, 2, 3);
    }

    @ParameterizedTest
    @CsvSource({
        "v 1 nan 1,nan",
        "v 1 1e99 1,1e99",
        "v 1 1,2 of its 3",
        "f 1 2 9,vertex 9",
        "f 1 2 0,\"0\"",
        "f 1 2,2 corners"
    })
    void aBadStatementIsRefusedByItsLine(String statement, String cause) throws IOException {
        assertRefused(obj(ROOF_OBJ + statement), "line 6", cause);
    }

    @ParameterizedTest
    @CsvSource({
        "'0 0, 0 4, 4 4, 4 0, 0 0, 1 1, 3 1, 3 3, 1 3, 1 1', 12",
        "'0 0, 0 1, 0 2, 0 3, 3 3, 3 2, 1 2, 1 1, 3 1, 3 0, 2 0, 1 0', 7",
        "'2 1, 0 0, 2 4, 4 0', 6"
    })
    void aPolygonWithAHoleOrANotchKeepsItsAreaAndItsSide(String outline, float area) throws IOException {
        StringBuilder vertices = new StringBuilder();
        StringBuilder face = new StringBuilder("f");
        String[] corners = outline.split(", ", -1);
        for (int i = 0; i < corners.length; i++) {
            vertices.append("v " + corners[i].replace(" ", " 0 ") + "\n");
            face.append(" " + (i + 1));
        }

        Geometry roof = drawn(obj(vertices.toString() + face), warnings).get(0);

        float covered = 0;
        Triangle part = new Triangle();
        for (int i = 0; i < roof.getTriangleCount(); i++) {
            roof.getMesh().getTriangle(i, part);
            float upward = part.get2().subtract(part.get1()).cross(part.get3().subtract(part.get1())).y / 2;
            assertThat(upward + 0f).isNotNegative();
            covered += upward;
        }
        assertThat(covered).isEqualTo(area);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aCutWithinALineIsNeverSilent(String encoding) throws IOException {
        String tower = "v 0.25 9.5 0.25\nf 1/1 2/1 3/1 5/1\n";
        Path file = folder.resolve("cut.obj");
        for (int kept = 0; kept <= tower.length(); kept++) {
            String text = ROOF_OBJ + tower.substring(0, kept);
            Files.writeString(file, text, Charset.forName(encoding));

            Run run = Run.petrichor("inspect", file);

            assertThat(run.err().contains("cut.obj")).as(text).isEqualTo(!text.endsWith("\n"));
        }
    }

    @Test
    void aFileWithNoFacesIsRefused() throws IOException {
        assertRefused(obj("v 0 0 0\nv 1 0 0\nl 1 2\n"), "no surface");
    }

    @Test
    void aMeshWithNoMaterialIsANeutralNonMetalSeenFromBothSides() throws IOException {
        Material material = drawn(obj("mtllib gone.mtl\nusemtl x\n" + ROOF_OBJ), warnings)
                .get(0)
                .getMaterial();

        assertThat(material.getMaterialDef().getAssetName()).isEqualTo("Common/MatDefs/Light/PBRLighting.j3md");
        assertThat(material.<ColorRGBA>getParamValue("BaseColor")).isEqualTo(new ColorRGBA(0.22f, 0.22f, 0.22f, 1));
        assertThat(material.<Float>getParamValue("Metallic")).isZero();
        assertThat(material.<Float>getParamValue("Roughness")).isEqualTo(0.85f);
        assertThat(material.getAdditionalRenderState().getFaceCullMode()).isEqualTo(FaceCullMode.Off);
        assertThat(warnings).singleElement().asString().contains("gone.mtl");
    }

    @Test
    void facesBeforeAnyUsemtlTakeNoMaterialOfTheLibrary() throws IOException {
        Files.writeString(folder.resolve("m.mtl"), "newmtl red\nKd 1 0 0\nnewmtl glass\nTr 0.75\n");
        List<Geometry> parts = drawn(obj("mtllib m.mtl\n" + ROOF_OBJ + "usemtl glass\nf 1 2 3\n"), warnings);

        assertThat(parts)
                .extracting(part -> part.getMaterial().<ColorRGBA>getParamValue("BaseColor"))
                .containsExactly(new ColorRGBA(0.22f, 0.22f, 0.22f, 1), new ColorRGBA(0.6f, 0.6f, 0.6f, 0.25f));
    }

    @Test
    void aLibraryGivesColourAndTransparency() throws IOException {
        Files.writeString(
                folder.resolve("a b.mtl"), "newmtl Material #1\nKd 1 0.5 0\nd 0.25\nnewmtl Material #2\nKd 0\n");

        Geometry pane = drawn(obj("mtllib a b.mtl\nusemtl Material #1\n" + ROOF_OBJ), warnings)
                .get(0);

        assertThat(pane.getMaterial().<ColorRGBA>getParamValue("BaseColor"))
                .isEqualTo(new ColorRGBA(1, 0.5f, 0, 0.25f));
        assertThat(pane.getQueueBucket()).isEqualTo(Bucket.Transparent);
    }

    @Test
    void aTextureIsFoundByAPathFromAnotherComputerAndAHeightMapIsNotTakenForNormals() throws IOException {
        ImageIO.write(
                new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_GRAY),
                "png",
                folder.resolve("old brick.png").toFile());
        Files.writeString(
                folder.resolve("m.mtl"),
                "newmtl m\nmap_Kd -s 1 1 1 C:\\Art\\Old Brick.PNG\nbump -bm 1 old brick.png\n");

        Path file = obj("mtllib m.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        Material material = drawn(file, warnings).get(0).getMaterial();

        assertThat(material.getTextureParam("BaseColorMap")).isNotNull();
        assertThat(material.getTextureParam("NormalMap")).isNull();
        assertThat(warnings).isEmpty();
    }

    @Test
    void anOpacityMapCutsHolesWithoutAColourMap() throws IOException {
        BufferedImage mask = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
        mask.setRGB(1, 0, 0xFFFFFF);
        ImageIO.write(mask, "png", folder.resolve("holes.png").toFile());
        Files.writeString(folder.resolve("m.mtl"), "newmtl fence\nKd 0 1 0\nmap_d holes.png\n");

        Path file = obj("mtllib m.mtl\nusemtl fence\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        Material material = drawn(file, warnings).get(0).getMaterial();

        assertThat(material.getTextureParam("BaseColorMap")).isNotNull();
        byte[] rgba = new byte[8];
        material.getTextureParam("BaseColorMap")
                .getTextureValue()
                .getImage()
                .getData(0)
                .get(0, rgba);
        assertThat(rgba).containsExactly(-1, -1, -1, 0, -1, -1, -1, -1);
        assertThat(material.<ColorRGBA>getParamValue("BaseColor")).isEqualTo(ColorRGBA.Green);
    }

    @ParameterizedTest
    @CsvSource({"0.1, 6", "2, 8"})
    void generatedNormalsSmoothAGentleRidgeAndKeepASharpOne(double height, int vertices) throws IOException {
        String ridge = "v -1 0 0\nv -1 0 1\nv 0 H 1\nv 0 H 0\nv 1 0 1\nv 1 0 0\nf 1 2 3 4\nf 4 3 5 6\n";

        Geometry roof = drawn(obj(ridge.replace("H", "" + height)), warnings).get(0);

        Vector3f[] positions = BufferUtils.getVector3Array(roof.getMesh().getFloatBuffer(Type.Position));
        Vector3f[] normals = BufferUtils.getVector3Array(roof.getMesh().getFloatBuffer(Type.Normal));
        List<List<Integer>> distinct = new ArrayList<>();
        for (int i = 0; i < normals.length; i++) {
            assertThat(normals[i].y).isPositive();
            distinct.add(List.of(positions[i].hashCode(), Math.round(1000 * normals[i].x)));
        }
        assertThat(distinct.stream().distinct()).hasSize(vertices);
    }

    @Test
    void aPathOfEndlessFoldersCostsLittleAndStillFindsItsFile() throws IOException {
        Files.writeString(folder.resolve("moved.mtl"), "newmtl slate\nKd 1 0 0\n");
        ReferencedFiles references = new ReferencedFiles(folder.resolve("level.obj"));
        String path = "a\\".repeat(5000) + "moved.mtl";
        assertThat(Fuzzer.bytesAllocatedBy(
                        () -> assertThat(references.findMoved(path)).hasValue(folder.resolve("moved.mtl"))))
                .isLessThan(20 << 20);
    }

    @Test
    void textureOptionsPlaceClampAndToneATexture() throws IOException {
        BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, 0x2040ff);
        ImageIO.write(picture, "png", folder.resolve("t.png").toFile());
        Files.writeString(folder.resolve("m.mtl"), """
                newmtl m
                norm -bm 0.5 -s 4 2 -o 0.25 -1 t.png
                map_Kd -o 0.25 -1 0 -clamp on -s 4 2 1 -mm 0 0.5 t.png
                map_Pr -imfchan g -s 4 2 -o 0.25 -1 t.png
                map_Pm -s 3 t.png
                """);

        Geometry wall = drawn(
                        obj("mtllib m.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 1\nf 1/1 2/1 3/1\n"), warnings)
                .get(0);

        FloatBuffer uv = wall.getMesh().getFloatBuffer(VertexBuffer.Type.TexCoord);
        assertThat(List.of(uv.get(0), uv.get(1))).containsExactly(4.25f, 1f);
        Material material = wall.getMaterial();
        Texture colour = material.getParamValue("BaseColorMap");
        assertThat(colour.getWrap(Texture.WrapAxis.S)).isEqualTo(Texture.WrapMode.EdgeClamp);
        assertThat(colour.getImage().getData(0).get(1)).isEqualTo((byte) 0x20);
        assertThat(material.<Texture>getParamValue("RoughnessMap")
                        .getImage()
                        .getData(0)
                        .get(0))
                .isEqualTo((byte) 0x40);
        assertThat(material.<Float>getParamValue("NormalScale")).isEqualTo(0.5f);
        assertThat(material.getParam("MetallicMap")).isNull();
        assertThat(warnings).singleElement().asString().contains("another -s or -o");
    }
}
