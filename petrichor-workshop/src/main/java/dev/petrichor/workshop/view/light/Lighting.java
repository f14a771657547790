package dev.petrichor.workshop.view.light;

import com.jme3.app.Application;
import com.jme3.asset.AssetManager;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.TechniqueDef;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.post.SceneProcessor;
import com.jme3.profile.AppProfiler;
import com.jme3.renderer.Camera;
import com.jme3.renderer.Limits;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.Renderer;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.texture.FrameBuffer;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.surface.WaterReading;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lights a viewport without touching a material or a shader.
 *
 * <p>A shadow must darken only the light that it blocks, and the engine's materials return all their light as one sum.
 * So the solid scene is drawn two or three times, each with one more kind of light, and Combine.frag shadows the
 * differences. Rain and glass are drawn afterwards, where no filter can smear them.
 */
public final class Lighting implements SceneProcessor {
    /** Larger pictures are not supersampled, to bound the memory. */
    private static final int MOST_SUPERSAMPLED_PIXELS = 3840 * 2160;

    private final WeatherState weather;
    private final WaterReading ground = new WaterReading();
    private final Skylight sky;
    private final SkyProbe probe = new SkyProbe();
    private final DirectionalLight sun = new DirectionalLight();
    private final AmbientLight ambient = new AmbientLight();
    private final Vector4f frustum = new Vector4f();
    /** As FogAndExposure.glsllib unpacks it. The materials share it, where a float would be boxed at each change. */
    private final Vector3f fogAndExposure = new Vector3f();

    private final Matrix4f viewToWorld = new Matrix4f();

    private final AssetManager assets;
    private final RenderManager renders;
    private final ViewPort view;
    private final boolean fine;
    private final Lamps lamps;
    private final Shadows shadows;
    private final FullScreenPass skyInView;
    private final FullScreenPass ambientOcclusion;
    private final FullScreenPass combine;

    private BoundingVolume box;
    private LightBuffers layers;
    private @Nullable FrameBuffer picture;

    /**
     * Adds the sun and the sky to {@code root}, and takes over the viewport's output.
     *
     * @param level the part of the scene that casts shadows
     * @param fine false for smaller shadow maps and no supersampling
     */
    public Lighting(Application app, Node root, Spatial level, WeatherState weather, boolean fine) {
        this.weather = weather;
        sky = new Skylight(weather.sky().daylight());
        this.fine = fine;
        assets = app.getAssetManager();
        renders = app.getRenderManager();
        view = app.getViewPort();
        root.updateGeometricState();
        box = level.getWorldBound().clone();
        float radius = Shadows.radiusOf(box);
        lamps = new Lamps(level);
        shadows = new Shadows(level, new BoundingSphere(radius, box.getCenter()), fine);
        root.addLight(sun);
        root.addLight(ambient);
        root.addLight(probe.light());
        renders.setPreferredLightMode(TechniqueDef.LightMode.SinglePass);
        renders.setSinglePassLightBatchSize(lamps.batchSize());

        skyInView = new FullScreenPass(assets, "SkyInView");
        ambientOcclusion = new FullScreenPass(assets, "AmbientOcclusion");
        combine = new FullScreenPass(assets, "Combine");
        for (FullScreenPass pass : List.of(skyInView, ambientOcclusion, combine)) {
            pass.material.setVector4("Frustum", frustum);
            pass.material.setMatrix4("ViewToWorld", viewToWorld);
        }
        ambientOcclusion.material.setFloat("Reach", Math.min(0.6f, 0.08f * radius));

        combine.material.setVector3("FogAndExposure", fogAndExposure);
        weather.sky().bind(combine.material);
        shadows.bind(skyInView.material, combine.material);
        layers = makeLayers(view.getCamera().getWidth(), view.getCamera().getHeight());
        view.setClearFlags(false, false, false);
        view.addProcessor(this);
    }

    /** Takes note that the level has gained, lost or moved geometry. */
    public void follow(Spatial level) {
        box = level.getWorldBound().clone();
        shadows.follow(level, box);
    }

    /** Sends the finished picture to a buffer in place of the window. The camera takes its size. */
    public void resizeTo(FrameBuffer buffer) {
        layers.release();
        layers = makeLayers(buffer.getWidth(), buffer.getHeight());
        picture = buffer;
    }

