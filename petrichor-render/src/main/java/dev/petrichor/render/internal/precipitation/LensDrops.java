package dev.petrichor.render.internal.precipitation;

import dev.petrichor.art.ArtControl;
import dev.petrichor.internal.Curves;
import dev.petrichor.render.device.DrawMode;
import dev.petrichor.render.device.GpuMesh;
import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.device.SceneCopy;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Quads;
import dev.petrichor.render.internal.frame.ViewCamera;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.weather.WeatherReading;
import dev.petrichor.world.WeatherWorld;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Drops on the camera's lens, which refract the finished picture. Nothing is made or drawn until they are asked for. */
public final class LensDrops {
    private static final Logger LOG = Logger.getLogger(LensDrops.class.getName());
    // Drops a second in a downpour, for each m/s at which it comes at the lens, and the speed that counts at most.
    // Tuned by
    // eye.
    private static final double DROPS_PER_METRE = 1.4;
    private static final double FASTEST = 9;
    private static final double LONGEST_STEP = 0.1;
    private static final int SETTLING_STEPS = 40;

    static final class Uniforms extends UniformBlock {
        /** The corner and the size of the viewport, in shares of the copy. */
        final Uniform part = vec4();
        /** The picture's width over its height. */
        final Uniform aspect = scalar();
        /** Each drop's place and radius in heights of the picture, and its opacity. */
        final Uniform[] drop = vec4s(LensWater.MOST);
        /** Its velocity, and its seed. */
        final Uniform[] motion = vec4s(LensWater.MOST);

        Uniforms() {
            super("Lens");
        }
    }

    private final Frame frame;
    private final Rainfall rainfall;
    private final Uniforms uniforms = new Uniforms();
    private final LensWater water = new LensWater();
    private final WeatherReading weather = new WeatherReading();
    private @Nullable Pass pass;
    private boolean on;
    private boolean warned;

    public LensDrops(Frame frame, Rainfall rainfall) {
        this.frame = frame;
        this.rainfall = rainfall;
    }

    /**
     * Lets seconds of the weather's clock pass, after the rainfall has.
     *
     * @param complete whether a dry lens should look as if it had been in this rain for some seconds, as for a screenshot
     */
    public void advance(WeatherWorld world, double seconds, boolean complete) {
        ViewCamera camera = frame.camera;
        double asked = frame.art.get(ArtControl.LENS_DROPS);
        on = asked > 0 && !camera.isParallel();
        if (!on) {
            water.clear();
            return;
        }
        double oncoming = 0;
        double forward = 0;
        for (int axis = 0; axis < 3; axis++) {
            oncoming -= camera.ahead(axis) * (rainfall.rainVelocity(axis) - rainfall.cameraVelocity(axis));
            forward += camera.ahead(axis) * rainfall.cameraVelocity(axis);
        }
        // Rain that only grazes the lens is kept off by its hood.
        double flux = Math.min(FASTEST, oncoming / frame.unitsPerMetre - 0.5);
        double rate = flux > 0 ? asked * DROPS_PER_METRE * flux * Math.sqrt(rainAtCamera(world)) : 0;
        double airflow = 4 * Curves.ramp(5, 40, forward / frame.unitsPerMetre);
        boolean settling = complete && water.count() == 0;
        double step = settling ? LONGEST_STEP : Math.min(seconds, LONGEST_STEP);
        for (int i = 0; i < (settling ? SETTLING_STEPS : 1); i++) {
            water.advance(step, -camera.right(1), -camera.up(1), airflow);
            water.land(rate * step, camera.viewport.z() / camera.viewport.w());
        }
    }

    /** The camera may be far from the viewer, and under another roof. */
    private double rainAtCamera(WeatherWorld world) {
        Uniform eye = frame.camera.position;
        double x = frame.origin.metresX(eye.x());
        double y = eye.y() / (double) frame.unitsPerMetre;
        double z = frame.origin.metresZ(eye.z());
        world.sample(x, y, z, weather);
        return weather.rain() > 0 ? world.precipitationAt(x, y, z) * weather.rain() / weather.intensity() : 0;
    }

    /** Once they are asked for, one frame is drawn even with a dry lens, so that the first drop does not hitch. */
    public boolean isShown() {
        return water.count() > 0 || (on && pass == null);
    }

    /** Draws over the picture that the game's target holds, through the draw camera. */
    public void draw() {
        if (pass == null) {
            GpuMesh quads = Quads.numbered(frame.device, LensWater.MOST, -1);
            pass = new Pass(
                            frame.device,
                            "precipitation/Lens.vert",
                            "precipitation/Lens.frag",
                            "",
                            quads,
                            DrawMode.BLEND)
                    .uses(uniforms);
        }
        GpuTexture picture = frame.device.copy(SceneCopy.FINISHED_COLOR);
        if (picture == null) {
            if (!warned) {
                warned = true;
                LOG.warning("The driver cannot copy the picture into a texture, so there are no drops on the lens.");
            }
            return;
        }
        frame.drawCamera.writePartOf(picture, uniforms.part);
        uniforms.aspect.set(frame.drawCamera.viewport.z() / frame.drawCamera.viewport.w());
        for (int i = 0; i < LensWater.MOST; i++) {
            LensWater.Drop drop = water.get(i);
            double left = i < water.count() ? drop.left() : 0;
            uniforms.drop[i].set(drop.x, drop.y, drop.radius * (0.6 + 0.4 * left), left);
            uniforms.motion[i].set(drop.velocityX, drop.velocityY, drop.seed, 0);
        }
        pass.reads("g_Picture", picture).draw();
    }
}
