package dev.petrichor.workshop.level.assimp;

import com.jme3.math.Matrix4f;
import dev.petrichor.workshop.level.model.Shape;
import dev.petrichor.workshop.level.model.Surface.Slot;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * What Assimp read, copied out of native memory.
 *
 * @param embedded encoded pictures, by the path that materials give for them
 * @param settings the numbers among the file's metadata
 * @param complaints what Assimp logged while it carried on, each starting "Warn: " or "Error: "
 */
public record AssimpScene(
        Node root,
        List<Mesh> meshes,
        List<Material> materials,
        Map<String, byte[]> embedded,
        Map<String, Double> settings,
        List<String> complaints)
        implements Serializable {

    /** A node, with its transform relative to its parent. */
    public record Node(String name, Matrix4f transform, List<Integer> meshes, List<Node> children)
            implements Serializable {}

    /** A mesh's triangles. Its second set of texture coordinates is the shape's occlusion set. */
    public record Mesh(String name, Shape shape, int material) implements Serializable {}

    /** A material's numbers by Assimp's key, and the paths of its textures, the best first. */
    public record Material(String name, Map<String, float[]> numbers, Map<Slot, List<String>> textures)
            implements Serializable {
        /** Returns one that a file names, but does not describe. */
        static Material undescribed(String name) {
            return new Material(name, Map.of(), Map.of());
        }
    }
}
