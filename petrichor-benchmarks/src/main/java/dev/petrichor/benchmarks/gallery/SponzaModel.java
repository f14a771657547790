package dev.petrichor.benchmarks.gallery;

import com.jme3.bounding.BoundingBox;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.mesh.IndexBuffer;
import com.jme3.util.BufferUtils;
import dev.petrichor.workshop.samples.kit.MeshBatch;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Sponza in metres, with materials. The test data has it as one bare mesh, so its pieces are told apart by their
 * shapes. The great banner is left out, as it usually is, because it hides the courtyard.
 */
final class SponzaModel {
    private static final float METRES_PER_UNIT = 0.01f;
    private static final float PAVING_REPEAT = 2.5f;

    private enum Part {
        STONE,
        FLOOR,
        RED_CLOTH,
        BLUE_CLOTH,
        BANNER
    }

    private SponzaModel() {}

    static Node load(Stage stage) {
        Mesh whole = ((Geometry) stage.assets.loadModel("Models/Sponza/Sponza.j3o")).getMesh();
        Vector3f[] points = BufferUtils.getVector3Array(whole.getFloatBuffer(VertexBuffer.Type.Position));
        Arrays.stream(points).forEach(point -> point.multLocal(METRES_PER_UNIT));
        Vector3f[] normals = BufferUtils.getVector3Array(whole.getFloatBuffer(VertexBuffer.Type.Normal));
        IndexBuffer indices = whole.getIndexBuffer();
        int[] pieces = pieces(indices, points.length);
        Map<Integer, BoundingBox> boxes = new HashMap<>();
        for (int i = 0; i < points.length; i++) {
            BoundingBox point = new BoundingBox(points[i], 0, 0, 0);
            boxes.merge(pieces[i], point, (box, more) -> (BoundingBox) box.mergeLocal(more));
        }
        Map<Part, MeshBatch> batches = new EnumMap<>(Part.class);
        int[] copies = new int[points.length];
        Part[] parts = new Part[points.length];
        for (int i = 0; i < points.length; i++) {
            Vector3f at = points[i];
            parts[i] = partOf(Objects.requireNonNull(boxes.get(pieces[i])));
            copies[i] = batches.computeIfAbsent(parts[i], unused -> new MeshBatch())
                    .vertex(
                            at,
                            normals[i],
                            Vector3f.UNIT_X,
                            at.x / PAVING_REPEAT,
                            -at.z / PAVING_REPEAT,
                            shade(normals[i]));
        }
        for (int i = 0; i < indices.size(); i += 3) {
            Objects.requireNonNull(batches.get(parts[indices.get(i)]))
                    .triangle(copies[indices.get(i)], copies[indices.get(i + 1)], copies[indices.get(i + 2)]);
        }
        batches.remove(Part.BANNER);
        Node model = new Node("sponza");
        batches.forEach(
                (part, batch) -> model.attachChild(new Geometry(part.name(), batch.toMesh(), material(stage, part))));
        return model;
    }

    /** Returns for each vertex one that stands for all those that triangles join it to. */
    private static int[] pieces(IndexBuffer indices, int vertices) {
        int[] parents = new int[vertices];
        Arrays.setAll(parents, i -> i);
        for (int i = 0; i < indices.size(); i++) {
            int first = root(parents, indices.get(i - i % 3));
            parents[root(parents, indices.get(i))] = first;
        }
        Arrays.setAll(parents, i -> root(parents, i));
        return parents;
    }

    private static int root(int[] parents, int vertex) {
        int at = vertex;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    private static Part partOf(BoundingBox piece) {
        Vector3f centre = piece.getCenter();
        Vector3f size = piece.getExtent(null).multLocal(2);
        if (size.y < 0.02f && Math.abs(centre.y) < 0.1f) {
            return Part.FLOOR;
        }
        if (size.y > 5 && Math.abs(centre.x) < 2 && Math.abs(centre.z) < 1.5f && size.x < 5) {
            return Part.BANNER;
        }
        boolean curtain = size.x > 2 && size.x < 3.3f && size.y > 2 && size.z > 0.1f && size.z < 0.6f && centre.y < 2;
        if (!curtain) {
            return Part.STONE;
        }
        return Math.floorMod(Math.round(centre.x / 3.65f + 0.7f), 2) == 0 ? Part.RED_CLOTH : Part.BLUE_CLOTH;
    }

    /** Phong's ambient light is the same from all sides, so games bake some shape into the vertices. */
    private static ColorRGBA shade(Vector3f normal) {
        return ColorRGBA.White.mult(0.72f + 0.28f * normal.y + 0.14f * normal.x);
    }

    private static Material material(Stage stage, Part part) {
        Material material = stage.phong(
                switch (part) {
                    case FLOOR -> 0xffffff;
                    case RED_CLOTH -> 0xb03028;
                    case BLUE_CLOTH -> 0x3058a8;
                    default -> 0xc0a884;
                });
        material.setBoolean("UseVertexColor", true);
        if (part == Part.FLOOR) {
            // The picture is of a dark slate.
            material.setColor("Diffuse", ColorRGBA.White.mult(2.2f));
            material.setColor("Ambient", ColorRGBA.White.mult(2.2f));
            material.setTexture("DiffuseMap", stage.repeating("Textures/Terrain/PBR/Tiles083_1K_Color.png"));
            material.setTexture("NormalMap", stage.repeating("Textures/Terrain/PBR/Tiles083_1K_Normal.png"));
        }
        return material;
    }
}
