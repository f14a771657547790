package dev.petrichor.render.internal.water;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Random;

/**
 * Drops on a sheet of wall, for an engine's adapter to draw. They land, merge with those that they touch, and once they
 * are heavy run down in fits and starts, swallowing what is in their way and leaving a trail.
 *
 * <p>The sheet is 1 m across, in four lanes that no drop leaves, and 2 m long, with its bottom joined to its top.
 * Lengths are in metres. Stepping allocates nothing.
 */
public final class Droplets {
    /** The marks that {@link #write} gives: drops, pieces of trail, and copies of those that cross the join. */
    public static final int MARKS = 4096;

    static final float LENGTH = 2;
    static final float LANE = 0.25f;
    /** The radius from which a drop outweighs its grip. Real ones are half the size, and too small to see in a game. */
    static final float RUNNING_RADIUS = 0.0062f;

    private static final int DROPS = 1600;
    private static final int TRAILS = 2200;
    private static final float LARGEST_RADIUS = 0.009f;
    private static final float LANDINGS_PER_SECOND = 420;
    private static final float TRAIL_PIECE = 0.025f;
    private static final float TRAIL_SECONDS = 3;
    // What a runner keeps of its radius for each piece of trail.
    private static final float SHEDDING = 0.992f;
    private static final float LONGEST_STEP = 1 / 30f;
    // Strips down the sheet, each wider than the largest drop, so that a drop touches only its own and the two beside.
    private static final int STRIPS = (int) (1 / (2 * LARGEST_RADIUS));
    private static final int NONE = -1;

    final float[] across = new float[DROPS];
    final float[] down = new float[DROPS];
    /** 0 where there is no drop. */
    final float[] radius = new float[DROPS];

    private final float[] speed = new float[DROPS];
    private final float[] veer = new float[DROPS];
    private final float[] sinceTrail = new float[DROPS];
    private final float[] trailAcross = new float[TRAILS];
    private final float[] trailDown = new float[TRAILS];
    private final float[] trailVeer = new float[TRAILS];
    private final float[] trailLife = new float[TRAILS];
    private final int[] firstInStrip = new int[STRIPS];
    private final int[] nextInStrip = new int[DROPS];
    private final Random random = new Random(1);
    // Copied to the buffer in one go, which is far quicker than float by float.
    private final float[] marks = new float[4 * MARKS];
    private int written;
    private int nextDrop;
    private int nextTrail;
    private float owed;

    /** Makes a dry sheet. */
    public Droplets() {
        Arrays.fill(firstInStrip, NONE);
    }

    /** Makes the sheet as it is after a long downpour, followed by some seconds of this much rain, from 0 to 1. */
    public void settle(float rain) {
        random.setSeed(1);
        Arrays.fill(radius, 0);
        Arrays.fill(firstInStrip, NONE);
        Arrays.fill(trailLife, 0);
        nextDrop = 0;
        nextTrail = 0;
        owed = 0;
        advance(4, 1);
        advance(4, rain);
    }

    /** Lets some seconds pass under rain from 0 to 1. */
    public void advance(float seconds, float rain) {
        for (float left = seconds; left > 0; left -= LONGEST_STEP) {
            float step = Math.min(left, LONGEST_STEP);
            for (owed += LANDINGS_PER_SECOND * rain * step; owed >= 1; owed--) {
                float size = random.nextFloat();
                land(random.nextFloat(), LENGTH * random.nextFloat(), 0.002f + 0.0045f * size * size * size);
            }
            for (int drop = 0; drop < DROPS; drop++) {
                if (radius[drop] >= RUNNING_RADIUS) {
                    run(drop, step);
                }
            }
            for (int trail = 0; trail < TRAILS; trail++) {
                trailLife[trail] = Math.max(0, trailLife[trail] - step / TRAIL_SECONDS);
            }
        }
    }

    /** Adds a drop, in place of the oldest that is not running. */
    void land(float x, float y, float size) {
        int drop = nextDrop;
        for (int tried = 0; tried < DROPS && radius[drop] >= RUNNING_RADIUS; tried++) {
            drop = (drop + 1) % DROPS;
        }
        nextDrop = (drop + 1) % DROPS;
        place(drop, inLane(x, x));
        down[drop] = y;
        radius[drop] = size;
        speed[drop] = 0;
        veer[drop] = 0;
        sinceTrail[drop] = 0;
        swallowNeighbours(drop);
    }

