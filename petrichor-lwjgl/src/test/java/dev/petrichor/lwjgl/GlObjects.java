package dev.petrichor.lwjgl;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.lwjgl.opengl.GL30;

/** Asks the driver, and not the engine, what it holds. */
public final class GlObjects {
    private static final Map<String, IntPredicate> KINDS = Map.of(
            "texture", GL30::glIsTexture,
            "buffer", GL30::glIsBuffer,
            "framebuffer", GL30::glIsFramebuffer,
            "renderbuffer", GL30::glIsRenderbuffer,
            "program", GL30::glIsProgram,
            "shader", GL30::glIsShader,
            "query", GL30::glIsQuery,
            "vertex array", GL30::glIsVertexArray);

    // A driver hands out the next name or the lowest free one, so few in use lie beyond a new one.
    private static final int BEYOND_THE_NEWEST = 2000;

    private GlObjects() {}

    public static Set<String> alive() {
        int buffer = GL30.glGenBuffers();
        int texture = GL30.glGenTextures();
        int program = GL30.glCreateProgram();
        GL30.glDeleteBuffers(buffer);
        GL30.glDeleteTextures(texture);
        GL30.glDeleteProgram(program);
        int last = Math.max(buffer, Math.max(texture, program)) + BEYOND_THE_NEWEST;
        Set<String> alive = new HashSet<>();
        KINDS.forEach((kind, exists) -> {
            for (int name = 1; name <= last; name++) {
                if (exists.test(name)) {
                    alive.add(kind + " " + name);
                }
            }
        });
        return alive;
    }
}
