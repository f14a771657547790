package dev.petrichor.jme.internal.wind;

import com.jme3.math.Vector3f;
import com.jme3.scene.BatchNode;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.scene.instancing.InstancedNode;
import java.util.ArrayList;
import java.util.List;

/**
 * The geometries that make up one plant, such as a trunk and its leaves, and must be rigged together.
 *
 * @param plant the spatial that holds them all
 */
record Family(Spatial plant, List<Geometry> members) {
    // A node is a wood, and not a tree, if it is this many times as wide as the child in question, and as it is high.
    private static final float WOOD = 2;

    static Family of(Geometry geometry, Species species, PlantChoices choices) {
        Spatial marked = species.tree() ? choices.markedAbove(geometry) : null;
        Spatial plant = marked == null ? geometry : treeOf(geometry, marked);
        List<Geometry> members = new ArrayList<>();
        plant.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry other
                    && other.isGrouped() == geometry.isGrouped()
                    && hasTriangles(other)
                    && (other.equals(geometry) || !isShrunkAway(other))
                    && (marked == null
                            || (marked.equals(choices.markedAbove(other)) && plant.equals(treeOf(other, marked))))) {
                members.add(other);
            }
        });
        return new Family(plant, members);
    }

    /** Returns the geometry whose place in the scene speaks for a draw: for instances, the first of them. */
    static Geometry spokesman(Geometry geometry) {
        if (geometry instanceof InstancedGeometry instances && instances.getGeometries() != null) {
            for (Geometry instance : instances.getGeometries()) {
                if (instance != null) {
                    return instance;
                }
            }
        }
        return geometry;
    }

    static boolean hasTriangles(Geometry geometry) {
        Mesh mesh = geometry.getMesh();
        if (mesh == null || mesh.getBuffer(VertexBuffer.Type.Position) == null || mesh.getVertexCount() <= 0) {
            return false;
        }
        return switch (mesh.getMode()) {
            case Triangles, TriangleStrip, TriangleFan -> true;
            default -> false;
        };
    }

    /** Games hide a part by a scale of 0, and let a plant grow from there. It is rigged when it has a size. */
    static boolean isShrunkAway(Geometry geometry) {
        Vector3f scale = geometry.getWorldScale();
        return scale.x == 0 || scale.y == 0 || scale.z == 0;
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
            Vector3f whole = Extents.of(node.getWorldBound(), new Vector3f());
            Vector3f part = Extents.of(child.getWorldBound(), new Vector3f());
            float width = Math.max(whole.x, whole.z);
            boolean wood = width > WOOD * Math.max(part.x, part.z) && (width > WOOD * whole.y || standsApart(child));
            boolean wrapper = node.getQuantity() == 1 && child instanceof Node;
            if (!wood && !wrapper && !holdsInstances) {
                break;
            }
            tree = child;
        }
        return tree;
    }

    /** A few trees close together are not wide, but each is a node of its own that is about as tall as them all. */
    private static boolean standsApart(Spatial child) {
        float height = Extents.of(child.getWorldBound(), new Vector3f()).y;
        return child instanceof Node node
                && node.getQuantity() > 1
                && height > 0.7f * Extents.of(child.getParent().getWorldBound(), new Vector3f()).y;
    }
}
