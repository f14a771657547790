package dev.petrichor.workshop.level.model;

import com.jme3.asset.AssetManager;
import com.jme3.math.Matrix4f;
import com.jme3.math.Transform;
import com.jme3.renderer.queue.RenderQueue.Bucket;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import com.jme3.util.mikktspace.MikktspaceTangentGenerator;
import dev.petrichor.mesh.TriangleMesh;
import dev.petrichor.workshop.io.Failure;
import java.nio.FloatBuffer;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a model into jME nodes, which only group and name; each geometry carries its whole transform. */
public final class SceneBuilder {
    private final Purpose purpose;
    private final Materials materials;
    private final IdentityHashMap<Part, Mesh> sharedMeshes = new IdentityHashMap<>();

    public SceneBuilder(AssetManager assets, Purpose purpose, Consumer<String> warnings) {
        this.purpose = purpose;
        this.materials = new Materials(assets, purpose, warnings);
    }

    public Node build(ModelNode root) {
        Limits.checkTriangles(triangles(root));
        return node(root, Set.of());
    }

    private static long triangles(ModelNode model) {
        long count = 0;
        for (Part part : model.parts()) {
            count += part.shape().triangleCount();
        }
        for (ModelNode child : model.children()) {
            count += triangles(child);
        }
        return count;
    }

    private Node node(ModelNode model, Set<String> setAbove) {
        Node node = new Node(model.name());
        model.userData().forEach(node::setUserData);
        Set<String> set = new HashSet<>(setAbove);
        set.addAll(model.userData().keySet());
        for (Part part : model.parts()) {
            if (part.shape().triangleCount() > 0) {
                Geometry geometry = geometry(part, model.toWorld());
                part.userData().forEach((key, value) -> geometry.setUserData(key, set.contains(key) ? null : value));
                node.attachChild(geometry);
            }
        }
        for (ModelNode child : model.children()) {
            Node built = node(child, set);
            if (built.getQuantity() > 0) {
                node.attachChild(built);
            }
        }
        return node;
    }

    private Geometry geometry(Part part, Matrix4f toWorld) {
        Optional<Transform> transform = TransformBaking.asTransform(toWorld);
        Geometry geometry = new Geometry(
                part.name(),
                transform.isPresent()
                        ? sharedMeshes.computeIfAbsent(part, shared -> mesh(shared, null))
                        : mesh(part, toWorld));
        transform.ifPresent(geometry::setLocalTransform);
        geometry.setMaterial(materials.of(part));
        if (part.surface().alpha == Surface.Alpha.BLEND) {
            geometry.setQueueBucket(Bucket.Transparent);
        }
        return geometry;
    }

    private Mesh mesh(Part part, @Nullable Matrix4f flattened) {
        Shape shape = purpose == Purpose.DRAW || part.surface().alpha == Surface.Alpha.MASK
                ? part.shape()
                : part.shape().bare();
        if (flattened != null) {
            shape = TransformBaking.apply(flattened, shape);
        }
        try {
            new TriangleMesh(shape.positions(), shape.indices()); // Checks every index and coordinate.
        } catch (IllegalArgumentException e) {
            throw Failure.damaged("in mesh \"" + part.name() + "\", " + e.getMessage());
        }
        if (purpose == Purpose.DRAW) {
            shape = Normals.ensure(shape);
        }
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, shape.positions());
        mesh.setBuffer(VertexBuffer.Type.Index, 3, shape.indices());
        setIfAny(mesh, VertexBuffer.Type.Normal, 3, shape.normals());
        setIfAny(mesh, VertexBuffer.Type.Tangent, 4, shape.tangents());
        setIfAny(mesh, VertexBuffer.Type.TexCoord, 2, shape.uv());
        setIfAny(mesh, VertexBuffer.Type.TexCoord2, 2, shape.occlusionUv());
        setIfAny(mesh, VertexBuffer.Type.Color, 4, shape.colours());
        if (shape.tangents() == null && materials.of(part).getParam("NormalMap") != null) {
            generateTangents(mesh);
        }
        replaceNonFinite(mesh, VertexBuffer.Type.Tangent, 1, 0, 0, 1);
        replaceNonFinite(mesh, VertexBuffer.Type.TexCoord, 0, 0);
        replaceNonFinite(mesh, VertexBuffer.Type.TexCoord2, 0, 0);
        replaceNonFinite(mesh, VertexBuffer.Type.Color, 1, 1, 1, 1);
        mesh.updateBound();
        mesh.setStatic();
        return mesh;
    }

    private static void generateTangents(Mesh mesh) {
        MikktspaceTangentGenerator.generate(mesh);
        // The engine's generator reverses the handedness, for coordinates whose v points down. Here v points up.
        FloatBuffer tangents = mesh.getFloatBuffer(VertexBuffer.Type.Tangent);
        for (int at = 3; at < tangents.limit(); at += 4) {
            tangents.put(at, -tangents.get(at));
        }
    }

    /** Last, because transforms and generated tangents can overflow too. A shader would spread a NaN over the picture. */
    private static void replaceNonFinite(Mesh mesh, VertexBuffer.Type type, float... plain) {
        FloatBuffer values = mesh.getFloatBuffer(type);
        for (int at = 0; values != null && at < values.limit(); at++) {
            if (!Float.isFinite(values.get(at))) {
                values.put(at - at % plain.length, plain);
            }
        }
    }

    private static void setIfAny(Mesh mesh, VertexBuffer.Type type, int width, float @Nullable [] values) {
        if (values != null) {
            mesh.setBuffer(type, width, values);
        }
    }
}
