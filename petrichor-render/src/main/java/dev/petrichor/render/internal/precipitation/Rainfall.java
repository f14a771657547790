package dev.petrichor.render.internal.precipitation;

import dev.petrichor.art.ArtControl;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.internal.atlas.AtlasLayout;
import dev.petrichor.render.internal.frame.DrawOrigin;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Lights;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.glsl.TextureRegion;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;

/** Drops, splashes and flakes: a draw each, for which the CPU only adds up how far they have fallen. */
public final class Rainfall {
    /** The number of lamps that light particles. */
    private static final int LAMPS = 8;
    // A cube fades out from this share of its side.
    private static final double FULL_RADIUS = 0.36;

    // Nested cubes give the rain depth: long streaks near, and a veil far off.
    private static final float[] DROP_CUBES = {6, 14, 34};
    private static final int[] DROPS = {2400, 13_000, 20_000};
    private static final float[] SPLASH_CUBES = {10, 26};
    private static final int[] SPLASHES = {2400, 4200};
    private static final float[] FLAKE_CUBES = {5, 13, 34};
    private static final int[] FLAKES = {4500, 17_000, 20_000};
    // As in the shaders, which would only be slower with other numbers here.
    private static final int DROP_PACES = 5;
    private static final int FLAKE_PACES = 9;
    private static final double SPLASH_SECONDS = 0.27;
    // The shaders repeat after this many splashes, and a flake's flutter after this many seconds.
    private static final double SPLASH_PERIOD = 1024;
    private static final double FLUTTER_SECONDS = 64;
    // In sleet the drops are no slower than a drizzle's, and the sodden flakes gain this much, in m/s.
    private static final float SLOWEST_DROP = 4;
    private static final float SODDEN_FLAKE = 1.5f;

    static final class Uniforms extends UniformBlock {
        /** The fall map's first texel, along X and Z. */
        final Uniform mapCorner = vec2();

        final Uniform mapTexelsPerUnit = scalar();
        /** 1 while the fall map is in use. */
        final Uniform hasMap = scalar();
        /** What a parallel camera looks at, and how much larger than life its particles are. */
        final Uniform focus = vec3();

        final Uniform scale = scalar();
        /** In world units a second. */
        final Uniform cameraVelocity = vec3();

        final Uniform lamps = scalar();
        /** Each lamp's place, and the inverse of its range. */
        final Uniform[] lampPlace = vec4s(LAMPS);

        /** Its colour, and the cosine of its beam's inner angle. */
        final Uniform[] lampColor = vec4s(LAMPS);
        /** Its axis, and the cosine of the outer angle. */
        final Uniform[] lampCone = vec4s(LAMPS);

        /** The art direction's factors. */
        final Uniform size = scalar();

        final Uniform brightness = scalar();
        final Uniform density = scalar();
        /** Counts the draws of one mesh, for a density above 1. */
        final Uniform layer = scalar();
        /** 1 if lamps dim by the square of the distance. */
        final Uniform inverseSquare = scalar();

        Uniforms() {
            super("Particles");
        }
    }

    public final Pass drops;
    public final Pass splashes;
    public final Pass flakes;

    final Uniforms uniforms = new Uniforms();

    private final FallMap map = new FallMap();
    private final CameraMotion motion = new CameraMotion();
    private final Frame frame;
    private final Fall rain;
    private final Fall landing;
    private final Fall snow;

    /** The density scales the number of particles. */
    public Rainfall(Frame frame, float density) {
        this.frame = frame;
        rain = new Fall(DROP_CUBES, frame.unitsPerMetre, 1, 1);
        landing = new Fall(SPLASH_CUBES, frame.unitsPerMetre, SPLASH_SECONDS, SPLASH_PERIOD);
        snow = new Fall(FLAKE_CUBES, frame.unitsPerMetre, FLUTTER_SECONDS, 1);
        drops = pass("Rain", "", rain, ParticleQuads.make(frame.device, DROPS, density, DROP_PACES));
        splashes = pass("Rain", "#define SPLASHES\n", landing, ParticleQuads.make(frame.device, SPLASHES, density, 1));
        flakes = pass("Snow", "", snow, ParticleQuads.make(frame.device, FLAKES, density, FLAKE_PACES));
    }

    private Pass pass(String name, String defines, Fall fall, GpuMesh mesh) {
        String path = "precipitation/" + name;
        return frame.share(new Pass(frame.device, path + ".vert", path + ".frag", defines, mesh, DrawMode.BLEND))
                .uses(frame.drawCamera, uniforms, fall.uniforms);
    }

    /** Lets seconds of the game pass, over which the camera moves. */
    public void pass(double seconds) {
        motion.pass(seconds);
    }

