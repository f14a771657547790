package dev.petrichor.lwjgl;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.device.SceneCopy;
import dev.petrichor.render.device.SolidMesh;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL32C;

/**
 * Draws with the OpenGL context, of version 3.2 or later, that is current on its thread. Give it to a {@code
 * WeatherRenderer}. For a new context, make both again.
 */
public final class LwjglDevice implements Device {
    private record GlMesh(int vertexArray, int indices) implements GpuMesh {}

    private static final float[] FARTHEST = {1};

    private final SavedState state = new SavedState();
    private final List<Runnable> deletions = new ArrayList<>();
    private final Map<SceneCopy, TargetCopy> copies = new EnumMap<>(SceneCopy.class);
    private @Nullable GlTexture depthTarget;

    /**
     * Makes one for the current context.
     *
     * @throws IllegalStateException if there is none, or it is older than OpenGL 3.2
     */
    public LwjglDevice() {
        if (!GL.getCapabilities().OpenGL32) {
            throw new IllegalStateException(
                    "the weather needs OpenGL 3.2, but this is " + GL32C.glGetString(GL32C.GL_VERSION));
        }
        for (SceneCopy kind : SceneCopy.values()) {
            copies.put(kind, new TargetCopy(kind, state));
        }
    }

    /** Returns one of the game's linked programs as {@code WeatherRenderer.bind} takes it, which puts it in use. */
    public GpuProgram wrap(int program) {
        if (!GL32C.glIsProgram(program)) {
            throw new IllegalArgumentException(program + " is not the name of an OpenGL program");
        }
        return new GlProgram(program, state);
    }

    @Override
    public GpuTexture createTexture(
            int width,
            int height,
            GpuTexture.Format format,
            GpuTexture.Sampling sampling,
            @Nullable ByteBuffer texels) {
        begin();
        GlTexture texture = GlTexture.of(state, width, height, format, sampling, texels);
        deletions.add(texture::delete);
        end();
        return texture;
    }

    @Override
    public GpuProgram createProgram(String name, String vertex, String fragment) {
        int program = GL32C.glCreateProgram();
        deletions.add(() -> GL32C.glDeleteProgram(program));
        GlProgram.link(program, name, vertex, fragment);
        return new GlProgram(program, state);
    }

    @Override
    public GpuMesh createMesh(float[] positions, float @Nullable [] texCoords, int[] indices) {
        begin();
        int vertexArray = GL32C.glGenVertexArrays();
        deletions.add(() -> GL32C.glDeleteVertexArrays(vertexArray));
        GL32C.glBindVertexArray(vertexArray);
        addAttribute(GlProgram.POSITION, 3, positions);
        if (texCoords != null) {
            addAttribute(GlProgram.TEX_COORD, 4, texCoords);
        }
        bindNewBuffer(GL32C.GL_ELEMENT_ARRAY_BUFFER);
        GL32C.glBufferData(GL32C.GL_ELEMENT_ARRAY_BUFFER, indices, GL32C.GL_STATIC_DRAW);
        end();
        return new GlMesh(vertexArray, indices.length);
    }

    @Override
    public SolidMesh createSolidMesh(float[] positions, float[] normals, int[] indices) {
        begin();
        SolidMesh mesh = new GlSolidMesh(positions, normals, indices);
        end();
        return mesh;
    }

    private void addAttribute(int location, int size, float[] values) {
        bindNewBuffer(GL32C.GL_ARRAY_BUFFER);
        GL32C.glBufferData(GL32C.GL_ARRAY_BUFFER, values, GL32C.GL_STATIC_DRAW);
        GL32C.glVertexAttribPointer(location, size, GL32C.GL_FLOAT, false, 0, 0);
        GL32C.glEnableVertexAttribArray(location);
    }

    private void bindNewBuffer(int target) {
        int buffer = GL32C.glGenBuffers();
        deletions.add(() -> GL32C.glDeleteBuffers(buffer));
        GL32C.glBindBuffer(target, buffer);
    }

    /** OpenGL 3.2 requires all four. */
    @Override
    public boolean canDrawInto(GpuTexture.Format format) {
        return true;
    }

    @Override
    public void begin() {
        state.save();
    }

    @Override
    public void setTarget(GpuTexture texture, int left, int bottom, int width, int height) {
        ((GlTexture) texture).bindAsTarget();
        GL32C.glViewport(left, bottom, width, height);
        GL32C.glDisable(GL32C.GL_SCISSOR_TEST);
    }

    @Override
    public GpuTexture setDepthTarget(int width, int height) {
        if (depthTarget == null || depthTarget.width() != width || depthTarget.height() != height) {
            depthTarget = new GlTexture(
                    state, width, height, 1, GL32C.GL_DEPTH_COMPONENT24, GL32C.GL_DEPTH_COMPONENT, GL32C.GL_FLOAT);
            deletions.add(depthTarget::delete);
        }
        setTarget(depthTarget, 0, 0, width, height);
        state.restoreTextures();
        GL32C.glEnable(GL32C.GL_DEPTH_TEST);
        GL32C.glDepthFunc(GL32C.GL_LEQUAL);
        GL32C.glDepthMask(true);
        GL32C.glClearBufferfv(GL32C.GL_DEPTH, 0, FARTHEST);
        return depthTarget;
    }

    @Override
    public void draw(GpuProgram program, GpuMesh mesh, DrawMode mode) {
        SavedState.set(GL32C.GL_DEPTH_TEST, mode != DrawMode.REPLACE);
        GL32C.glDepthFunc(mode == DrawMode.REPLACE_WITH_DEPTH ? GL32C.GL_ALWAYS : GL32C.GL_LEQUAL);
        GL32C.glDepthMask(mode == DrawMode.REPLACE_WITH_DEPTH);
        state.blending.use(
                mode == DrawMode.BLEND || mode == DrawMode.LIGHTEN,
                mode == DrawMode.LIGHTEN ? GL32C.GL_MAX : GL32C.GL_FUNC_ADD);
        ((GlProgram) program).use();
        GL32C.glBindVertexArray(((GlMesh) mesh).vertexArray);
        GL32C.glDrawElements(GL32C.GL_TRIANGLES, ((GlMesh) mesh).indices, GL32C.GL_UNSIGNED_INT, 0);
    }

    @Override
    public @Nullable GpuTexture copy(SceneCopy kind) {
        return Objects.requireNonNull(copies.get(kind)).take();
    }

    @Override
    public void end() {
        state.restore();
    }

    @Override
    public int context() {
        return 0;
    }

    @Override
    public void close() {
        deletions.forEach(Runnable::run);
        deletions.clear();
        copies.values().forEach(TargetCopy::delete);
    }
}
