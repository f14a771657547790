package dev.petrichor.workshop.level.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.petrichor.workshop.level.gltf.GltfMaterials.Look;
import dev.petrichor.workshop.level.model.Branch;
import dev.petrichor.workshop.level.model.Neighbours;
import dev.petrichor.workshop.level.model.Piece;
import dev.petrichor.workshop.level.model.Shape;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Reads glTF 2.0, as text or as GLB. */
public final class GltfFile {
    private record Primitive(
            int mesh, String name, int shape, Look look, boolean rgbColours, Map<String, Object> userData) {}

    private GltfFile() {}

    public static Branch read(Path file, Neighbours neighbours, Consumer<String> warnings) throws IOException {
        GltfDocument document = GltfDocument.read(file);
        Buffers buffers = new Buffers(document, neighbours);
        Accessors accessors = new Accessors(document, buffers);
        GltfNodes nodes = new GltfNodes(document, accessors);
        GltfMaterials materials = new GltfMaterials(document, buffers, warnings);
        List<Primitive> primitives = new ArrayList<>();
        List<Shape> shapes;
        try (PlainGltf plain = new PlainGltf(document, buffers, accessors)) {
            for (int index : nodes.meshesInUse()) {
                JsonNode mesh = document.json().path("meshes").path(index);
                String name = mesh.path("name").asText("mesh " + index);
                if (GltfDocument.list(mesh, "primitives").isEmpty()) {
                    warnings.accept("mesh \"" + name + "\" has no primitives, so nothing of it is drawn or baked");
                }
                for (JsonNode primitive : mesh.path("primitives")) {
                    if (plain.hasSurface(primitive)) {
                        Look look = materials.of(primitive);
                        JsonNode colours = primitive.path("attributes").path("COLOR_0");
                        boolean rgb = !colours.isMissingNode() && accessors.width(colours) == 3;
                        int shape = plain.add(name, primitive, attributesFor(primitive, look));
                        Map<String, Object> userData = Extras.of(document.json()
                                .path("materials")
                                .path(primitive.path("material").asInt(-1)));
                        userData.putAll(Extras.of(mesh));
                        primitives.add(new Primitive(index, name, shape, look, rgb, userData));
                    }
                }
            }
            shapes = plain.shapes();
        }
        Map<Integer, List<Piece>> meshes = new HashMap<>();
        for (Primitive primitive : primitives) {
            meshes.computeIfAbsent(primitive.mesh(), mesh -> new ArrayList<>())
                    .add(piece(primitive, shapes.get(primitive.shape())));
        }
        return nodes.toBranch(mesh -> meshes.getOrDefault(mesh, List.of()));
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
        return attributes;
    }

    private static Piece piece(Primitive primitive, Shape read) {
        Look look = primitive.look();
        Shape shape = read.withUv(
                look.main == null ? null : look.main.apply(read.uv()),
                look.occlusion == null ? null : look.occlusion.apply(read.occlusionUv()));
        float[] colours = shape.colours();
        // Assimp leaves the alpha of a three-channel colour at 0.
        for (int at = 3; primitive.rgbColours() && colours != null && at < colours.length; at += 4) {
            colours[at] = 1;
        }
        return new Piece(primitive.name(), shape, look.surface, primitive.userData());
    }
}
