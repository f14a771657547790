package dev.petrichor.render.internal.sky;

import dev.petrichor.internal.Curves;
import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.device.SceneCopy;
import dev.petrichor.render.internal.frame.Detail;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Lights;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Quads;
import dev.petrichor.render.internal.frame.ScenePass;
import dev.petrichor.render.internal.frame.ViewCamera;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.shelter.Cover;
import dev.petrichor.sky.Daylight;
import dev.petrichor.sky.Rgb;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The sky, its fog and its lightning as one viewer sees them. It makes each on the device only when it is first needed. */
public final class SkyRenderer {
    private static final Logger LOG = Logger.getLogger(SkyRenderer.class.getName());
    // Cloud looks darker overhead than the light that it sheds. Tuned by eye.
    private static final float SEEN_OVERCAST = 0.7f;

    // So long does the light take to change at a door.
    private static final double DOORWAY_SECONDS = 0.7;

    public final Daylight daylight = new Daylight();
    public final SkyUniforms uniforms = new SkyUniforms();
    /** Set it before each draw. */
    public final ViewCamera camera = new ViewCamera();

    public final ScenePass fog;

    private final ScenePass blendedFog;

    private final Device device;
    private final WeatherWorld world;
    private final Viewer viewer;
    private final SkyOptions options;
    private final int cloudSteps;
    // Smooth, and blocky.
    private final @Nullable Pass[] domes = new Pass[2];
    private @Nullable Clouds clouds;
    private @Nullable BoltMesh boltMesh;
    private @Nullable Thunderbolts bolts;
    private double unseenSeconds;
    private double unlitSeconds;
    private boolean inside;
    private float indoors;
    private boolean hasBolt;
    private boolean warned;

    public SkyRenderer(Device device, WeatherWorld world, Viewer viewer, SkyOptions options, Detail detail) {
        this.device = device;
        this.world = world;
        this.viewer = viewer;
        this.options = options;
        cloudSteps = detail.cloudSteps;
        Consumer<Pass> share = pass -> clouds().share(pass).uses(uniforms);
        fog = new ScenePass(device, "sky/Fog.frag", DrawMode.REPLACE, share);
        blendedFog = new ScenePass(device, "sky/BlendedFog.frag", DrawMode.BLEND, share);
        uniforms.metresPerUnit.set(1 / viewer.origin.unitsPerMetre());
        uniforms.toStrike.set(0, 1, 0);
        light(new WeatherReading());
    }

    /** Starts to watch for lightning. */
    public void start() {
        bolts = new Thunderbolts(world, viewer);
    }

    public void stop() {
        if (bolts != null) {
            bolts.stop();
            bolts = null;
        }
    }

    /** Returns the textures of the clouds, which are kept current from now on. */
    public Clouds clouds() {
        if (clouds == null) {
            clouds = new Clouds(device);
        }
        return clouds;
    }

    public void followViewer() {
        if (bolts != null) {
            bolts.followViewer();
        }
    }

    /** Takes seconds of the game. */
    public void advance(double seconds) {
        unseenSeconds += seconds;
        unlitSeconds += seconds;
        if (bolts != null) {
            bolts.advance(seconds);
        }
    }

    /** Returns how brightly lightning lights the surroundings, from 0 to 1. */
    public float flash() {
        return bolts == null || !options.flashing ? 0 : (float) bolts.flash.level();
    }

    /** Works out the daylight, which a frame that is not drawn has too. */
    public void light(WeatherReading weather) {
        daylight.set(options.hour(world), weather, flash());
        uniforms.set(daylight, weather);
        uniforms.scaleFog(options.fogDensity);
        uniforms.fogAbove.set(daylight.fogTop() - viewer.metresY());
        inside = world.coverAt(viewer.metresX(), viewer.metresY(), viewer.metresZ()) == Cover.INTERIOR;
        indoors = (float) Curves.clamp(indoors + (inside ? 1 : -1) * unlitSeconds / DOORWAY_SECONDS);
        unlitSeconds = 0;
    }

