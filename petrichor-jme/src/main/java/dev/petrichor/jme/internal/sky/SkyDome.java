package dev.petrichor.jme.internal.sky;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Quad;
import dev.petrichor.jme.internal.frame.GpuCopies;
import org.jspecify.annotations.Nullable;

/** The sky: one quad behind everything. It goes straight into a frame's queue, and is in none of the game's scenes. */
public final class SkyDome {
    private final Geometry screen = new Geometry("Petrichor sky", new Quad(1, 1));
    private boolean blocky;
    private @Nullable ViewPort mirror;

    public SkyDome(AssetManager assets, SkyFrame frame, int steps) {
        screen.setMaterial(new Material(assets, "Petrichor/Sky.j3md"));
        screen.getMaterial().setInt("Steps", steps);
        frame.bind(screen.getMaterial());
        screen.setQueueBucket(RenderQueue.Bucket.Sky);
        screen.setCullHint(Spatial.CullHint.Never);
        screen.updateGeometricState();
    }

    public void queue(ViewPort viewPort, boolean ofBlocks) {
        if (ofBlocks != blocky) {
            blocky = ofBlocks;
            screen.getMaterial().setBoolean("Blocky", ofBlocks);
        }
        viewPort.getQueue().addToQueue(screen, RenderQueue.Bucket.Sky);
    }

    /** Shows it in the reflection of the engine's water too, which would otherwise be black; or in none, for null. */
    void showInMirror(@Nullable ViewPort reflection) {
        if (mirror != null && !mirror.equals(reflection) && mirror.getScenes().contains(screen)) {
            mirror.detachScene(screen);
        }
        mirror = reflection;
        if (reflection != null && !reflection.getScenes().contains(screen)) {
            reflection.attachScene(screen);
        }
        // The engine outdates a geometry that it attaches or detaches.
        screen.updateGeometricState();
    }

    public void dispose() {
        GpuCopies.free(screen.getMesh());
    }
}
