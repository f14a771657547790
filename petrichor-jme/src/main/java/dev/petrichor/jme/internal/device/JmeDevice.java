package dev.petrichor.jme.internal.device;

import com.jme3.app.Application;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.material.RenderState;
import com.jme3.renderer.Camera;
import com.jme3.renderer.Caps;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.TextureUnitException;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import com.jme3.shader.Shader;
import com.jme3.texture.FrameBuffer;
import com.jme3.texture.Image;
import com.jme3.texture.Texture;
import com.jme3.texture.Texture2D;
import dev.petrichor.jme.internal.scene.EngineFields;
import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.device.SceneCopy;
import dev.petrichor.render.internal.frame.ViewCamera;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Draws through the engine's renderer, which so keeps track of all state, for one viewport. Things may be created before
 * it is opened, and are usable again after it has been closed, since the engine sends each to the GPU when it is first used.
 */
public final class JmeDevice implements Device {
    private static final String OUTPUT = "out vec4 fragColor";

    private record Opened(AssetManager assets, RenderManager renders, ViewPort viewPort, Driver driver) {}

    private record JmeMesh(Mesh mesh) implements GpuMesh {}

    private final Map<DrawMode, RenderState> states = new EnumMap<>(DrawMode.class);
    private final List<JmeTexture> textures = new ArrayList<>();
    private final List<Mesh> meshes = new ArrayList<>();
    private final Texture2D placeholder = JmeTexture.create(Image.Format.RGBA8, 1, 1, false, null);
    private final TargetCopy color = new TargetCopy(this, false);
    private final TargetCopy finished = new TargetCopy(this, false);
    private final TargetCopy depth = new TargetCopy(this, true);
    private final JmeTexture chainColor = new JmeTexture(this, placeholder);
    private final JmeTexture chainDepth = new JmeTexture(this, placeholder);
    private final TargetSize size = new TargetSize();
    private final float[] view = new float[16];
    private final float[] projection = new float[16];
    private @Nullable Opened opened;
    private boolean lent;
    private boolean retargeted;
    private int context;

    public JmeDevice() {
        for (DrawMode mode : DrawMode.values()) {
            RenderState state = new RenderState();
            state.setFaceCullMode(RenderState.FaceCullMode.Off);
            state.setDepthTest(mode != DrawMode.REPLACE);
            state.setDepthWrite(mode == DrawMode.REPLACE_WITH_DEPTH);
            switch (mode) {
                case REPLACE_WITH_DEPTH -> state.setDepthFunc(RenderState.TestFunction.Always);
                case BLEND -> state.setBlendMode(RenderState.BlendMode.PremultAlpha);
                case LIGHTEN -> {
                    state.setBlendMode(RenderState.BlendMode.Custom);
                    state.setBlendEquation(RenderState.BlendEquation.Max);
                }
                default -> {}
            }
            states.put(mode, state);
        }
    }

    public void open(Application app, ViewPort viewPort) {
        opened = new Opened(app.getAssetManager(), app.getRenderManager(), viewPort, new Driver(app.getRenderer()));
    }

    private Opened opened() {
        return Objects.requireNonNull(opened, "the weather is not attached");
    }

    Renderer renderer() {
        return opened().renders.getRenderer();
    }

    /** Tells the renderer of the viewport's camera, ahead of a frame. */
    public void readAhead(ViewCamera out) {
        read(opened().viewPort.getCamera(), size.of(opened().viewPort), out);
    }

    /** Tells the renderer of the camera that is drawing. */
    public void read(Camera camera, ViewCamera out) {
        read(camera, size.inUse(opened().renders, opened().viewPort, camera), out);
    }

    private void read(Camera camera, TargetSize target, ViewCamera out) {
        // As the engine rounds its viewport.
        int left = (int) (camera.getViewPortLeft() * target.width);
        int bottom = (int) (camera.getViewPortBottom() * target.height);
        int right = (int) (camera.getViewPortRight() * target.width);
        int top = (int) (camera.getViewPortTop() * target.height);
        out.viewport.set(left, bottom, right - left, top - bottom);
        camera.getViewMatrix().get(view, false);
        camera.getProjectionMatrix().get(projection, false);
        out.set(camera.getLocation().x, camera.getLocation().y, camera.getLocation().z, view, projection);
    }

    @Override
    public GpuTexture createTexture(
            int width,
            int height,
            GpuTexture.Format format,
            GpuTexture.Sampling sampling,
            @Nullable ByteBuffer texels) {
        Texture2D made =
                JmeTexture.create(formatOf(format), width, height, sampling != GpuTexture.Sampling.NEAREST, texels);
        if (sampling == GpuTexture.Sampling.LINEAR_REPEAT || sampling == GpuTexture.Sampling.MIPMAP_REPEAT) {
            made.setWrap(Texture2D.WrapMode.Repeat);
        }
        if (sampling == GpuTexture.Sampling.MIPMAP_REPEAT) {
            made.setMinFilter(Texture2D.MinFilter.Trilinear);
        }
        JmeTexture texture = new JmeTexture(this, made);
        textures.add(texture);
        return texture;
    }

    /** Creates a target that has only depth. */
    public GpuTexture createDepthTarget(int width, int height) {
        JmeTexture texture = new JmeTexture(this, JmeTexture.create(Image.Format.Depth24, width, height, false, null));
        textures.add(texture);
        return texture;
    }

    private static Image.Format formatOf(GpuTexture.Format format) {
        return format == GpuTexture.Format.R8 ? Image.Format.Luminance8 : Image.Format.valueOf(format.name());
    }

