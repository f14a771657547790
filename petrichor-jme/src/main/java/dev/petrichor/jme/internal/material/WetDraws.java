package dev.petrichor.jme.internal.material;

import com.jme3.app.Application;
import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderContext;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.shader.Shader;
import com.jme3.shader.VarType;
import dev.petrichor.jme.internal.device.JmeDevice;
import dev.petrichor.jme.internal.device.JmeProgram;
import dev.petrichor.jme.internal.filters.GameFilters;
import dev.petrichor.jme.internal.scene.GeometryTriangles;
import dev.petrichor.jme.internal.scene.SplatLayers;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.jme.internal.snow.DriftGeometry;
import dev.petrichor.jme.internal.snow.SceneDrifts;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.surface.DrawUniforms;
import dev.petrichor.render.internal.surface.LightUniforms;
import dev.petrichor.render.internal.surface.SplatUniforms;
import dev.petrichor.render.internal.view.DebugView;
import dev.petrichor.render.internal.view.ViewRenderer;
import dev.petrichor.render.internal.water.SurfaceWater;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Decides which draws are wet, and gives each its uniforms and its textures. */
public final class WetDraws {
    private static final Logger LOG = Logger.getLogger(WetDraws.class.getName());

    final CurrentDraw current;
    final DepthPass depthPass;
    final Sway sway;
    private final RisenTerrain terrain;
    private final OcclusionFilter occlusion;
    private final SceneDrifts drifts;

    private final ViewPort viewPort;
    private final JmeDevice device;
    private final ViewRenderer renderer;
    private final SharedCamera sharedCamera;
    private final GameFilters filters;
    private final SurfaceChoices choices;
    private final MovingGeometries moving;
    private final JmeProgram program;
    private final DrawUniforms surface = new DrawUniforms();
    private final LightUniforms drawLights = new LightUniforms();
    private final SplatUniforms layers = new SplatUniforms();
    private final Vector3f origin = new Vector3f();
    private final Set<Material> reported = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<Material> warm = Collections.newSetFromMap(new WeakHashMap<>());

    // The last that were used in this frame.
    private @Nullable Shader shader;
    private @Nullable Camera camera;
    private boolean settingsKnown;
    private int context;

    public WetDraws(
            Application app,
            ViewPort viewPort,
            JmeDevice device,
            ViewRenderer renderer,
            SurfaceChoices choices,
            Sway sway,
            SceneDrifts drifts) {
        this.drifts = drifts;
        this.viewPort = viewPort;
        this.device = device;
        this.renderer = renderer;
        this.choices = choices;
        this.sway = sway;
        RenderManager renders = app.getRenderManager();
        sharedCamera = new SharedCamera(renders, viewPort);
        filters = new GameFilters(viewPort);
        terrain = new RisenTerrain(renderer);
        occlusion = new OcclusionFilter(device);
        moving = new MovingGeometries(renderer.surfaces, choices);
        program = new JmeProgram(device, () -> Objects.requireNonNull(shader));
        current = new CurrentDraw(renders);
        depthPass = new DepthPass(app.getAssetManager(), renders, viewPort, sway);
    }

    /** Starts a frame, once the renderer has. While nothing is wet, draws go to the engine's own shaders at their old cost. */
    public void begin() {
        current.install();
        depthPass.install((isWet() || renderer.isWarmingUp()) && choices.depthPass);
        sharedCamera.look();
        shader = null;
        camera = null;
        if (context != renderer.context()) {
            context = renderer.context();
            warm.clear();
        }
    }

    /** Makes a camera the renderer's draw camera. */
    public void useCamera(Camera used) {
        device.read(used, renderer.frame.drawCamera);
        camera = used;
        shader = null;
    }

    int view() {
        return renderer.view().define();
    }

    int tier() {
        return renderer.detail.tier;
    }

    private boolean isWet() {
        return renderer.surfaces.isWet();
    }

    /**
     * Returns whether a draw is for the wet shader: in a wet frame, and otherwise once for each material that has not been
     * wet. Drivers put off most of their compiling until a shader draws, so the first rain then does not hitch.
     */
    boolean isWetOrWarmsUp(@Nullable Geometry geometry) {
        // The other views have shaders of their own.
        boolean ready = renderer.isReady() && renderer.view() == DebugView.BEAUTY;
        return (ready && geometry != null && warm.add(geometry.getMaterial())) || isWet();
    }

    boolean isPerVertex(Geometry geometry) {
        return choices.isPerVertex(geometry);
    }

    /** Returns whether a mesh of snow could be drawn with a geometry's material, and stay on it. */
    public boolean takesDrifts(Geometry geometry, ShaderKind kind) {
        return kind != ShaderKind.NONE
                && sway.variant(geometry) == 0
                && TextureUnits.spare(geometry, kind, geometry.getWorldLightList()) >= TextureUnits.OF_WEATHER;
    }

    /** Speaks of the geometry that {@link #wets} has just accepted. */
    boolean isFoliage() {
        return surface.foliage.x() == 1;
    }

    /**
     * A hook covers every use of a definition, but the GUI, previews and probe bakes have cameras of their own. So has the
     * reflection in the engine's water, which must show the land as it is.
     */
    boolean isOurs(RenderManager renderManager) {
        Camera used = renderManager.getCurrentCamera();
        if (viewPort.getCamera().equals(used)) {
            return true;
        }
        ViewPort reflection = filters.waterReflection();
        return reflection != null && reflection.getCamera().equals(used);
    }

    /** Returns whether a pass that is not lit must follow a terrain that snow has lifted. */
    boolean lifts(RenderManager renderManager, @Nullable Geometry geometry) {
        return geometry != null
                && isOurs(renderManager)
                && terrain.lifts(geometry)
                && choices.get(geometry, SurfaceSetting.SNOW_RESPONSE) > 0;
    }

