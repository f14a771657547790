package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.Levels.ROOF_OBJ;
import static dev.petrichor.workshop.cli.Levels.drawn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer.Type;
import com.jme3.util.BufferUtils;
import dev.petrichor.workshop.io.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of numbers in a level that are not finite, or are absurdly large or long. */
class OddNumbersTest {
    @TempDir
    Path folder;

    @Test
    void aMaterialsNumberThatIsNotFiniteCountsAsAbsent() throws IOException {
        Path file = new GltfBuilder().material("""
                alphaMode: 'MASK', alphaCutoff: 'Infinity', emissiveFactor: [1, 0, 0],
                pbrMetallicRoughness: {metallicFactor: 'NaN', roughnessFactor: 'NaN'},
                extensions: {KHR_materials_emissive_strength: {emissiveStrength: 1e300}}
                """).save(folder);
        Material material = drawn(file, new ArrayList<>()).get(0).getMaterial();
        assertThat(List.of("AlphaDiscardThreshold", "Metallic", "Roughness", "Emissive"))
                .extracting(name -> material.getParam(name).getValue())
                .containsExactly(0.5f, 1f, 1f, ColorRGBA.Red);
    }

    @Test
    void aVertexColourThatIsNotFiniteIsWhiteAndSuchATangentIsAlongX() throws IOException {
        float nan = Float.NaN;
        Path file = new GltfBuilder()
                .attribute("COLOR_0", 3, nan, 0, 0, 0, 1, 0, 0, 0, 1)
                .attribute("NORMAL", 3, 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .attribute("TANGENT", 4, 0, nan, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1)
                .save(folder);
        Geometry roof = drawn(file, new ArrayList<>()).get(0);
        assertThat(BufferUtils.getFloatArray(roof.getMesh().getFloatBuffer(Type.Color)))
                .startsWith(1, 1, 1, 1, 0, 1, 0, 1);
        assertThat(BufferUtils.getFloatArray(roof.getMesh().getFloatBuffer(Type.Tangent)))
                .startsWith(1, 0, 0, 1, 0, 1, 0, 1);
    }

    @Test
    void aMeshWhoseBoxOverflowsCanBeInspectedButNotDrawn() throws IOException {
        Path file = Files.writeString(folder.resolve("far.obj"), "v 2e38 0 0\nv 3e38 0 1\nv 3e38 0 0\nf 1 2 3\n");
        assertThat(Levels.inspect(file).get("triangles").asInt()).isOne();
        assertThatThrownBy(() -> drawn(file, new ArrayList<>()))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("too far");
    }

    @Test
    void aMessageQuotesOnlyTheEndsOfAnEndlessValue() throws IOException {
        String endless = "9".repeat(100_000);
        Path file = Files.writeString(folder.resolve("long.obj"), ROOF_OBJ + "f 1 2 " + endless + "\n");
        assertThat(Run.petrichor("inspect", file).err())
                .hasSizeLessThan(700)
                .contains("on line 6", "99...99", "where an index should be");

        List<String> warnings = new ArrayList<>();
        drawn(Files.writeString(file, ROOF_OBJ + "mtllib " + endless + "\n"), warnings);
        assertThat(warnings).singleElement().asString().hasSizeLessThan(700).endsWith("plain grey");
    }
}
