package dev.petrichor.jme.internal.wind;

import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.scene.BatchNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.scene.instancing.InstancedNode;
import dev.petrichor.internal.Affine;
import dev.petrichor.jme.internal.scene.Extents;
import dev.petrichor.jme.internal.scene.GeometryTriangles;
import dev.petrichor.jme.internal.scene.PlantChoices;
import dev.petrichor.jme.internal.scene.SwaySettings;
import dev.petrichor.render.internal.plant.PlantMesh;
import dev.petrichor.render.internal.plant.RigCache;
import dev.petrichor.render.internal.plant.RiggedMesh;
import dev.petrichor.render.internal.scene.SceneBox;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The geometries that make up one plant, such as a trunk and its leaves, and must be rigged together.
 *
 * @param plant the spatial that holds them all
 */
record PlantParts(Spatial plant, List<Geometry> members) {
    // A node is a wood, and not a tree, if it is this many times as wide as the child in question, and as it is high.
    private static final float WOOD = 2;

    static PlantParts of(Geometry geometry, SwaySettings settings, PlantChoices choices) {
        Spatial marked = settings.tree() ? choices.markedAbove(geometry) : null;
        Spatial plant = marked == null ? geometry : treeOf(geometry, marked);
        List<Geometry> members = new ArrayList<>();
        plant.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry other
                    && other.isGrouped() == geometry.isGrouped()
                    && (other.equals(geometry) || canRig(other))
                    && (marked == null
                            || (marked.equals(choices.markedAbove(other)) && plant.equals(treeOf(other, marked))))) {
                members.add(other);
            }
        });
        return new PlantParts(plant, members);
    }

    /** Rigs the members together, and returns a rigged mesh for each. */
    List<RiggedMesh<VertexBuffer>> rig(RigCache<VertexBuffer> cache, SwaySettings settings) {
        Vector3f up = plant.getWorldRotation().inverse().mult(Vector3f.UNIT_Y);
        Vector3f scale = plant.getWorldScale();
        up.multLocal(Math.signum(scale.x), Math.signum(scale.y), Math.signum(scale.z));
        double[] upright = PlantMesh.upright(up.x, up.y, up.z);
        List<PlantMesh> meshes = members.stream()
                .map(member -> meshOf(member, upright, settings.painted()))
                .toList();
        return cache.rig(members.get(0).getMesh(), settings.tree(), settings.painted(), meshes);
    }

    private PlantMesh meshOf(Geometry geometry, double[] upright, VertexBuffer.@Nullable Type weights) {
        Matrix4f toPlant = new Matrix4f();
        for (Spatial at = geometry; !at.equals(plant); at = at.getParent()) {
            toPlant = at.getLocalTransform().toTransformMatrix().mult(toPlant);
        }
        double[] rows = GeometryTriangles.rowsOf(toPlant, new double[Affine.LENGTH]);
        Mesh mesh = geometry.getMesh();
        VertexBuffer resting = GeometryTriangles.positionsOf(mesh);
        VertexBuffer painted = weights == null ? null : mesh.getBuffer(weights);
        return new PlantMesh(
                geometry.getName(),
                mesh.getVertexCount(),
                mesh.getBuffer(VertexBuffer.Type.Position).getData(),
                resting.getData(),
                resting.getNumComponents(),
                () -> GeometryTriangles.indices(mesh),
                painted == null ? null : painted.getData(),
                painted == null ? 0 : painted.getNumComponents(),
                Affine.multiply(upright, rows, new double[Affine.LENGTH]));
    }

    /** Returns the geometry whose place in the scene counts for a draw: for instances, the first of them. */
    static Geometry representative(Geometry geometry) {
        if (geometry instanceof InstancedGeometry instances && instances.getGeometries() != null) {
            for (Geometry instance : instances.getGeometries()) {
                if (instance != null) {
                    return instance;
                }
            }
        }
        return geometry;
    }

    /** Games hide a part by a scale of 0, and let a plant grow from there. It is rigged when it has a size. */
    static boolean canRig(Geometry geometry) {
        Vector3f scale = geometry.getWorldScale();
        return GeometryTriangles.hasAny(geometry)
                && geometry.getMesh().getVertexCount() > 0
                && scale.x != 0
                && scale.y != 0
                && scale.z != 0;
    }

    /** Goes down from the marked spatial toward a geometry, for as long as the nodes hold many trees. */
    private static Spatial treeOf(Geometry geometry, Spatial marked) {
        Spatial tree = marked;
        while (tree instanceof Node node && !(node instanceof BatchNode)) {
            Spatial child = geometry;
            boolean holdsInstances = node instanceof InstancedNode;
            while (!node.equals(child.getParent())) {
                child = child.getParent();
                holdsInstances |= child instanceof InstancedNode;
            }
            SceneBox whole = Extents.boxOf(node, new SceneBox());
            SceneBox part = Extents.boxOf(child, new SceneBox());
            float width = Math.max(whole.halfX, whole.halfZ);
            // A few trees close together are not wide, but each is a node of its own that is about as tall as them all.
            boolean standsApart = child instanceof Node own && own.getQuantity() > 1 && part.halfY > 0.7f * whole.halfY;
            boolean wood =
                    width > WOOD * Math.max(part.halfX, part.halfZ) && (width > WOOD * whole.halfY || standsApart);
            boolean wrapper = node.getQuantity() == 1 && child instanceof Node;
            if (!wood && !wrapper && !holdsInstances) {
                break;
            }
            tree = child;
        }
        return tree;
    }
}
