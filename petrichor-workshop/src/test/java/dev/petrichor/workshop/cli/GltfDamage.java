package dev.petrichor.workshop.cli;

import static dev.petrichor.workshop.cli.GltfBuilder.PRIMITIVE;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.petrichor.fuzz.ByteDamage;
import dev.petrichor.fuzz.TextDamage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.random.RandomGenerator;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/**
 * Damaged glTF files, from models that between them use all that the reader follows. Draco is left out: Assimp decodes
 * that in a process of its own.
 */
final class GltfDamage {
    private final List<GltfBuilder> sketches = List.of(textured(), nested(), packed());

    GltfDamage() throws IOException {}

    byte[] text(RandomGenerator random) {
        GltfBuilder builder = sketches.get(random.nextInt(sketches.size()));
        ObjectNode json = builder.json();
        byte[] data = data(builder, random);
        json.putArray("buffers")
                .addObject()
                .put("byteLength", data.length)
                .put("uri", "data:;base64," + Base64.getEncoder().encodeToString(data));
        return new TextDamage(random).encoded(damaged(json, random));
    }

    byte[] binary(RandomGenerator random) {
        GltfBuilder builder = sketches.get(random.nextInt(sketches.size()));
        ObjectNode json = builder.json();
        byte[] data = data(builder, random);
        json.putArray("buffers").addObject().put("byteLength", data.length);
        return new ByteDamage(random, ByteOrder.LITTLE_ENDIAN).seldom(GltfBuilder.glb(damaged(json, random), data));
    }

    private static byte[] data(GltfBuilder builder, RandomGenerator random) {
        return random.nextInt(3) == 0
                ? new ByteDamage(random, ByteOrder.LITTLE_ENDIAN).any(builder.data())
                : builder.data();
    }

    private static String damaged(ObjectNode json, RandomGenerator random) {
        for (int left = 1 + random.nextInt(2); left > 0; left--) {
            new JsonDamage(random).change(json);
        }
        // Jackson quotes these, and exporters do not.
        return json.toString().replaceAll("\"(NaN|-?Infinity)\"", "$1");
    }

    private static GltfBuilder textured() throws IOException {
        GltfBuilder gltf = new GltfBuilder()
                .attribute("NORMAL", 3, 0, 0, 1, 0, 0, 1, 0, 0, 1)
                .attribute("TANGENT", 4, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1)
                .attribute("TEXCOORD_0", 2, 0, 0, 2, 0, 0, 2)
                .attribute("TEXCOORD_1", 2, 0, 0, 1, 0, 0, 1)
                .attribute("COLOR_0", 3, 1, 1, 1, 1, 0.5f, 0, 0, 0.5f, 1);
        return gltf.with(PRIMITIVE, "mode: 4, indices: " + gltf.unsignedBytes(1, 0, 1, 2))
                .with("", """
                        images: [{uri: 'picture.png'}], samplers: [{wrapS: 33071}], textures: [{source: 0, sampler: 0}]
                        """)
                .material("""
                        name: 'slate', alphaMode: 'MASK', alphaCutoff: 0.5, emissiveFactor: [2.0, 1.0, 0.5],
                        pbrMetallicRoughness: {baseColorFactor: [0.5, 0.5, 0.5, 1.0], metallicFactor: 0.5,
                          roughnessFactor: 0.5, baseColorTexture: {index: 0}},
                        normalTexture: {index: 0, scale: 1.5}, extras: {'petrichor.porosity': 0.5},
                        occlusionTexture: {index: 0, texCoord: 1, strength: 0.5,
                          extensions: {KHR_texture_transform: {offset: [0.5, 0.5], scale: [2.0, 2.0], rotation: 0.5}}},
                        extensions: {KHR_materials_emissive_strength: {emissiveStrength: 2.0}}
                        """);
    }

    private static GltfBuilder nested() throws IOException {
        GltfBuilder gltf = new GltfBuilder();
        return gltf.with("", """
                scene: 0, scenes: [{nodes: [0, 4]}], skins: [{joints: [1], inverseBindMatrices: %d}],
                nodes: [{children: [1, 2], translation: [1.0, 2.0, 3.0], scale: [2.0, 2.0, 2.0]},
                  {mesh: 0, children: [3], rotation: [0.0, 0.6, 0.0, 0.8], name: 'porch'},
                  {mesh: 0, matrix: [-1, 0, 0, 0, 0.5, 1, 0, 0, 0, 0, 1, 0, 5, 0, 0, 1]},
                  {mesh: 0, skin: 0, extensions: {KHR_node_visibility: {visible: true}}},
                  {mesh: 0, extensions: {EXT_mesh_gpu_instancing: {attributes: {TRANSLATION: %d, SCALE: %d}}}}]
                """.formatted(
                        gltf.floats(16, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1),
                        gltf.floats(3, 1, 2, 3, 4, 5, 6),
                        gltf.floats(3, 1, 1, 1, 2, 2, 2)));
    }

    /** A strip whose positions are compressed and then changed by a sparse accessor, and whose tangents are made. */
    private static GltfBuilder packed() throws IOException {
        ByteBuffer plain = BufferUtils.createByteBuffer(48);
        plain.asFloatBuffer().put(new float[] {0, 0, 0, 3, 0, 0, 0, 4, 5, 3, 4, 5});
        ByteBuffer room = BufferUtils.createByteBuffer(1024);
        byte[] packed = new byte[(int) MeshOptimizer.meshopt_encodeVertexBuffer(room, plain, 4, 12)];
        room.get(packed);
        GltfBuilder gltf = new GltfBuilder();
        return gltf.with(PRIMITIVE, "mode: 5, attributes: {POSITION: " + gltf.accessor(5126, 3, 4, packed) + "}")
                .with("/bufferViews/1", """
                        extensions: {EXT_meshopt_compression: {buffer: 0, byteOffset: 36, byteLength: %d,
                          byteStride: 12, count: 4, mode: 'ATTRIBUTES', filter: 'NONE'}}
                        """.formatted(packed.length))
                .with("/accessors/1", """
                        sparse: {count: 1, indices: {bufferView: %d, componentType: 5121}, values: {bufferView: %d}}
                        """.formatted(gltf.unsignedBytes(1, 2), gltf.floats(3, 1, 5, 5)))
                .attribute("TEXCOORD_0", 2, 0, 0, 1, 0, 0, 1, 1, 1)
                .with("", """
                        extensionsRequired: ['EXT_meshopt_compression'],
                        images: [{uri: 'picture.png'}], textures: [{source: 0}]
                        """)
                .material("""
                        normalTexture: {index: 0}, extensions: {KHR_materials_transmission: {transmissionFactor: 0.5},
                          KHR_materials_pbrSpecularGlossiness: {glossinessFactor: 0.5}}
                        """);
    }
}
