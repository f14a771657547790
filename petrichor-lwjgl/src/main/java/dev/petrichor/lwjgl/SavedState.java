package dev.petrichor.lwjgl;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL32C;
import org.lwjgl.opengl.GL33C;

/** The game's OpenGL state, for as long as the weather uses its own. Saves may nest, and only the outermost counts. */
final class SavedState {
    // Each is saved. All but the last two are then switched off.
    private static final int[] SWITCHES = {
        GL32C.GL_CULL_FACE,
        GL32C.GL_STENCIL_TEST,
        GL32C.GL_POLYGON_OFFSET_FILL,
        GL32C.GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL32C.GL_PRIMITIVE_RESTART,
        GL32C.GL_RASTERIZER_DISCARD,
        GL32C.GL_COLOR_LOGIC_OP,
        GL32C.GL_CLIP_DISTANCE0,
        GL32C.GL_CLIP_DISTANCE1,
        GL32C.GL_CLIP_DISTANCE2,
        GL32C.GL_CLIP_DISTANCE3,
        GL32C.GL_DEPTH_TEST,
        GL32C.GL_SCISSOR_TEST
    };
    private static final int SWITCHED_OFF = SWITCHES.length - 2;
    private static final int[] UNPACKING = {
        GL32C.GL_UNPACK_ALIGNMENT, GL32C.GL_UNPACK_ROW_LENGTH, GL32C.GL_UNPACK_SKIP_ROWS, GL32C.GL_UNPACK_SKIP_PIXELS
    };

    // The least that OpenGL 3.2 gives a fragment shader.
    private static final int UNITS = 16;

    final int[] viewport = new int[4];
    final SavedBlending blending = new SavedBlending();

    private final boolean[] switches = new boolean[SWITCHES.length];
    private final int[] unpacking = new int[UNPACKING.length];

    private final int[] answer = new int[1];
    // A compatibility profile has a mode for each face.
    private final int[] polygonMode = new int[2];
    private final boolean[] claimed = new boolean[UNITS];
    private final int[] textures = new int[UNITS];
    private final int[] multisampled = new int[UNITS];
    private final int[] samplers = new int[UNITS];
    private int nesting;
    private int drawTarget;
    private int readTarget;
    private int program;
    private int vertexArray;
    private int arrayBuffer;
    private int unpackBuffer;
    private int activeUnit;
    private int depthFunction;
    private boolean depthMask;

    static void set(int capability, boolean on) {
        if (on) {
            GL32C.glEnable(capability);
        } else {
            GL32C.glDisable(capability);
        }
    }

    /** LWJGL's call that returns the value allocates. */
    int ask(int name) {
        GL32C.glGetIntegerv(name, answer);
        return answer[0];
    }

    /** Returns the framebuffer that the game was drawing into. */
    int target() {
        return drawTarget;
    }

    void save() {
        if (nesting++ > 0) {
            return;
        }
        for (int i = 0; i < SWITCHES.length; i++) {
            switches[i] = GL32C.glIsEnabled(SWITCHES[i]);
            set(SWITCHES[i], switches[i] && i >= SWITCHED_OFF);
        }
        for (int i = 0; i < UNPACKING.length; i++) {
            unpacking[i] = ask(UNPACKING[i]);
            GL32C.glPixelStorei(UNPACKING[i], UNPACKING[i] == GL32C.GL_UNPACK_ALIGNMENT ? 1 : 0);
        }
        blending.save();
        GL32C.glGetIntegerv(GL32C.GL_VIEWPORT, viewport);
        GL32C.glGetIntegerv(GL32C.GL_POLYGON_MODE, polygonMode);
        drawTarget = ask(GL32C.GL_DRAW_FRAMEBUFFER_BINDING);
        readTarget = ask(GL32C.GL_READ_FRAMEBUFFER_BINDING);
        program = ask(GL32C.GL_CURRENT_PROGRAM);
        vertexArray = ask(GL32C.GL_VERTEX_ARRAY_BINDING);
        arrayBuffer = ask(GL32C.GL_ARRAY_BUFFER_BINDING);
        unpackBuffer = ask(GL32C.GL_PIXEL_UNPACK_BUFFER_BINDING);
        activeUnit = ask(GL32C.GL_ACTIVE_TEXTURE);
        depthFunction = ask(GL32C.GL_DEPTH_FUNC);
        depthMask = ask(GL32C.GL_DEPTH_WRITEMASK) != 0;
        GL32C.glPolygonMode(GL32C.GL_FRONT_AND_BACK, GL32C.GL_FILL);
        GL32C.glBindBuffer(GL32C.GL_PIXEL_UNPACK_BUFFER, 0);
    }

    /** Makes a texture unit active, with no sampler object to overrule its texture. Within a save, it is put back. */
    void claimUnit(int unit) {
        GL32C.glActiveTexture(GL32C.GL_TEXTURE0 + unit);
        if (nesting > 0 && !claimed[unit]) {
            claimed[unit] = true;
            textures[unit] = ask(GL32C.GL_TEXTURE_BINDING_2D);
            multisampled[unit] = ask(GL32C.GL_TEXTURE_BINDING_2D_MULTISAMPLE);
            samplers[unit] = hasSamplers() ? ask(GL33C.GL_SAMPLER_BINDING) : 0;
        }
        bindSampler(unit, 0);
    }

    private static boolean hasSamplers() {
        return GL.getCapabilities().glBindSampler != 0;
    }

    private static void bindSampler(int unit, int sampler) {
        if (hasSamplers()) {
            GL33C.glBindSampler(unit, sampler);
        }
    }

    /** Gives the game its textures back, for draws of its own within a save. */
    void restoreTextures() {
        for (int unit = 0; unit < UNITS; unit++) {
            if (claimed[unit]) {
                claimed[unit] = false;
                GL32C.glActiveTexture(GL32C.GL_TEXTURE0 + unit);
                GL32C.glBindTexture(GL32C.GL_TEXTURE_2D, textures[unit]);
                GL32C.glBindTexture(GL32C.GL_TEXTURE_2D_MULTISAMPLE, multisampled[unit]);
                bindSampler(unit, samplers[unit]);
            }
        }
        GL32C.glActiveTexture(activeUnit);
    }

    void restore() {
        if (--nesting > 0) {
            return;
        }
        restoreTextures();
        for (int i = 0; i < SWITCHES.length; i++) {
            set(SWITCHES[i], switches[i]);
        }
        for (int i = 0; i < UNPACKING.length; i++) {
            GL32C.glPixelStorei(UNPACKING[i], unpacking[i]);
        }
        blending.restore();
        GL32C.glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
        GL32C.glPolygonMode(GL32C.GL_FRONT_AND_BACK, polygonMode[0]);
        GL32C.glBindFramebuffer(GL32C.GL_DRAW_FRAMEBUFFER, drawTarget);
        GL32C.glBindFramebuffer(GL32C.GL_READ_FRAMEBUFFER, readTarget);
        GL32C.glUseProgram(program);
        GL32C.glBindVertexArray(vertexArray);
        GL32C.glBindBuffer(GL32C.GL_ARRAY_BUFFER, arrayBuffer);
        GL32C.glBindBuffer(GL32C.GL_PIXEL_UNPACK_BUFFER, unpackBuffer);
        GL32C.glDepthFunc(depthFunction);
        GL32C.glDepthMask(depthMask);
    }
}
