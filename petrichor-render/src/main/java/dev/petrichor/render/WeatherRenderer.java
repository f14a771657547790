package dev.petrichor.render;

import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.internal.Require;
import dev.petrichor.internal.TimeStep;
import dev.petrichor.render.device.Device;
import dev.petrichor.render.device.GpuProgram;
import dev.petrichor.render.internal.SceneOrigin;
import dev.petrichor.render.internal.drift.ShelterDrifts;
import dev.petrichor.render.internal.frame.Detail;
import dev.petrichor.render.internal.frame.Lights;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.glsl.GlslSource;
import dev.petrichor.render.internal.picture.WeatherPicture;
import dev.petrichor.render.internal.sky.SkyOptions;
import dev.petrichor.render.internal.sky.SkyRenderer;
import dev.petrichor.render.internal.snow.Tracks;
import dev.petrichor.render.internal.surface.DrawUniforms;
import dev.petrichor.render.internal.view.ViewRenderer;
import dev.petrichor.sky.Daylight;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.WetLook;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Draws a world's weather through one camera, on a {@link Device}: wet surfaces, rain, snow, sky, lightning and fog. Use it
 * on the render thread. Places are in the units of the world's shelter, with Y up, and the target must take linear colours.
 *
 * <p>A frame is {@link #setCamera} and {@link #update}; the game's solid draws, each program after {@link #bind}, and {@link #drawSnow}; {@link
 * #draw(Runnable)}, with the game's blended draws; and {@link #drawFog}. None allocates, and all but {@code bind} leave the device's state as they found it.
 */
public final class WeatherRenderer implements AutoCloseable {
    // What every driver has.
    private static final int MOST_ATTRIBUTES = 16;

    private final WeatherWorld world;
    private final Viewer viewer;
    private final SkyOptions options = new SkyOptions();
    private final SkyRenderer sky;
    private final Tracks tracks;
    private final ViewRenderer view;
    private final WeatherPicture picture;
    private final int[] viewport = new int[4];
    private final DrawUniforms surface = new DrawUniforms();
    private final WeatherReading weather = new WeatherReading();
    private final Set<SurfaceEffect> effects = EnumSet.allOf(SurfaceEffect.class);
    private final float[] skyColors = new float[6];
    private WetLook look = WetLook.STANDARD;
    private ArtDirection art = ArtDirection.STANDARD;
    private @Nullable Lights givenSky;
    private Lights.@Nullable Lamp lastLamp;
    private @Nullable ShelterDrifts drifts;
    private boolean hasCamera;
    private boolean started;
    private boolean closed;

    /** Makes one of medium quality for a world in metres. It closes the device when it is closed. */
    public WeatherRenderer(WeatherWorld world, Device device) {
        this(world, device, Quality.MEDIUM, 1);
    }

    /** Makes one for a world with this many units to the metre, from 1e-3 to 1e4, as its shelter is given. */
    public WeatherRenderer(WeatherWorld world, Device device, Quality quality, float unitsPerMetre) {
        this.world = Objects.requireNonNull(world, "world");
        Objects.requireNonNull(device, "device");
        Detail detail = Detail.valueOf(quality.name());
        viewer = new Viewer(new SceneOrigin((float) Require.within("units per metre", unitsPerMetre, 1e-3, 1e4)));
        sky = new SkyRenderer(device, world, viewer, options, detail);
        tracks = new Tracks(world, viewer.origin);
        view = new ViewRenderer(
                device, world, viewer, detail, world.movingShelters(), tracks, effects::contains, () -> look);
        view.keepAtlasCurrent(true);
        picture = new WeatherPicture(view, sky, options);
    }

    /**
     * Returns GLSL 150 and 300 ES for a fragment shader, to put after its {@code #version} line. It has all of {@link
     * #queryGlsl}, and these two. Other names in it that contain "petrichor", in any case, are private.
     *
     * <pre>{@code
     * // Puts water and snow on a surface before it is lit. Call it before any discard, and under no branch that varies.
     * void petrichor_wet(vec3 point, inout vec3 normal, inout vec3 color, inout float roughness, inout float metallic);
     * // Adds what that water mirrors to the lit colour.
     * vec3 petrichor_reflect(vec3 lit);
     * }</pre>
     */
    public String surfaceGlsl() {
        return "#define PETRICHOR_TIER " + view.detail.tier + "\n" + GlslSource.load("api/Surface.glsl");
    }

    /**
     * Returns GLSL for either stage that declares these.
     *
     * <pre>{@code
     * // Rain or snow in the air, 0 to 1.
     * float petrichor_precipitationAt(vec3 point);
     * // Within 7 m of the camera: 0 in the open, 1 under an overhang, 2 indoors and 3 in a solid.
     * int petrichor_coverAt(vec3 point);
     * // Film, absorbed water, puddle level and snow cover, each 0 to 1.
     * vec4 petrichor_waterAt(vec3 point, vec3 normal);
     * }</pre>
     */
    public String queryGlsl() {
        return GlslSource.load("api/Queries.glsl");
    }

    /**
     * Sets the camera, on which the weather is centred. The matrices are 16 floats by columns, as OpenGL takes them: the
     * view only turns and moves, to look along -Z with Y up, and the projection gives depths from -1, near, to 1. The rest is the viewport in pixels.
     * Frames through a camera that is NaN, or has no pixels, are left out.
     */
    public void setCamera(float[] viewMatrix, float[] projection, int left, int bottom, int width, int height) {
        if (viewMatrix.length != 16 || projection.length != 16) {
            throw new IllegalArgumentException("the matrices have " + viewMatrix.length + " and " + projection.length
                    + " floats, but must have 16 each");
        }
        hasCamera = true;
        viewport[0] = left;
        viewport[1] = bottom;
        viewport[2] = width;
        viewport[3] = height;
        picture.setCamera(eye(viewMatrix, 0), eye(viewMatrix, 1), eye(viewMatrix, 2), viewMatrix, projection, viewport);
    }

    private static float eye(float[] viewMatrix, int axis) {
        double sum = 0;
        for (int row = 0; row < 3; row++) {
            sum -= (double) viewMatrix[4 * axis + row] * viewMatrix[12 + row];
        }
        return (float) sum;
    }

    /**
     * Readies a frame, after {@link WeatherWorld#advance} and before the game draws. It moves the world's viewer to the
     * camera. The first waits for the shelter to be drawn; later ones leave that to the background.
     *
     * @param seconds of the game since the last frame; what is NaN, infinite or negative counts as 0
     * @throws IllegalStateException if it is closed, no camera has been set, or the world's shelter is in other units
     */
    public void update(double seconds) {
        requireOpen();
        if (!hasCamera) {
            throw new IllegalStateException("there is no camera yet; call setCamera first");
        }
        if (world.unitsPerMetre() != viewer.origin.unitsPerMetre()) {
            throw new IllegalStateException("the renderer has " + viewer.origin.unitsPerMetre()
                    + " units to the metre, and the world " + world.unitsPerMetre() + "; give setShelter the same");
        }
        world.setViewer(viewer.metresX(), viewer.metresY(), viewer.metresZ());
        world.sample(viewer.metresX(), viewer.metresY(), viewer.metresZ(), weather);
        view.frame.art = world.director().art(art);
        options.fogDensity = view.frame.art.get(ArtControl.FOG_DENSITY);
        picture.advance(TimeStep.of((float) seconds), weather);
        tracks.follow(viewer);
        if (!started) {
            catchUp();
        }
        double reach = view.frame.camera.reach();
        view.setExtent(viewer.y() + reach, reach);
        picture.update(weather, givenSky, true, false);
    }

    /** The names of what it has freed may be the game's by now. */
    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the renderer has been closed");
        }
    }

    /** Waits for all that is drawn in the background, so that the next frame is complete. It suits a screenshot. */
    public void catchUp() {
        requireOpen();
        if (picture.isSeen()) {
            started = true;
            picture.catchUp();
        }
    }

    /** Gives a program that has the weather's GLSL this frame's uniforms, and two textures: on this unit and the next. */
    public void bind(GpuProgram program, int unit) {
        requireOpen();
        view.sendFrame(program);
        view.sendTextures(program, unit);
        surface.hasDrifts.set(drifts != null && !drifts.isEmpty());
        surface.sendTo(program);
    }

    /**
     * Draws the caps and banks that give deep snow its thickness, with one of the game's programs, so that they are lit as
     * the rest is. They are cut from the triangles of the world's shelter, from the frame after the first call. Call it among
     * the solid draws, with the program as {@link #bind} left it, and set for a mesh whose vertices are in the world's space.
     *
     * @param positionLocation the program's attribute that takes three floats of a position
     * @param normalLocation the one that takes three of a normal, or -1 if it has none
     */
    public void drawSnow(GpuProgram program, int positionLocation, int normalLocation) {
        requireOpen();
        Require.within("the location of the position", positionLocation, 0, MOST_ATTRIBUTES - 1);
        Require.within("the location of the normal", normalLocation, -1, MOST_ATTRIBUTES - 1);
        if (drifts == null) {
            drifts = new ShelterDrifts(world, view.frame.device);
            view.showDriftsIn(drifts).completeNextFrame();
        }
        if (!drifts.isEmpty()) {
            surface.isDrift.set(true);
            surface.sendTo(program);
            surface.isDrift.set(false);
            drifts.draw(positionLocation, normalLocation);
            surface.sendTo(program);
        }
    }

    /** Draws the sky, if it is shown, and all that falls. Call it after the solid scene, whose depth it tests against. */
    public void draw() {
        requireOpen();
        if (started) {
            picture.drawSky();
            picture.drawBehindGlass(null);
        }
    }

    /**
     * Does the same in a scene with blended surfaces, such as glass, and draws those in their place among the drops.
     *
     * @param blended draws them. While anything falls it is run twice, first for their depth alone, so it must leave the
     *     target, the viewport and the depth's state as they are: set those before this call.
     */
    public void draw(Runnable blended) {
        requireOpen();
        if (started) {
            picture.drawSky();
            picture.drawBehindGlass(blended);
        }
        blended.run();
        picture.drawBeforeGlass();
    }

    /** Fogs whatever wrote depth, if the sky is shown, and draws any drops on the lens. Call it last, but before a GUI. */
    public void drawFog() {
        requireOpen();
        if (started) {
            picture.finish(true);
        }
    }

    /** Draws a sky of billowing clouds behind the scene. There is none at first. */
    public void showSky() {
        options.shown = true;
        options.blocky = false;
    }

    /** Draws a sky whose clouds are boxes, for a world of blocks. */
    public void showBlockySky() {
        options.shown = true;
        options.blocky = true;
    }

    /** Stops drawing the sky and its fog. */
    public void hideSky() {
        options.shown = false;
    }

    /** Gives the linear colours of the game's own sky, as red, green and blue. Without them the daylight decides. */
    public void setSkyColors(float[] zenith, float[] horizon) {
        Require.room(Math.min(zenith.length, horizon.length), 3);
        System.arraycopy(zenith, 0, skyColors, 0, 3);
        System.arraycopy(horizon, 0, skyColors, 3, 3);
        givenSky = view.frame.lights;
        givenSky.setSky(skyColors);
    }

    /** Holds the day at an hour from 0 to 24. */
    public void setTimeOfDay(double hour) {
        options.holdHour(hour);
    }

    /** Lets the day run with the weather clock, as it does at first. */
    public void followClock() {
        options.followClock();
    }

    /** Says whether lightning flashes, as it does at first. Switch it off for photosensitive players. */
    public void setFlashes(boolean flashing) {
        options.flashing = flashing;
    }

    /** Returns the sun and the ambient light as of the last {@link #update}, to light the scene by. It is a live view. */
    public Daylight daylight() {
        return sky.daylight;
    }

    /** Adds a point light that reaches this far, in a linear colour. Drops and flakes shine near the eight that matter most. */
    public void addLamp(float x, float y, float z, float range, float red, float green, float blue) {
        Require.within("the range", range, Float.MIN_NORMAL, Float.MAX_VALUE);
        lastLamp = view.frame.lights.addLamp(x, y, z, 1 / range, red, green, blue);
    }

    /** Narrows the lamp that was last added to a beam along a unit vector, which fades between two angles from it, in radians. */
    public void narrowLastLamp(float axisX, float axisY, float axisZ, float innerAngle, float outerAngle) {
        if (lastLamp == null) {
            throw new IllegalStateException("there is no lamp; call addLamp first");
        }
        Require.within("the outer angle", outerAngle, innerAngle, Math.PI);
        lastLamp.narrow(axisX, axisY, axisZ, innerAngle, outerAngle);
    }

    /** Removes all lamps. */
    public void clearLamps() {
        view.frame.lights.clearLamps();
        lastLamp = null;
    }

    /**
     * Makes waves in any puddle at a point on the ground within 4 m of the camera, and throws up its water within 250 m.
     * Call it once for a step, and in each frame for each wheel, whose speed follows from its path.
     *
     * @param radius of what touches the water, from 0 to 4 m: about 0.1 m for a foot
     * @param strength from 0 to 1: about 0.5 for a step, and 0.1 for each frame of a wheel
     */
    public void disturb(float x, float y, float z, float radius, float strength) {
        Require.within("the radius", radius, 0, 4.0 * viewer.origin.unitsPerMetre());
        Require.within("the strength", strength, 0, 1);
        view.disturb(x, y, z, radius, strength);
    }

    /** Does the same on the highest surface at a place. Where that is above the camera, and so a roof, it only makes waves. */
    public void disturb(float x, float z, float radius, float strength) {
        SceneOrigin origin = viewer.origin;
        double top = origin.isInWorld(x, 0, z)
                ? origin.unitsPerMetre() * world.surfaceHeightAt(origin.metresX(x), origin.metresZ(z))
                : Double.NaN;
        disturb(x, top < viewer.y() ? (float) top : Float.NaN, z, radius, strength);
    }

    /** Switches one effect on or off. All are on at first. */
    public void setEnabled(SurfaceEffect effect, boolean enabled) {
        if (enabled) {
            effects.add(effect);
        } else {
            effects.remove(effect);
        }
    }

    /** Sets the colour and smoothness of snow. */
    public void setLook(WetLook value) {
        look = Objects.requireNonNull(value, "look");
    }

    /** Scales what is drawn, from the next {@link #update} on. It starts as {@link ArtDirection#STANDARD}. */
    public void setArtDirection(ArtDirection art) {
        this.art = Objects.requireNonNull(art, "art direction");
    }

    /** Ends its threads, and closes its device. */
    @Override
    public void close() {
        closed = true;
        picture.close();
    }
}
