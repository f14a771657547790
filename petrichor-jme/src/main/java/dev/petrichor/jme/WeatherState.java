package dev.petrichor.jme;

import com.jme3.app.Application;
import com.jme3.app.state.AppStateManager;
import com.jme3.app.state.BaseAppState;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Spatial;
import dev.petrichor.internal.Require;
import dev.petrichor.internal.TimeStep;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.jme.internal.view.BorrowedLights;
import dev.petrichor.jme.internal.view.Shared;
import dev.petrichor.jme.internal.view.View;
import dev.petrichor.jme.internal.view.Views;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.frame.Detail;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.scene.SceneWind;
import dev.petrichor.render.internal.view.DebugView;
import dev.petrichor.shelter.Cover;
import dev.petrichor.shelter.ShelterMap;
import dev.petrichor.weather.Director;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Weather for a scene. Attach it, and it rains where the sky is open, stays dry under roofs, and wets the scene's own
 * materials. No mesh or material is changed, and detaching gives back the picture that was there before.
 *
 * <pre>{@code
 * WeatherState weather = new WeatherState(seed);
 * stateManager.attach(weather);
 * weather.director().blendTo(Preset.DOWNPOUR, 20);
 * }</pre>
 *
 * <p>Use it on the render thread. Points are in world units with Y up, and one that is NaN or beyond 1e10 m is refused
 * with an {@link IllegalArgumentException}. While disabled, it draws nothing and its clock stands still.
 * While the viewer is at such a point, the weather waits where it last was. A time step that is NaN, negative or over a year
 * counts as no time.
 *
 * <p>It keeps no spatial, material or light alive, and never reads a buffer of a mesh that has left the scene, so the game may
 * free one. Only an added viewport is held, until {@link #removeViewPort}. After a restart of the context the first frame is
 * complete, but waves in puddles and the wetness that floors remember start afresh. Detaching leaves only the programs for
 * particles, sky and water, in the asset manager's cache.
 */
public final class WeatherState extends BaseAppState {
    /**
     * The key of a spatial's user data that says whether it, and all under it, keeps rain off. With {@code true} it does
     * whatever it is, and a cutout is solid; with {@code false} nothing does.
     */
    public static final String SHELTERS = SurfaceChoices.SHELTERS;

    private static final Logger LOG = Logger.getLogger(WeatherState.class.getName());

    private final WeatherWorld world;
    private final SceneOrigin origin;
    private final Shelters shelters;
    private final Surfaces surfaces;
    private final WeatherSky sky;
    private final WeatherSound sound;
    private final WeatherWind wind;
    private final WeatherArt art;
    private final WeatherSurroundings surroundings;
    private final Views views;
    private final SharedWorld sharing;
    private final BorrowedLights lentLights = new BorrowedLights();
    private @Nullable AppStateManager manager;
    private @Nullable Attachment attachment;
    private boolean awaitsInitializing = true;
    private boolean awaitsShelter;
    private float frameSeconds;

    /**
     * Makes the weather of a seed, with the default settings. Any number will do, and the same one gives the same
     * weather.
     */
    public WeatherState(long seed) {
        this(seed, WeatherSettings.defaults());
    }

    /** Makes the weather of a seed, for plains in the standard climate. */
    public WeatherState(long seed, WeatherSettings settings) {
        this(new WeatherWorld(seed), settings);
    }

    /**
     * Shows a world of the game's own making. This state advances it, and sets its viewer and its shelter. Of several
     * states with one world, the first does so until it is disabled or detached.
     */
    public WeatherState(WeatherWorld world, WeatherSettings settings) {
        this.world = Objects.requireNonNull(world, "world");
        Objects.requireNonNull(settings, "settings");
        sharing = SharedWorld.of(world);
        if (!sharing.hasDriver()) {
            world.expectShelter();
        }
        SurfaceChoices choices = new SurfaceChoices(settings.unitsPerMetre);
        origin = new SceneOrigin(settings.unitsPerMetre);
        shelters = new Shelters(world, settings, choices, origin, this::awaitShelter);
        Detail detail = Detail.valueOf(settings.quality.name());
        Shared shared = new Shared(world, origin, detail, choices, shelters.meshes, shelters.maps.moving, lentLights);
        views = new Views(shared, settings.viewPort);
        sky = new WeatherSky(shared, views.first.sky);
        surfaces = new Surfaces(this, views, choices, origin);
        art = new WeatherArt(views);
        surroundings = new WeatherSurroundings(world.surroundings(), origin);
        sound = new WeatherSound(world);
        wind = new WeatherWind(new SceneWind(world, origin, shelters.maps.moving), choices.plants, shared.tracks());
        choices.followed = views::isFollowed;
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

    /** Returns the art director's controls, which scale drops, fog, puddles and gloss. */
    public WeatherArt art() {
        return art;
    }

    /** Returns the sound, which plays by itself. */
    public WeatherSound sound() {
        return sound;
    }

    /** Returns the wind, and the way to make plants sway in it. */
    public WeatherWind wind() {
        return wind;
    }

    /** Returns the way to ask for warmth, fog, the depth of snow and grip at a point of the scene. */
    public WeatherSurroundings surroundings() {
        return surroundings;
    }

    /** Returns the way to change what shelters: blocks, spatials that come and go, and shelters that move. */
    public Shelters shelters() {
        return shelters;
    }

    /** Returns the way to say how surfaces take water and snow, and to ask why one is dry. */
    public Surfaces surfaces() {
        return surfaces;
    }

    /**
     * Moves the scene's origin through the world by this many world units. In the same frame the game moves its spatials
     * and its camera as far the other way; weather, water and shelter then stay where they were. Points given to this
     * state are in the scene, and those given to {@link #world} are in the world.
     */
    public void shiftOrigin(double alongX, double alongZ) {
        Require.place(origin.x() + alongX, origin.z() + alongZ);
        views.shiftOrigin(alongX, alongZ);
    }

    /** Returns the world's X at the scene's origin, in world units: the sum of all shifts. */
    public double originX() {
        return origin.x();
    }

    /** Returns the world's Z at the scene's origin, in world units: the sum of all shifts. */
    public double originZ() {
        return origin.z();
    }

    /** Returns the weather at the viewer now. The same object is filled again by each call and each frame. */
    public WeatherReading reading() {
        if (awaitsInitializing && openEarly()) {
            views.locate();
        }
        return views.first.reading();
    }

    /**
     * Centres the weather on a spatial, which then does not shelter, or on the camera for null. The spatial is not kept
     * alive, and the camera stands in for it after it has left the scene, until it is back.
     */
    public void follow(@Nullable Spatial spatial) {
        views.first.follow(spatial);
    }

    /**
     * Centres one viewport's weather on a spatial, which then does not shelter, or on its camera for null. A viewport that
     * had no weather is {@linkplain #addViewPort added}.
     *
     * @throws IllegalArgumentException if another viewport with weather has the same camera
     */
    public void follow(ViewPort viewPort, @Nullable Spatial spatial) {
        addViewPort(viewPort);
        Objects.requireNonNull(views.of(viewPort)).follow(spatial);
    }

    /**
     * Shows the weather in one more viewport, such as a second player's, around its own camera and however far from the
     * first. Shelter and plants are those of the first viewport's scenes, and sound, events and {@link #reading} go by the
     * first viewer. It may be called at any time, and does nothing for a viewport that has the weather already.
     *
     * @throws IllegalArgumentException if another viewport with weather has the same camera
     */
    public void addViewPort(ViewPort viewPort) {
        if (views.of(Objects.requireNonNull(viewPort, "viewport")) == null) {
            views.add(viewPort);
            // Its picture has met none of the scene's materials.
            if (attachment != null) {
                attachment.survey.hurry();
            }
        }
    }

    /**
     * Takes the weather out of a viewport that was added, and frees what it held. One without weather is ignored.
     *
     * @throws IllegalArgumentException for the first viewport, which can only be disabled
     */
    public void removeViewPort(ViewPort viewPort) {
        View view = views.of(Objects.requireNonNull(viewPort, "viewport"));
        if (views.first.equals(view)) {
            throw new IllegalArgumentException("the viewport " + viewPort.getName()
                    + " is the weather's first, and cannot be removed; disable it, or detach the weather");
        }
        if (view != null) {
            views.remove(view);
        }
    }

    /** Returns how much rain or snow reaches a point, from 0 to 1. Until the shelter is ready, the sky counts as open. */
    public float precipitationAt(Vector3f point) {
        requireInWorld(point);
        return world.precipitationAt(origin.metresX(point.x), metres(point.y), origin.metresZ(point.z));
    }

    /**
     * Returns the film of water on a surface, from 0 to 1, on the side that its normal faces. The normal may have any
     * length, and a zero one is a point in the air. It asks the shelter, and not the material.
     */
    public float wetnessAt(Vector3f point, Vector3f normal) {
        requireInWorld(point);
        SceneOrigin.requireNormal(normal.x, normal.y, normal.z);
        return world.wetnessAt(
                origin.metresX(point.x), metres(point.y), origin.metresZ(point.z), normal.x, normal.y, normal.z);
    }

    /** Returns how enclosed a point is, whatever the wind does. Until the shelter is ready, every point is open. */
    public Cover coverAt(Vector3f point) {
        requireInWorld(point);
        return world.coverAt(origin.metresX(point.x), metres(point.y), origin.metresZ(point.z));
    }

    /** Gives the linear colours of the game's own sky, which wet ground mirrors. Without them the scene's lights decide. */
    public void setSkyColors(ColorRGBA atZenith, ColorRGBA atHorizon) {
        views.lights.setSky(atZenith, atHorizon);
    }

    /** Shows one quantity in place of the picture, to find out why something is wet or dry; or the picture again. */
    public void setView(WeatherView value) {
        views.setView(DebugView.valueOf(Objects.requireNonNull(value, "view").name()));
    }

    /** Returns the shelter map in use. There is none, and nothing is drawn, until the first bake or load has ended. */
    public Optional<ShelterMap> shelterMap() {
        return Optional.ofNullable(shelters.maps.inUse());
    }

    /**
     * Blocks until the shelter has caught up with the scene, the viewer and the wind, so that the next frame is
     * complete. It suits a loading screen or a screenshot; nothing else needs it.
     *
     * <p>In {@code simpleInitApp}, queries have the scene as it is at the call, and the first frame waits again for what
     * was added later. If the state is not attached yet, only its first frame waits.
     *
     * @throws IllegalStateException if the map could not be made
     */
    public void awaitShelter() {
        if (openEarly()) {
            catchUp(Objects.requireNonNull(attachment));
        }
        awaitsShelter = awaitsInitializing;
    }

    /**
     * Makes it as if a preset had begun some seconds ago on dry ground, and {@linkplain #awaitShelter waits} so that the next frame shows it. {@code settle(Preset.RAIN, 120)} is "it has been raining for two minutes".
     */
    public void settle(Preset preset, double seconds) {
        director().settle(preset, seconds);
        awaitShelter();
    }

    private void catchUp(Attachment attached) {
        locate();
        attached.survey.complete();
        shelters.update(0, true);
        if (!awaitsInitializing) {
            attached.settle();
        }
        if (!isEnabled()) {
            onDisable();
        }
    }

    private void locate() {
        views.locate();
        if (sharing.claim(this)) {
            Viewer viewer = views.first.viewer;
            world.setViewer(viewer.metresX(), viewer.metresY(), viewer.metresZ());
        }
    }

    /** Does what the engine would leave to the next update, if it can be done. Returns whether the state has its scene. */
    boolean openEarly() {
        Application app = manager == null ? null : manager.getApplication();
        if (attachment == null && awaitsInitializing && app != null && app.getRenderManager() != null) {
            attachment = new Attachment(app, views, shelters, wind);
        }
        return attachment != null;
    }

    boolean isRunning() {
        return manager != null && isEnabled();
    }

    void setDriving(boolean driving) {
        shelters.maps.setInWorld(driving);
        if (!driving) {
            sound.close();
        }
    }

    @Override
    public void stateAttached(AppStateManager states) {
        manager = states;
    }

    @Override
    protected void initialize(Application app) {
        awaitsInitializing = false;
        if (attachment == null) {
            attachment = new Attachment(app, views, shelters, wind);
        }
        locate();
    }

    @Override
    public void update(float seconds) {
        frameSeconds = TimeStep.of(seconds);
        boolean driving = sharing.claim(this);
        if (driving) {
            world.advance(frameSeconds);
        }
        if (attachment != null) {
            attachment.advance(frameSeconds);
        }
        if (attachment != null && driving) {
            Viewer listener = views.first.viewer;
            sound.update(getApplication(), listener.metresX(), listener.metresY(), listener.metresZ(), frameSeconds);
        }
    }

    /** The scene is read here and not in {@code update}, because only now is everything in its place for this frame. */
    @Override
    public void render(RenderManager renderManager) {
        if (attachment == null) {
            return;
        }
        if (awaitsShelter) {
            awaitsShelter = false;
            try {
                catchUp(attachment);
            } catch (IllegalStateException e) {
                LOG.warning("No shelter map could be made: " + e.getMessage());
            }
        }
        locate();
        attachment.beginFrame(frameSeconds);
    }

    @Override
    public void postRender() {
        lentLights.giveBack();
        if (attachment != null) {
            attachment.endFrame();
        }
    }

    /** A state that is detached in a frame gets no {@link #postRender}, and one that was never initialized no cleanup. */
    @Override
    public void stateDetached(AppStateManager states) {
        manager = null;
        awaitsInitializing = true;
        lentLights.giveBack();
        if (!isInitialized()) {
            cleanup(states.getApplication());
        }
    }

    void requireInWorld(Vector3f point) {
        origin.requireInWorld(point.x, point.y, point.z);
    }

    private double metres(float units) {
        return units / (double) origin.unitsPerMetre();
    }

    @Override
    protected void onEnable() {
        // The next frame shows the weather again.
    }

    @Override
    protected void onDisable() {
        views.hide();
        sound.hush();
        if (attachment != null) {
            attachment.pause();
        }
    }

    @Override
    protected void cleanup(Application app) {
        views.detach();
        if (attachment != null) {
            attachment.close();
            attachment = null;
        }
        lentLights.giveBack();
        sound.close();
        sharing.release(this);
        shelters.detach();
    }
}
