package dev.petrichor.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Disposable;
import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.gdx.internal.device.GdxDevice;
import dev.petrichor.gdx.internal.scene.Backdrops;
import dev.petrichor.gdx.internal.scene.Choices;
import dev.petrichor.gdx.internal.scene.MeshCopies;
import dev.petrichor.gdx.internal.scene.Scene;
import dev.petrichor.gdx.internal.scene.ShelteringParts;
import dev.petrichor.gdx.internal.view.Shared;
import dev.petrichor.gdx.internal.view.View;
import dev.petrichor.internal.TimeStep;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.frame.Detail;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.plant.Pushes;
import dev.petrichor.render.internal.scene.SceneWind;
import dev.petrichor.render.internal.scene.WorldShelter;
import dev.petrichor.render.internal.sky.SkyOptions;
import dev.petrichor.render.internal.snow.Tracks;
import dev.petrichor.render.internal.view.DebugView;
import dev.petrichor.shelter.Cover;
import dev.petrichor.weather.Director;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Weather for a libGDX game. It rains where the sky is open, stays dry under roofs, and wets the game's own materials. No
 * model or material is changed.
 *
 * <pre>{@code
 * weather = new Weather(seed);
 * batch = new WeatherBatch(weather);
 * // In each frame:
 * weather.update(Gdx.graphics.getDeltaTime(), camera, instances, environment);
 * batch.begin(camera);
 * batch.render(instances, environment);
 * batch.end();
 * weather.render();
 * }</pre>
 *
 * <p>Make it in {@code create} or later, and use it on the render thread. It needs no call to resize, pause or resume. Points
 * are in world units with Y up, and one that is NaN or beyond 1e10 m is refused with an {@link IllegalArgumentException}.
 */
public final class Weather implements Disposable {
    final Shared shared;
    final List<Rope> ropes = new ArrayList<>();
    /** Null where nothing can be drawn, and once it has been disposed of. */
    @Nullable
    View view;

    private final WeatherWorld world;
    private final SceneOrigin origin;
    private final Shelters shelters;
    private final Surfaces surfaces;
    private final WeatherSky sky;
    private final WeatherWind wind;
    private final WeatherSound sound;
    private final WeatherReading reading = new WeatherReading();
    private ArtDirection art = ArtDirection.STANDARD;
    private boolean awaitsShelter;
    private boolean disposed;

    /** Makes the weather of a seed, with the default settings. Any number will do, and the same one gives the same weather. */
    public Weather(long seed) {
        this(seed, WeatherSettings.defaults());
    }

    /** Makes the weather of a seed, for plains in the standard climate. */
    public Weather(long seed, WeatherSettings settings) {
        this(new WeatherWorld(seed), settings);
    }

    /** Shows a world of the game's own making. Each update advances it, and sets its viewer and its shelter. */
    public Weather(WeatherWorld world, WeatherSettings settings) {
        this.world = Objects.requireNonNull(world, "world");
        origin = new SceneOrigin(settings.unitsPerMetre);
        GdxDevice device = GdxDevice.canDraw() ? new GdxDevice(!settings.linear) : null;
        if (device == null && !GdxDevice.isHeadless()) {
            Gdx.app.error(
                    "Petrichor",
                    "The weather needs GL30, so the game stays dry. On the desktop call"
                            + " setOpenGLEmulation(GLEmulation.GL30, 3, 2) on the configuration; on Android set useGL30.");
        }
        Choices choices = new Choices();
        MeshCopies meshes = new MeshCopies(device, settings.unitsPerMetre);
        Backdrops backdrops = new Backdrops(meshes, settings.unitsPerMetre);
        WorldShelter maps = new WorldShelter(world, origin, null);
        maps.setInWorld(true);
        ShelteringParts parts = settings.shelter == null ? new ShelteringParts(maps, choices, backdrops) : null;
        SceneWind sceneWind = new SceneWind(world, origin, maps.moving);
        shared = new Shared(
                world,
                new Viewer(origin),
                choices,
                new Scene(meshes, parts),
                backdrops,
                maps,
                sceneWind,
                new Pushes(sceneWind),
                new Tracks(world, origin),
                new SkyOptions());
        view = device == null
                ? null
                : new View(shared, device, Detail.valueOf(settings.quality.name()), !settings.linear);
        shelters = new Shelters(shared, parts, settings);
        surfaces = new Surfaces(this, shared);
        sky = new WeatherSky(shared, view);
        wind = new WeatherWind(shared);
        sound = new WeatherSound(world);
    }

