package dev.petrichor.workshop.view.light;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The targets and passes whose size follows the picture's. */
final class LightBuffers {
    /** The solid scene by its lamps and what water mirrors, with the sky added, and with the sun added. They share one depth buffer. */
    final RenderTarget lamplit;

    final RenderTarget skylit;
    final RenderTarget sunlit;
    /** Where the layers are combined, and the sky and all that is transparent are drawn. */
    final RenderTarget scene;

    final PostProcessing postProcessing;

    private final Texture2D depth;
    private final RenderTarget sceneWithoutDepth;
    private final RenderTarget noisyOcclusion;
    private final RenderTarget occlusion;
    private final FullScreenPass blur;
    private final @Nullable RenderTarget jagged;
    private final @Nullable FullScreenPass smoothEdges;
    private final int supersampling;

    LightBuffers(AssetManager assets, int width, int height, int supersampling, Vector3f fogAndExposure) {
        this.supersampling = supersampling;
        int across = width * supersampling;
        int up = height * supersampling;
        depth = new Texture2D(across, up, Image.Format.Depth24);
        lamplit = RenderTarget.of(across, up).withDepth(depth);
        skylit = RenderTarget.of(across, up).withDepth(depth);
        sunlit = RenderTarget.of(across, up).withDepth(depth);
        sceneWithoutDepth = RenderTarget.of(across, up);
        scene = sceneWithoutDepth.withDepth(depth);
        noisyOcclusion = RenderTarget.of(width, height);
        occlusion = RenderTarget.of(width, height);
        blur = new FullScreenPass(assets, "OcclusionBlur", noisyOcclusion);
        jagged = supersampling == 1 ? RenderTarget.of(across, up) : null;
        smoothEdges = jagged == null ? null : new FullScreenPass(assets, "EdgeSmoothing", jagged);
        postProcessing = new PostProcessing(assets, scene, depth, supersampling, fogAndExposure);
    }

    void bind(Material skyInView, Material ambientOcclusion, Material combine) {
        for (Material material : List.of(skyInView, ambientOcclusion)) {
            material.setTexture("Depth", depth);
            material.setInt("Supersampling", supersampling);
        }
        ambientOcclusion.setTexture("Source", occlusion.texture());
        combine.setTexture("Depth", depth);
        combine.setTexture("Lamplit", lamplit.texture());
        combine.setTexture("Skylit", skylit.texture());
        combine.setTexture("Sunlit", sunlit.texture());
        combine.setTexture("Occlusion", occlusion.texture());
    }

    /** Combines the layers and the sky into the scene. */
    void compose(
            RenderManager renders,
            FullScreenPass skyInView,
            FullScreenPass ambientOcclusion,
            FullScreenPass combine,
            ViewPort view) {
        skyInView.draw(renders, noisyOcclusion);
        blur.draw(renders, occlusion);
        ambientOcclusion.draw(renders, noisyOcclusion);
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
        for (RenderTarget target : List.of(lamplit, skylit, sunlit, scene, noisyOcclusion, occlusion)) {
            target.release();
        }
        if (jagged != null) {
            jagged.release();
        }
        depth.getImage().dispose();
        sceneWithoutDepth.buffer().dispose();
        postProcessing.release();
    }
}
