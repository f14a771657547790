package dev.petrichor.jme.internal.water;

import com.jme3.app.Application;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import dev.petrichor.jme.internal.driver.Driver;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.shelter.RainShadow;
import dev.petrichor.shelter.internal.GroundSurvey;
import dev.petrichor.surface.RegionalWater;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Keeps the water target current. {@code WaterTarget.glsl} names its regions. */
public final class SurfaceWater {
    private static final Logger LOG = Logger.getLogger(SurfaceWater.class.getName());
    private static final int TARGET_WIDTH = 2048;
    private static final int SMALLEST_SIDE = 128;
    // Passes that seldom have news are still drawn this often, since the atlas under them changes in the background.
    private static final int FRAMES_BETWEEN_CHECKS = 16;
    // What runs and drips when the rain has stopped, for as long as anything is soaked. Tuned by eye.
    private static final float AFTER_RAIN_RUNOFF = 0.2f;

    public final SurfaceUniforms uniforms;
    public final FilmClock clock = new FilmClock();
    public final Drips drips;

    private final RenderManager renderManager;
    private final SurfaceChoices choices;
    private final WaterDetail detail;
    private final Canvas target =
            Canvas.of(Image.Format.RGBA8, TARGET_WIDTH, GroundLevels.BOTTOM + GroundLevels.LARGEST_SIDE);
    private final GroundWatch watch;
    private final GroundLevels ground;
    private final PuddleWaves waves;
    private final DropletSheet droplets;
    private final MirrorMap mirror;
    private final LastFrame lastFrame;
    private final ViewPort viewPort;
    private final FloorMemory memory;
    private final WaterReading stores = new WaterReading();
    private final Driver driver;
    private boolean canDrawWaves;
    private boolean canRemember;
    private @Nullable RainShadow shadow;
    private boolean complete;
    private boolean pictureShown = true;
    private int frames;

    public SurfaceWater(
            Application app,
            ViewPort viewPort,
            WeatherFrame frame,
            SurfaceChoices choices,
            WaterDetail detail,
            float unitsPerMetre) {
        this.viewPort = viewPort;
        this.choices = choices;
        this.detail = detail;
        renderManager = app.getRenderManager();
        driver = new Driver(app.getRenderer());
        uniforms = new SurfaceUniforms(frame, unitsPerMetre);
        WaterPass.Context context = new WaterPass.Context(app.getAssetManager(), renderManager, frame, uniforms);
        watch = new GroundWatch(unitsPerMetre, this::receive);
        ground = new GroundLevels(context, detail);
        waves = new PuddleWaves(context);
        droplets = new DropletSheet(context);
        memory = new FloorMemory(context, clock);
        mirror = new MirrorMap(context, detail, memory.floors());
        lastFrame = new LastFrame(app.getAssetManager(), driver, viewPort, frame.origin());
        drips = new Drips(app.getAssetManager(), frame);
    }

    /** Puts what is drawn with the scene into the weather's own. */
    public void attachTo(Node scene) {
        scene.attachChild(lastFrame.spatial());
    }

    public Texture2D target() {
        return target.texture();
    }

    public int tier() {
        return detail.tier();
    }

    private void receive(GroundSurvey survey) {
        ground.receive(survey);
        memory.receive(survey);
        drips.receive(survey);
    }

    /** Makes waves at a point in the world. The strength runs from 0 to 1. */
    public void disturb(Vector3f point, float radius, float strength) {
        waves.touch(point, radius, strength);
    }

    /** Returns whether the GPU has no target: at first, and after the context was restarted. */
    public boolean isLost() {
        return target.buffer().isUpdateNeeded();
    }

    /** Says whether the view has drips and reflections, and is not one quantity of the surfaces. */
    public void setPictureShown(boolean shown) {
        pictureShown = shown;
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
        lastFrame.setWanted(false);
    }