    private void run(int drop, float seconds) {
        float weight = (radius[drop] - RUNNING_RADIUS) / (LARGEST_RADIUS - RUNNING_RADIUS);
        speed[drop] += (0.18f + 0.55f * weight - speed[drop]) * Math.min(1, 6 * seconds);
        float distance = speed[drop] * seconds;
        down[drop] = (down[drop] + distance) % LENGTH;
        place(drop, inLane(across[drop] + veer[drop] * distance, across[drop]));
        for (sinceTrail[drop] += distance; sinceTrail[drop] >= TRAIL_PIECE; sinceTrail[drop] -= TRAIL_PIECE) {
            float behind = sinceTrail[drop];
            trailAcross[nextTrail] = across[drop] - veer[drop] * behind;
            trailDown[nextTrail] = (down[drop] - behind + LENGTH) % LENGTH;
            trailVeer[nextTrail] = veer[drop];
            trailLife[nextTrail] = 1;
            nextTrail = (nextTrail + 1) % TRAILS;
            radius[drop] *= SHEDDING;
            // Dirt turns a drop aside, and now and then holds it up.
            veer[drop] = 0.55f * veer[drop] + 0.45f * (random.nextFloat() - 0.5f);
            speed[drop] *= random.nextFloat() < 0.12f ? 0.1f : 1;
        }
        swallowNeighbours(drop);
    }

    /** Puts a drop at a place across the sheet, and in the list of the strip there. */
    private void place(int drop, float x) {
        if (radius[drop] > 0 && stripOf(x) == stripOf(across[drop])) {
            across[drop] = x;
            return;
        }
        unlist(drop);
        across[drop] = x;
        nextInStrip[drop] = firstInStrip[stripOf(x)];
        firstInStrip[stripOf(x)] = drop;
    }

    private void unlist(int drop) {
        int strip = stripOf(across[drop]);
        if (firstInStrip[strip] == drop) {
            firstInStrip[strip] = nextInStrip[drop];
        }
        for (int at = firstInStrip[strip]; at != NONE; at = nextInStrip[at]) {
            nextInStrip[at] = nextInStrip[at] == drop ? nextInStrip[drop] : nextInStrip[at];
        }
    }

    private static int stripOf(float x) {
        return (int) (x * STRIPS);
    }

    /** Volumes add up. */
    private void swallowNeighbours(int drop) {
        int own = stripOf(across[drop]);
        for (int strip = Math.max(0, own - 1); strip <= Math.min(STRIPS - 1, own + 1); strip++) {
            for (int other = firstInStrip[strip]; other != NONE; other = nextInStrip[other]) {
                float reach = radius[drop] + radius[other];
                float aside = across[other] - across[drop];
                float along = Math.abs(down[other] - down[drop]);
                along = along > LENGTH / 2 ? LENGTH - along : along;
                if (aside * aside + along * along < reach * reach && other != drop) {
                    float volume = cube(radius[drop]) + cube(radius[other]);
                    radius[drop] = Math.min(LARGEST_RADIUS, (float) Math.cbrt(volume));
                    radius[other] = 0;
                    unlist(other);
                }
            }
        }
    }

    private static float cube(float value) {
        return value * value * value;
    }

    private static float inLane(float x, float laneOf) {
        float left = (float) Math.floor(laneOf / LANE) * LANE;
        return Math.max(left + 1.3f * LARGEST_RADIUS, Math.min(left + LANE - 1.3f * LARGEST_RADIUS, x));
    }

    /**
     * Writes four floats for each of {@link #MARKS} marks, from index 0: its place across and down, then for a drop its
     * radius and its speed, and for a piece of trail its negated life from 0 to 1 and its slant. Unused marks are zeros.
     */
    public void write(FloatBuffer out) {
        written = 0;
        for (int trail = 0; trail < TRAILS; trail++) {
            mark(trailAcross[trail], trailDown[trail], -trailLife[trail], trailVeer[trail]);
        }
        for (int drop = 0; drop < DROPS; drop++) {
            mark(across[drop], down[drop], radius[drop], radius[drop] < RUNNING_RADIUS ? 0 : speed[drop]);
        }
        Arrays.fill(marks, written, marks.length, 0);
        out.clear().put(marks);
    }

    private void mark(float x, float y, float size, float motion) {
        if (size != 0 && written <= 4 * (MARKS - 2)) {
            put(x, y, size, motion);
            if (y < 1.5f * TRAIL_PIECE || y > LENGTH - 1.5f * TRAIL_PIECE) {
                put(x, y < 1 ? y + LENGTH : y - LENGTH, size, motion);
            }
        }
    }

    private void put(float x, float y, float size, float motion) {
        marks[written] = x;
        marks[written + 1] = y;
        marks[written + 2] = size;
        marks[written + 3] = motion;
        written += 4;
    }
}
