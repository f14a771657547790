package dev.petrichor.render.internal.water;

import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import dev.petrichor.render.internal.survey.GroundSurvey;

/** Lags the exposure of the floors near the viewer at the film's rates, and draws it into the target. */
final class FloorMemory {
    static final GpuTexture.Format FORMAT = GpuTexture.Format.RGBA32F;

    private static final int SIDE = GroundSurvey.FLOORS_SIDE;
    // The atlas follows a change of shelter in the background, so the memory stays awake a little longer than it needs.
    private static final double SETTLED = 1.1;

    static final class Uniforms extends UniformBlock {
        /** The columns by which the window has moved since the last step. */
        final Uniform moved = vec2();
        /** How far a film could have risen and fallen since then. */
        final Uniform soaked = scalar();

        final Uniform dried = scalar();

        Uniforms() {
            super("Lag");
        }
    }

    private final Uniforms step = new Uniforms();
    private final Frame frame;
    private final WaterUniforms water;
    private final FilmClock clock;
    private final DataTexture floors;
    private final PingPong state;
    private final Pass lag;
    private final Pass bounds;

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

    FloorMemory(Frame frame, WaterUniforms water, FilmClock clock) {
        this.frame = frame;
        this.water = water;
        this.clock = clock;
        floors = DataTexture.ofFloats(frame.device, SIDE);
        state = new PingPong(frame.device, FORMAT, GpuTexture.Sampling.NEAREST, SIDE);
        lag = frame.share(Pass.screen(frame.device, "water/Lag.frag"))
                .uses(water, step)
                .reads("g_Floors", floors.texture());
        bounds = Pass.screen(frame.device, "water/Memory.frag").uses(frame.uniforms, water);
    }

    /** Drawn once before anything reads it too, so that the driver has finished the shader before it wakes. */
    void drawBounds(GpuTexture target) {
        bounds.reads(PingPong.STATE, state.texture()).drawInto(target, TargetLayout.MEMORY_REGION);
    }

    void receive(GroundSurvey survey) {
        floors.fill(survey.floors.bytes);
        water.floorsPerUnit.set(1 / survey.floors.step);
        firstX = survey.floors.x;
        firstZ = survey.floors.z;
        surveyed = true;
    }

    /** Tells the passes where the floors lie. */
    void place() {
        water.floorsCorner.set(firstX - frame.drawOrigin.worldX(), firstZ - frame.drawOrigin.worldZ());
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
    void draw(GpuTexture target, boolean note) {
        boolean awake = clock.soaked() < soakedAtChange + SETTLED || clock.dried() < driedAtChange + SETTLED;
        water.remembering.set(awake);
        if (awake || note || surveyed) {
            step.moved.set(columns(firstX - firstXBefore), columns(firstZ - firstZBefore));
            step.soaked.set(awake ? clock.soaked() - soakedAtStep : 1);
            step.dried.set(awake ? clock.dried() - driedAtStep : 1);
            state.step(lag);
            firstXBefore = firstX;
            firstZBefore = firstZ;
            surveyed = false;
        }
        soakedAtStep = clock.soaked();
        driedAtStep = clock.dried();
        if (awake) {
            water.memoryHeight.set(frame.viewer.y());
            drawBounds(target);
        }
    }

    private double columns(double moved) {
        return Math.rint(Math.max(-SIDE, Math.min(SIDE, moved * water.floorsPerUnit.x())));
    }
}
