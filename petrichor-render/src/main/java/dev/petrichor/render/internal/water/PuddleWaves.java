package dev.petrichor.render.internal.water;

import dev.petrichor.render.device.GpuTexture;
import dev.petrichor.render.internal.frame.Frame;
import dev.petrichor.render.internal.frame.Pass;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.glsl.InGlsl;
import dev.petrichor.render.internal.glsl.Uniform;
import dev.petrichor.render.internal.glsl.UniformBlock;
import org.jspecify.annotations.Nullable;

/** Simulates the waves that feet, wheels and heavy drops make within four metres of the viewer. */
final class PuddleWaves {
    static final GpuTexture.Format FORMAT = GpuTexture.Format.RGBA16F;

    /** The cells along a side. */
    @InGlsl
    static final int WAVE_CELLS = 256;

    private static final int MOST_TOUCHES = 16;
    private static final float REACH_METRES = 4;
    // Under two cells a touch would excite the grid itself.
    private static final float SMALLEST_TOUCH_METRES = 0.05f;
    private static final float STEP_SECONDS = 1 / 60f;
    private static final int MOST_STEPS = 6;
    // By then a wave has died to a hundredth.
    private static final float RINGING_SECONDS = 8;
    private static final int TURNS = 60_000;

    static final class Uniforms extends UniformBlock {
        /** In pattern coordinates. */
        final Uniform viewer = vec2();
        /** The number of this step. */
        final Uniform turn = scalar();

        final Uniform heavyDrops = scalar();
        final Uniform touches = scalar();
        /** Each touch's metres from the viewer along X and Z, its radius and its depth. */
        final Uniform[] touch = vec4s(MOST_TOUCHES);

        Uniforms() {
            super("WaveStep");
        }
    }

    private final Uniforms uniforms = new Uniforms();
    private final Frame frame;
    private final WaterUniforms water;
    private final PingPong state;
    private final Pass pass;
    // The viewer at the last step, in the scene.
    private float x;
    private float y;
    private float z;
    private int touches;
    private int turn;
    private float owedSeconds;
    private float ringing;

    PuddleWaves(Frame frame, WaterUniforms water) {
        this.frame = frame;
        this.water = water;
        state = new PingPong(frame.device, FORMAT, GpuTexture.Sampling.LINEAR_REPEAT, WAVE_CELLS);
        pass = Pass.screen(frame.device, "water/Waves.frag").uses(uniforms);
    }

    /** Takes one step of still water, so that the driver has finished the shader before the first wave. */
    void warmUp() {
        state.clear();
        touches = 0;
        step(0);
    }

    /** Takes world units in the scene. What is out of reach, or more than a step can take, is let go. */
    void touch(float atX, float atZ, float radius, float strength) {
        if (touches < MOST_TOUCHES && Math.hypot(atX - x, atZ - z) < REACH_METRES * frame.unitsPerMetre) {
            float metres = Math.max(SMALLEST_TOUCH_METRES, radius / frame.unitsPerMetre);
            // A wider dent must be deeper to be as steep.
            uniforms.touch[touches++].set(atX, atZ, metres, 25 * metres * strength);
        }
    }

    void advance(float seconds, float heavyDrops, boolean restart) {
        Viewer viewer = frame.viewer;
        double moved = Math.hypot(viewer.y() - y, Math.hypot(viewer.x() - x, viewer.z() - z));
        x = viewer.x();
        y = viewer.y();
        z = viewer.z();
        boolean stirred = touches > 0 || heavyDrops > 0;
        if (restart || moved > REACH_METRES * frame.unitsPerMetre || (stirred && ringing == 0)) {
            state.clear();
            ringing = 0;
            turn = 0;
            owedSeconds = 0;
        }
        ringing = stirred ? RINGING_SECONDS : Math.max(0, ringing - seconds);
        owedSeconds = ringing > 0 ? Math.min(owedSeconds + seconds, MOST_STEPS * STEP_SECONDS) : 0;
        // The tolerance keeps a game at 60 frames a second to exactly one step in each.
        for (; owedSeconds > 0.99f * STEP_SECONDS; owedSeconds -= STEP_SECONDS) {
            step(heavyDrops);
        }
    }

    private void step(float heavyDrops) {
        for (int i = 0; i < touches; i++) {
            Uniform touch = uniforms.touch[i];
            touch.set(
                    (touch.x() - x) / frame.unitsPerMetre, (touch.y() - z) / frame.unitsPerMetre, touch.z(), touch.w());
        }
        turn = (turn + 1) % TURNS;
        uniforms.viewer.set(water.patternX(frame, x), water.patternZ(frame, z));
        uniforms.turn.set(turn);
        uniforms.heavyDrops.set(heavyDrops);
        uniforms.touches.set(touches);
        state.step(pass);
        touches = 0;
    }

    /** Forgets all waves, and the touches that have not been made yet. */
    void still() {
        touches = 0;
        ringing = 0;
    }

    /** Returns null while the water is still. */
    @Nullable
    GpuTexture texture() {
        return ringing > 0 ? state.texture() : null;
    }
}