    /** Makes the next frame's light what it would settle to. */
    public void catchUp() {
        unlitSeconds = DOORWAY_SECONDS;
    }

    /** Returns whether the viewer was indoors at the last {@link #light}. */
    public boolean isIndoors() {
        return inside;
    }

    /** Returns the same from 0 to 1, eased. */
    public float indoors() {
        return indoors;
    }

    /** Readies the clouds and the bolt for a frame that will be drawn, between the device's begin and end. */
    public void update() {

        boltMesh = boltMesh != null ? boltMesh : new BoltMesh(device, camera);
        hasBolt = bolts != null && bolts.place(boltMesh, options.flashing, uniforms.toStrike);
        if (options.shown || clouds != null) {
            clouds().follow(world, viewer, unseenSeconds, uniforms);
        }
        unseenSeconds = 0;
    }

    /** Gives the fog the shelter of a frame whose atlas is current, or none for null. */
    public void setShelter(@Nullable Frame frame) {
        fog.setFrame(frame);
        blendedFog.setFrame(frame);
        uniforms.hasShelter.set(frame != null);
    }

    public boolean isFogged() {
        return options.shown && options.fogged;
    }

    public boolean hasBolt() {
        return hasBolt;
    }

    public void drawBolt() {
        if (hasBolt && boltMesh != null) {
            boltMesh.pass.draw();
        }
    }

    /** Draws the sky on the far plane. */
    public void drawDome() {
        int style = options.blocky ? 1 : 0;
        Pass dome = domes[style];
        if (dome == null) {
            String defines = "#define STEPS " + cloudSteps + (options.blocky ? "\n#define PETRICHOR_BLOCKY\n" : "\n");
            GpuMesh screen = Quads.numbered(device, 1, -1);
            dome = new Pass(device, "sky/Sky.vert", "sky/Sky.frag", defines, screen, DrawMode.OPAQUE);
            domes[style] = clouds().share(dome).uses(camera, uniforms);
        }
        dome.draw();
    }

    /** Draws the picture again with fog on whatever wrote depth. Each sample has its own, or silhouettes would have a rim. Returns false if it cannot be copied. */
    public boolean redrawWithFog() {
        return fog.draw(camera, device.copy(SceneCopy.COLOR_SAMPLES), device.copy(SceneCopy.DEPTH_SAMPLES));
    }

    /** Fogs the picture that the target holds. With one sample that needs no copy of its colour. */
    public void drawFog() {
        GpuTexture depth = device.copy(SceneCopy.DEPTH_SAMPLES);
        boolean drawn =
                depth != null && depth.samples() > 1 && fog.draw(camera, device.copy(SceneCopy.COLOR_SAMPLES), depth);
        depth = depth != null ? depth : device.copy(SceneCopy.DEPTH);
        if (!drawn && !blendedFog.draw(camera, depth, depth) && !warned) {
            warned = true;
            LOG.warning("The target has no depth that the driver can copy, so there is no fog.");
        }
    }

    /**
     * Writes the zenith and then the horizon that wet ground mirrors.
     *
     * @param lights those that stand for the sky while it is not shown, or null to go by the daylight then too
     */
    public void writeMirrored(@Nullable Lights lights, float cloudCover, float[] out) {
        if (options.shown || lights == null) {
            Arrays.fill(out, 0);
            add(out, 0, daylight.zenith(), 1 - (1 - SEEN_OVERCAST) * daylight.overcast());
            add(out, 3, daylight.horizon(), 1);
        } else {
            lights.writeSky(cloudCover, out);
            add(out, 0, daylight.flashLight(), 1);
            add(out, 3, daylight.flashLight(), 0.5f);
        }
    }

    private static void add(float[] sum, int first, Rgb color, float times) {
        sum[first] += color.red() * times;
        sum[first + 1] += color.green() * times;
        sum[first + 2] += color.blue() * times;
    }
}
