package dev.petrichor.jme;

/** How much the weather spends on its look. What is wet and what is dry is the same in each. */
public enum Quality {
    /** Half the particles and ripples, coarse reflections, and no single drops on surfaces. */
    LOW,
    /** The default: every effect. */
    MEDIUM,
    /** More particles, and sharper ripples and reflections. */
    HIGH
}
