package dev.petrichor.workshop.level.gltf;

import static dev.petrichor.workshop.level.gltf.GltfDocument.extension;
import static dev.petrichor.workshop.level.gltf.GltfDocument.list;
import static dev.petrichor.workshop.level.gltf.GltfDocument.numbers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.jme3.math.Matrix4f;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.petrichor.workshop.io.Failure;
import dev.petrichor.workshop.level.model.Limits;
import dev.petrichor.workshop.level.model.ModelNode;
import dev.petrichor.workshop.level.model.Part;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The scene graph of a glTF file's default scene: where each mesh is drawn, instances included. */
final class GltfNodes {
    private final GltfDocument document;
    private final Accessors accessors;
    private final Map<Integer, Integer> parents = new HashMap<>();
    private final Set<Integer> roots = new LinkedHashSet<>();
    private long placed;

    GltfNodes(GltfDocument document, Accessors accessors) {
        this.document = document;
        this.accessors = accessors;
        JsonNode nodes = list(document.json(), "nodes");
        for (int parent = 0; parent < nodes.size(); parent++) {
            for (JsonNode child : list(nodes.get(parent), "children")) {
                document.item("nodes", child);
                if (parents.put(child.asInt(), parent) != null) {
                    throw Failure.damaged("node " + child + " has two parents, or is part of a cycle");
                }
            }
        }
        for (int node = 0; node < nodes.size(); node++) {
            checkAncestry(node);
        }
        if (list(document.json(), "scenes").isEmpty()) {
            for (int node = 0; node < nodes.size(); node++) {
                roots.add(node);
            }
            roots.removeAll(parents.keySet());
        } else {
            JsonNode scene = document.json().has("scene") ? document.json().path("scene") : IntNode.valueOf(0);
            for (JsonNode root : list(document.item("scenes", scene), "nodes")) {
                document.item("nodes", root);
                roots.add(root.asInt());
            }
        }
    }

    private void checkAncestry(int node) {
        int depth = 0;
        for (Integer above = parents.get(node); above != null; above = parents.get(above)) {
            if (above == node) {
                throw Failure.damaged("its nodes form a cycle: node " + node + " is its own ancestor");
            }
            Limits.checkDepth(++depth);
        }
    }

    /** Returns the index of each mesh that is drawn. */
    Set<Integer> meshesInUse() {
        Set<Integer> meshes = new LinkedHashSet<>();
        List<Integer> pending = new ArrayList<>(roots);
        for (int i = 0; i < pending.size(); i++) {
            JsonNode node = node(pending.get(i));
            if (isVisible(node)) {
                if (node.has("mesh")) {
                    document.item("meshes", node.path("mesh"));
                    meshes.add(node.path("mesh").asInt());
                }
                node.path("children").forEach(child -> pending.add(child.asInt()));
            }
        }
        return meshes;
    }

    ModelNode toModel(Function<Integer, List<Part>> meshes) {
        return ModelNode.group(
                "",
                roots.stream()
                        .map(root -> model(root, Matrix4f.IDENTITY, meshes))
                        .toList());
    }

    private ModelNode model(int index, Matrix4f parentToWorld, Function<Integer, List<Part>> meshes) {
        JsonNode node = node(index);
        String name = node.path("name").asText("");
        if (!isVisible(node)) {
            return ModelNode.group(name, List.of());
        }
        Matrix4f toWorld = parentToWorld.mult(local(node));
        List<ModelNode> children = new ArrayList<>();
        for (JsonNode child : node.path("children")) {
            children.add(model(child.asInt(), toWorld, meshes));
        }
        List<Part> parts = node.has("mesh") ? meshes.apply(node.path("mesh").asInt()) : List.of();
        JsonNode instancing = extension(node, "EXT_mesh_gpu_instancing").path("attributes");
        if (instancing.isEmpty()) {
            placed += 1 + parts.size();
            Limits.checkNodes(placed);
            return new ModelNode(name, node.has("skin") ? bindPose(node) : toWorld, parts, children)
                    .with(GltfDocument.extras(node));
        }
        for (Matrix4f instance : instances(instancing, parts.size())) {
            children.add(new ModelNode(name, toWorld.mult(instance), parts, List.of()));
        }
        return ModelNode.group(name, children).with(GltfDocument.extras(node));
    }

    private List<Matrix4f> instances(JsonNode attributes, int partsEach) {
        int count = accessors.count(attributes.elements().next());
        placed += (long) count * Math.max(1, partsEach);
        Limits.checkNodes(placed);
        float[] translations = perInstance(attributes, "TRANSLATION", count, 0, 0, 0);
        float[] rotations = perInstance(attributes, "ROTATION", count, 0, 0, 0, 1);
        float[] scales = perInstance(attributes, "SCALE", count, 1, 1, 1);
        List<Matrix4f> instances = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            instances.add(compose(translations, rotations, scales, i));
        }
        return instances;
    }

    private float[] perInstance(JsonNode attributes, String name, int count, float... otherwise) {
        int width = otherwise.length;
        if (!attributes.has(name)) {
            float[] repeated = new float[count * width];
            for (int at = 0; at < repeated.length; at++) {
                repeated[at] = otherwise[at % width];
            }
            return repeated;
        }
        float[] values = accessors.floats(attributes.path(name), width);
        if (values.length != count * width) {
            throw Failure.damaged("the attributes of its EXT_mesh_gpu_instancing differ in length");
        }
        return values;
    }

    /** A skinned mesh follows its skeleton and not its own node. At rest, every joint puts it in the same place. */
    private Matrix4f bindPose(JsonNode node) {
        JsonNode skin = document.item("skins", node.path("skin"));
        JsonNode joint = skin.path("joints").path(0);
        Matrix4f toWorld = local(document.item("nodes", joint));
        for (Integer above = parents.get(joint.asInt()); above != null; above = parents.get(above)) {
            toWorld = local(node(above)).mult(toWorld);
        }
        return skin.has("inverseBindMatrices")
                ? toWorld.mult(new Matrix4f(Arrays.copyOf(accessors.floats(skin.path("inverseBindMatrices"), 16), 16)))
                : toWorld;
    }

    private JsonNode node(int index) {
        return document.item("nodes", IntNode.valueOf(index));
    }

    private static boolean isVisible(JsonNode node) {
        return extension(node, "KHR_node_visibility").path("visible").asBoolean(true);
    }

    private static Matrix4f local(JsonNode node) {
        if (node.has("matrix")) {
            return new Matrix4f(numbers(node, "matrix", new float[16]));
        }
        return compose(
                numbers(node, "translation", 0, 0, 0),
                numbers(node, "rotation", 0, 0, 0, 1),
                numbers(node, "scale", 1, 1, 1),
                0);
    }

    private static Matrix4f compose(float[] translations, float[] rotations, float[] scales, int i) {
        Quaternion rotation =
                new Quaternion(rotations[4 * i], rotations[4 * i + 1], rotations[4 * i + 2], rotations[4 * i + 3]);
        return new Transform(vector(translations, i), rotation, vector(scales, i)).toTransformMatrix();
    }

    private static Vector3f vector(float[] values, int i) {
        return new Vector3f(values[3 * i], values[3 * i + 1], values[3 * i + 2]);
    }
}
