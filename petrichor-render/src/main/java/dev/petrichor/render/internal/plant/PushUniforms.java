package dev.petrichor.render.internal.plant;

import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;

/** The pushes that one draw of a plant feels, as {@code petrichor_push} takes them. */
public final class PushUniforms extends UniformBlock {
    static final int MOST = 32;

    final Uniform[] body = vec4s(MOST);
    final Uniform[] wake = vec4s(MOST);

    PushUniforms() {
        super("Pushes");
    }
}
