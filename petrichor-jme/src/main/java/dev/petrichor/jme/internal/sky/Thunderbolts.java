package dev.petrichor.jme.internal.sky;

import com.jme3.asset.AssetManager;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import dev.petrichor.sky.Flash;
import dev.petrichor.weather.Strike;
import dev.petrichor.world.StrikeWatch;
import dev.petrichor.world.WeatherWorld;
import org.jspecify.annotations.Nullable;

/** Shows the strikes around the viewer: a bolt, and how bright its flash is. */
public final class Thunderbolts {
    /** Metres from the viewer up to the top of a bolt, which lies just inside the clouds of {@code Sky.glsl}. */
    private static final float CLOUD_HEIGHT = 720;

    // Tuned by eye: a bolt's light, the metres of rain that halve it, and its light where flashes are switched off.
    private static final float BRIGHTNESS = 7;
    private static final float HALF_SEEN = 1300;
    private static final float CALM_BRIGHTNESS = 0.7f;
    /** Without flashes a bolt swells and fades over this many seconds, and others in that time are not shown. */
    private static final double CALM_SECONDS = 1.5;

    private final WeatherWorld world;
    private final Viewpoint viewer;
    private final StrikeWatch watch;
    private final Flash flash = new Flash();
    private final AssetManager assets;
    private final Vector3f foot = new Vector3f();
    private final Vector3f toTop = new Vector3f(0, 1, 0);
    private final double[] landing = new double[3];
    private @Nullable Strike traced;
    private double calmAge = CALM_SECONDS;
    private @Nullable BoltMesh mesh;

    public Thunderbolts(AssetManager assets, WeatherWorld world, Viewpoint viewer) {
        this.world = world;
        this.viewer = viewer;
        this.assets = assets;
        watch = world.watchStrikes(strike -> flash.offer(strike, strike.distanceFrom(viewer.x, viewer.z)));
    }

    void followViewer() {
        watch.moveTo(viewer.x, viewer.z);
    }

    public void advance(double seconds) {
        flash.advance(seconds);
        calmAge += seconds;
    }

    /** Returns how brightly the surroundings are lit, from 0 to 1. */
    public double flash() {
        return flash.level();
    }

    /** Returns the unit vector toward where the last bolt left the clouds. */
    public Vector3f toTop() {
        return toTop;
    }

    public void queue(ViewPort viewPort, boolean flashing) {
        if (mesh == null) {
            mesh = new BoltMesh(assets);
            // An unlit bolt compiles the shader before the first strike. Preloading would compile another variant.
            mesh.trace(0);
            mesh.queue(viewPort, foot, 1, 0, 0);
        }
        Strike strike = flash.strike();
        if (strike != null && !strike.equals(traced) && (flashing || calmAge >= CALM_SECONDS)) {
            traced = strike;
            calmAge = 0;
            mesh.trace(strike.seed());
            world.strikePoint(strike, landing);
            if (Double.isInfinite(landing[1])) {
                // The game may have said nothing of its ground, and a bolt that goes too deep is only hidden by it.
                landing[1] = Math.min(viewer.y - 2, world.field().landscape().heightAt(strike.x(), strike.z()));
            }
        }
        double swell = Math.sin(Math.PI * Math.min(1, calmAge / CALM_SECONDS));
        double light = flashing ? BRIGHTNESS * flash.bolt() : CALM_BRIGHTNESS * swell * swell;
        if (traced != null && light > 1e-3) {
            viewer.toWorld(landing[0], landing[1], landing[2], foot);
            float height = (float) Math.max(CLOUD_HEIGHT / 2, viewer.y + CLOUD_HEIGHT - landing[1]);
            toTop.set((float) (landing[0] - viewer.x), 0.85f * CLOUD_HEIGHT, (float) (landing[2] - viewer.z))
                    .normalizeLocal();
            double far = traced.distanceFrom(viewer.x, viewer.z) / HALF_SEEN;
            mesh.queue(
                    viewPort, foot, height * viewer.unitsPerMetre, (float) (light / (1 + far * far)), flashing ? 1 : 0);
        }
    }

    public void dispose() {
        watch.cancel();
        if (mesh != null) {
            mesh.dispose();
        }
    }
}
