package dev.petrichor.benchmarks.gallery;

import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetManager;
import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.light.Light;
import com.jme3.light.LightProbe;
import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.post.Filter;
import com.jme3.post.FilterPostProcessor;
import com.jme3.post.filters.FXAAFilter;
import com.jme3.post.ssao.SSAOFilter;
import com.jme3.renderer.Camera;
import com.jme3.renderer.ViewPort;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.shape.Sphere;
import com.jme3.shadow.DirectionalLightShadowFilter;
import com.jme3.shadow.DirectionalLightShadowRenderer;
import com.jme3.shadow.EdgeFilteringMode;
import com.jme3.texture.Texture;
import dev.petrichor.jme.SkyStyle;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.workshop.samples.kit.Paints;
import dev.petrichor.workshop.samples.kit.SceneZones;
import dev.petrichor.workshop.samples.kit.Surface;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** What every game here starts from: a viewport and its root, a sun, ambient light, and lamps for the night. */
public final class Stage {
    /** Lights in one pass. */
    public static final int LIGHT_BATCH = 3;

    final AssetManager assets;
    final ViewPort viewPort;
    final Camera camera;
    final Node root;
    final DirectionalLight sun =
            new DirectionalLight(new Vector3f(-0.4f, -1, -0.5f).normalize(), new ColorRGBA(1.5f, 1.45f, 1.35f, 1));
    final AmbientLight ambient = new AmbientLight(new ColorRGBA(0.45f, 0.48f, 0.55f, 1));

    private final List<Light> nightLamps = new ArrayList<>();
    private final IdentityHashMap<Material, Float> nightGlows = new IdentityHashMap<>();

    /** Takes a viewport that shows {@code root}, and lights that. */
    public Stage(AssetManager assets, ViewPort viewPort, Node root) {
        this.assets = assets;
        this.viewPort = viewPort;
        this.root = root;
        camera = viewPort.getCamera();
        root.addLight(sun);
        root.addLight(ambient);
    }

    /** Shows the weather's sky, and lends it the sun and the ambient light. */
    public void lendTo(WeatherState weather) {
        weather.sky().show(SkyStyle.SMOOTH);
        weather.sky().addLight(sun);
        weather.sky().addLight(ambient);
    }

    /** Switches the street lamps and the lights in the windows. */
    public void setNight(boolean night) {
        nightLamps.forEach(lamp -> lamp.setEnabled(night));
        nightGlows.forEach((material, glow) -> material.setFloat("EmissiveIntensity", night ? glow : 0.05f));
    }

    /** Adds a model that casts and receives shadows. Its street lamps and windows are then lit only by night. */
    void add(Spatial model) {
        model.setShadowMode(RenderQueue.ShadowMode.CastAndReceive);
        root.attachChild(model);
        model.depthFirstTraversal(part -> {
            for (Light light : part.getLocalLightList()) {
                if (SceneZones.STREET_LAMP.equals(light.getName())) {
                    nightLamps.add(light);
                }
            }
            if (part instanceof Geometry geometry
                    && Surface.LIT_PANE.name().equals(geometry.getMaterial().getName())) {
                nightGlows.put(geometry.getMaterial(), geometry.getMaterial().getParamValue("EmissiveIntensity"));
            }
        });
    }

    /** Adds a warm lamp with a bulb, which shines by night on the whole scene. */
    void addLamp(Vector3f place, float brightness, float radius) {
        ColorRGBA warm = new ColorRGBA(1, 0.62f, 0.3f, 1);
        PointLight light = new PointLight(place, warm.mult(brightness), radius);
        root.addLight(light);
        nightLamps.add(light);
        Material glass = Paints.matt(assets, "bulb", 0.3f);
        glass.setColor("Emissive", warm);
        nightGlows.put(glass, 4f);
        Geometry bulb = new Geometry("bulb", new Sphere(8, 12, 0.12f));
        bulb.setMaterial(glass);
        bulb.setLocalTranslation(place);
        root.attachChild(bulb);
    }

    /** PBR materials have no ambient light without a probe. */
    void addProbe() {
        LightProbe probe = assets.loadAsset(new AssetKey<LightProbe>("Scenes/LightProbes/quarry_Probe.j3o"));
        probe.setPosition(Vector3f.ZERO);
        probe.getArea().setRadius(10_000);
        root.addLight(probe);
    }

    /** Returns the sun's shadows as a filter, for as many metres from the camera. */
    DirectionalLightShadowFilter shadowFilter(float reach) {
        DirectionalLightShadowFilter shadows = new DirectionalLightShadowFilter(assets, 1024, 2);
        shadows.setLight(sun);
        shadows.setShadowZExtend(reach);
        shadows.setShadowIntensity(0.55f);
        shadows.setEdgeFilteringMode(EdgeFilteringMode.Bilinear);
        return shadows;
    }

    /** Adds the sun's shadows as a renderer, for as many metres from the camera. */
    void addShadowRenderer(float reach) {
        DirectionalLightShadowRenderer shadows = new DirectionalLightShadowRenderer(assets, 2048, 1);
        shadows.setLight(sun);
        shadows.setShadowZExtend(reach);
        shadows.setShadowIntensity(0.55f);
        shadows.setEdgeFilteringMode(EdgeFilteringMode.Bilinear);
        viewPort.addProcessor(shadows);
    }

    /** Returns ambient occlusion, without which an untextured level is flat in the shade. */
    SSAOFilter occlusionFilter() {
        SSAOFilter occlusion = new SSAOFilter(0.9f, 2.2f, 0.6f, 0.15f);
        occlusion.setApproximateNormals(true);
        return occlusion;
    }

    /** Adds these filters, and FXAA after them. */
    void addFilters(Filter... filters) {
        FilterPostProcessor processor = new FilterPostProcessor(assets);
        for (Filter filter : filters) {
            processor.addFilter(filter);
        }
        processor.addFilter(new FXAAFilter());
        viewPort.addProcessor(processor);
    }

    /** Returns a stock Phong material of one colour, in sRGB. */
    Material phong(int rgb) {
        Material material = new Material(assets, "Common/MatDefs/Light/Lighting.j3md");
        material.setBoolean("UseMaterialColors", true);
        material.setColor("Diffuse", Paints.colour(rgb));
        material.setColor("Ambient", Paints.colour(rgb));
        return material;
    }

    Texture repeating(String asset) {
        Texture texture = assets.loadTexture(asset);
        texture.setWrap(Texture.WrapMode.Repeat);
        return texture;
    }

    void perspective(float near, float far) {
        camera.setFrustumPerspective(50, aspect(), near, far);
    }

    float aspect() {
        return camera.getWidth() / (float) camera.getHeight();
    }

    /** Places the camera of someone who walks toward the target, and is at {@code eye} at 0 seconds. */
    void walk(Vector3f eye, Vector3f target, float seconds) {
        Vector3f walked = target.subtract(eye).setY(0).normalizeLocal().multLocal(1.4f * seconds);
        look(eye.add(walked), target.add(walked));
    }

    void look(Vector3f eye, Vector3f target) {
        camera.setLocation(eye);
        camera.lookAt(target, Vector3f.UNIT_Y);
    }
}
