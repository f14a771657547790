package dev.petrichor.workshop.level.model;

import java.util.Map;

/**
 * A named shape of one material. Nodes that hold the same part share its mesh.
 *
 * @param userData the weather's settings from its mesh and its material, which those of a node above it override
 */
public record Part(String name, Shape shape, Surface surface, Map<String, Object> userData) {
    public Part(String name, Shape shape, Surface surface) {
        this(name, shape, surface, Map.of());
    }
}
