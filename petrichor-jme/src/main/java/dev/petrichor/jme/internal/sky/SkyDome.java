package dev.petrichor.jme.internal.sky;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.shape.Quad;

/** The sky: one quad behind everything. It goes straight into a frame's queue, and is in no scene. */
public final class SkyDome {
    private final Geometry screen = new Geometry("Petrichor sky", new Quad(1, 1));
    private boolean blocky;

    public SkyDome(AssetManager assets, SkyFrame frame, int steps) {
        screen.setMaterial(new Material(assets, "Petrichor/Sky.j3md"));
        screen.getMaterial().setInt("Steps", steps);
        frame.bind(screen.getMaterial());
        screen.updateGeometricState();
    }

    public void queue(ViewPort viewPort, boolean ofBlocks) {
        if (ofBlocks != blocky) {
            blocky = ofBlocks;
            screen.getMaterial().setBoolean("Blocky", ofBlocks);
        }
        viewPort.getQueue().addToQueue(screen, RenderQueue.Bucket.Sky);
    }

    public void dispose() {
        screen.getMesh().getBufferList().forEach(VertexBuffer::dispose);
    }
}
