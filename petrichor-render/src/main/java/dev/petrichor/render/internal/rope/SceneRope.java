package dev.petrichor.render.internal.rope;

import dev.petrichor.internal.Require;
import dev.petrichor.internal.TimeStep;
import dev.petrichor.render.internal.scene.SceneWind;
import dev.petrichor.wind.HangingRope;
import dev.petrichor.wind.WindReading;

/** A {@link HangingRope} in the scene's own units, with the wind that it feels. It allocates nothing. */
public final class SceneRope {
    // A long span feels the mean of the gusts along it, weighted toward its middle, where they have most hold.
    private static final float[] PLACES = {0.25f, 0.5f, 0.75f};
    private static final float[] WEIGHTS = {0.3f, 0.4f, 0.3f};

    public final HangingRope curve = new HangingRope(0);

    private final float[] start = new float[3];
    private final float[] point = new float[3];
    private float windX;
    private float windZ;
    // That of the present shape, and that of the next.
    private float unitsPerMetre = 1;
    private float nextUnitsPerMetre = 1;
    private float secondsDue;

    /** Returns the point at a share of the length, in an array that the next call overwrites. */
    public float[] pointAt(float share) {
        curve.pointAt(share, point, 0);
        for (int axis = 0; axis < 3; axis++) {
            point[axis] = point[axis] * unitsPerMetre + start[axis];
        }
        return point;
    }

    /** Takes the wind along it, or none, until told otherwise. */
    public void feel(SceneWind wind, boolean blowing) {
        windX = 0;
        windZ = 0;
        for (int i = 0; blowing && i < PLACES.length; i++) {
            float[] at = pointAt(PLACES[i]);
            if (wind.origin.isInWorld(at[0], at[1], at[2])) {
                WindReading reading = wind.at(at[0], at[1], at[2]);
                windX += reading.x() * WEIGHTS[i];
                windZ += reading.z() * WEIGHTS[i];
            }
        }
        if (nextUnitsPerMetre != wind.unitsPerMetre) {
            nextUnitsPerMetre = wind.unitsPerMetre;
            settle();
        }
    }

    public void settle() {
        curve.settle(windX, windZ);
    }

    /** Lets time pass for the next {@link #hang}. */
    public void advance(float seconds) {
        secondsDue += TimeStep.of(seconds);
    }

    /** Returns whether it can hang from a point. */
    public boolean canReach(float x, float y, float z) {
        return Math.abs(x) + Math.abs(y) + Math.abs(z) < 1e9 * nextUnitsPerMetre;
    }

    public void hang(float length, float x0, float y0, float z0, float x1, float y1, float z1) {
        start[0] = x0;
        start[1] = y0;
        start[2] = z0;
        unitsPerMetre = nextUnitsPerMetre;
        double metre = unitsPerMetre;
        curve.setLength(Math.min(Require.FARTHEST, length / metre));
        curve.setAnchors(x0 / metre, y0 / metre, z0 / metre, x1 / metre, y1 / metre, z1 / metre);
        curve.advance(windX, windZ, secondsDue);
        secondsDue = 0;
    }
}