    @Override
    public GpuProgram createProgram(String name, String vertex, String fragment) {
        @Nullable Shader[] byOutput = new Shader[16];
        return new JmeProgram(this, () -> {
            // On ES a shader must name the colour target that the game has chosen.
            FrameBuffer target = EngineFields.boundTargetOf(renderer());
            int output = target == null || !isEs() ? 0 : Math.max(0, target.getTargetIndex());
            Shader shader = byOutput[output];
            if (shader == null) {
                shader = shader(name, vertex, fragment, output);
                byOutput[output] = shader;
            }
            return shader;
        });
    }

    private boolean isEs() {
        return renderer().getCaps().contains(Caps.OpenGLES30);
    }

    /** Shaders are cached as the engine's own are, so that another viewport or level compiles none again. */
    private Shader shader(String name, String vertex, String fragment, int output) {
        AssetKey<Shader> key = new AssetKey<>("Petrichor/Programs/" + output + "/" + name);
        Shader shader = opened().assets.getFromCache(key);
        if (shader == null) {
            String language = isEs() ? "GLSL300" : "GLSL150";
            String placed =
                    output == 0 ? fragment : fragment.replace(OUTPUT, "layout(location = " + output + ") " + OUTPUT);
            shader = new Shader();
            shader.addSource(Shader.ShaderType.Vertex, name, vertex, "", language);
            shader.addSource(Shader.ShaderType.Fragment, name, placed, "", language);
            opened().assets.addToCache(key, shader);
        }
        return shader;
    }

    @Override
    public GpuMesh createMesh(float[] positions, float @Nullable [] texCoords, int[] indices) {
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, positions);
        if (texCoords != null) {
            mesh.setBuffer(VertexBuffer.Type.TexCoord, 4, texCoords);
        }
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices);
        mesh.setStatic();
        meshes.add(mesh);
        return new JmeMesh(mesh);
    }

    @Override
    public String name() {
        return opened == null ? "" : opened.driver.name();
    }

    @Override
    public boolean canDrawInto(GpuTexture.Format format) {
        return opened().driver.canDrawInto(formatOf(format), 1);
    }

    /** The engine keeps track of its state, so callers need only {@link #end}, and that only after a change of target. */
    @Override
    public void begin() {}

    @Override
    public void setTarget(GpuTexture texture, int left, int bottom, int width, int height) {
        retargeted = true;
        renderer().setFrameBuffer(((JmeTexture) texture).buffer());
        renderer().setViewPort(left, bottom, width, height);
        renderer().clearClipRect();
    }

    @Override
    public void draw(GpuProgram program, GpuMesh mesh, DrawMode mode) {
        renderer().applyRenderState(states.get(mode));
        renderer().setShader(((JmeProgram) program).shader());
        renderer().renderMesh(((JmeMesh) mesh).mesh, 0, 1, null);
    }

    /** Frees the copy of the depth, until it is next asked for. */
    public void freeDepth() {
        depth.free();
    }

    /** Gives it the samples of the scene, which only a chain of filters has; null for none. */
    public void lendSamples(@Nullable Texture2D ofColor, @Nullable Texture2D ofDepth) {
        lent = ofColor != null;
        chainColor.standFor(ofColor != null ? ofColor : placeholder);
        chainDepth.standFor(ofDepth != null ? ofDepth : placeholder);
    }

    @Override
    public @Nullable GpuTexture copy(SceneCopy kind) {
        return switch (kind) {
            case COLOR -> copy(color);
            case DEPTH -> copy(depth);
            case FINISHED_COLOR -> copy(finished);
            case COLOR_SAMPLES -> lent ? chainColor : null;
            case DEPTH_SAMPLES -> lent ? chainDepth : null;
        };
    }

    private @Nullable GpuTexture copy(TargetCopy copy) {
        Opened now = opened();
        Camera camera = now.viewPort.getCamera();
        size.inUse(now.renders, now.viewPort, camera);
        // The viewport's own target may be null for a buffer that stands in for the window, or that of a finished
        // chain.
        GpuTexture made = copy.take(now.driver, EngineFields.boundTargetOf(renderer()), size.width, size.height);
        // The copy has moved the viewport.
        size.useCamera(now.renders, camera);
        return made;
    }

    /** Goes back to the viewport's target from another, amid the viewport's frame. */
    public void resume() {
        retargeted = false;
        renderer().setFrameBuffer(opened().viewPort.getOutputFrameBuffer());
        useCamera(opened().viewPort.getCamera());
    }

    /** Draws into a camera's rectangle again. To bind a buffer makes the engine draw into all of it. */
    public void useCamera(Camera camera) {
        Opened now = opened();
        size.inUse(now.renders, now.viewPort, camera).useCamera(now.renders, camera);
    }

    /** Targets are drawn between viewports, so the engine need only be made to set its own again. */
    @Override
    public void end() {
        Camera lastUsed = opened().renders.getCurrentCamera();
        if (retargeted) {
            retargeted = false;
            renderer().setFrameBuffer(null);
            if (lastUsed != null) {
                lastUsed.onViewPortChange();
            }
        }
    }

    @Override
    public int context() {
        if (placeholder.getImage().isUpdateNeeded()) {
            context++;
            color.free();
            finished.free();
            depth.free();
            bindPlaceholder();
        }
        return context;
    }

    void bindPlaceholder() {
        bind(0, placeholder);
    }

    public void bind(int unit, Texture texture) {
        try {
            renderer().setTexture(unit, texture);
        } catch (TextureUnitException e) {
            throw new IllegalStateException("the engine refused texture unit " + unit, e);
        }
    }

    @Override
    public void close() {
        textures.forEach(JmeTexture::free);
        meshes.forEach(GpuCopies::free);
        GpuCopies.free(placeholder.getImage());
        color.free();
        finished.free();
        depth.free();
        opened = null;
    }
}
