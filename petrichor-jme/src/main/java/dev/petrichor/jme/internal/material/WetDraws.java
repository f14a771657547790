package dev.petrichor.jme.internal.material;

import com.jme3.asset.AssetManager;
import com.jme3.light.LightList;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector4f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderContext;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.TextureUnitException;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Geometry;
import com.jme3.scene.instancing.InstancedGeometry;
import com.jme3.shader.Shader;
import com.jme3.shader.VarType;
import dev.petrichor.jme.internal.filters.GameFilters;
import dev.petrichor.jme.internal.frame.Vectors;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.jme.internal.scene.GeometryTriangles;
import dev.petrichor.jme.internal.scene.MovingShelters;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.jme.internal.water.SurfaceWater;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.SurfaceSetting;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Decides which draws are wet, and gives each its uniforms and its textures. */
public final class WetDraws {
    private static final Logger LOG = Logger.getLogger(WetDraws.class.getName());
    // A tree shelters where it rests. Its surfaces look for rain this far out, or they would sway into their own
    // shadow.
    private static final float SWAY_METRES = 0.15f;

    private static final MovingSurface STANDING = new MovingSurface();

    final CurrentDraw current;
    final DepthPass depthPass;

    private final ViewPort viewPort;
    private final WeatherFrame frame;
    private final SharedCamera sharedCamera;
    private final GameFilters filters;
    private final SurfaceWater water;
    private final SurfaceChoices choices;
    private final MovingShelters movingShelters;
    private final DrawLights drawLights = new DrawLights();
    private final WindowToWorld windowToWorld = new WindowToWorld();
    // As Draw.glsllib unpacks them.
    private final Vector4f[] perDraw = Vectors.zeros(4);
    private final Vector4f settings = perDraw[0];
    private final Map<Geometry, MovingSurface> surfaces = new WeakHashMap<>();
    private final Set<Material> reported = Collections.newSetFromMap(new WeakHashMap<>());
    private final Set<Material> rehearsed = Collections.newSetFromMap(new WeakHashMap<>());
    private Sway sway = Sway.NONE;
    private @Nullable RainShadow shadow;
    private @Nullable Shader toldOfFrame;
    private @Nullable Camera toldOfCamera;
    private boolean hidden;
    private boolean rehearsingDepth;
    private boolean settingsKnown;
    private int view;
    private long frames;

    public WetDraws(
            AssetManager assets,
            RenderManager renderManager,
            ViewPort viewPort,
            WeatherFrame frame,
            SurfaceWater water,
            SurfaceChoices choices,
            MovingShelters movingShelters) {
        this.movingShelters = movingShelters;
        this.viewPort = viewPort;
        sharedCamera = new SharedCamera(renderManager, viewPort);
        filters = new GameFilters(viewPort);
        this.frame = frame;
        this.water = water;
        this.choices = choices;
        current = new CurrentDraw(renderManager);
        depthPass = new DepthPass(assets, renderManager, viewPort, this);
    }

    /**
     * Starts a frame, under the rain's shadow or with null while nothing is wet. Draws then go to the engine's own
     * shaders, and cost what they did before.
     */
    public void begin(@Nullable RainShadow wetUnder) {
        current.install();
        depthPass.install();
        shadow = wetUnder;
        sharedCamera.look();
        toldOfFrame = null;
        toldOfCamera = null;
        rehearsingDepth = false;
        hidden = false;
        frames++;
    }

    /** Sends every draw to the engine's own shaders, until a frame begins. */
    public void hide() {
        begin(null);
        hidden = true;
    }

    /** Sets the value of PETRICHOR_VIEW, which is 0 for the picture. */
    public void setView(int value) {
        view = value;
    }

    public void setSway(Sway value) {
        sway = value;
    }

    Sway sway() {
        return sway;
    }

    int view() {
        return view;
    }

    int tier() {
        return water.tier();
    }

    private boolean isWet() {
        return shadow != null;
    }

    boolean wantsDepthFirst() {
        return (isWet() || rehearsingDepth) && choices.hasDepthPass();
    }

    /** Draws the depth pass in the frame that has begun, even if it is dry. */
    public void rehearseDepth() {
        rehearsingDepth = true;
    }

    /**
     * Returns whether a draw is for the wet shader: in a wet frame, and otherwise once for each material that has not been
     * wet. Drivers put off most of their compiling until a shader draws, so the first rain then does not hitch.
     */
    boolean isWetOrRehearses(@Nullable Geometry geometry) {
        // The other views have shaders of their own.
        boolean ready = !hidden && view == 0 && !frame.isLost() && !water.isLost();
        return (ready && geometry != null && rehearsed.add(geometry.getMaterial())) || isWet();
    }

    /** Call it for a new context, whose driver has compiled nothing. */
    public void forgetRehearsals() {
        rehearsed.clear();
    }

    boolean isPerVertex(Geometry geometry) {
        return choices.isPerVertex(geometry);
    }

    /** Speaks of the geometry that {@link #wets} has just accepted. */
    boolean isFoliage() {
        return settings.w == 1;
    }

    /**
     * A hook covers every use of a definition, but the GUI, previews and probe bakes have cameras of their own. So has the
     * reflection in the engine's water, which must show the land as it is.
     */
    boolean isOurs(RenderManager renderManager) {
        Camera camera = renderManager.getCurrentCamera();
        if (viewPort.getCamera().equals(camera)) {
            return true;
        }
        ViewPort reflection = filters.waterReflection();
        return reflection != null && reflection.getCamera().equals(camera);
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
        return view != 0 || settings.x > 0 || settings.z > 0;
    }

