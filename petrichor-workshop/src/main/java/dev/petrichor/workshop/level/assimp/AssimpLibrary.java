package dev.petrichor.workshop.level.assimp;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.assimp.AssimpScene.Material;
import dev.petrichor.workshop.level.model.Limits;
import dev.petrichor.workshop.level.model.Shape;
import dev.petrichor.workshop.level.model.Surface.Slot;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AILogStream;
import org.lwjgl.assimp.AILogStreamCallback;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMaterialProperty;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIMetaData;
import org.lwjgl.assimp.AIMetaDataEntry;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.assimp.AITexture;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** The calls into native Assimp. A file that it cannot cope with may crash the process: see {@link AssimpProcess}. */
final class AssimpLibrary {
    /** Assimp's texture types for each slot, the best first. */
    private static final Map<Slot, List<Integer>> TEXTURE_TYPES = Map.ofEntries(
            Map.entry(Slot.COLOUR, List.of(Assimp.aiTextureType_DIFFUSE, Assimp.aiTextureType_BASE_COLOR)),
            Map.entry(Slot.OPACITY, List.of(Assimp.aiTextureType_OPACITY)),
            Map.entry(Slot.NORMAL, List.of(Assimp.aiTextureType_NORMALS, Assimp.aiTextureType_NORMAL_CAMERA)),
            Map.entry(Slot.BUMP, List.of(Assimp.aiTextureType_HEIGHT)),
            Map.entry(Slot.METAL, List.of(Assimp.aiTextureType_METALNESS)),
            Map.entry(Slot.ROUGHNESS, List.of(Assimp.aiTextureType_DIFFUSE_ROUGHNESS)),
            Map.entry(Slot.GLOW, List.of(Assimp.aiTextureType_EMISSIVE, Assimp.aiTextureType_EMISSION_COLOR)));

    private AssimpLibrary() {}

    static AssimpScene read(Path file) {
        List<String> complaints = new ArrayList<>();
        try (AILogStreamCallback listener = AILogStreamCallback.create((message, user) -> {
                    String line = MemoryUtil.memUTF8(message).strip();
                    if (line.startsWith("Warn") || line.startsWith("Error")) {
                        complaints.add(line.replaceFirst(", +T\\d+:", ":"));
                    }
                });
                AILogStream log = AILogStream.calloc()) {
            Assimp.aiAttachLogStream(log.callback(listener));
            AIScene scene = Assimp.aiImportFile(file.toAbsolutePath().toString(), Assimp.aiProcess_TransformUVCoords);
            Assimp.aiDetachLogStream(log);
            if (scene == null) {
                String cause = String.valueOf(Assimp.aiGetErrorString()).strip();
                throw Failure.damaged("it cannot be read (" + cause.replace(file.toAbsolutePath() + "", "it") + ")");
            }
            try {
                return copy(scene, complaints);
            } finally {
                Assimp.aiReleaseImport(scene);
            }
        }
    }

    private static AssimpScene copy(AIScene scene, List<String> complaints) {
        Map<String, byte[]> embedded = new HashMap<>();
        List<AITexture> textures = all(scene.mTextures(), AITexture::create);
        for (int i = 0; i < textures.size(); i++) {
            AITexture texture = textures.get(i);
            if (texture.mHeight() == 0 && texture.mWidth() > 0) {
                byte[] bytes = new byte[texture.mWidth()];
                texture.pcDataCompressed().get(bytes);
                embedded.put("*" + i, bytes);
                embedded.put(texture.mFilename().dataString(), bytes);
            }
        }
        return new AssimpScene(
                node(Objects.requireNonNull(scene.mRootNode()), 0),
                all(scene.mMeshes(), address -> mesh(AIMesh.create(address))),
                all(scene.mMaterials(), address -> material(AIMaterial.create(address))),
                embedded,
                settings(scene.mMetaData()),
                complaints);
    }

    private static <T> List<T> all(@Nullable PointerBuffer pointers, LongFunction<T> reader) {
        List<T> items = new ArrayList<>();
        for (int i = 0; pointers != null && i < pointers.limit(); i++) {
            items.add(reader.apply(pointers.get(i)));
        }
        return items;
    }

    private static AssimpScene.Node node(AINode node, int depth) {
        Limits.checkDepth(depth);
        float[] rows = floats(node.mTransformation().address(), 16);
        Matrix4f transform = new Matrix4f();
        transform.set(rows, true);
        List<Integer> meshes = new ArrayList<>();
        IntBuffer numbers = node.mMeshes();
        for (int i = 0; numbers != null && i < numbers.limit(); i++) {
            meshes.add(numbers.get(i));
        }
        List<AssimpScene.Node> children = all(node.mChildren(), child -> node(AINode.create(child), depth + 1));
        return new AssimpScene.Node(node.mName().dataString(), transform, meshes, children);
    }

