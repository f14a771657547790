package dev.petrichor.jme.internal.precipitation;

import com.jme3.asset.AssetManager;
import com.jme3.material.Material;
import com.jme3.math.Vector3f;
import com.jme3.math.Vector4f;
import com.jme3.renderer.queue.RenderQueue;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.shader.VarType;
import dev.petrichor.jme.internal.frame.DrawOrigin;
import dev.petrichor.jme.internal.frame.GpuCopies;
import dev.petrichor.jme.internal.frame.SceneOrigin;
import dev.petrichor.jme.internal.frame.Vectors;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.jme.internal.scene.SceneLights;
import dev.petrichor.surface.internal.FallMap;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.List;

/** Drops, splashes and flakes: a draw each, for which the CPU only adds up how far they have fallen. */
public final class Rainfall {
    // Nested cubes give the rain depth: long streaks near, and a veil far off.
    private static final float[] DROP_CUBES = {6, 14, 34};
    private static final int[] DROPS = {2400, 13_000, 20_000};
    private static final float[] SPLASH_CUBES = {10, 26};
    private static final int[] SPLASHES = {2400, 4200};
    private static final float[] FLAKE_CUBES = {5, 13, 34};
    private static final int[] FLAKES = {4500, 17_000, 20_000};
    private static final double SPLASH_SECONDS = 0.27;
    // The shaders repeat after this many splashes, and a flake's flutter after this many seconds.
    private static final double SPLASH_PERIOD = 1024;
    private static final double FLUTTER_SECONDS = 64;
    // In sleet the drops are no slower than a drizzle's, and the sodden flakes gain this much, in m/s.
    private static final float SLOWEST_DROP = 4;
    private static final float SODDEN_FLAKE = 1.5f;

    private final Node scene = new Node("Petrichor rain");
    private final Vector4f[] lamps = Vectors.zeros(2 * SceneLights.LAMPS);
    private final Vector4f mapPlace = new Vector4f();
    private final FallMap map = new FallMap();
    private final WeatherFrame frame;
    private final float unitsPerMetre;
    private final DrawOrigin origin;
    private final Fall rain;
    private final Fall landing;
    private final Fall snow;
    private final Geometry drops;
    private final Geometry splashes;
    private final Geometry flakes;
    private final List<Geometry> parts;
    private double seconds;

    public Rainfall(AssetManager assets, WeatherFrame frame, float density, float unitsPerMetre) {
        this.frame = frame;
        this.unitsPerMetre = unitsPerMetre;
        origin = frame.drawOrigin();
        rain = new Fall(DROP_CUBES, unitsPerMetre, 1, 1);
        landing = new Fall(SPLASH_CUBES, unitsPerMetre, SPLASH_SECONDS, SPLASH_PERIOD);
        snow = new Fall(FLAKE_CUBES, unitsPerMetre, FLUTTER_SECONDS, 1);
        drops = new Geometry("drops", ParticleQuads.make(DROPS, density));
        splashes = new Geometry("splashes", ParticleQuads.make(SPLASHES, density));
        flakes = new Geometry("flakes", ParticleQuads.make(FLAKES, density));
        parts = List.of(drops, splashes, flakes);
        for (Geometry part : parts) {
            boolean frozen = part.equals(flakes);
            Material material = new Material(assets, frozen ? "Petrichor/Snow.j3md" : "Petrichor/Rain.j3md");
            material.setTexture("Atlas", frame.atlas());
            material.setParam("Frame", VarType.Vector4Array, frame.uniforms());
            material.setParam(
                    "Fall", VarType.Vector4Array, (frozen ? snow : part.equals(drops) ? rain : landing).uniforms);
            material.setParam("Lamps", VarType.Vector4Array, lamps);
            material.setVector4("FallMap", mapPlace);
            part.setMaterial(material);
            scene.attachChild(part);
        }

        splashes.getMaterial().setBoolean("Splashes", true);
        scene.setQueueBucket(RenderQueue.Bucket.Transparent);
        scene.setShadowMode(RenderQueue.ShadowMode.Off);
        setVisible(false);
        scene.updateGeometricState();
    }

    /** Returns a scene of its own for the viewport, which keeps the rain out of the game's graph and its saves. */
    public Spatial scene() {
        return scene;
    }

    /** Draws every kind of particle in this frame. Those that are not falling show nothing. */
    public void rehearse() {
        setVisible(true);
        parts.forEach(part -> showIf(part, true));
    }

    public void setVisible(boolean visible) {
        scene.setCullHint(visible ? Spatial.CullHint.Never : Spatial.CullHint.Always);
    }

    /** Draws the particles white and unlit. */
    public void setPlain(boolean plain) {
        parts.forEach(part -> part.getMaterial().setBoolean("Plain", plain));
    }

    /** Sets the seconds of weather by which the next {@link #follow} lets things fall. */
    public void pass(double weatherSeconds) {
        seconds = weatherSeconds;
    }

    /** Lets rain and snow fall around a viewer in the scene, and returns whether any does. */
    public boolean follow(WeatherWorld world, WeatherReading atViewer, Vector3f viewer) {
        SceneOrigin scenePlace = frame.origin();
        map.follow(
                world.field(),
                scenePlace.metresX(viewer.x),
                viewer.y / (double) unitsPerMetre,
                scenePlace.metresZ(viewer.z),
                world.clock().time());
        boolean raining = letRainFall(map.forRain(atViewer));
        boolean snowing = letSnowFall(map.forSnow(atViewer));
        seconds = 0;
        showIf(drops, raining);
        showIf(splashes, raining);
        showIf(flakes, snowing);
        return raining || snowing;
    }

    private boolean letRainFall(WeatherReading weather) {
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
        return weather.rain() > 0;
    }

    /** A flake is light enough to take all of a gust. */
    private boolean letSnowFall(WeatherReading weather) {
        snow.advance(
                weather.fallVelocityX() + weather.windX() - weather.steadyWindX(),
                -1 - SODDEN_FLAKE * weather.rain() / Math.max(weather.intensity(), 1e-6f),
                weather.fallVelocityZ() + weather.windZ() - weather.steadyWindZ(),
                weather.snow(),
                seconds);
        return weather.snow() > 0;
    }

    private static void showIf(Geometry part, boolean falling) {
        part.setCullHint(falling ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
    }

    /** Puts the particles and their lamps around the viewer, whom the frame must already have been given. */
    public void surround(Vector3f viewer, SceneLights lights) {
        mapPlace.set(
                (float) (map.originX() * unitsPerMetre - origin.worldX()),
                (float) (map.originZ() * unitsPerMetre - origin.worldZ()),
                1 / (FallMap.SPACING * unitsPerMetre),
                map.isInUse() ? 1 : 0);
        if (map.isInUse()) {
            frame.replace(FallMap.LEFT, FallMap.BOTTOM, FallMap.SIDE, FallMap.SIDE, map.texels());
        }
        rain.anchor(origin);
        landing.anchor(origin);
        snow.anchor(origin);
        lights.nearestLamps(viewer, lamps, 0);
        for (int i = 0; i < lamps.length; i += 2) {
            lamps[i].x = origin.x(lamps[i].x);
            lamps[i].z = origin.z(lamps[i].z);
        }
    }

    /** Frees the GPU's copies of the meshes. */
    public void dispose() {
        for (Geometry part : parts) {
            for (VertexBuffer buffer : part.getMesh().getBufferList()) {
                GpuCopies.free(buffer);
            }
        }
    }
}