    /** Returns whether a geometry takes the wet shader when there is water. An unknown one does. */
    boolean wets(@Nullable Geometry geometry, ShaderKind kind, @Nullable LightList lights) {
        settingsKnown = false;
        if (geometry == null) {
            return true;
        }
        if (!SurfaceChoices.isSurface(geometry) || sharedCamera.isAnothers(geometry)) {
            return false;
        }
        if (TextureUnits.spare(geometry, kind, lights) < TextureUnits.OF_WEATHER) {
            reportCrowded(geometry);
            return false;
        }
        readSettings(geometry);
        return renderer.view() != DebugView.BEAUTY
                || surface.wetResponse.x() > 0
                || surface.snowResponse.x() > 0
                || choices.layers.hasChoices(geometry.getMaterial());
    }

    private void readSettings(Geometry drawn) {
        Geometry geometry = DriftGeometry.sourceOf(drawn);
        surface.wetResponse.set(choices.get(geometry, SurfaceSetting.WET_RESPONSE));
        surface.porosity.set(choices.get(geometry, SurfaceSetting.POROSITY));
        surface.snowResponse.set(choices.get(geometry, SurfaceSetting.SNOW_RESPONSE));
        surface.foliage.set(choices.get(geometry, SurfaceSetting.FOLIAGE));
        settingsKnown = true;
    }

    private void reportCrowded(Geometry geometry) {
        if (reported.add(geometry.getMaterial())) {
            LOG.log(
                    Level.WARNING,
                    "{0} stays dry: its material leaves fewer than two texture units free",
                    geometry.getName());
        }
    }

    /** Prepares a hooked shader, and returns the next free texture unit. */
    int bind(
            RenderManager renders,
            HookedTechnique hooked,
            Shader wet,
            Geometry geometry,
            LightList lights,
            int freeUnit,
            boolean sways) {
        use(wet, renders.getCurrentCamera());
        ShaderKind kind = hooked.verdict.kind();
        int probes = TextureUnits.probes(kind, lights);
        if (probes == 0) {
            occlusion.simplify(wet, geometry);
        }
        // Only a draw that went round the render manager can have come this far without room.
        boolean fits = freeUnit + probes + TextureUnits.OF_WEATHER <= RenderContext.maxTextureUnits;
        describe(geometry, sways);
        surface.passShare.set(1f / DrawLights.passes(renders, hooked.technique.getLightMode(), lights));
        if (!fits || !isWet()) {
            surface.keepDry();
        }
        surface.sendTo(program);
        terrain.sendTo(program, geometry, fits && lifts(renders, geometry));
        wet.getUniform("g_PetrichorWorld").setValue(VarType.Matrix4, geometry.getWorldMatrix());
        if (SplatLayers.hasLayers(geometry.getMaterial())) {
            choices.layers.write(DriftGeometry.sourceOf(geometry), choices, layers);
            layers.sendTo(program);
        }
        if (kind.needsLights()) {
            DrawLights.write(lights, renderer.frame.drawOrigin, drawLights);
            drawLights.sendTo(program);
        }
        if (!fits) {
            wet.getUniform(Frame.ATLAS).setValue(VarType.Int, 0);
            wet.getUniform(SurfaceWater.TARGET).setValue(VarType.Int, 0);
            reportCrowded(geometry);
            return freeUnit;
        }
        renderer.sendTextures(program, freeUnit);
        return freeUnit + TextureUnits.OF_WEATHER;
    }

    /** Prepares a shader that only lifts a terrain, such as a shadow's, and returns the next free texture unit. */
    int bindRisen(RenderManager renders, Shader risen, Geometry geometry, int freeUnit) {
        use(risen, renders.getCurrentCamera());
        terrain.sendTo(program, geometry, true);
        program.setTexture(Frame.ATLAS, freeUnit, renderer.frame.atlas);
        return freeUnit + 1;
    }

    /** The engine sends an array whenever it is set, changed or not, and it sorts its draws by shader. */
    private void use(Shader wet, Camera used) {
        if (!used.equals(camera)) {
            useCamera(used);
        }
        if (!wet.equals(shader)) {
            shader = wet;
            renderer.sendFrame(program);
            origin.set(renderer.frame.drawOrigin.sceneX(), 0, renderer.frame.drawOrigin.sceneZ());
            wet.getUniform("g_PetrichorOrigin").setValue(VarType.Vector3, origin);
        }
    }

    private void describe(Geometry geometry, boolean sways) {
        if (!settingsKnown) {
            readSettings(geometry);
        }
        surface.isDrift.set(geometry instanceof DriftGeometry);
        surface.hasDrifts.set(drifts.caps(geometry));
        moving.follow(geometry).write(surface, choices.effects.contains(SurfaceEffect.MEMORY));
        surface.roughness.set(phongRoughness(geometry.getMaterial()));
        surface.seenThrough.set(SurfaceChoices.isSeenThrough(geometry));
        surface.terrain.set(GeometryTriangles.isTerrain(geometry));
        surface.swayReach.set(
                sways && !choices.plants.isGrass(geometry)
                        ? DrawUniforms.SWAY_METRES * renderer.frame.unitsPerMetre
                        : 0);
    }

    private static float phongRoughness(Material material) {
        boolean shines = Boolean.TRUE.equals(material.getParamValue("UseMaterialColors"))
                && material.getParamValue("Specular") instanceof ColorRGBA color
                && color.g > 0.05f;
        return material.getParamValue("Shininess") instanceof Float shininess
                ? DrawUniforms.phongRoughness(shines, shininess)
                : DrawUniforms.phongRoughness(false, 0);
    }
}