    /** Frees the GPU's memory and gives the lamps their own colours back, so that the level can be lit anew. */
    public void release() {
        layers.release();
        shadows.release();
        lamps.dim(1);
    }

    private LightBuffers makeLayers(int width, int height) {
        int largest = renders.getRenderer().getLimits().getOrDefault(Limits.TextureSize, 0);
        boolean fits = width * height <= MOST_SUPERSAMPLED_PIXELS && 2 * Math.max(width, height) <= largest;
        int supersampling = fine && fits ? 2 : 1;
        LightBuffers made = new LightBuffers(assets, width, height, supersampling, fogAndExposure);
        made.bind(skyInView.material, ambientOcclusion.material, combine.material);

        view.getCamera().resize(width * supersampling, height * supersampling, true);
        view.setOutputFrameBuffer(made.scene.buffer());

        return made;
    }

    @Override
    public void reshape(ViewPort viewPort, int width, int height) {
        // A minimized window has no size.
        if (picture == null && width > 0 && height > 0) {
            layers.release();
            layers = makeLayers(width, height);
        }
    }

    @Override
    public void preFrame(float seconds) {
        Camera camera = view.getCamera();
        float standOff = Math.max(0, box.distanceToEdge(camera.getLocation()));
        followSky(standOff);
        boolean parallel = camera.isParallelProjection();
        // All of a parallel picture is equally large, so the shadows must reach its corners.
        shadows.follow(renders, camera, parallel ? Math.max(standOff, 2 * camera.getFrustumTop()) : standOff, sky);
        float near = camera.getFrustumNear();
        float unit = parallel ? 1 : near;
        frustum.set(camera.getFrustumRight() / unit, camera.getFrustumTop() / unit, near, camera.getFrustumFar());
        skyInView.material.setBoolean("Parallel", parallel);
        ambientOcclusion.material.setBoolean("Parallel", parallel);
        combine.material.setBoolean("Parallel", parallel);
        camera.getViewMatrix().invert(viewToWorld);
    }

    private void followSky(float standOff) {
        Vector3f eye = view.getCamera().getLocation();
        weather.world().water().sample(weather.originX() + eye.x, weather.originZ() + eye.z, ground);
        if (sky.follow(ground.snow())) {
            probe.follow(sky);
            ambient.setColor(probe.ambient());
        }
        sun.getDirection().set(sky.toSun).negateLocal();
        lamps.dim(sky.lampStrength());
        combine.material.setBoolean("HasSun", sky.hasSun());
        // A level seen whole from outside would be lost in the haze that suits a street.
        fogAndExposure.set(1 / (1 + standOff / 16), sky.key(), sky.leastExposure());
    }

    @Override
    public void postQueue(RenderQueue queue) {
        Renderer renderer = renders.getRenderer();
        renderer.setBackgroundColor(ColorRGBA.Black);
        renderer.clearBuffers(false, true, false);
        sun.setColor(ColorRGBA.Black);
        ambient.setColor(ColorRGBA.Black);
        drawSolids(queue, layers.lamplit, false);
        ambient.setColor(probe.ambient());
        drawSolids(queue, layers.skylit, !sky.hasSun());
        sun.setColor(sky.sun);
        if (sky.hasSun()) {
            drawSolids(queue, layers.sunlit, true);
        }
        layers.compose(renders, skyInView, ambientOcclusion, combine, view);
    }

    private void drawSolids(RenderQueue queue, RenderTarget layer, boolean last) {
        renders.getRenderer().setFrameBuffer(layer.buffer());
        renders.getRenderer().clearBuffers(true, false, false);
        queue.renderQueue(RenderQueue.Bucket.Opaque, renders, view.getCamera(), last);
    }

    @Override
    public void postFrame(FrameBuffer unused) {
        renders.renderTranslucentQueue(view);
        layers.postProcessing.toneMap(renders, picture);
        // The passes changed the viewport directly; this makes the engine set it again.
        view.getCamera().onViewPortChange();
    }

    @Override
    public void initialize(RenderManager renderManager, ViewPort viewPort) {}

    @Override
    public boolean isInitialized() {
        return true;
    }

    @Override
    public void cleanup() {}

    @Override
    public void setProfiler(AppProfiler profiler) {}
}