    /** Call it after the frame's atlas and uniforms are set, and before any viewport is drawn. */
    public void draw(
            WeatherWorld world,
            RegionalWater regional,
            WeatherReading weather,
            RainShadow current,
            boolean sheltersMove,
            Vector3f viewer) {
        Camera camera = viewPort.getCamera();
        if (isLost()) {
            startInNewContext();
        }
        double x = uniforms.origin().metresX(viewer.x);
        double z = uniforms.origin().metresZ(viewer.z);
        clock.advance(world, weather, x, z);
        regional.sample(x, viewer.y / uniforms.unitsPerMetre, z, stores);
        float thaw = Math.max(0, 1 - 10 * weather.snow());
        float runoff = Math.max(
                stores.film() * (float) Math.sqrt(weather.rain()), AFTER_RAIN_RUNOFF * thaw * stores.absorbed());
        uniforms.setView(camera, viewer);
        uniforms.setWeather(weather.rain(), runoff, world.clock().time());
        uniforms.setLook(choices);
        watch.follow(current.map(), viewer, uniforms.origin(), complete);
        boolean dripping = pictureShown && choices.isEnabled(SurfaceEffect.DRIPS);
        drips.setFlow(dripping ? runoff : 0, uniforms.clock());

        // The passes move the viewport behind the engine's back; this makes it set it again.
        Camera lastUsed = renderManager.getCurrentCamera();
        if (lastUsed != null) {
            lastUsed.onViewPortChange();
        }
        boolean all = complete || clock.hasJumped();
        boolean check = all || ++frames % FRAMES_BETWEEN_CHECKS == 0;
        drawMemory(sheltersMove || !current.equals(shadow), viewer, check);
        shadow = current;
        // Texels finer than the picture's pixels would be wasted.
        float rows = camera.getHeight() * (camera.getViewPortTop() - camera.getViewPortBottom());
        int wanted = 8 * (int) (detail.groundShare() * rows / 8);
        int side = Math.max(SMALLEST_SIDE, Math.min(GroundLevels.LARGEST_SIDE, wanted));
        drawGround(weather, camera, viewer, side, all);
        drawDroplets(runoff, check);
        mirror.draw(target, camera, lastFrame, Math.min(16, side / 32) / 16f, check);
        lastFrame.setWanted(pictureShown && detail.tier() > 0 && choices.isEnabled(SurfaceEffect.REFLECTIONS));
        renderManager.getRenderer().setFrameBuffer(null);
        complete = false;
    }

    private void startInNewContext() {
        clock.forget();
        lastFrame.dispose();
        canDrawWaves = driver.canDrawInto(PuddleWaves.FORMAT, 1);
        canRemember = driver.canDrawInto(FloorMemory.FORMAT, 1);
        if (!canDrawWaves) {
            LOG.warning("The driver cannot draw into 16-bit floats, so feet and wheels make no waves in puddles.");
        }
        if (!canRemember) {
            LOG.warning("The driver cannot draw into 32-bit floats, so a floor is dry as soon as it has a roof.");
        }
        if (canDrawWaves) {
            waves.rehearse();
        }
        if (canRemember) {
            memory.rehearse(target);
        }
    }

    private void drawMemory(boolean changed, Vector3f viewer, boolean check) {
        memory.place();
        if (!canRemember) {
            return;
        }
        if (clock.hasJumped() || (!choices.isEnabled(SurfaceEffect.MEMORY) && check)) {
            memory.forget();
        } else if (changed && choices.isEnabled(SurfaceEffect.MEMORY)) {
            memory.wake();
        }
        memory.draw(target, viewer, check);
    }

    private void drawGround(WeatherReading weather, Camera camera, Vector3f viewer, int side, boolean all) {
        boolean ripples = choices.isEnabled(SurfaceEffect.RIPPLES);
        if (canDrawWaves && ripples && stores.film() + stores.puddle() > 0) {
            float heavyDrops = detail.tier() > 0 && stores.puddle() > 0 ? weather.rain() : 0;
            waves.advance(clock.seconds(), viewer, heavyDrops, clock.hasJumped());
        } else {
            waves.still();
        }
        ground.draw(target, camera, viewer, waves, side, ripples, all);
    }

    private void drawDroplets(float runoff, boolean check) {
        boolean running = choices.isEnabled(SurfaceEffect.STREAKS) && stores.film() > 0 && clock.seconds() > 0;
        if (clock.hasJumped()) {
            droplets.settle(runoff);
        } else if (running) {
            droplets.advance(clock.seconds(), runoff);
        }
        if (running || check) {
            droplets.draw(target);
        }
    }

    public void dispose() {
        watch.stop();
        target.dispose();
        ground.dispose();
        waves.dispose();
        droplets.dispose();
        mirror.dispose();
        lastFrame.dispose();
        memory.dispose();
        drips.dispose();
    }
}
