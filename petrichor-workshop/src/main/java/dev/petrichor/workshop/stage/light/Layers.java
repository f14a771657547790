package dev.petrichor.workshop.stage.light;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The targets and passes whose size follows the picture's. */
final class Layers {
    /** The solid scene by its lamps and what water mirrors, with the sky added, and with the sun added. They share one depth buffer. */
    final Target lamplit;

    final Target skylit;
    final Target sunlit;
    /** Where the layers are combined, and the sky and all that is transparent are drawn. */
    final Target scene;

    final Lens lens;

    private final Texture2D depth;
    private final Target sceneWithoutDepth;
    private final Target noisyOcclusion;
    private final Target occlusion;
    private final Pass blur;
    private final @Nullable Target jagged;
    private final @Nullable Pass smoothEdges;
    private final int supersampling;

    Layers(AssetManager assets, int width, int height, int supersampling) {
        this.supersampling = supersampling;
        int across = width * supersampling;
        int up = height * supersampling;
        depth = new Texture2D(across, up, Image.Format.Depth24);
        lamplit = Target.of(across, up).withDepth(depth);
        skylit = Target.of(across, up).withDepth(depth);
        sunlit = Target.of(across, up).withDepth(depth);
        sceneWithoutDepth = Target.of(across, up);
        scene = sceneWithoutDepth.withDepth(depth);
        noisyOcclusion = Target.of(width, height);
        occlusion = Target.of(width, height);
        blur = new Pass(assets, "OcclusionBlur", noisyOcclusion);
        jagged = supersampling == 1 ? Target.of(across, up) : null;
        smoothEdges = jagged == null ? null : new Pass(assets, "EdgeSmoothing", jagged);
        lens = new Lens(assets, scene, depth, supersampling);
    }

    void bind(Material skyInView, Material creases, Material combine) {
        for (Material material : List.of(skyInView, creases)) {
            material.setTexture("Depth", depth);
            material.setInt("Supersampling", supersampling);
        }
        creases.setTexture("Source", occlusion.texture());
        combine.setTexture("Depth", depth);
        combine.setTexture("Lamplit", lamplit.texture());
        combine.setTexture("Skylit", skylit.texture());
        combine.setTexture("Sunlit", sunlit.texture());
        combine.setTexture("Occlusion", occlusion.texture());
    }

    /** Combines the layers and the sky into the scene. */
    void compose(RenderManager renders, Pass skyInView, Pass creases, Pass combine, ViewPort view) {
        skyInView.draw(renders, noisyOcclusion);
        blur.draw(renders, occlusion);
        creases.draw(renders, noisyOcclusion);
        blur.draw(renders, occlusion);
        // A pass that reads the depth buffer may not have it attached.
        combine.draw(renders, sceneWithoutDepth);
        renders.getRenderer().setFrameBuffer(scene.buffer());
        view.getQueue().renderQueue(RenderQueue.Bucket.Sky, renders, view.getCamera(), true);
        if (jagged != null && smoothEdges != null) {
            renders.getRenderer().copyFrameBuffer(sceneWithoutDepth.buffer(), jagged.buffer(), true, false);
            smoothEdges.draw(renders, scene);
        }
    }

    void release() {
        for (Target target : List.of(lamplit, skylit, sunlit, scene, noisyOcclusion, occlusion)) {
            target.release();
        }
        if (jagged != null) {
            jagged.release();
        }
        depth.getImage().dispose();
        sceneWithoutDepth.buffer().dispose();
        lens.release();
    }
}