    private static AssimpScene.Mesh mesh(AIMesh mesh) {
        float[] positions = mesh.mNumVertices() == 0
                ? new float[0]
                : floats(mesh.mVertices().address(), 3 * mesh.mNumVertices());
        float[] normals = vectors(mesh.mNormals());
        AIColor4D.Buffer colours = mesh.mColors(0);
        Shape shape = new Shape(
                positions,
                triangles(mesh, positions),
                normals,
                tangents(normals, vectors(mesh.mTangents()), vectors(mesh.mBitangents())),
                uv(vectors(mesh.mTextureCoords(0))),
                uv(vectors(mesh.mTextureCoords(1))),
                colours == null ? null : floats(colours.address(), 4 * colours.remaining()));
        return new AssimpScene.Mesh(mesh.mName().dataString(), shape, mesh.mMaterialIndex());
    }

    /** Points and lines are left out. */
    private static int[] triangles(AIMesh mesh, float[] positions) {
        long count = 0;
        for (int i = 0; i < mesh.mNumFaces(); i++) {
            count += Math.max(0, mesh.mFaces().get(i).mNumIndices() - 2);
        }
        Limits.checkTriangles(count);
        int[] indices = new int[3 * (int) count];
        IntBuffer triangles = IntBuffer.wrap(indices);
        for (int i = 0; i < mesh.mNumFaces(); i++) {
            AIFace face = mesh.mFaces().get(i);
            if (face.mNumIndices() >= 3) {
                int[] corners = new int[face.mNumIndices()];
                face.mIndices().get(corners);
                EarClipper.triangulate(positions, corners, triangles);
            }
        }
        return indices;
    }

    private static float @Nullable [] tangents(
            float @Nullable [] normals, float @Nullable [] along, float @Nullable [] across) {
        if (normals == null || along == null || across == null) {
            return null;
        }
        float[] tangents = new float[along.length / 3 * 4];
        Vector3f expected = new Vector3f();
        for (int from = 0, to = 0; from < along.length; from += 3, to += 4) {
            System.arraycopy(along, from, tangents, to, 3);
            expected.set(normals[from], normals[from + 1], normals[from + 2])
                    .crossLocal(along[from], along[from + 1], along[from + 2]);
            float agreement = expected.x * across[from] + expected.y * across[from + 1] + expected.z * across[from + 2];
            tangents[to + 3] = agreement < 0 ? -1 : 1;
        }
        return tangents;
    }

    private static float @Nullable [] uv(float @Nullable [] uvw) {
        if (uvw == null) {
            return null;
        }
        float[] uv = new float[uvw.length / 3 * 2];
        for (int at = 0; at < uv.length; at++) {
            float value = uvw[at / 2 * 3 + at % 2];
            uv[at] = Float.isFinite(value) ? value : 0;
        }
        return uv;
    }

    private static float @Nullable [] vectors(AIVector3D.@Nullable Buffer vectors) {
        return vectors == null ? null : floats(vectors.address(), 3 * vectors.remaining());
    }

    private static float[] floats(long address, int count) {
        float[] values = new float[count];
        MemoryUtil.memFloatBuffer(address, count).get(values);
        return values;
    }

    private static Material material(AIMaterial material) {
        String name = "";
        Map<String, float[]> numbers = new HashMap<>();
        Map<Integer, String> textures = new HashMap<>();
        for (AIMaterialProperty property : all(material.mProperties(), AIMaterialProperty::create)) {
            String key = property.mKey().dataString();
            if (key.equals(Assimp.AI_MATKEY_NAME)) {
                name = text(property);
            } else if (key.equals(Assimp._AI_MATKEY_TEXTURE_BASE) && property.mIndex() == 0) {
                textures.put(property.mSemantic(), text(property));
            } else if (property.mType() == Assimp.aiPTI_Float) {
                FloatBuffer values = property.mData().asFloatBuffer();
                numbers.put(key, floats(MemoryUtil.memAddress(values), values.remaining()));
            }
        }
        Map<Slot, List<String>> paths = new EnumMap<>(Slot.class);
        TEXTURE_TYPES.forEach((slot, types) -> paths.put(
                slot, types.stream().map(textures::get).filter(Objects::nonNull).toList()));
        return name.equals(Assimp.AI_DEFAULT_MATERIAL_NAME)
                ? Material.undescribed(name)
                : new Material(name, numbers, paths);
    }

    private static String text(AIMaterialProperty property) {
        return AIString.ndataString(MemoryUtil.memAddress(property.mData()));
    }

    private static Map<String, Double> settings(@Nullable AIMetaData metadata) {
        Map<String, Double> settings = new HashMap<>();
        for (int i = 0; metadata != null && i < metadata.mNumProperties(); i++) {
            String key = metadata.mKeys().get(i).dataString();
            AIMetaDataEntry entry = metadata.mValues().get(i);
            int type = entry.mType();
            if (type == Assimp.AI_DOUBLE) {
                settings.put(key, entry.mData(Double.BYTES).getDouble());
            } else if (type == Assimp.AI_FLOAT || type == Assimp.AI_INT32) {
                ByteBuffer data = entry.mData(Integer.BYTES);
                settings.put(key, type == Assimp.AI_FLOAT ? (double) data.getFloat() : (double) data.getInt());
            }
        }
        return settings;
    }
}
