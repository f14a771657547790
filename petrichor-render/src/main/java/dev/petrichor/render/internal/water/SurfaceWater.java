package dev.petrichor.render.internal.water;

import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Detail;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.glsl.TextureRegion;
import dev.petrichor.render.internal.snow.SnowSurface;
import dev.petrichor.render.internal.snow.Tracks;
import dev.petrichor.render.internal.survey.GroundSurvey;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.surface.WetLook;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Keeps the water target current. {@link TargetLayout} names its regions. */
public final class SurfaceWater {
    /** The sampler of {@link #target}. */
    public static final String TARGET = "g_PetrichorWaterTarget";

    private static final Logger LOG = Logger.getLogger(SurfaceWater.class.getName());
    private static final int SMALLEST_SIDE = 128;
    // With fewer texels a track would not show at 20 m.
    private static final int SMALLEST_SNOWY_SIDE = 256;
    // Passes that seldom have news are still drawn this often, since the atlas under them changes in the background.
    private static final int FRAMES_BETWEEN_CHECKS = 16;
    // What runs and drips when the rain has stopped, for as long as anything is soaked. Tuned by eye.
    private static final float AFTER_RAIN_RUNOFF = 0.2f;

    public final WaterUniforms uniforms = new WaterUniforms();
    public final FilmClock clock = new FilmClock();
    public final ScreenReflections reflections;
    public final GpuTexture target;
    public final Drips drips;

    private final Frame frame;
    private final Detail detail;
    private final Predicate<SurfaceEffect> effects;
    private final Supplier<WetLook> look;
    private final GroundWatch watch;
    private final GroundLevels ground;
    private final SnowSurface snow;
    private final PuddleWaves waves;
    private final DropletSheet droplets;

    private final FloorMemory memory;

    private boolean started;
    private boolean canDrawWaves;
    private boolean canRemember;
    private @Nullable RainShadow shadow;
    private boolean complete;
    private int frames;

    /** The effects and the look are asked for in each frame. */
    public SurfaceWater(
            Frame frame, Detail detail, Tracks tracks, Predicate<SurfaceEffect> effects, Supplier<WetLook> look) {
        this.frame = frame;
        this.detail = detail;
        this.effects = effects;
        this.look = look;
        TextureRegion last = TargetLayout.SNOW_REGION;
        target = frame.device.createTexture(
                last.right(), last.top(), GpuTexture.Format.RGBA8, GpuTexture.Sampling.LINEAR, null);
        watch = new GroundWatch(frame.unitsPerMetre, this::receive);
        ground = new GroundLevels(frame, uniforms, detail.rippleLayers);
        snow = new SnowSurface(frame, tracks, uniforms, Fill.with(frame.device, 0, 0, 0), last.height());
        waves = new PuddleWaves(frame, uniforms);
        droplets = new DropletSheet(frame.device);
        memory = new FloorMemory(frame, uniforms, clock);
        reflections = new ScreenReflections(frame, uniforms, detail);
        drips = new Drips(frame);
    }

    private void receive(GroundSurvey survey) {
        ground.receive(survey);
        memory.receive(survey);
        drips.receive(survey);
    }

    /** Makes waves at a place in the scene. The strength runs from 0 to 1. */
    public void disturb(float x, float z, float radius, float strength) {
        waves.touch(x, z, radius, strength);
    }

    public boolean showsSnow() {
        return uniforms.snow.x() > 0;
    }

    /** Returns whether the target has been drawn in this context. */
    public boolean hasStarted() {
        return started;
    }

    /** Says that what was drawn is gone with its context. */
    public void forget() {
        started = false;
        rest();
    }

    /** Makes the next frame wait for what is done in the background, and draw all that it would spread over several. */
    public void completeNextFrame() {
        complete = true;
    }

    /** Draws nothing, and forgets, until the next {@link #draw}. */
    public void rest() {
        // Or a level that has gone would be kept until the next rain.
        shadow = null;
        watch.rest();
        clock.forget();
        waves.still();
        drips.setFlow(0, 0);
        reflections.setWanted(false);
    }

