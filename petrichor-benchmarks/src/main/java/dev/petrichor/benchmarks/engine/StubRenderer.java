package dev.petrichor.benchmarks.engine;

import com.jme3.material.RenderState;
import com.jme3.math.ColorRGBA;
import com.jme3.renderer.Caps;
import com.jme3.renderer.Limits;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.Statistics;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.shader.Shader;
import com.jme3.shader.Shader.ShaderSource;
import com.jme3.shader.bufferobject.BufferObject;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.TextureImage;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.EnumSet;
import org.jspecify.annotations.Nullable;

/**
 * Accepts everything and draws nothing, so that no driver's time is counted. The engine's own null renderer will not
 * do: the weather takes it for a server, and skips the work that is to be measured.
 */
final class StubRenderer implements Renderer {
    private final EnumSet<Caps> caps = EnumSet.complementOf(EnumSet.of(Caps.OpenGLES20, Caps.OpenGLES30));
    private final EnumMap<Limits, Integer> limits = new EnumMap<>(Limits.class);
    private final Statistics statistics = new Statistics();
    private @Nullable FrameBuffer target;

    /** The meshes that were to be drawn. */
    long draws;

    /** Of any one of them. */
    int mostTriangles;

    StubRenderer() {
        for (Limits limit : Limits.values()) {
            limits.put(limit, 16_384);
        }
    }

    @Override
    public void initialize() {}

    @Override
    public EnumSet<Caps> getCaps() {
        return caps;
    }

    @Override
    public EnumMap<Limits, Integer> getLimits() {
        return limits;
    }

    @Override
    public Statistics getStatistics() {
        return statistics;
    }

    @Override
    public void invalidateState() {}

    @Override
    public void clearBuffers(boolean color, boolean depth, boolean stencil) {}

    @Override
    public void setBackgroundColor(ColorRGBA color) {}

    @Override
    public void applyRenderState(RenderState state) {}

    @Override
    public void setDepthRange(float start, float end) {}

    @Override
    public void postFrame() {}

    @Override
    public void setViewPort(int x, int y, int width, int height) {}

    @Override
    public void setClipRect(int x, int y, int width, int height) {}

    @Override
    public void clearClipRect() {}

    @Override
    public void setShader(Shader shader) {
        shader.clearUpdateNeeded();
    }

    @Override
    public void deleteShader(Shader shader) {}

    @Override
    public void deleteShaderSource(ShaderSource source) {}

    @Override
    public void copyFrameBuffer(FrameBuffer src, FrameBuffer dst, boolean copyDepth) {}

    @Override
    public void copyFrameBuffer(FrameBuffer src, FrameBuffer dst, boolean copyColor, boolean copyDepth) {}

    @Override
    public void setFrameBuffer(@Nullable FrameBuffer fb) {
        target = fb;
        if (fb != null) {
            fb.clearUpdateNeeded();
        }
    }

    @Override
    public void setMainFrameBufferOverride(FrameBuffer fb) {}

    @Override
    public void readFrameBuffer(FrameBuffer fb, ByteBuffer byteBuf) {}

    @Override
    public void readFrameBufferWithFormat(FrameBuffer fb, ByteBuffer byteBuf, Image.Format format) {}

    @Override
    public void deleteFrameBuffer(FrameBuffer fb) {}

    @Override
    public void setTexture(int unit, Texture tex) {
        tex.getImage().clearUpdateNeeded();
    }

    @Override
    public void setTextureImage(int unit, TextureImage tex) {}

    @Override
    public void modifyTexture(Texture tex, Image pixels, int x, int y) {
        tex.getImage().clearUpdateNeeded();
    }

    @Override
    public void deleteImage(Image image) {}

    @Override
    public void updateBufferData(VertexBuffer vb) {}

    @Override
    public void updateShaderStorageBufferObjectData(BufferObject bo) {}

    @Override
    public void updateUniformBufferObjectData(BufferObject bo) {}

    @Override
    public void deleteBuffer(VertexBuffer vb) {}

    @Override
    public void deleteBuffer(BufferObject bo) {}

    @Override
    public void renderMesh(Mesh mesh, int lod, int count, VertexBuffer[] instanceData) {
        draws++;
        mostTriangles = Math.max(mostTriangles, mesh.getTriangleCount());
    }

    @Override
    public void resetGLObjects() {}

    @Override
    public void cleanup() {}

    @Override
    public void setDefaultAnisotropicFilter(int level) {}

    @Override
    public void setAlphaToCoverage(boolean value) {}

    @Override
    public void setMainFrameBufferSrgb(boolean srgb) {}

    @Override
    public void setLinearizeSrgbImages(boolean linearize) {}

    @Override
    public int[] generateProfilingTasks(int numTasks) {
        return new int[numTasks];
    }

    @Override
    public void startProfiling(int taskId) {}

    @Override
    public void stopProfiling() {}

    @Override
    public long getProfilingTime(int taskId) {
        return 0;
    }

    @Override
    public boolean isTaskResultAvailable(int taskId) {
        return false;
    }

    @Override
    public boolean getAlphaToCoverage() {
        return false;
    }

    @Override
    public int getDefaultAnisotropicFilter() {
        return 0;
    }

    @Override
    public float getMaxLineWidth() {
        return 1;
    }

    @Override
    public boolean isLinearizeSrgbImages() {
        return false;
    }

    @Override
    public boolean isMainFrameBufferSrgb() {
        return false;
    }

    @Override
    public @Nullable FrameBuffer getCurrentFrameBuffer() {
        return target;
    }

    @Override
    public void setShaderStorageBufferObject(int bindingPoint, BufferObject bufferObject) {}

    @Override
    public void setUniformBufferObject(int bindingPoint, BufferObject bufferObject) {}
}