    /** Lets rain and snow fall around the viewer for some seconds of the weather's clock. */
    public void advance(WeatherWorld world, WeatherReading atViewer, double seconds) {
        Viewer viewer = frame.viewer;
        map.follow(
                world.field(),
                viewer.metresX(),
                viewer.metresY(),
                viewer.metresZ(),
                world.clock().time());
        motion.follow(frame.camera, frame.origin, uniforms.cameraVelocity);
        float scale = frame.camera.isParallel() ? parallelScale() : 0;
        rain.setParallelScale(scale);
        snow.setParallelScale(scale);
        uniforms.scale.set(Math.max(1, scale));
        uniforms.size.set(frame.art.get(ArtControl.DROP_SIZE));
        uniforms.brightness.set(frame.art.get(ArtControl.DROP_BRIGHTNESS));
        uniforms.density.set(frame.art.get(ArtControl.DROP_DENSITY));
        letRainFall(map.forRain(atViewer), seconds);
        letSnowFall(map.forSnow(atViewer), seconds);
    }

    /** It goes in powers of two, since every particle moves when it changes. */
    private float parallelScale() {
        double needed = frame.camera.halfDiagonal() / frame.unitsPerMetre / (FULL_RADIUS * Fall.PARALLEL_CUBE_METRES);
        return needed > 1 ? Math.scalb(2f, Math.getExponent(needed)) : 1;
    }

    /** Draws one of its passes as often as the density needs, each time in other places. */
    public void draw(Pass pass) {
        for (int layer = 0; layer < uniforms.density.x(); layer++) {
            uniforms.layer.set(layer);
            pass.draw();
        }
    }

    /** Returns a component of the drops' velocity, in world units a second: 0 is X. */
    float rainVelocity(int axis) {
        return rain.uniforms.velocity.get(axis);
    }

    float cameraVelocity(int axis) {
        return uniforms.cameraVelocity.get(axis);
    }

    public boolean isRaining() {
        return rain.isFalling();
    }

    public boolean isSnowing() {
        return snow.isFalling();
    }

    private void letRainFall(WeatherReading weather, double seconds) {
        float x = weather.fallVelocityX();
        float z = weather.fallVelocityZ();
        // A gust leans the rain by the share of the wind that drops take.
        float steady = weather.steadyWindX() * weather.steadyWindX() + weather.steadyWindZ() * weather.steadyWindZ();
        float taken = steady > 0 ? (float) Math.sqrt(Math.min(1, (x * x + z * z) / steady)) : 0;
        rain.advance(
                x + taken * (weather.windX() - weather.steadyWindX()),
                Math.min(weather.fallVelocityY(), -SLOWEST_DROP),
                z + taken * (weather.windZ() - weather.steadyWindZ()),
                weather.rain(),
                seconds);
        landing.advance(0, 0, 0, weather.rain(), seconds);
    }

    /** A flake is light enough to take all of a gust. */
    private void letSnowFall(WeatherReading weather, double seconds) {
        snow.advance(
                weather.fallVelocityX() + weather.windX() - weather.steadyWindX(),
                -1 - SODDEN_FLAKE * weather.rain() / Math.max(weather.intensity(), 1e-6f),
                weather.fallVelocityZ() + weather.windZ() - weather.steadyWindZ(),
                weather.snow(),
                seconds);
    }

    /** Places the particles and their lamps, once the frame has followed the viewer. The focus is in the world. */
    public void place(double[] focus) {
        DrawOrigin origin = frame.drawOrigin;
        uniforms.focus.set(focus[0] - origin.worldX(), focus[1], focus[2] - origin.worldZ());
        uniforms.mapCorner.set(
                map.originX() * frame.unitsPerMetre - origin.worldX(),
                map.originZ() * frame.unitsPerMetre - origin.worldZ());
        uniforms.mapTexelsPerUnit.set(1 / (FallMap.SPACING * frame.unitsPerMetre));
        uniforms.hasMap.set(map.isInUse());
        if (map.isInUse()) {
            TextureRegion region = AtlasLayout.FALL_MAP;
            frame.atlas.upload(region.left(), region.bottom(), region.width(), region.height(), map.texels());
        }
        rain.anchor(origin);
        landing.anchor(origin);
        snow.anchor(origin);

        int chosen = frame.lights.chooseLamps(frame.viewer, LAMPS);
        uniforms.lamps.set(chosen);
        uniforms.inverseSquare.set(frame.lights.inverseSquare);
        for (int i = 0; i < chosen; i++) {
            Lights.Lamp lamp = frame.lights.lamp(i);
            float fade = frame.lights.fade(i, chosen);
            uniforms.lampPlace[i].set(origin.x(lamp.x), lamp.y, origin.z(lamp.z), lamp.inverseRange);
            uniforms.lampColor[i].set(fade * lamp.red, fade * lamp.green, fade * lamp.blue, lamp.cone[3]);
            uniforms.lampCone[i].set(lamp.cone[0], lamp.cone[1], lamp.cone[2], lamp.cone[4]);
        }
    }
}
