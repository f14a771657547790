package dev.petrichor.render.internal.plant;

import dev.petrichor.render.internal.glsl.Uniform;

/** Something that parts plants: an actor with the wake that closes behind it, or a blast. All is in metres. */
public final class Push {

    // Tuned by eye: plants give way a little before they are touched, and stand again within about a second.
    private static final double ROOM = 1.7;
    private static final double WAKE_SECONDS = 0.5;
    private static final double LONGEST_WAKE = 6;
    private static final double ARRIVING_SECONDS = 0.1;
    private static final double BLAST_SPREADING_SECONDS = 0.09;
    private static final double BLAST_DECAY = 2.2;
    private static final double BLAST_BEAT = 5.5;
    private static final double SECONDS_TO_DIE = 3;

    private final double fullRadius;
    private final double fullStrength;
    private final boolean blast;
    private double x;
    private double y;
    private double z;
    private double halfHeight;
    private double tailX;
    private double tailZ;
    private double radius;
    private double strength;
    private double age;
    private boolean held;

    private Push(double x, double y, double z, double fullRadius, double fullStrength, boolean blast) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.fullRadius = fullRadius;
        this.fullStrength = fullStrength;
        this.blast = blast;
        tailX = x;
        tailZ = z;
        held = !blast;
        radius = blast ? 0.01 * fullRadius : fullRadius;
    }

    static Push ofActor(double x, double y, double z, double radius) {
        return new Push(x, y, z, ROOM * radius, 1, false);
    }

    static Push ofBlast(double x, double y, double z, double radius, double strength) {
        return new Push(x, y, z, radius, 2 * strength, true);
    }

    /** Moves an actor's middle, or returns false and stays if that is too far to be a step. */
    boolean moveTo(double newX, double newY, double newZ, double newHalfHeight) {
        if (!(MeshPieces.length(newX - x, newY - y, newZ - z) < LONGEST_WAKE + 2 * fullRadius)) {
            return false;
        }
        x = newX;
        y = newY;
        z = newZ;
        halfHeight = newHalfHeight;
        return true;
    }

    /** Lets the plants spring back from an actor that has gone. */
    public void release() {
        held = false;
    }

    /** Returns false once nothing is left of it. */
    boolean advance(double seconds) {
        age += held ? 0 : seconds;
        if (blast) {
            double spread = 1 - Math.exp(-age / BLAST_SPREADING_SECONDS);
            radius = fullRadius * Math.max(0.01, spread);
            double swing = Math.cos(BLAST_BEAT * Math.max(0, age - 2 * BLAST_SPREADING_SECONDS));
            strength = fullStrength * spread * Math.exp(-BLAST_DECAY * age) * swing;
        } else {
            double left = Math.exp(-seconds / WAKE_SECONDS);
            left = Math.min(left, LONGEST_WAKE / Math.max(1e-9, MeshPieces.length(tailX - x, 0, tailZ - z)));
            tailX = x + (tailX - x) * left;
            tailZ = z + (tailZ - z) * left;
            strength = held
                    ? 1 - (1 - strength) * Math.exp(-seconds / ARRIVING_SECONDS)
                    : strength * Math.exp(-2 * seconds / WAKE_SECONDS);
        }
        return age < SECONDS_TO_DIE;
    }

    /** Returns the distance from a point to its middle. */
    double distanceTo(double pointX, double pointY, double pointZ) {
        return MeshPieces.length(x - pointX, y - pointY, z - pointZ);
    }

    /** Returns whether it may touch a box, given by its centre and half its sides. */
    boolean touches(double boxX, double boxY, double boxZ, double halfX, double halfY, double halfZ) {
        return Math.abs((x + tailX) / 2 - boxX) < halfX + radius + Math.abs(x - tailX) / 2
                && Math.abs((z + tailZ) / 2 - boxZ) < halfZ + radius + Math.abs(z - tailZ) / 2
                && Math.abs(y - boxY) < halfY + radius + halfHeight;
    }

    /** Writes the two vectors that {@code petrichor_push} takes, measured from a point. */
    void write(double fromX, double fromY, double fromZ, Uniform body, Uniform wake) {
        body.set(x - fromX, y - fromY, z - fromZ, radius);
        wake.set(tailX - x, tailZ - z, halfHeight, strength);
    }
}
