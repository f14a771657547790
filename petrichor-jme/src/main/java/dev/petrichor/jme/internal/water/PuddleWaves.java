package dev.petrichor.jme.internal.water;

import com.jme3.math.Vector3f;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;

/** Simulates the waves that feet, wheels and heavy drops make within four metres of the viewer. */
final class PuddleWaves {
    static final Image.Format FORMAT = Image.Format.RGBA16F;

    private static final int SIDE = 256;
    private static final int FIRST_TOUCH = 2;
    private static final int MOST_TOUCHES = 16;
    private static final float REACH_METRES = 4;
    // Under two cells a touch would excite the grid itself.
    private static final float SMALLEST_TOUCH_METRES = 0.05f;
    private static final float STEP_SECONDS = 1 / 60f;
    private static final int MOST_STEPS = 6;
    // By then a wave has died to a hundredth.
    private static final float RINGING_SECONDS = 8;
    private static final int TURNS = 60_000;

    private final SurfaceUniforms uniforms;
    private final PingPong state;
    private final WaterPass pass;
    private final Vector3f viewer = new Vector3f();
    private int touches;
    private int turn;
    private float owedSeconds;
    private float ringing;

    PuddleWaves(WaterPass.Context context) {
        uniforms = context.uniforms();
        state = new PingPong(context, FORMAT, SIDE);
        pass = new WaterPass(context, "Waves", FIRST_TOUCH + MOST_TOUCHES);
    }

    /** Takes one step of still water, so that the driver has finished the shader before the first wave. */
    void rehearse() {
        state.clear();
        touches = 0;
        step(0);
    }

    /** Takes world units. What is out of reach, or more than a step can take, is let go. */
    void touch(Vector3f point, float radius, float strength) {
        float x = (point.x - viewer.x) / uniforms.unitsPerMetre;
        float z = (point.z - viewer.z) / uniforms.unitsPerMetre;
        if (touches < MOST_TOUCHES && x * x + z * z < REACH_METRES * REACH_METRES) {
            float metres = Math.max(SMALLEST_TOUCH_METRES, radius / uniforms.unitsPerMetre);
            // A wider dent must be deeper to be as steep.
            pass.values[FIRST_TOUCH + touches++].set(point.x, point.z, metres, 25 * metres * strength);
        }
    }

    void advance(float seconds, Vector3f newViewer, float heavyDrops, boolean restart) {
        boolean teleported = viewer.distance(newViewer) > REACH_METRES * uniforms.unitsPerMetre;
        viewer.set(newViewer);
        boolean stirred = touches > 0 || heavyDrops > 0;
        if (restart || teleported || (stirred && !isMoving())) {
            state.clear();
            ringing = 0;
            turn = 0;
            owedSeconds = 0;
        }
        ringing = stirred ? RINGING_SECONDS : Math.max(0, ringing - seconds);
        owedSeconds = isMoving() ? Math.min(owedSeconds + seconds, MOST_STEPS * STEP_SECONDS) : 0;
        // The tolerance keeps a game at 60 frames a second to exactly one step in each.
        for (; owedSeconds > 0.99f * STEP_SECONDS; owedSeconds -= STEP_SECONDS) {
            step(heavyDrops);
        }
    }

    private void step(float heavyDrops) {
        for (int i = FIRST_TOUCH; i < FIRST_TOUCH + touches; i++) {
            pass.values[i].x = (pass.values[i].x - viewer.x) / uniforms.unitsPerMetre;
            pass.values[i].y = (pass.values[i].y - viewer.z) / uniforms.unitsPerMetre;
        }
        turn = (turn + 1) % TURNS;
        pass.values[0].set(uniforms.patternX(viewer.x), uniforms.patternZ(viewer.z), turn, heavyDrops);
        pass.values[1].x = touches;
        state.step(pass);
        touches = 0;
    }

    /** Forgets all waves, and the touches that have not been made yet. */
    void still() {
        touches = 0;
        ringing = 0;
    }

    boolean isMoving() {
        return ringing > 0;
    }

    /** Returns false where the GPU cannot draw waves. */
    boolean hasTexture() {
        return !state.texture().getImage().isUpdateNeeded();
    }

    Texture2D texture() {
        return state.texture();
    }

    void dispose() {
        state.dispose();
        pass.dispose();
    }
}
