package dev.petrichor.gdx.internal.device;

import com.badlogic.gdx.Gdx;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.glsl.GlslSource;
import org.jspecify.annotations.Nullable;

/** One of the renderer's programs, compiled at its first use. It can encode its linear output for the game's target. */
final class PassProgram implements GpuProgram {
    /** The values of g_PetrichorEncoding, in Encode.glsl. */
    static final int LINEAR = 0;

    static final int ENCODED = 1;
    static final int ENCODED_TO_BLEND = 2;

    private final GdxDevice device;
    private final String name;
    private final String vertex;
    private final String fragment;
    private @Nullable GdxProgram compiled;

    PassProgram(GdxDevice device, String name, String vertex, String fragment) {
        this.device = device;
        this.name = name;
        this.vertex = vertex;
        this.fragment = fragment;
    }

    private GdxProgram use() {
        device.state.save();
        if (compiled == null) {
            String head = Programs.version() + GlslSource.load("common/Precision.glsl");
            String encoding = "#define main petrichor_main\n" + fragment + GlslSource.load("gdx/Encode.glsl");
            try {
                compiled = new GdxProgram(Programs.compile(head + vertex, head + encoding, () -> {}));
            } catch (IllegalArgumentException e) {
                throw new IllegalStateException("the driver cannot compile " + name + ": " + e.getMessage(), e);
            }
        }
        compiled.program.bind();
        compiled.use(null, device.context());
        return compiled;
    }

    void use(int encoding) {
        Gdx.gl30.glUniform1i(use().location("g_PetrichorEncoding"), encoding);
    }

    @Override
    public void setVectors(String uniform, float[] values) {
        use().setVectors(uniform, values);
    }

    @Override
    public void setTexture(String uniform, int unit, GpuTexture texture) {
        use().setTexture(uniform, unit, texture);
    }

    void delete() {
        if (compiled != null) {
            compiled.program.dispose();
            compiled = null;
        }
    }
}
