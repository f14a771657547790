package dev.petrichor.jme;

/** Why a point is as wet as it is, from {@link Surfaces#explain}. */
public final class WetnessExplanation {
    /** What keeps a point dry, in the order in which it is looked for. */
    public enum Cause {
        /** The weather is detached or disabled, or its first shelter map is not ready. */
        NOT_RUNNING,
        /** The material is one that the weather skips. */
        MATERIAL_SKIPPED,
        /** The wet response is 0. */
        WATERPROOF,
        /** The point is below the water level. */
        UNDER_WATER,
        /** Something is in the way of the rain. */
        SHELTERED,
        /** Open ground here is dry too. */
        NO_RAIN,
        /** Nothing: water or snow lies here. */
        WET
    }

    private final Cause cause;
    private final String text;

    WetnessExplanation(Cause cause, String text) {
        this.cause = cause;
        this.text = text;
    }

    /** Returns the first thing that keeps the point dry, or {@link Cause#WET} if nothing does. */
    public Cause cause() {
        return cause;
    }

    /** Returns the cause as a sentence, with what to do about it. The wording may change. */
    public String text() {
        return text;
    }

    @Override
    public String toString() {
        return "WetnessExplanation[cause=" + cause + ", text=" + text + "]";
    }
}
