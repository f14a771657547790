package dev.petrichor.jme;

/**
 * Why a point is as wet as it is, from {@link Surfaces#explain}.
 *
 * @param cause the first thing that keeps the point dry, or {@link Cause#WET} if nothing does
 * @param text the cause as a sentence, with what to do about it; the wording may change
 */
public record WetnessExplanation(Cause cause, String text) {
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
}
