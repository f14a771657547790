package dev.petrichor.jme;

/** How much the weather spends on its look. What is wet and what is dry is the same in each. */
public enum Quality {
    /** Half the particles, and coarser reflections. */
    LOW(0.5f, 3),
    /** The default. */
    MEDIUM(1, 6),
    /** More particles, and finer reflections. */
    HIGH(1.6f, 12);

    final float particleDensity;
    final int skySteps;

    Quality(float particleDensity, int skySteps) {
        this.particleDensity = particleDensity;
        this.skySteps = skySteps;
    }
}
