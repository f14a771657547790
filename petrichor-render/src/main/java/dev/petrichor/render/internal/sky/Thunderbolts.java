package dev.petrichor.render.internal.sky;

import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.sky.Flash;
import dev.petrichor.weather.Strike;
import dev.petrichor.world.StrikeWatch;
import dev.petrichor.world.WeatherWorld;
import org.jspecify.annotations.Nullable;

/** Shows the strikes around the viewer: a bolt, and how bright its flash is. */
final class Thunderbolts {
    /** Metres from the viewer up to the top of a bolt, which lies just inside the clouds of {@code Sky.glsl}. */
    private static final float CLOUD_HEIGHT = 720;
    // Tuned by eye: a bolt's light, the metres of rain that halve it, and its light where flashes are switched off.
    private static final float BRIGHTNESS = 7;
    private static final float HALF_SEEN = 1300;
    private static final float CALM_BRIGHTNESS = 0.7f;
    /** Without flashes a bolt swells and fades over this many seconds, and others in that time are not shown. */
    private static final double CALM_SECONDS = 1.5;

    final Flash flash = new Flash();

    private final WeatherWorld world;
    private final Viewer viewer;
    private final StrikeWatch watch;
    private final double[] landing = new double[3];
    private @Nullable Strike traced;
    private double calmAge = CALM_SECONDS;
    private boolean warm;

    Thunderbolts(WeatherWorld world, Viewer viewer) {
        this.world = world;
        this.viewer = viewer;
        watch = world.watchStrikes(strike -> flash.offer(strike, distanceTo(strike)));
    }

    private double distanceTo(Strike strike) {
        return strike.distanceFrom(viewer.metresX(), viewer.metresZ());
    }

    void followViewer() {
        watch.moveTo(viewer.metresX(), viewer.metresZ());
    }

    void advance(double seconds) {
        flash.advance(seconds);
        calmAge += seconds;
    }

    /** Readies this frame's bolt, and returns whether there is one to draw. */
    boolean place(BoltMesh mesh, boolean flashing, Uniform toTop) {
        // An unlit bolt has the driver finish the shader before the first strike.
        boolean warmingUp = !warm;
        if (warmingUp) {
            warm = true;
            mesh.trace(0);
            mesh.uniforms.height.set(1);
            mesh.uniforms.brightness.set(0);
        }
        Strike strike = flash.strike();
        if (strike != null && !strike.equals(traced) && (flashing || calmAge >= CALM_SECONDS)) {
            traced = strike;
            calmAge = 0;
            mesh.trace(strike.seed());
            world.strikePoint(strike, landing);
            if (Double.isInfinite(landing[1])) {
                // The game may have said nothing of its ground, and a bolt that goes too deep is only hidden by it.
                landing[1] =
                        Math.min(viewer.metresY() - 2, world.field().landscape().heightAt(strike.x(), strike.z()));
            }
        }
        double swell = Math.sin(Math.PI * Math.min(1, calmAge / CALM_SECONDS));
        double light = flashing ? BRIGHTNESS * flash.bolt() : CALM_BRIGHTNESS * swell * swell;
        if (traced == null || light <= 1e-3) {
            return warmingUp;
        }
        double x = landing[0] - viewer.metresX();
        double y = landing[1] - viewer.metresY();
        double z = landing[2] - viewer.metresZ();
        double rise = 0.85 * CLOUD_HEIGHT;
        double length = Math.sqrt(x * x + rise * rise + z * z);
        toTop.set(x / length, rise / length, z / length);
        double units = viewer.origin.unitsPerMetre();
        double far = distanceTo(traced) / HALF_SEEN;
        mesh.uniforms.foot.set(viewer.x() + x * units, viewer.y() + y * units, viewer.z() + z * units);
        mesh.uniforms.height.set(Math.max(CLOUD_HEIGHT / 2, CLOUD_HEIGHT - y) * units);
        mesh.uniforms.brightness.set(light / (1 + far * far));
        mesh.uniforms.halo.set(flashing);
        return true;
    }

    void stop() {
        watch.cancel();
    }
}
