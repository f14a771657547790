package dev.petrichor.jme.internal.wind;

import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;

/**
 * Takes a plant's place for the length of a draw. The engine binds whatever buffers an instanced geometry hands it, for
 * each vertex or for each instance, and that is how the rig reaches the shader while the game's mesh stays as it is.
 */
final class ProxyGeometry extends InstancedGeometry {
    private static final VertexBuffer[] NONE = new VertexBuffer[0];

    private VertexBuffer[] buffers = NONE;
    private int count;

    Geometry forDrawing(Geometry geometry, VertexBuffer[] beside) {
        name = geometry.getName();
        mesh = geometry.getMesh();
        material = geometry.getMaterial();
        lodLevel = geometry.getLodLevel();
        buffers = beside;
        count = geometry instanceof InstancedGeometry instances ? instances.getNumVisibleInstances() : 1;
        return this;
    }

    void clear() {
        mesh = null;
        material = null;
        buffers = NONE;
    }

    @Override
    public int getNumVisibleInstances() {
        return count;
    }

    @Override
    public VertexBuffer[] getAllInstanceData() {
        return buffers;
    }
}
