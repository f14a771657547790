package dev.petrichor.workshop.level.model;

import java.util.Map;

/**
 * A named shape of one material. Branches that hold the same piece share its mesh.
 *
 * @param userData the weather's settings from its mesh and its material, which those of a branch above it override
 */
public record Piece(String name, Shape shape, Surface surface, Map<String, Object> userData) {
    public Piece(String name, Shape shape, Surface surface) {
        this(name, shape, surface, Map.of());
    }
}
