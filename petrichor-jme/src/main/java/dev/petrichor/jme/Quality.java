package dev.petrichor.jme;

/** How much the weather spends on its look. What is wet and what is dry is the same in each. */
public enum Quality {
    /** Half the particles and ripples, reflections of the sky alone, and no beads or spots. */
    LOW,
    /** The default: every effect, with water that mirrors the scene in colour. */
    MEDIUM,
    /** More particles, sharper ripples and a finer skyline. */
    HIGH
}
