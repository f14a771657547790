package dev.petrichor.gdx.internal.device;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.GLTexture;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.BufferUtils;
import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.device.SceneCopy;
import dev.petrichor.render.internal.gl.TargetFormat;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws through {@code Gdx.gl30}. A libGDX game's target holds colours that are encoded for the screen, unless the game says
 * otherwise, so the device encodes what is drawn into that, and decodes its copies.
 */
public final class GdxDevice implements Device {
    /** The unit on which textures are made and filled. No pass reads so many. */
    static final int SCRATCH_UNIT = 15;

    final SavedState state = new SavedState();
    final DrawBuffers drawBuffers = new DrawBuffers(state);

    private final boolean encoded;
    private final List<Runnable> deletions = new ArrayList<>();
    private final TargetCopy depth;
    private final TargetCopy color;
    private final FloatBuffer farthest = BufferUtils.newFloatBuffer(4).put(0, 1);
    private @Nullable GdxTexture depthTarget;
    private boolean inGamesTarget = true;
    private int context;

    /** Takes whether the game's target holds encoded colours, and not linear ones. */
    public GdxDevice(boolean encoded) {
        this.encoded = encoded;
        TargetFormat formats = new TargetFormat(new AttachmentQuery());
        depth = new TargetCopy(this, formats, true);
        color = new TargetCopy(this, formats, false);
        // libGDX tells no one of a lost context, but it compiles each of its programs again.
        String empty = Programs.version() + "void main() {";
        ShaderProgram witness = Programs.compile(empty + "gl_Position = vec4(0.0);}", empty + "}", () -> context++);
        deletions.add(witness::dispose);
    }

    public static boolean isHeadless() {
        return Gdx.app == null || Gdx.gl == null || Gdx.app.getType() == Application.ApplicationType.HeadlessDesktop;
    }

    public static boolean canDraw() {
        return !isHeadless()
                && Gdx.gl30 != null
                && (Programs.isEs() || Gdx.graphics.getGLVersion().isVersionEqualToOrHigher(3, 2));
    }

    /** Writes the left, the bottom, the width and the height of the viewport that is in use. */
    public void readViewport(int[] out) {
        state.askFour(GL30.GL_VIEWPORT, out);
    }

    public int programInUse() {
        return state.ask(GL30.GL_CURRENT_PROGRAM);
    }

    /** Reads four bytes for each texel of one of the game's textures. Returns null if it is compressed, or of floats. */
    public @Nullable ByteBuffer read(GLTexture texture) {
        GL30 gl = Gdx.gl30;
        begin();
        state.save();
        int framebuffer = gl.glGenFramebuffer();
        gl.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
        int attachment = GL30.GL_COLOR_ATTACHMENT0;
        gl.glFramebufferTexture2D(
                GL30.GL_FRAMEBUFFER, attachment, texture.glTarget, texture.getTextureObjectHandle(), 0);
        ByteBuffer texels = null;
        if (gl.glCheckFramebufferStatus(GL30.GL_FRAMEBUFFER) == GL30.GL_FRAMEBUFFER_COMPLETE
                && !new TargetFormat(new AttachmentQuery()).isFloat(attachment)) {
            texels = BufferUtils.newByteBuffer(4 * texture.getWidth() * texture.getHeight());
            gl.glReadPixels(0, 0, texture.getWidth(), texture.getHeight(), GL30.GL_RGBA, GL30.GL_UNSIGNED_BYTE, texels);
        }
        gl.glDeleteFramebuffer(framebuffer);
        end();
        return texels;
    }

    @Override
    public GdxTexture createTexture(
            int width,
            int height,
            GpuTexture.Format format,
            GpuTexture.Sampling sampling,
            @Nullable ByteBuffer texels) {
        int internal =
                switch (format) {
                    case R8 -> GL30.GL_R8;
                    case RGBA8 -> GL30.GL_RGBA8;
                    case RGBA16F -> GL30.GL_RGBA16F;
                    case RGBA32F -> GL30.GL_RGBA32F;
                };
        GdxTexture texture =
                new GdxTexture(this, width, height, internal, sampling, texels == null ? null : texels.duplicate());
        deletions.add(texture::dispose);
        return texture;
    }

    @Override
    public GpuProgram createProgram(String name, String vertex, String fragment) {
        PassProgram program = new PassProgram(this, name, vertex, fragment);
        deletions.add(program::delete);
        return program;
    }

