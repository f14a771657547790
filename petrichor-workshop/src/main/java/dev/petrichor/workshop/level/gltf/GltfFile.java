package dev.petrichor.workshop.level.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.petrichor.workshop.level.gltf.GltfMaterials.Look;
import dev.petrichor.workshop.level.model.ModelNode;
import dev.petrichor.workshop.level.model.Part;
import dev.petrichor.workshop.level.model.ReferencedFiles;
import dev.petrichor.workshop.level.model.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads glTF 2.0, as text or as GLB. */
public final class GltfFile {

    private GltfFile() {}

    public static ModelNode read(Path file, ReferencedFiles references, Consumer<String> warnings) throws IOException {
        GltfDocument document = GltfDocument.read(file);
        Buffers buffers = new Buffers(document, references);
        Accessors accessors = new Accessors(document, buffers);
        GltfNodes nodes = new GltfNodes(document, accessors);
        GltfMaterials materials = new GltfMaterials(document, buffers, warnings);
        Map<Integer, List<Supplier<Part>>> pending = new HashMap<>();
        Draco draco = new Draco(buffers, accessors);
        Primitives reader = new Primitives(accessors, draco);
        for (int index : nodes.meshesInUse()) {
            JsonNode mesh = document.json().path("meshes").path(index);
            String name = mesh.path("name").asText("mesh " + index);
            if (GltfDocument.list(mesh, "primitives").isEmpty()) {
                warnings.accept("mesh \"" + name + "\" has no primitives, so nothing of it is drawn or baked");
            }
            for (JsonNode primitive : mesh.path("primitives")) {
                if (reader.hasSurface(primitive)) {
                    Look look = materials.of(primitive);

                    Supplier<Shape> shape = reader.read(name, primitive, attributesFor(primitive, look));
                    Map<String, Object> userData = GltfDocument.extras(document.json()
                            .path("materials")
                            .path(primitive.path("material").asInt(-1)));
                    userData.putAll(GltfDocument.extras(mesh));
                    pending.computeIfAbsent(index, any -> new ArrayList<>())
                            .add(() -> new Part(name, look.withMappedUv(shape.get()), look.surface, userData));
                }
            }
        }
        draco.decode();
        Map<Integer, List<Part>> meshes = new HashMap<>();
        pending.forEach((mesh, parts) ->
                meshes.put(mesh, parts.stream().map(Supplier::get).toList()));
        return nodes.toModel(mesh -> meshes.getOrDefault(mesh, List.of()));
    }

    private static Map<String, String> attributesFor(JsonNode primitive, Look look) {
        Map<String, String> attributes = new LinkedHashMap<>();
        for (String name : List.of("POSITION", "NORMAL", "TANGENT", "COLOR_0")) {
            attributes.put(name, name);
        }
        if (look.main != null && primitive.path("attributes").has(look.main.attribute())) {
            attributes.put("TEXCOORD_0", look.main.attribute());
            if (look.occlusion != null) {
                attributes.put("TEXCOORD_1", look.occlusion.attribute());
            }
        }
        attributes.values().removeIf(source -> !primitive.path("attributes").has(source));
        return attributes;
    }
}
