package dev.petrichor.render.internal.water;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;

/** Fills part of a texture with one value. */
final class Fill {
    static final float NO_TILT = 128 / 255f;

    static final class Uniforms extends UniformBlock {
        final Uniform value = vec4();

        Uniforms() {
            super("Fill");
        }
    }

    private Fill() {}

    static Pass with(Device device, float red, float green, float alpha) {
        Uniforms uniforms = new Uniforms();
        uniforms.value.set(red, green, 0, alpha);
        return Pass.screen(device, "water/Fill.frag").uses(uniforms);
    }
}
