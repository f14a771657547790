package dev.petrichor.lwjgl;

import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.device.GpuTexture;
import java.util.HashMap;
import java.util.Map;
import org.lwjgl.opengl.GL32C;

/** A linked program. */
final class GlProgram implements GpuProgram {
    static final int POSITION = 0;
    static final int TEX_COORD = 1;

    private final int name;
    private final SavedState state;
    private final Map<String, Integer> locations = new HashMap<>();

    GlProgram(int name, SavedState state) {
        this.name = name;
        this.state = state;
    }

    static void link(int program, String label, String vertex, String fragment) {
        attach(program, GL32C.GL_VERTEX_SHADER, label, vertex);
        attach(program, GL32C.GL_FRAGMENT_SHADER, label, fragment);
        GL32C.glBindAttribLocation(program, POSITION, "inPosition");
        GL32C.glBindAttribLocation(program, TEX_COORD, "inTexCoord");
        GL32C.glBindFragDataLocation(program, 0, "fragColor");
        GL32C.glLinkProgram(program);
        if (GL32C.glGetProgrami(program, GL32C.GL_LINK_STATUS) == GL32C.GL_FALSE) {
            throw new IllegalStateException(
                    "the driver cannot link " + label + ": " + GL32C.glGetProgramInfoLog(program));
        }
    }

    private static void attach(int program, int stage, String label, String source) {
        int shader = GL32C.glCreateShader(stage);
        GL32C.glShaderSource(shader, "#version 150\n" + source);
        GL32C.glCompileShader(shader);
        GL32C.glAttachShader(program, shader);
        // It lives for as long as its program.
        GL32C.glDeleteShader(shader);
        if (GL32C.glGetShaderi(shader, GL32C.GL_COMPILE_STATUS) == GL32C.GL_FALSE) {
            throw new IllegalStateException(
                    "the driver cannot compile " + label + ": " + GL32C.glGetShaderInfoLog(shader));
        }
    }

    void use() {
        GL32C.glUseProgram(name);
    }

    /** OpenGL gives -1 for a uniform that the program lacks, and ignores what is sent there. */
    private int location(String uniform) {
        Integer known = locations.get(uniform);
        if (known == null) {
            known = GL32C.glGetUniformLocation(name, uniform);
            locations.put(uniform, known);
        }
        return known;
    }

    @Override
    public void setVectors(String uniform, float[] values) {
        use();
        GL32C.glUniform4fv(location(uniform), values);
    }

    @Override
    public void setTexture(String uniform, int unit, GpuTexture texture) {
        use();
        GL32C.glUniform1i(location(uniform), unit);
        int active = state.ask(GL32C.GL_ACTIVE_TEXTURE);
        state.claimUnit(unit);
        ((GlTexture) texture).bind();
        GL32C.glActiveTexture(active);
    }
}
