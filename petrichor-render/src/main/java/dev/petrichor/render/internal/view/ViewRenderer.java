package dev.petrichor.render.internal.view;

import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.drift.DriftScene;
import dev.petrichor.render.internal.drift.Drifts;
import dev.petrichor.render.internal.frame.Detail;
import dev.petrichor.render.internal.frame.DrawOrigin;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.FrameUniforms;
import dev.petrichor.render.internal.frame.Lights;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.glsl.TexelSink;
import dev.petrichor.render.internal.grid.WaterGrid;
import dev.petrichor.render.internal.precipitation.LensDrops;
import dev.petrichor.render.internal.precipitation.Rainfall;
import dev.petrichor.render.internal.precipitation.Spray;
import dev.petrichor.render.internal.sky.SkyRenderer;
import dev.petrichor.render.internal.snow.Tracks;
import dev.petrichor.render.internal.surface.MovingSurface;
import dev.petrichor.render.internal.water.NearGround;
import dev.petrichor.render.internal.water.SurfaceWater;
import dev.petrichor.shelter.MovingShelter;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.sky.Rgb;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.WetLook;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The rain, the snow and the water of one view. In each frame an adapter sets the {@link #frame}'s camera and lights and
 * calls {@link #update}; draws its scene, with {@link #sendFrame} for each shader; and then calls {@link #traceScene} and
 * {@link #draw}. All of that, and {@link #catchUp}, lies between the device's begin and end. The sky is {@link SkyRenderer}'s.
 */
public final class ViewRenderer {
    // When the first bake ends, the weather fades in and does not pop.
    private static final float FADE_IN_SECONDS = 0.5f;
    // Drivers finish a shader only when it first draws. So in these first frames all is drawn, whatever the
    // weather, and the first rain does not hitch. Reflections need the second, which has a frame before it to look at.
    private static final int WARM_UP_FRAMES = 2;
    /** Each place costs up to 0.2 ms. After a teleport the nearest kilometre then takes a second at 60 frames. */
    private static final int REPLAYS_PER_FRAME = 16;

    public final Frame frame;
    public final SurfaceWater water;
    public final MovingSurface.Weather surfaces;
    public final Detail detail;

    private final WeatherWorld world;
    private final WaterGrid grid;
    private final List<MovingShelter> moving;
    private final AtlasUpdater shelter;
    private final TexelSink atlasTexels;

    private final Rainfall rainfall;
    private final Spray spray;
    private final LensDrops lens;
    private final NearGround ground = new NearGround();
    private final float[] skyColors = new float[6];

    private @Nullable Drifts<?, ?> drifts;
    private DebugView view = DebugView.BEAUTY;
    private double sceneTop = Double.POSITIVE_INFINITY;
    private double sceneReach = Double.POSITIVE_INFINITY;
    private boolean alwaysRead;
    private int context = Integer.MIN_VALUE;
    private int warmUps;
    private float presence;
    private double weatherSeconds;

    private boolean hurried;
    private boolean begun;
    private float seaLevel = Float.NEGATIVE_INFINITY;
    private boolean visible;
    private boolean warmingUp;

    /** The list of moving shelters is live, and the effects and the look are asked for in each frame. */
    public ViewRenderer(
            Device device,
            WeatherWorld world,
            Viewer viewer,
            Detail detail,
            List<MovingShelter> moving,
            Tracks tracks,
            Predicate<SurfaceEffect> effects,
            Supplier<WetLook> look) {
        this.world = world;
        this.detail = detail;
        this.moving = moving;
        grid = new WaterGrid(world);
        shelter = new AtlasUpdater(viewer.origin, moving);
        frame = new Frame(device, viewer, shelter.atlas.uniforms(), shelter.focus);
        atlasTexels = frame.atlas::upload;

        water = new SurfaceWater(frame, detail, tracks, effects, look);
        surfaces = new MovingSurface.Weather(viewer.origin, water.clock, moving);
        rainfall = new Rainfall(frame, detail.particleDensity);
        spray = new Spray(frame, rainfall, tracks, detail.particleDensity);
        lens = new LensDrops(frame, rainfall);
    }

    /** Gives deep snow its thickness, with meshes that an engine draws. Call it once at the most. */
    public Drifts<?, ?> showDriftsIn(DriftScene<?, ?> scene) {
        drifts = new Drifts<>(world, frame.unitsPerMetre, scene);
        return drifts;
    }

    /** Takes a foot or a wheel at a point of the scene, for waves and spray. The strength runs from 0 to 1. */
    public void disturb(float x, float y, float z, float radius, float strength) {
        water.disturb(x, z, radius, strength);
        spray.touch(x, y, z, radius, strength);
    }

    public DebugView view() {
        return view;
    }

    public void setView(DebugView value) {
        view = value;
        frame.uniforms.plainParticles.set(value == DebugView.PRECIPITATION);
    }

    /** Says how high the scene reaches, and how far from the viewer, so that a village pays nothing for mountains. */
    public void setExtent(double top, double reach) {
        sceneTop = top;
        sceneReach = reach;
    }

    /** Says whether the fog or the game's shaders read the atlas even while all is dry. */
    public void keepAtlasCurrent(boolean always) {
        alwaysRead = always;
    }

    /** Lets seconds of the game pass. */
    public void advance(float seconds) {
        surfaces.advance(seconds);
        rainfall.pass(seconds);
        spray.pass(seconds);
        presence = begun ? Math.min(1, presence + seconds / FADE_IN_SECONDS) : 0;
        // The clock's rate and not its change, so that setting it does not fling the drops.
        weatherSeconds = world.clock().isPaused() ? 0 : seconds * world.clock().scale();
    }

    /** Makes the next frame complete, with no fade. */
    public void catchUp() {
        followContext();
        shelter.catchUp(atlasTexels, frame.camera, shadow());
        water.completeNextFrame();
        if (drifts != null) {
            drifts.completeNextFrame();
        }
        hurried = true;
        presence = 1;
        begun = true;
    }

    private RainShadow shadow() {
        return world.rainShadowAt(frame.viewer.metresX(), frame.viewer.metresZ());
    }

    private void followContext() {
        int now = frame.device.context();
        if (now != context) {
            context = now;
            warmUps = WARM_UP_FRAMES;
            shelter.forget();
            grid.forget();
            water.forget();
        }
    }

    /** Returns a number that changes with the graphics context. */
    public int context() {
        return context;
    }

    /** Takes the colours that wet ground mirrors and drops shine with. For the lights, see {@link SkyRenderer#writeMirrored}. */
    public void reflect(SkyRenderer sky, @Nullable Lights lights, WeatherReading weather) {
        sky.writeMirrored(lights, weather.cloudCover(), skyColors);
        frame.uniforms.zenith.set(skyColors[0], skyColors[1], skyColors[2]);
        frame.uniforms.horizon.set(skyColors[3], skyColors[4], skyColors[5]);
        frame.uniforms.indoors.set(sky.indoors());
    }

    /** Gives surfaces in the open a share of a flash's light, which the game's lights then lack. */
    public void flashOutdoors(Rgb light, float share) {
        frame.uniforms.flash.set(share * light.red(), share * light.green(), share * light.blue());
    }

    /**
     * Draws what the scene's shaders will read.
     *
     * @param weather at the viewer
     * @param urgent whether a change of shelter must show in this very frame
     */
    public void update(WeatherReading weather, boolean urgent) {
        followContext();
        Viewer viewer = frame.viewer;
        grid.centreOn(viewer.metresX(), viewer.metresZ());
        grid.setExtent(
                sceneTop / frame.unitsPerMetre,
                sceneReach / frame.unitsPerMetre,
                hurried ? Integer.MAX_VALUE : REPLAYS_PER_FRAME);
        rainfall.advance(world, weather, weatherSeconds);
        lens.advance(world, weatherSeconds, hurried);
        hurried = false;
        weatherSeconds = 0;
        boolean wet = !grid.isBare() || view != DebugView.BEAUTY;
        warmingUp = warmUps > 0;
        boolean read = wet || warmingUp || alwaysRead || rainfall.isRaining() || rainfall.isSnowing();
        RainShadow shadow = shadow();
        begun = shelter.follow(atlasTexels, frame.camera, shadow, read, urgent);
        if (!begun) {
            hide();
            return;
        }

        visible = true;
        warmUps -= warmingUp ? 1 : 0;
        if (read) {
            writeUniforms(weather);

            rainfall.place(frame.focus);
        }
        if (wet || warmingUp) {
            ground.follow(world, frame);
            water.draw(world, weather, ground, shadow, !moving.isEmpty(), showsParticles());
            spray.update(world, weather, shadow.map());
        } else {
            water.rest();
            spray.clear();
        }
        surfaces.begin(wet ? shadow : null);
        followDrifts(shadow, weather);
    }

    private void followDrifts(RainShadow shadow, WeatherReading weather) {
        if (drifts != null && surfaces.isWet() && water.showsSnow() && presence == 1) {
            // A parallel camera's height says nothing of how large things are.
            double above = frame.camera.isParallel() ? 0 : frame.viewer.metresY() - ground.height();
            drifts.setWaterLevel(frame.uniforms.waterLevel.x() / frame.unitsPerMetre);
            drifts.follow(ground.x(), ground.z(), ground.height(), above, shadow, weather);
        } else if (drifts != null) {
            drifts.clear();
        }
    }

    private void writeUniforms(WeatherReading weather) {
        frame.followViewer();
        DrawOrigin origin = frame.drawOrigin;
        FrameUniforms uniforms = frame.uniforms;
        double units = frame.unitsPerMetre;
        shelter.atlas.writeUniforms(origin.worldX(), origin.worldZ());
        grid.send(atlasTexels);
        uniforms.gridCorner.set(grid.originX() * units - origin.worldX(), grid.originZ() * units - origin.worldZ());
        uniforms.gridPhase.set(grid.phaseX(), grid.phaseZ());
        uniforms.gridNodesPerUnit.set(1 / (grid.spacing() * units));
        uniforms.hasTiles.set(grid.hasTiles());
        uniforms.hasWinter.set(grid.hasWinter());
        uniforms.snowLine.set(grid.snowLine() * units);
        uniforms.presence.set(presence);
        uniforms.cloudCover.set(weather.cloudCover());
        uniforms.intensity.set(weather.intensity());
        // GLSL need not know infinity, so no water becomes a depth that nothing reaches.
        double level = world.waterLevel() > Double.NEGATIVE_INFINITY ? world.waterLevel() * units : seaLevel;
        uniforms.waterLevel.set(Math.max(-1e30, Math.min(1e30, level)));
    }

    /** Takes the height of a sea that the engine draws, or negative infinity. The world's own water level comes first. */
    public void setSeaLevel(float height) {
        seaLevel = height;
    }

    private boolean showsParticles() {
        return view == DebugView.BEAUTY || view == DebugView.PRECIPITATION;
    }

    /** Draws nothing until the next {@link #update}. */
    public void hide() {
        visible = false;
        surfaces.begin(null);
        if (drifts != null) {
            drifts.clear();
        }
        water.rest();
        spray.clear();
    }

    /** Returns whether shaders may read the textures in this frame. */
    public boolean isReady() {
        return visible && water.hasStarted();
    }

    /** Returns the metres of the deepest snow near the viewer, as this frame shows it. */
    public float snowDepth() {
        return surfaces.isWet() && water.showsSnow() ? presence * ground.deepest() : 0;
    }

    /** Returns whether this is one of the first frames, in which everything is drawn once. */
    public boolean isWarmingUp() {
        return visible && warmingUp;
    }

    /** Gives one of the game's programs the uniforms that hold for the frame and its draw camera. */
    public void sendFrame(GpuProgram program) {
        frame.sendTo(program);
        water.uniforms.sendTo(program);
    }

    /** Gives it the textures, on this unit and the next. */
    public void sendTextures(GpuProgram program, int unit) {
        program.setTexture(Frame.ATLAS, unit, frame.atlas);
        program.setTexture(SurfaceWater.TARGET, unit + 1, water.target);
    }

    /** Returns whether this frame has a use for {@link #traceScene}. */
    public boolean wantsScene() {
        return water.reflections.isWanted();
    }

    /** Traces reflections over the solid scene, which the draw camera has just seen. It changes the device's target. */
    public void traceScene() {
        if (wantsScene()) {
            water.reflections.trace();
        }
    }

    public boolean shows(Particles kind) {
        boolean falling =
                switch (kind) {
                    case DROPS, SPLASHES -> rainfall.isRaining();
                    case FLAKES -> rainfall.isSnowing();
                    case DRIPS -> water.drips.isFlowing();
                    case SPRAY -> spray.isFlying();
                };
        return visible && showsParticles() && (falling || warmingUp);
    }

    /**
     * Draws into the game's target, through the draw camera.
     *
     * @param glass the depth of the nearest blended surfaces over the viewport, or null to draw all
     * @param front whether to draw those in front of such surfaces, or all the others
     */
    public void draw(Particles kind, @Nullable GpuTexture glass, boolean front) {
        Pass pass =
                switch (kind) {
                    case DROPS -> rainfall.drops;
                    case SPLASHES -> rainfall.splashes;
                    case FLAKES -> rainfall.flakes;
                    case DRIPS -> water.drips.pass;
                    case SPRAY -> spray.pass;
                };
        frame.uniforms.sideOfGlass.set(glass == null ? 0 : front ? 1 : -1);
        pass.reads("g_PetrichorGlassDepth", glass != null ? glass : frame.atlas);
        switch (kind) {
            case DROPS, SPLASHES, FLAKES -> rainfall.draw(pass);
            default -> pass.draw();
        }
    }

    public boolean showsLens() {
        return visible && view == DebugView.BEAUTY && lens.isShown();
    }

    /** Draws the drops on the lens over the finished picture, through the draw camera. */
    public void drawLens() {
        lens.draw();
    }

    /** Ends the background threads. The device frees the rest. */
    public void stop() {
        shelter.stop();
        if (drifts != null) {
            drifts.stop();
        }
        water.stop();
    }
}