    /**
     * Advances the weather and readies a frame. Call it after the camera's update and before any batch begins, shadows included.
     *
     * @param seconds of the game since the last frame; what is NaN, infinite or negative counts as 0
     * @param camera the weather is centred on it, and only what is drawn through it gets wet
     * @param level all that may keep rain off, in view or not. What comes, goes or moves is followed; none may have been disposed of.
     * @param environment its lights colour the drops; null for a game that has none
     * @throws IllegalStateException if it has been disposed of, or was to wait for a shelter map that could not be made
     */
    public void update(
            float seconds,
            Camera camera,
            Iterable<? extends RenderableProvider> level,
            @Nullable Environment environment) {
        if (disposed) {
            throw new IllegalStateException("the weather has been disposed of");
        }
        float step = TimeStep.of(seconds);
        boolean complete = awaitsShelter;
        awaitsShelter = false;
        Viewer viewer = shared.viewer();
        viewer.moveTo(camera.position.x, camera.position.y, camera.position.z);
        world.setViewer(viewer.metresX(), viewer.metresY(), viewer.metresZ());
        world.advance(step);
        followArt();
        shared.backdrops().follow(camera);
        shared.scene().follow(level, step, complete);
        boolean urgent = shelters.update(complete);
        wind.actors.follow(shared.scene());
        shared.pushes().advance(step, viewer);
        shared.tracks().follow(viewer);
        if (view != null) {
            view.renderer.water.drips.clearMoving();
        }
        for (int i = 0; i < ropes.size(); i++) {
            ropes.get(i).update(step, complete);
        }
        if (view != null) {
            view.update(step, camera, environment, reading(), complete, urgent);
            sound.update(viewer, step);
        } else {
            sky.follow(reading());
        }
    }

    /**
     * Draws the sky, all that falls, and the fog. Call it after the last batch of the scene has ended, while the same target
     * and viewport are in use, and before any post-processing or GUI. It leaves OpenGL's state as it found it.
     */
    public void render() {
        if (view != null) {
            view.finish();
        }
    }

    /** Has the next update wait for the shelter, so that its frame is complete. It suits a loading screen or a screenshot. */
    public void awaitShelter() {
        awaitsShelter = true;
    }

    /** Makes it as if a preset had begun some seconds ago on dry ground, and has the next frame show that in full. */
    public void settle(Preset preset, double seconds) {
        director().settle(preset, seconds);
        awaitShelter();
    }

    /** Returns the engine-free world behind the picture, which works in metres: its clock, saves, events and forecast. */
    public WeatherWorld world() {
        return world;
    }

    /** Returns the director, which scripts the weather. */
    public Director director() {
        return world.director();
    }

    /** Returns the sky, the time of day and the lightning. The sky is drawn only once it is asked for. */
    public WeatherSky sky() {
        return sky;
    }

    /** Returns the wind, and the way to make plants sway in it. */
    public WeatherWind wind() {
        return wind;
    }

    /** Returns the sound, which plays by itself. */
    public WeatherSound sound() {
        return sound;
    }

    /** Returns the way to say what keeps rain off. */
    public Shelters shelters() {
        return shelters;
    }

    /** Returns the way to say how surfaces take water and snow, and to ask why one is dry. */
    public Surfaces surfaces() {
        return surfaces;
    }

    /** Scales drops, fog, puddles and gloss from the next update on, where the director's weather does not set them itself. */
    public void setArtDirection(ArtDirection value) {
        art = Objects.requireNonNull(value, "art direction");
    }

    private void followArt() {
        ArtDirection shown = director().art(art);
        shared.sky().fogDensity = shown.get(ArtControl.FOG_DENSITY);
        if (view != null) {
            view.renderer.frame.art = shown;
        }
    }

    /** Shows one quantity in place of the picture, to find out why something is wet or dry; or the picture again. */
    public void setView(WeatherView value) {
        DebugView shown = DebugView.valueOf(value.name());
        if (view != null) {
            view.show(shown);
        }
    }

    /** Returns the weather at the camera now. The same object is filled again by each call and each frame. */
    public WeatherReading reading() {
        Viewer viewer = shared.viewer();
        return world.sample(viewer.metresX(), viewer.metresY(), viewer.metresZ(), reading);
    }

    /** Returns how much rain or snow reaches a point, from 0 to 1. Until the shelter is ready, the sky counts as open. */
    public float precipitationAt(Vector3 point) {
        return world.precipitationAt(metresX(point), shared.wind().metres(point.y), origin.metresZ(point.z));
    }

    /** Returns the film of water on a surface, from 0 to 1, on the side that its normal faces. A zero normal is the air. */
    public float wetnessAt(Vector3 point, Vector3 normal) {
        SceneOrigin.requireNormal(normal.x, normal.y, normal.z);
        return world.wetnessAt(
                metresX(point), shared.wind().metres(point.y), origin.metresZ(point.z), normal.x, normal.y, normal.z);
    }

    /** Returns how enclosed a point is, whatever the wind does. Until the shelter is ready, every point is open. */
    public Cover coverAt(Vector3 point) {
        return world.coverAt(metresX(point), shared.wind().metres(point.y), origin.metresZ(point.z));
    }

    private double metresX(Vector3 point) {
        origin.requireInWorld(point.x, point.y, point.z);
        return origin.metresX(point.x);
    }

    /** Ends its threads and its sound, and frees all that it made. Its batches go on as plain ones. */
    @Override
    public void dispose() {
        if (disposed) {
            return;
        }
        disposed = true;
        sound.close();
        shelters.dispose();
        shared.scene().clear();
        ropes.clear();
        if (view != null) {
            view.dispose();
            view = null;
        }
    }
}
