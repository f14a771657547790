package dev.petrichor.jme.internal.device;

import com.jme3.shader.Shader;
import com.jme3.shader.Uniform;
import com.jme3.shader.VarType;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.glsl.UniformBlock;
import java.util.function.Supplier;

/** One of the engine's shaders, as the renderer takes it. */
public final class JmeProgram implements GpuProgram {
    private final JmeDevice device;
    private final Supplier<Shader> shader;

    /** The shader is asked for with each call. */
    public JmeProgram(JmeDevice device, Supplier<Shader> shader) {
        this.device = device;
        this.shader = shader;
    }

    Shader shader() {
        return shader.get();
    }

    @Override
    public void setVectors(String name, float[] values) {
        set(shader().getUniform(name), values);
    }

    public static void send(UniformBlock block, Shader to) {
        set(to.getUniform(block.arrayName()), block.floats());
    }

    private static void set(Uniform uniform, float[] values) {
        // The engine has found that the shader lacks it.
        if (uniform.getLocation() != -1) {
            uniform.setVector4Length(values.length / 4);
            uniform.getMultiData().rewind().put(values).rewind();
        }
    }

    @Override
    public void setTexture(String name, int unit, GpuTexture texture) {
        device.bind(unit, JmeTexture.of(texture));
        shader().getUniform(name).setValue(VarType.Int, unit);
    }
}
