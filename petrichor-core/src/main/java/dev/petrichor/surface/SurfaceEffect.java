package dev.petrichor.surface;

/** What is drawn on top of the film of water. Switching one off changes the picture alone, and no query. */
public enum SurfaceEffect {
    /** Porous things darken as they soak. */
    ABSORPTION,
    /** Beads stand on what is smooth, and a film arrives in spots and dries in patches. */
    BEADS,
    /** Water stands in hollows. */
    PUDDLES,
    /** Rings spread from drops, feet and wheels. */
    RIPPLES,
    /** Level water mirrors the scene and not only the sky. */
    REFLECTIONS,
    /** Water runs down walls, glass and slopes. */
    STREAKS,
    /** Snow lies on what faces up. */
    SNOW,
    /** Eaves and ropes drip. */
    DRIPS,
    /** Floors and moving things take their time to dry and to soak when their shelter changes. */
    MEMORY
}
