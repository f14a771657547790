package dev.petrichor.workshop.stage.light;

import com.jme3.asset.AssetManager;
import com.jme3.material.RenderState;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Texture2D;
import org.jspecify.annotations.Nullable;

/** Turns a frame's light into a picture: bloom, exposure, tone mapping and the mean of the samples. */
final class Lens {
    private static final int BLOOM_STEPS = 6;

    private final Target[] steps = new Target[BLOOM_STEPS];
    private final Pass[] shrink = new Pass[BLOOM_STEPS];
    private final Pass[] spread = new Pass[BLOOM_STEPS];
    private final Target exposure = Target.of(1, 1);
    private final Pass meter;
    private final Pass develop;
    private final int width;
    private final int height;

    Lens(AssetManager assets, Target light, Texture2D depth, int supersampling) {
        width = light.buffer().getWidth() / supersampling;
        height = light.buffer().getHeight() / supersampling;
        for (int step = 0; step < BLOOM_STEPS; step++) {
            steps[step] = Target.of(width >> (step + 1), height >> (step + 1));
            shrink[step] = new Pass(assets, "Shrink", step == 0 ? light : steps[step - 1]);
            shrink[step].material.setBoolean("First", step == 0);
            spread[step] = new Pass(assets, "Spread", steps[step]);
            spread[step].material.getAdditionalRenderState().setBlendMode(RenderState.BlendMode.Additive);
        }
        meter = new Pass(assets, "Meter", steps[BLOOM_STEPS - 2]);
        meter.material.setTexture("Depth", depth);
        develop = new Pass(assets, "Develop", light);
        develop.material.setTexture("Bloom", steps[0].texture());
        develop.material.setTexture("Exposure", exposure.texture());
        develop.material.setInt("Supersampling", supersampling);
    }

    void bind(Vector3f mood) {
        meter.material.setVector3("Mood", mood);
    }

    void develop(RenderManager renders, @Nullable FrameBuffer picture) {
        for (int step = 0; step < BLOOM_STEPS; step++) {
            shrink[step].draw(renders, steps[step]);
        }
        meter.draw(renders, exposure);
        for (int step = BLOOM_STEPS - 1; step > 0; step--) {
            spread[step].draw(renders, steps[step - 1]);
        }
        develop.draw(renders, picture, width, height);
    }

    void release() {
        for (Target step : steps) {
            step.release();
        }
        exposure.release();
    }
}
