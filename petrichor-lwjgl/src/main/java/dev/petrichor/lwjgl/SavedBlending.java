package dev.petrichor.lwjgl;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL32C;
import org.lwjgl.opengl.GL40C;

/**
 * The game's blending and colour masks, for each of its colour buffers. The weather's shaders have one output, which
 * leaves the other buffers undefined, so those are masked.
 */
final class SavedBlending {
    // The least that OpenGL 3.2 has.
    private static final int BUFFERS = 8;
    private static final int[] FUNCTION = {
        GL32C.GL_BLEND_SRC_RGB,
        GL32C.GL_BLEND_DST_RGB,
        GL32C.GL_BLEND_SRC_ALPHA,
        GL32C.GL_BLEND_DST_ALPHA,
        GL32C.GL_BLEND_EQUATION_RGB,
        GL32C.GL_BLEND_EQUATION_ALPHA
    };

    private final int[][] masks = new int[BUFFERS][4];
    private final int[][] function = new int[FUNCTION.length][1];
    private boolean enabled;

    void save() {
        enabled = GL32C.glIsEnabledi(GL32C.GL_BLEND, 0);
        for (int i = 0; i < FUNCTION.length; i++) {
            GL32C.glGetIntegerv(FUNCTION[i], function[i]);
        }
        for (int i = 0; i < BUFFERS; i++) {
            GL32C.glGetIntegeri_v(GL32C.GL_COLOR_WRITEMASK, i, masks[i]);
            GL32C.glColorMaski(i, i == 0, i == 0, i == 0, i == 0);
        }
    }

    /** Sets the first buffer to take premultiplied alpha by an equation, or not to blend. */
    void use(boolean on, int equation) {
        set(
                on,
                GL32C.GL_ONE,
                GL32C.GL_ONE_MINUS_SRC_ALPHA,
                GL32C.GL_ONE,
                GL32C.GL_ONE_MINUS_SRC_ALPHA,
                equation,
                equation);
    }

    void restore() {
        set(enabled, function[0][0], function[1][0], function[2][0], function[3][0], function[4][0], function[5][0]);
        for (int i = 0; i < BUFFERS; i++) {
            GL32C.glColorMaski(i, masks[i][0] != 0, masks[i][1] != 0, masks[i][2] != 0, masks[i][3] != 0);
        }
    }

    private static void set(
            boolean on, int source, int target, int sourceAlpha, int targetAlpha, int equation, int alphaEquation) {
        if (on) {
            GL32C.glEnablei(GL32C.GL_BLEND, 0);
        } else {
            GL32C.glDisablei(GL32C.GL_BLEND, 0);
        }
        // From OpenGL 4 on each buffer may have a function of its own.
        if (GL.getCapabilities().OpenGL40) {
            GL40C.glBlendFuncSeparatei(0, source, target, sourceAlpha, targetAlpha);
            GL40C.glBlendEquationSeparatei(0, equation, alphaEquation);
        } else {
            GL32C.glBlendFuncSeparate(source, target, sourceAlpha, targetAlpha);
            GL32C.glBlendEquationSeparate(equation, alphaEquation);
        }
    }
}
