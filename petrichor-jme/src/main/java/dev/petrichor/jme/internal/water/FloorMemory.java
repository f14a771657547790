package dev.petrichor.jme.internal.water;

import com.jme3.math.Vector3f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import dev.petrichor.jme.internal.frame.GpuCopies;
import dev.petrichor.jme.internal.frame.WeatherFrame;
import dev.petrichor.shelter.internal.GroundSurvey;

/** Lags the exposure of the floors near the viewer at the film's rates, and draws it into the target. */
final class FloorMemory {
    static final Image.Format FORMAT = Image.Format.RGBA32F;

    // As in WaterTarget.glsl.
    private static final int LEFT = 1024;
    private static final int BOTTOM = 256;
    private static final int SIDE = GroundSurvey.FLOORS_SIDE;
    // The atlas follows a change of shelter in the background, so the memory stays awake a little longer than it needs.
    private static final double SETTLED = 1.1;

    private final WeatherFrame frame;
    private final SurfaceUniforms uniforms;
    private final FilmClock clock;
    private final Texture2D floors = Canvas.data(Image.Format.RGBA32F, SIDE, SIDE, Canvas.floats(SIDE * SIDE));
    private final PingPong state;
    private final WaterPass lag;
    private final WaterPass bounds;
    // Where the first column is in the map, and where it was at the last step.
    private double firstX;
    private double firstZ;
    private double firstXBefore;
    private double firstZBefore;
    private double soakedAtStep;
    private double driedAtStep;
    private double soakedAtChange = Double.NEGATIVE_INFINITY;
    private double driedAtChange = Double.NEGATIVE_INFINITY;
    private boolean surveyed;

    FloorMemory(WaterPass.Context context, FilmClock clock) {
        this.clock = clock;
        frame = context.frame();
        uniforms = context.uniforms();
        state = new PingPong(context, FORMAT, SIDE);
        lag = new WaterPass(context, "Lag", 1);
        lag.read("Atlas", context.frame().atlas());
        lag.read("Survey", floors);
        bounds = new WaterPass(context, "Memory", 1);
    }

    Texture2D floors() {
        return floors;
    }

    /** Draws the bounds, which nothing reads yet, so that the driver has finished the shader before it wakes. */
    void rehearse(Canvas target) {
        bounds.read("State", state.texture());
        bounds.draw(target, LEFT, BOTTOM, SIDE, SIDE);
    }

    void receive(GroundSurvey survey) {
        Canvas.fill(floors, survey.floors(), frame);
        uniforms.memory.z = 1 / survey.floorsStep();
        firstX = survey.floorsX();
        firstZ = survey.floorsZ();
        surveyed = true;
    }

    /** Tells the passes where the floors lie. */
    void place() {
        uniforms.memory.x = (float) (firstX - uniforms.drawOrigin().worldX());
        uniforms.memory.y = (float) (firstZ - uniforms.drawOrigin().worldZ());
    }

    /** Says that the shelter or the wind has changed. */
    void wake() {
        soakedAtChange = clock.soaked();
        driedAtChange = clock.dried();
    }

    void forget() {
        state.clear();
        soakedAtChange = Double.NEGATIVE_INFINITY;
        driedAtChange = Double.NEGATIVE_INFINITY;
        surveyed = true;
    }

    /** While it sleeps it only notes, now and then, what a change would start from. */
    void draw(Canvas target, Vector3f viewer, boolean note) {
        boolean awake = clock.soaked() < soakedAtChange + SETTLED || clock.dried() < driedAtChange + SETTLED;
        uniforms.setRemembering(awake);
        if (awake || note || surveyed) {
            lag.values[0].set(
                    columns(firstX - firstXBefore),
                    columns(firstZ - firstZBefore),
                    awake ? (float) (clock.soaked() - soakedAtStep) : 1,
                    awake ? (float) (clock.dried() - driedAtStep) : 1);
            state.step(lag);
            firstXBefore = firstX;
            firstZBefore = firstZ;
            surveyed = false;
        }
        soakedAtStep = clock.soaked();
        driedAtStep = clock.dried();
        if (awake) {
            uniforms.memory.w = viewer.y;
            bounds.read("State", state.texture());
            bounds.draw(target, LEFT, BOTTOM, SIDE, SIDE);
        }
    }

    private float columns(double moved) {
        return (float) Math.rint(Math.max(-SIDE, Math.min(SIDE, moved * uniforms.memory.z)));
    }

    void dispose() {
        state.dispose();
        lag.dispose();
        bounds.dispose();
        GpuCopies.free(floors.getImage());
    }
}
