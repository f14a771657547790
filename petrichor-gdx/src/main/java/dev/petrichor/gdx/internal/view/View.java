package dev.petrichor.gdx.internal.view;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.math.Vector3;
import dev.petrichor.gdx.internal.device.GdxDevice;
import dev.petrichor.gdx.internal.shader.CustomPrograms;
import dev.petrichor.gdx.internal.snow.SceneDrifts;
import dev.petrichor.gdx.internal.wind.Plants;
import dev.petrichor.render.internal.frame.Detail;
import dev.petrichor.render.internal.picture.WeatherPicture;
import dev.petrichor.render.internal.sky.SkyRenderer;
import dev.petrichor.render.internal.view.DebugView;
import dev.petrichor.render.internal.view.ViewRenderer;
import dev.petrichor.weather.WeatherReading;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The weather's picture through the game's camera. A frame is {@link #update}, any number of passes of the game's batches,
 * and {@link #finish}. The sky and the drops go in ahead of the blended draws of a pass, or else at the finish.
 */
public final class View {
    // A pass from farther than this from where the frame began is a mirror's, though it has the same camera.
    private static final float SAME_EYE_METRES = 0.5f;

    public final ViewRenderer renderer;
    public final SkyRenderer sky;
    public final CustomPrograms customs = new CustomPrograms();
    /** Those of every batch that has drawn with it. */
    public final List<BatchDraws> batches = new ArrayList<>();
    /** Whether the weather changes the environment's lights. */
    public boolean lighting;

    final Shared shared;
    final GdxDevice device;
    final Plants plants;
    final SceneDrifts drifts;
    final GameLights lights = new GameLights();
    /** Counts the passes of all batches. */
    long pass;

    private final WeatherPicture picture;
    private final LentLights lent = new LentLights();
    private final boolean encoded;
    private final int[] viewport = new int[4];
    private final int[] drawViewport = new int[4];
    private final Vector3 eye = new Vector3();
    private String defines = "";
    private @Nullable Camera camera;
    private boolean open;
    private boolean hasSky;
    private boolean hasDrops;
    private int solidPasses;
    private int solidPassesBefore;

    public View(Shared shared, GdxDevice device, Detail detail, boolean encoded) {
        this.shared = shared;
        this.device = device;
        this.encoded = encoded;
        sky = new SkyRenderer(device, shared.world(), shared.viewer(), shared.sky(), detail);
        renderer = new ViewRenderer(
                device,
                shared.world(),
                shared.viewer(),
                detail,
                shared.shelter().moving,
                shared.tracks(),
                shared.choices().effects::contains,
                () -> shared.choices().look);
        picture = new WeatherPicture(renderer, sky, shared.sky());
        plants = new Plants(
                device, shared.choices(), shared.scene().meshes, shared.wind(), shared.pushes(), shared.viewer());
        drifts = new SceneDrifts(shared.scene(), shared.choices(), shared.backdrops(), shared.viewer().origin, device);
        renderer.showDriftsIn(drifts);
        show(DebugView.BEAUTY);
    }

    public void show(DebugView shown) {
        renderer.setView(shown);
        defines = "#define PETRICHOR_TIER " + renderer.detail.tier + "\n#define PETRICHOR_VIEW " + shown.define() + "\n"
                + (encoded ? "" : "#define PETRICHOR_LINEAR\n");
    }

    /** Returns the definitions of every wet shader. */
    public String defines() {
        return defines;
    }

    /**
     * Begins a frame.
     *
     * @param complete whether to wait for all that is drawn in the background
     * @param urgent whether a change of shelter must show in this very frame
     */
    public void update(
            float seconds,
            Camera used,
            @Nullable Environment environment,
            WeatherReading weather,
            boolean complete,
            boolean urgent) {
        lent.giveBack();
        // The game's target may not be in use yet, so the last frame's viewport stands for it.
        if (camera == null || viewport[2] <= 0 || viewport[3] <= 0) {
            device.readViewport(viewport);
        }
        camera = used;
        eye.set(used.position);
        picture.setCamera(eye.x, eye.y, eye.z, used.view.val, used.projection.val, viewport);
        boolean sheltered = shared.shelter().inUse() != null;
        if (complete && sheltered && picture.isSeen()) {
            picture.catchUp();
        }
        picture.advance(seconds, weather);
        plants.beginFrame(seconds, complete);
        takeLights(environment, weather);
        lights.writeForDrops(environment, renderer.frame.lights);
        double reach = renderer.frame.camera.reach();
        renderer.setExtent(eye.y + reach, reach);
        renderer.keepAtlasCurrent(sky.isFogged());
        picture.update(weather, renderer.frame.lights, sheltered, urgent);
        open = true;
        hasSky = false;
        hasDrops = false;
        solidPassesBefore = solidPasses;
        solidPasses = 0;
    }

    private void takeLights(@Nullable Environment environment, WeatherReading weather) {
        boolean lends = lighting && environment != null;
        float shade = 0;
        if (lighting && environment != null) {
            shade = lent.take(
                    environment, sky.daylight, shared.sky().shown, weather.light(), !sky.isIndoors(), lights.physical);
        }
        // The fog's pass gives back as soft shade what the shadows lose.
        sky.uniforms.softShade.set(shade);
        renderer.flashOutdoors(sky.daylight.flashLight(), lends && sky.isIndoors() ? 1 : 0);
    }

    /** Returns whether surfaces are wet through a camera. A map, a weapon in the hand and a preview have their own. */
    boolean isOurs(Camera used) {
        return used.equals(camera) && picture.isSeen();
    }

    /** Readies a pass through our camera, and returns whether it is part of the frame's own picture. */
    boolean beginPass(Camera used) {
        boolean own = open && used.position.dst(eye) < SAME_EYE_METRES * renderer.frame.unitsPerMetre;
        useCamera(used, own ? viewport : drawViewport);
        return own;
    }

    private void useCamera(Camera used, int[] port) {
        device.readViewport(port);
        Vector3 at = used.position;
        picture.setDrawCamera(at.x, at.y, at.z, used.view.val, used.projection.val, port);
    }

    void noteSolidPass() {
        solidPasses++;
    }

    boolean lacksSky() {
        return !hasSky;
    }

    void drawSky() {
        if (!hasSky) {
            hasSky = true;
            picture.drawSky();
        }
    }

    /** Draws the drops that are behind glass, unless the last frame says that more solids will come and cover them. */
    void drawBehind(@Nullable Runnable glass) {
        if (!hasDrops && solidPasses >= solidPassesBefore) {
            hasDrops = true;
            drawSky();
            picture.drawBehindGlass(glass);
        }
    }

    /** Draws all that is left, into the target that is in use, and gives the lights back. */
    public void finish() {
        if (open && camera != null) {
            open = false;
            lent.giveBack();
            useCamera(camera, viewport);
            solidPassesBefore = 0;
            drawBehind(null);
            picture.drawBeforeGlass();
            picture.finish(!encoded);
        }
    }

    public void dispose() {
        lent.giveBack();
        batches.forEach(BatchDraws::freeShaders);
        batches.clear();
        plants.dispose();
        picture.close();
        camera = null;
    }
}
