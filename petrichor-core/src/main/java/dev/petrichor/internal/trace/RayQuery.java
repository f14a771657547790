package dev.petrichor.internal.trace;

/** What a ray is cast for. One traversal serves all three, by combining what each part of the level answers. */
public enum RayQuery {
    /**
     * The resistance to rain: infinite for a solid, and the sum of {@code opacity / (1 - opacity)} over cutouts. One layer
     * then lets exactly its clear share through. Many let more through than the product of theirs, as a crown's leaves pass
     * on the water that they catch.
     */
    RESISTANCE,
    /** Infinity if there is any solid, and otherwise 0. */
    ANY_SOLID,
    /** The t of the first solid, or infinity. */
    FIRST_SOLID;

    /** The opacity of a triangle that lets nothing through. */
    public static final int SOLID = 255;

    /** Returns the share of the rain that passes a resistance. */
    public static double shareThrough(double resistance) {
        return 1 / (1 + resistance);
    }

    /** Returns the resistance of one layer, whose opacity runs from 0 to {@link #SOLID}. */
    public static double resistanceOf(int opacity) {
        return opacity / (double) (SOLID - opacity);
    }

    /** Returns the answer of a ray that meets nothing. */
    public double nothing() {
        return this == FIRST_SOLID ? Double.POSITIVE_INFINITY : 0;
    }

    /** Returns the answer of a ray that meets one triangle. */
    public double hit(double t, int opacity) {
        if (opacity == SOLID) {
            return this == FIRST_SOLID ? t : Double.POSITIVE_INFINITY;
        }
        return this == RESISTANCE ? resistanceOf(opacity) : nothing();
    }

    /** Returns the answer for two parts together. */
    public double combine(double first, double second) {
        if (this == FIRST_SOLID) {
            return first < second ? first : second;
        }
        return first + second;
    }

    /** Returns how far the ray still has to be followed after an answer, which is below 0 once that is final. */
    public double remaining(double answer, double far) {
        if (this == FIRST_SOLID) {
            return answer < far ? answer : far;
        }
        return answer == Double.POSITIVE_INFINITY ? -1 : far;
    }
}
