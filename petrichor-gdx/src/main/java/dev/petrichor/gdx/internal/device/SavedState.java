package dev.petrichor.gdx.internal.device;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.IntBuffer;

/**
 * The game's OpenGL state, for as long as the weather uses its own. It is read only once something is about to change it,
 * since each question may wait for the driver and a dry frame changes nothing. Begins may nest.
 */
final class SavedState {
    // Each is saved. All but the last three are then switched off.
    private static final int[] SWITCHES = {
        GL30.GL_CULL_FACE,
        GL30.GL_STENCIL_TEST,
        GL30.GL_POLYGON_OFFSET_FILL,
        GL30.GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL30.GL_BLEND,
        GL30.GL_DEPTH_TEST,
        GL30.GL_SCISSOR_TEST
    };
    private static final int SWITCHED_OFF = SWITCHES.length - 3;
    private static final int[] UNPACKING = {
        GL30.GL_UNPACK_ALIGNMENT, GL30.GL_UNPACK_ROW_LENGTH, GL30.GL_UNPACK_SKIP_ROWS, GL30.GL_UNPACK_SKIP_PIXELS
    };
    private static final int[] BLENDING = {
        GL30.GL_BLEND_SRC_RGB,
        GL30.GL_BLEND_DST_RGB,
        GL30.GL_BLEND_SRC_ALPHA,
        GL30.GL_BLEND_DST_ALPHA,
        GL30.GL_BLEND_EQUATION_RGB,
        GL30.GL_BLEND_EQUATION_ALPHA
    };
    // The least that OpenGL ES 3 gives a fragment shader.
    private static final int UNITS = 16;

    final int[] viewport = new int[4];

    // Some backends want room for the longest answer, whatever is asked.
    private final IntBuffer answer = BufferUtils.newIntBuffer(16);
    private final boolean[] switches = new boolean[SWITCHES.length];
    private final int[] unpacking = new int[UNPACKING.length];
    private final int[] blending = new int[BLENDING.length];
    private final int[] colorMask = new int[4];
    private final boolean[] claimed = new boolean[UNITS];
    private final int[] textures = new int[UNITS];
    private int nesting;
    private boolean saved;
    private int drawTarget;
    private int readTarget;
    private int program;
    private int vertexArray;
    private int arrayBuffer;
    private int activeUnit;
    private int depthFunction;
    private boolean depthMask;

    static void set(int capability, boolean on) {
        if (on) {
            Gdx.gl30.glEnable(capability);
        } else {
            Gdx.gl30.glDisable(capability);
        }
    }

    int ask(int name) {
        Gdx.gl30.glGetIntegerv(name, answer);
        return answer.get(0);
    }

    void askFour(int name, int[] out) {
        Gdx.gl30.glGetIntegerv(name, answer);
        for (int i = 0; i < 4; i++) {
            out[i] = answer.get(i);
        }
    }

    void begin() {
        nesting++;
    }

    /** Returns the framebuffer that the game was drawing into. */
    int target() {
        return drawTarget;
    }

    /** Comes before any change of state. */
    void save() {
        if (saved) {
            return;
        }
        saved = true;
        GL30 gl = Gdx.gl30;
        for (int i = 0; i < SWITCHES.length; i++) {
            switches[i] = gl.glIsEnabled(SWITCHES[i]);
            set(SWITCHES[i], switches[i] && i >= SWITCHED_OFF);
        }
        for (int i = 0; i < UNPACKING.length; i++) {
            unpacking[i] = ask(UNPACKING[i]);
            gl.glPixelStorei(UNPACKING[i], UNPACKING[i] == GL30.GL_UNPACK_ALIGNMENT ? 1 : 0);
        }
        for (int i = 0; i < BLENDING.length; i++) {
            blending[i] = ask(BLENDING[i]);
        }
        askFour(GL30.GL_VIEWPORT, viewport);
        askFour(GL30.GL_COLOR_WRITEMASK, colorMask);
        drawTarget = ask(GL30.GL_DRAW_FRAMEBUFFER_BINDING);
        readTarget = ask(GL30.GL_READ_FRAMEBUFFER_BINDING);
        program = ask(GL30.GL_CURRENT_PROGRAM);
        vertexArray = ask(GL30.GL_VERTEX_ARRAY_BINDING);
        arrayBuffer = ask(GL30.GL_ARRAY_BUFFER_BINDING);
        activeUnit = ask(GL30.GL_ACTIVE_TEXTURE);
        depthFunction = ask(GL30.GL_DEPTH_FUNC);
        depthMask = ask(GL30.GL_DEPTH_WRITEMASK) != 0;
    }

    /** Makes a texture unit active. Its texture is put back at the end. */
    void claimUnit(int unit) {
        save();
        Gdx.gl30.glActiveTexture(GL30.GL_TEXTURE0 + unit);
        if (!claimed[unit]) {
            claimed[unit] = true;
            textures[unit] = ask(GL30.GL_TEXTURE_BINDING_2D);
        }
    }

    /** Gives the game its textures back, for draws of its own before the end. */
    void restoreTextures() {
        for (int unit = 0; unit < UNITS; unit++) {
            if (claimed[unit]) {
                claimed[unit] = false;
                Gdx.gl30.glActiveTexture(GL30.GL_TEXTURE0 + unit);
                Gdx.gl30.glBindTexture(GL30.GL_TEXTURE_2D, textures[unit]);
            }
        }
        Gdx.gl30.glActiveTexture(activeUnit);
    }

    void restoreTarget() {
        GL30 gl = Gdx.gl30;
        gl.glBindFramebuffer(GL30.GL_DRAW_FRAMEBUFFER, drawTarget);
        gl.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, readTarget);
        gl.glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        gl.glColorMask(colorMask[0] != 0, colorMask[1] != 0, colorMask[2] != 0, colorMask[3] != 0);
        set(GL30.GL_SCISSOR_TEST, switches[SWITCHES.length - 1]);
    }

    /** Returns whether it has put the state back, as the outermost end does. */
    boolean end() {
        if (--nesting > 0 || !saved) {
            return false;
        }
        saved = false;
        GL30 gl = Gdx.gl30;
        restoreTextures();
        restoreTarget();
        for (int i = 0; i < SWITCHES.length; i++) {
            set(SWITCHES[i], switches[i]);
        }
        for (int i = 0; i < UNPACKING.length; i++) {
            gl.glPixelStorei(UNPACKING[i], unpacking[i]);
        }
        gl.glBlendFuncSeparate(blending[0], blending[1], blending[2], blending[3]);
        gl.glBlendEquationSeparate(blending[4], blending[5]);
        // One that the game deleted while it was in use is gone by now.
        gl.glUseProgram(program != 0 && gl.glIsProgram(program) ? program : 0);
        gl.glBindVertexArray(vertexArray);
        // A batch leaves its last mesh's bound, and that may be snow that has just been freed.
        gl.glBindBuffer(GL30.GL_ARRAY_BUFFER, arrayBuffer != 0 && gl.glIsBuffer(arrayBuffer) ? arrayBuffer : 0);
        gl.glDepthFunc(depthFunction);
        gl.glDepthMask(depthMask);
        return true;
    }
}
