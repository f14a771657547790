package dev.petrichor.jme.internal.scene;

import com.jme3.scene.VertexBuffer;
import org.jspecify.annotations.Nullable;

/**
 * How a plant is to move.
 *
 * @param painted the buffer in which the mesh brings its own weights, if it does
 */
public record SwaySettings(boolean tree, float stiffness, VertexBuffer.@Nullable Type painted) {}