    @Override
    public GpuMesh createMesh(float[] positions, float @Nullable [] texCoords, int[] indices) {
        GdxMesh mesh = new GdxMesh(positions, texCoords, indices);
        deletions.add(() -> mesh.delete(context));
        return mesh;
    }

    /** Frees one of libGDX's meshes. That unbinds the indices of whichever vertex array is in use. */
    public void dispose(Mesh mesh) {
        begin();
        state.save();
        Gdx.gl30.glBindVertexArray(0);
        mesh.dispose();
        end();
    }

    @Override
    public String name() {
        return String.valueOf(Gdx.gl30.glGetString(GL30.GL_RENDERER));
    }

    @Override
    public boolean canDrawInto(GpuTexture.Format format) {
        GdxTexture trial = createTexture(1, 1, format, GpuTexture.Sampling.NEAREST, null);
        begin();
        state.save();
        trial.bindAsTarget();
        boolean complete = Gdx.gl30.glCheckFramebufferStatus(GL30.GL_FRAMEBUFFER) == GL30.GL_FRAMEBUFFER_COMPLETE;
        resumeTarget();
        end();
        trial.dispose();
        return complete;
    }

    @Override
    public void begin() {
        state.begin();
    }

    @Override
    public void setTarget(GpuTexture texture, int left, int bottom, int width, int height) {
        state.save();
        inGamesTarget = false;
        ((GdxTexture) texture).bindAsTarget();
        Gdx.gl30.glViewport(left, bottom, width, height);
        Gdx.gl30.glDisable(GL30.GL_SCISSOR_TEST);
        Gdx.gl30.glColorMask(true, true, true, true);
    }

    void resumeTarget() {
        inGamesTarget = true;
        state.restoreTarget();
    }

    @Override
    public GpuTexture setDepthTarget(int width, int height) {
        if (depthTarget == null || depthTarget.width() != width || depthTarget.height() != height) {
            depthTarget =
                    new GdxTexture(this, width, height, GL30.GL_DEPTH_COMPONENT24, GpuTexture.Sampling.NEAREST, null);
            deletions.add(depthTarget::dispose);
        }
        setTarget(depthTarget, 0, 0, width, height);
        state.restoreTextures();
        Gdx.gl30.glEnable(GL30.GL_DEPTH_TEST);
        Gdx.gl30.glDepthFunc(GL30.GL_LEQUAL);
        Gdx.gl30.glDepthMask(true);
        Gdx.gl30.glClearBufferfv(GL30.GL_DEPTH, 0, farthest);
        return depthTarget;
    }

    @Override
    public void draw(GpuProgram program, GpuMesh mesh, DrawMode mode) {
        int encoding = mode == DrawMode.BLEND ? PassProgram.ENCODED_TO_BLEND : PassProgram.ENCODED;
        ((PassProgram) program).use(inGamesTarget && encoded ? encoding : PassProgram.LINEAR);
        GL30 gl = Gdx.gl30;
        SavedState.set(GL30.GL_DEPTH_TEST, mode != DrawMode.REPLACE);
        gl.glDepthFunc(mode == DrawMode.REPLACE_WITH_DEPTH ? GL30.GL_ALWAYS : GL30.GL_LEQUAL);
        gl.glDepthMask(mode == DrawMode.REPLACE_WITH_DEPTH);
        SavedState.set(GL30.GL_BLEND, mode == DrawMode.BLEND || mode == DrawMode.LIGHTEN);
        gl.glBlendFunc(GL30.GL_ONE, GL30.GL_ONE_MINUS_SRC_ALPHA);
        gl.glBlendEquation(mode == DrawMode.LIGHTEN ? GL30.GL_MAX : GL30.GL_FUNC_ADD);
        if (inGamesTarget) {
            drawBuffers.keepFirst();
        }
        ((GdxMesh) mesh).draw(context);
        drawBuffers.restore();
    }

    /** The finished colour shares its texture with the scene's, which the renderer has used up by then. */
    @Override
    public @Nullable GpuTexture copy(SceneCopy kind) {
        return (kind == SceneCopy.DEPTH || kind == SceneCopy.DEPTH_SAMPLES ? depth : color).take(encoded);
    }

    @Override
    public void end() {
        inGamesTarget |= state.end();
    }

    @Override
    public int context() {
        return context;
    }

    @Override
    public void close() {
        depth.delete();
        color.delete();
        deletions.forEach(Runnable::run);
        deletions.clear();
    }
}