    /**
     * Call it after the frame's atlas and uniforms are set, and before the scene is drawn.
     *
     * @param pictured false in a view of one quantity, which has no drips and no reflections
     */
    public void draw(
            WeatherWorld world,
            WeatherReading weather,
            NearGround near,
            RainShadow current,
            boolean sheltersMove,
            boolean pictured) {
        if (!started) {
            start();
        }
        clock.advance(world, weather);
        WaterReading stores = near.stores;
        float thaw = Math.max(0, 1 - 10 * weather.snow()) * (1 - stores.ice());
        float runoff = Math.max(
                stores.film() * (float) Math.sqrt(weather.rain()),
                AFTER_RAIN_RUNOFF * thaw * Math.max(stores.absorbed(), stores.melt()));
        double time = world.clock().time();
        uniforms.follow(frame);
        uniforms.rain.set(weather.rain());
        uniforms.runoff.set(runoff);
        uniforms.clock.set(time - WaterUniforms.PERIOD * Math.floor(time / WaterUniforms.PERIOD));
        uniforms.setLook(effects, look.get(), frame.art);
        uniforms.wind.set(weather.steadyWindX(), weather.steadyWindZ());
        watch.follow(current.map(), frame.viewer, complete);
        drips.setFlow(pictured && effects.test(SurfaceEffect.DRIPS) ? runoff : 0, uniforms.clock.x());

        boolean all = complete || clock.hasJumped();
        boolean check = all || ++frames % FRAMES_BETWEEN_CHECKS == 0;
        drawMemory(sheltersMove || !current.equals(shadow), check);
        shadow = current;
        boolean buried = near.isAllWhite() && weather.rain() == 0 && effects.test(SurfaceEffect.SNOW);
        drawGround(weather, near, buried, all);
        if (detail != Detail.LOW && (!buried || runoff > 0 || check)) {
            drawDroplets(stores, runoff, check);
        }
        reflections.draw(target);
        reflections.setWanted(pictured && !buried && effects.test(SurfaceEffect.REFLECTIONS));
        complete = false;
    }

    private void start() {
        started = true;
        canDrawWaves = frame.device.canDrawInto(PuddleWaves.FORMAT);
        canRemember = frame.device.canDrawInto(FloorMemory.FORMAT);
        snow.warmUp(target);
        if (canDrawWaves) {
            waves.warmUp();
        } else {
            LOG.warning("The driver cannot draw into 16-bit floats, so feet and wheels make no waves in puddles.");
        }
        if (canRemember) {
            memory.drawBounds(target);
        } else {
            LOG.warning("The driver cannot draw into 32-bit floats, so a floor is dry as soon as it has a roof.");
        }
    }

    private void drawMemory(boolean changed, boolean check) {
        memory.place();
        if (!canRemember) {
            return;
        }
        if (clock.hasJumped() || (!effects.test(SurfaceEffect.MEMORY) && check)) {
            memory.forget();
        } else if (changed && effects.test(SurfaceEffect.MEMORY)) {
            memory.wake();
        }
        memory.draw(target, check);
    }

    private void drawGround(WeatherReading weather, NearGround near, boolean buried, boolean all) {
        WaterReading stores = near.stores;
        boolean ripples = effects.test(SurfaceEffect.RIPPLES);
        if (canDrawWaves && ripples && !buried && stores.film() + stores.puddle() > 0) {
            float heavyDrops = detail != Detail.LOW && stores.puddle() > 0 ? weather.rain() : 0;
            waves.advance(clock.seconds(), heavyDrops, clock.hasJumped());
        } else {
            waves.still();
        }
        boolean snowy = near.hasSnow() && effects.test(SurfaceEffect.SNOW);
        // Texels finer than the picture's pixels would be wasted.
        int wanted = 8 * (int) (detail.groundShare * frame.camera.viewport.w() / 8);
        int side = Math.max(
                snowy ? SMALLEST_SNOWY_SIDE : SMALLEST_SIDE, Math.min(TargetLayout.GROUND_REGION.height(), wanted));
        ground.setWater(waves.texture(), ripples);
        ground.draw(target, side, !buried, snowy ? snow : null, all);
    }

    private void drawDroplets(WaterReading stores, float runoff, boolean check) {
        boolean running = effects.test(SurfaceEffect.STREAKS) && stores.film() > 0 && clock.seconds() > 0;
        if (clock.hasJumped()) {
            droplets.settle(runoff);
        } else if (running) {
            droplets.advance(clock.seconds(), runoff);
        }
        if (running || check) {
            droplets.draw(target);
        }
    }

    /** Ends the background thread. */
    public void stop() {
        watch.stop();
    }
}
