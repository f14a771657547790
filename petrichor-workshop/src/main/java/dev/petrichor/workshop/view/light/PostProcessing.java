package dev.petrichor.workshop.view.light;

import com.jme3.asset.AssetManager;
import com.jme3.material.RenderState;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Texture2D;
import org.jspecify.annotations.Nullable;

/** Turns a frame's light into a picture: bloom, exposure, tone mapping and the mean of the samples. */
final class PostProcessing {
    private static final int BLOOM_STEPS = 6;

    private final RenderTarget[] steps = new RenderTarget[BLOOM_STEPS];
    private final FullScreenPass[] downsample = new FullScreenPass[BLOOM_STEPS];
    private final FullScreenPass[] upsample = new FullScreenPass[BLOOM_STEPS];
    private final RenderTarget exposure = RenderTarget.of(1, 1);
    private final FullScreenPass autoExposure;
    private final FullScreenPass toneMap;
    private final int width;
    private final int height;

    PostProcessing(
            AssetManager assets, RenderTarget light, Texture2D depth, int supersampling, Vector3f fogAndExposure) {
        width = light.buffer().getWidth() / supersampling;
        height = light.buffer().getHeight() / supersampling;
        for (int step = 0; step < BLOOM_STEPS; step++) {
            steps[step] = RenderTarget.of(width >> (step + 1), height >> (step + 1));
            downsample[step] = new FullScreenPass(assets, "BloomDownsample", step == 0 ? light : steps[step - 1]);
            downsample[step].material.setBoolean("First", step == 0);
            upsample[step] = new FullScreenPass(assets, "BloomUpsample", steps[step]);
            upsample[step].material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Additive);
        }
        autoExposure = new FullScreenPass(assets, "AutoExposure", steps[BLOOM_STEPS - 2]);
        autoExposure.material.setTexture("Depth", depth);
        autoExposure.material.setVector3("FogAndExposure", fogAndExposure);
        toneMap = new FullScreenPass(assets, "ToneMap", light);
        toneMap.material.setTexture("Bloom", steps[0].texture());
        toneMap.material.setTexture("Exposure", exposure.texture());
        toneMap.material.setInt("Supersampling", supersampling);
    }

    void toneMap(RenderManager renders, @Nullable FrameBuffer picture) {
        for (int step = 0; step < BLOOM_STEPS; step++) {
            downsample[step].draw(renders, steps[step]);
        }
        autoExposure.draw(renders, exposure);
        for (int step = BLOOM_STEPS - 1; step > 0; step--) {
            upsample[step].draw(renders, steps[step - 1]);
        }
        toneMap.draw(renders, picture, width, height);
    }

    void release() {
        for (RenderTarget step : steps) {
            step.release();
        }
        exposure.release();
    }
}
