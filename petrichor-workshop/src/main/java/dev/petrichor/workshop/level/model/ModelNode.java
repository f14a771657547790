package dev.petrichor.workshop.level.model;

import com.jme3.math.Matrix4f;
import java.util.List;
import java.util.Map;

/**
 * A node of a file's scene graph.
 *
 * @param toWorld from its parts' space to the level's: not relative to its parent, and free to shear or mirror
 * @param userData the weather's settings for all that is under it
 */
public record ModelNode(
        String name, Matrix4f toWorld, List<Part> parts, List<ModelNode> children, Map<String, Object> userData) {
    public ModelNode(String name, Matrix4f toWorld, List<Part> parts, List<ModelNode> children) {
        this(name, toWorld, parts, children, Map.of());
    }

    public ModelNode with(Map<String, Object> settings) {
        return new ModelNode(name, toWorld, parts, children, settings);
    }

    public static ModelNode group(String name, List<ModelNode> children) {
        return new ModelNode(name, Matrix4f.IDENTITY, List.of(), children);
    }
}