    private void readSettings(Geometry geometry) {
        settings.set(
                choices.get(geometry, SurfaceSetting.WET_RESPONSE),
                choices.get(geometry, SurfaceSetting.POROSITY),
                choices.get(geometry, SurfaceSetting.SNOW_RESPONSE),
                choices.get(geometry, SurfaceSetting.FOLIAGE));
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
            RenderManager renderManager,
            Twin twin,
            Shader shader,
            Geometry geometry,
            LightList lights,
            int freeUnit,
            boolean sways) {
        ShaderKind kind = twin.verdict.kind();
        // Only a draw that went round the render manager can have come this far without room.
        boolean fits =
                freeUnit + TextureUnits.probes(kind, lights) + TextureUnits.OF_WEATHER <= RenderContext.maxTextureUnits;
        MovingSurface surface = follow(geometry);
        float carried = choices.isEnabled(SurfaceEffect.MEMORY) ? surface.weight : 0;
        if (!settingsKnown) {
            readSettings(geometry);
        }
        float share = 1f / DrawLights.passes(renderManager, twin.technique.getLightMode(), lights);
        boolean watered = fits && isWet();
        perDraw[1].set(share, watered ? surface.exposure : 0, watered ? carried : 1, surface.hasMoved ? 1 : 0);
        perDraw[2].set(
                phongRoughness(geometry.getMaterial()), 1 - surface.weight, surface.turnCosine, surface.turnSine);
        readShelterFlags(geometry, sways, surface.roomy && carried > 0);

        shader.getUniform("g_PetrichorDraw").setValue(VarType.Vector4Array, perDraw);
        // The engine sends an array whenever it is set, changed or not, and it sorts its draws by shader.
        if (!shader.equals(toldOfFrame) || !renderManager.getCurrentCamera().equals(toldOfCamera)) {
            tellOfFrame(shader, renderManager.getCurrentCamera());
        }
        shader.getUniform("g_PetrichorRest").setValue(VarType.Matrix4, surface.rest);
        shader.getUniform("g_PetrichorWorld").setValue(VarType.Matrix4, geometry.getWorldMatrix());
        if (kind.needsLights()) {
            shader.getUniform("g_PetrichorLights")
                    .setValue(
                            VarType.Vector4Array,
                            drawLights.pack(lights, frame.drawOrigin().inScene()));
        }
        shader.getUniform("g_PetrichorAtlas").setValue(VarType.Int, fits ? freeUnit : 0);
        shader.getUniform("g_PetrichorWater").setValue(VarType.Int, fits ? freeUnit + 1 : 0);
        if (!fits) {
            reportCrowded(geometry);
            return freeUnit;
        }
        try {
            renderManager.getRenderer().setTexture(freeUnit, frame.atlas());
            renderManager.getRenderer().setTexture(freeUnit + 1, water.target());
        } catch (TextureUnitException e) {
            throw new IllegalStateException("the engine refused texture unit " + freeUnit, e);
        }
        return freeUnit + TextureUnits.OF_WEATHER;
    }

    private void tellOfFrame(Shader shader, Camera camera) {
        shader.getUniform("g_PetrichorFrame").setValue(VarType.Vector4Array, frame.uniforms());
        shader.getUniform("g_PetrichorSurfaces")
                .setValue(VarType.Vector4Array, water.uniforms.seenFrom(camera.getLocation()));
        shader.getUniform("g_PetrichorOrigin")
                .setValue(VarType.Vector3, frame.drawOrigin().inScene());
        shader.getUniform("g_PetrichorWindowToWorld").setValue(VarType.Matrix4, windowToWorld.of(camera));
        toldOfFrame = shader;
        toldOfCamera = camera;
    }

    private void readShelterFlags(Geometry geometry, boolean sways, boolean roomy) {
        perDraw[3].set(
                SurfaceChoices.isSeenThrough(geometry) ? 1 : 0,
                GeometryTriangles.isTerrain(geometry) ? 1 : 0,
                sways && !choices.isGrass(geometry) ? SWAY_METRES * water.uniforms.unitsPerMetre : 0,
                roomy ? 1 : 0);
    }

    /** Instances are placed by their own matrices, which the engine does not show here, so they take the world's patterns. */
    private MovingSurface follow(Geometry geometry) {
        if (shadow == null
                || geometry instanceof InstancedGeometry
                || geometry.isIgnoreTransform()
                || geometry.getWorldBound() == null) {
            return STANDING;
        }
        MovingSurface surface = surfaces.computeIfAbsent(geometry, unknown -> new MovingSurface());
        surface.follow(geometry, frames, water, shadow, movingShelters);
        return surface;
    }

    /** A Phong material is as smooth as its highlight is tight, and rough if it has none, as by default. */
    private static float phongRoughness(Material material) {
        boolean shines = Boolean.TRUE.equals(material.getParamValue("UseMaterialColors"))
                && material.getParamValue("Specular") instanceof ColorRGBA color
                && color.g > 0.05f;
        return shines && material.getParamValue("Shininess") instanceof Float shininess
                ? FastMath.sqrt(FastMath.sqrt(2 / (Math.max(0, shininess) + 2)))
                : 0.85f;
    }
}
