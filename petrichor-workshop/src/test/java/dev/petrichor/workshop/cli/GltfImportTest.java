package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.GltfBuilder.PRIMITIVE;
import static dev.petrichor.workshop.cli.Levels.assertBounds;
import static dev.petrichor.workshop.cli.Levels.assertRefused;
import static dev.petrichor.workshop.cli.Levels.inspect;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

class GltfImportTest {
    @TempDir
    Path folder;

    private GltfBuilder gltf;

    @BeforeEach
    void startWithATriangle() throws IOException {
        gltf = new GltfBuilder();
    }

    @Test
    void theBoundsOfATurnedMeshAreThoseOfItsVertices() throws IOException {
        // An eighth of a turn about Z takes the corner of its box that has no vertex to a height of 1.41.
        Path level = new GltfBuilder()
                .with("/nodes/0", "rotation: [0, 0, 0.3826834, 0.9238795]")
                .save(folder);
        assertThat(Run.petrichor("inspect", level, "--json").out()).containsPattern("\"max\":\\[0\\.707\\d*,0\\.707");
    }

    @Test
    void aPercentEncodedUriFindsItsFile() throws IOException {
        assertBounds(inspect(gltf.saveText(folder)), 0, 0, 0, 1, 1, 0);
    }

    @Test
    void itsJsonIsUtf8AndNeverTakenForWindows1252() throws IOException {
        Path file = gltf.with("", "materials: [{name: 'aço'}]")
                .with(PRIMITIVE, "material: 0")
                .saveText(folder);
        String json = Files.readString(file);
        assertThat(inspect(Files.writeString(file, "\uFEFF" + json)).get("materials"))
                .hasToString("[\"aço\"]");

        assertRefused(Files.write(file, json.getBytes("windows-1252")), "not UTF-8");
    }

    @Test
    void everyGpuInstanceCounts() throws IOException {
        int translations = gltf.floats(3, 0, 0, 0, 10, 0, 0, 0, 0, 5);
        int scales = gltf.floats(3, 1, 1, 1, 2, 2, 2, 1, 1, 1);
        gltf.with(
                "/nodes/0",
                "translation: [0, 1, 0], extensions: {EXT_mesh_gpu_instancing: {attributes: {TRANSLATION: "
                        + translations + ", SCALE: " + scales + "}}}");

        JsonNode report = inspect(gltf.save(folder));

        assertThat(report.get("triangles").asInt()).isEqualTo(3);
        assertBounds(report, 0, 1, 0, 12, 3, 5);
    }

    @ParameterizedTest
    @CsvSource({"false, 255", "true, 1"})
    void integerPositionsKeepTheirValues(boolean normalized, double size) throws IOException {
        int positions = gltf.unsignedBytes(3, 0, 0, 0, 255, 0, 0, 0, 255, 0);
        gltf.with(PRIMITIVE + "/attributes", "POSITION: " + positions)
                .with("/accessors/1", "normalized: " + normalized);

        assertBounds(inspect(gltf.save(folder)), 0, 0, 0, size, size, 0);
    }

    @Test
    void aSparseAccessorMovesItsVertices() throws IOException {
        int which = gltf.unsignedBytes(1, 2);
        int where = gltf.floats(3, 0, 7, 0);
        gltf.with(
                "/accessors/0",
                "sparse: {count: 1, indices: {componentType: 5121, bufferView: " + which + "}, values: {bufferView: "
                        + where + "}}");

        assertBounds(inspect(gltf.save(folder)), 0, 0, 0, 1, 7, 0);
    }

    @Test
    void meshoptCompressionIsUnpackedAndItsDamageRefused() throws IOException {
        ByteBuffer plain = BufferUtils.createByteBuffer(36);
        plain.asFloatBuffer().put(new float[] {0, 0, 0, 3, 0, 0, 0, 4, 5});
        ByteBuffer room = BufferUtils.createByteBuffer(1024);
        byte[] packed = new byte[(int) MeshOptimizer.meshopt_encodeVertexBuffer(room, plain, 3, 12)];
        room.get(packed);
        gltf.with(PRIMITIVE + "/attributes", "POSITION: " + gltf.accessor(5126, 3, 3, packed))
                .with("", "extensionsRequired: ['EXT_meshopt_compression']")
                .with(
                        "/bufferViews/1",
                        "extensions: {EXT_meshopt_compression: {buffer: 0, byteOffset: 36, byteLength: " + packed.length
                                + ", byteStride: 12, count: 3, mode: 'ATTRIBUTES'}}");
        assertBounds(inspect(gltf.save(folder)), 0, 0, 0, 3, 4, 5);

        gltf.with("/bufferViews/1/extensions/EXT_meshopt_compression", "byteLength: " + (packed.length - 4));
        assertRefused(gltf.save(folder), "EXT_meshopt_compression");
    }

    @Test
    void dracoIsUnpackedAndItsNormalizedIntegersScaled() throws IOException {
        // The bytes (0, 0, 0), (255, 0, 0) and (0, 51, 0) as one triangle, from Draco 1.5.7's encoder.
        byte[] packed = Base64.getDecoder()
                .decode("RFJBQ08CAgEBAAAAAwEAAQAAAQf/AREB/wAAAQACAwAAAQEBAQAIA1UVE60qAwRwgRGYAYAyAAAAAAD/AAAA");
        int positions = gltf.accessor(5121, 3, 3, packed);
        gltf.with("/accessors/1", "normalized: true")
                .with(
                        PRIMITIVE,
                        "attributes: {POSITION: " + positions + "}, extensions: {KHR_draco_mesh_compression:"
                                + " {bufferView: 1, attributes: {POSITION: 0}}}");

        assertBounds(inspect(gltf.save(folder)), 0, 0, 0, 1, 0.2, 0);
    }

