package dev.petrichor.workshop.level.model;

import com.jme3.math.Matrix4f;
import java.util.List;
import java.util.Map;

/**
 * A node of a file's scene graph.
 *
 * @param toWorld from its pieces' space to the level's: not relative to its parent, and free to shear or mirror
 * @param userData the weather's settings for all that is under it
 */
public record Branch(
        String name, Matrix4f toWorld, List<Piece> pieces, List<Branch> children, Map<String, Object> userData) {
    public Branch(String name, Matrix4f toWorld, List<Piece> pieces, List<Branch> children) {
        this(name, toWorld, pieces, children, Map.of());
    }

    public Branch with(Map<String, Object> settings) {
        return new Branch(name, toWorld, pieces, children, settings);
    }

    public static Branch group(String name, List<Branch> children) {
        return new Branch(name, Matrix4f.IDENTITY, List.of(), children);
    }
}
