package dev.petrichor.workshop.level.model;

import com.jme3.math.Matrix4f;
import java.util.List;

/**
 * A node of a file's scene graph.
 *
 * @param toWorld from its pieces' space to the level's: not relative to its parent, and free to shear or mirror
 */
public record Branch(String name, Matrix4f toWorld, List<Piece> pieces, List<Branch> children) {
    public static Branch group(String name, List<Branch> children) {
        return new Branch(name, Matrix4f.IDENTITY, List.of(), children);
    }
}