    @ParameterizedTest
    @CsvSource({"5, '0, 1, 2, 2, 1, 3'", "6, '0, 1, 2, 0, 2, 3'"})
    void stripsAndFansKeepTheirWindingAndOnlyTheVerticesInUse(int mode, String triangles) throws IOException {
        gltf.attribute("POSITION", 3, 9, 9, 9, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
        gltf.with(PRIMITIVE, "mode: " + mode + ", indices: " + gltf.unsignedBytes(1, 1, 2, 3, 4));

        Mesh mesh = Levels.drawn(gltf.save(folder), new ArrayList<>()).get(0).getMesh();

        List<Vector3f> corners = List.of(Vector3f.ZERO, Vector3f.UNIT_X, Vector3f.UNIT_Y, new Vector3f(1, 1, 0));
        Vector3f[] positions =
                com.jme3.util.BufferUtils.getVector3Array(mesh.getFloatBuffer(VertexBuffer.Type.Position));
        assertThat(positions).isSubsetOf(corners);
        assertThat(IntStream.range(0, 6)
                        .mapToObj(i ->
                                corners.indexOf(positions[mesh.getIndexBuffer().get(i)]))
                        .toList())
                .hasToString("[" + triangles + "]");
    }

    @Test
    void damagedDracoIsRefused() throws IOException {
        gltf.with(PRIMITIVE, "extensions: {KHR_draco_mesh_compression: {bufferView: 0, attributes: {POSITION: 0}}}");

        assertRefused(gltf.save(folder), "Draco");
    }

    @Test
    void aScaledParentShearsItsTurnedChild() throws IOException {
        gltf.with(
                "", "nodes: [{scale: [4, 1, 1], children: [1]}, {mesh: 0, rotation: [0, 0, 0.38268343, 0.92387953]}]");

        assertBounds(inspect(gltf.save(folder)), -2.8284, 0, 0, 2.8284, 0.7071, 0);
    }

    @Test
    void aSkinnedMeshRestsWhereItsSkeletonIs() throws IOException {
        int unbind = gltf.floats(16, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -2, 0, 1);
        gltf.with(
                "",
                "skins: [{joints: [1], inverseBindMatrices: " + unbind + "}], scenes: [{nodes: [0, 1]}],"
                        + " nodes: [{mesh: 0, skin: 0, translation: [99, 0, 0]}, {translation: [5, 2, 0]}]");

        assertBounds(inspect(gltf.save(folder)), 5, 0, 0, 6, 1, 0);
    }

    @Test
    void onlyTheDefaultSceneCounts() throws IOException {
        gltf.with(
                "",
                "scene: 1, scenes: [{nodes: [0]}, {nodes: [1]}], nodes: [{mesh: 0}, {mesh: 0, translation: [5, 0, 0]}]");

        assertBounds(inspect(gltf.save(folder)), 5, 0, 0, 6, 1, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
                    ""           | extensionsRequired: ['ACME_voxels']                | ACME_voxels
                    ""           | nodes: [{mesh: 0, children: [1]}, {children: [0]}] | cycle
                    ""           | nodes: [{mesh: 3}]                                 | meshes[3]
                    ""           | nodes: [{mesh: 0, children: [7]}]                  | nodes[7]
                    ""           | nodes: [{mesh: 0, scale: [1, 'NaN', 1]}]           | scale
                    ""           | nodes: [{}]                                        | no surface
                    ""           | accessors: [{componentType: 5126, count: 3, type: 'VEC3'}] | no data
                    /asset       | version: '1.0'                                     | glTF 2.0
                    /accessors/0 | count: 2000000001                                  | 2000000001
                    /accessors/0 | count: 6                                           | does not fit
                    /accessors/0 | count: -3                                          | -3
                    /accessors/0 | type: 'VEC2'                                       | 3 numbers
                    /bufferViews/0 | byteOffset: 2147483647                           | cut short
                    """)
    void geometryThatCannotBeReadIsRefused(String pointer, String fields, String cause) throws IOException {
        assertRefused(gltf.with(pointer, fields).save(folder), cause);
    }

    @Test
    void anIndexOutOfRangeIsRefusedAndNotDropped() throws IOException {
        gltf.with(PRIMITIVE, "indices: " + gltf.unsignedBytes(1, 0, 1, 2, 0, 1, 3));

        assertRefused(gltf.save(folder), "\"roof\" uses vertex 3");
    }

    @Test
    void aNanVertexIsRefused() throws IOException {
        gltf.attribute("POSITION", 3, 0, 0, 0, 1, Float.NaN, 0, 0, 1, 0);

        assertRefused(gltf.save(folder), "roof", "NaN");
    }

    @Test
    void aMissingOrShortBufferIsNamed() throws IOException {
        Path file = gltf.saveText(folder);
        Files.write(folder.resolve("the data+1.bin"), new byte[35]);
        assertRefused(file, "data+1.bin", "cut short");

        Files.delete(folder.resolve("the data+1.bin"));
        assertRefused(file, "data+1.bin", "missing");
    }

    @Test
    void aFileCutAnywhereIsRefused() throws IOException {
        for (Path file : new Path[] {gltf.save(folder), gltf.saveText(folder)}) {
            byte[] whole = Files.readAllBytes(file);
            for (int length = 1; length < whole.length; length += 9) {
                assertRefused(Files.write(file, Arrays.copyOf(whole, length)), "cut short");
            }
        }
    }
}
